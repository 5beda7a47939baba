"""Runs jobs in worker processes, and passes on what they yield."""

import contextlib
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from golfcards.errors import GolfError
from golfcards.processes import exit_with_parent

MOST_WORKERS = 60  # Windows cannot wait for more pipes
_WAIT_SECONDS = 0.2  # Windows notices Ctrl-C only between waits

Part = TypeVar("Part")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_workers(jobs: Sequence[Callable[[], Iterable[Part]]]) -> Generator[Part, None, None]:
    """One process for each job. Closing the generator stops them all.

    A job must pickle to under 4 KB, or Windows waits for ever to hand it to a worker that has died.
    """
    context = multiprocessing.get_context("spawn")  # the one method that works everywhere, frozen or not
    workers: dict[Connection, BaseProcess] = {}
    try:
        with _interrupts_ignored():  # workers inherit this, so Ctrl-C reaches only their parent
            for job in jobs:
                ours, theirs = context.Pipe(duplex=False)
                worker = context.Process(target=_work, args=(job, theirs), daemon=True)
                worker.start()
                workers[ours] = worker
                theirs.close()
        working = list(workers)
        while working:
            # On Windows, the pipe of a worker that dies while starting never closes, so watch the process.
            dead = [pipe for pipe in working if not workers[pipe].is_alive()]
            ready = wait(working, timeout=_WAIT_SECONDS)
            if any(pipe not in ready for pipe in dead):
                raise _stopped_early()
            for pipe in [pipe for pipe in working if pipe in ready]:
                if (part := _received(pipe)) is None:
                    working.remove(pipe)
                else:
                    yield part
    finally:
        for process in workers.values():
            process.terminate()
        for pipe, process in workers.items():
            process.join()
            pipe.close()


def _work(job: Callable[[], Iterable[object]], parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
    with contextlib.suppress(OSError):  # the parent has gone
        try:
            for part in job():
                parent.send(part)
            parent.send(None)
        except Exception as error:
            parent.send(error)


def _received(pipe: Connection) -> Any:
    try:
        part = pipe.recv()
    except (EOFError, OSError):
        raise _stopped_early() from None
    if isinstance(part, Exception):
        raise part
    return part


def _stopped_early() -> GolfError:
    return GolfError("A worker process stopped before it had played its deals.")


@contextlib.contextmanager
def _interrupts_ignored() -> Iterator[None]:
    with contextlib.ExitStack() as undo:
        if sys.platform == "win32":  # there a child inherits the console's setting, and not Python's
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
            undo.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, None, False)
        elif threading.current_thread() is threading.main_thread():
            undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield
