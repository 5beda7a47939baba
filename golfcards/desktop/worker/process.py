"""The far end of a `Worker`: a process with no Qt in it, which does one job at a time."""

import contextlib
import os
import signal
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol


class Answer(NamedTuple):
    value: Any = None
    failure: str = ""  # the traceback, if the job raised


class Pipe(Protocol):
    def send(self, message: object, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


def answer(job: Callable[[], object]) -> Answer:
    try:
        return Answer(job())
    except Exception:
        return Answer(failure=traceback.format_exc())


def serve(jobs: Pipe, answers: Pipe) -> None:
    from golfcards.processes import exit_with_parent

    exit_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    if hasattr(os, "nice"):
        os.nice(5)  # the animation comes first
    with contextlib.suppress(EOFError, OSError):
        answers.send(Answer())
        while True:
            answers.send(answer(jobs.recv()))
