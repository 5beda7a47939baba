"""The far end of a `Thinker`: a process with no Qt in it, which does one job at a time."""

import contextlib
import os
import signal
import traceback
from importlib import import_module
from typing import Any, NamedTuple, Protocol


class Job(NamedTuple):
    """Named, not passed, so that the window's process never imports NumPy."""

    module: str
    function: str
    arguments: tuple[object, ...]


class Answer(NamedTuple):
    value: Any = None
    failure: str = ""


class Pipe(Protocol):
    def send(self, message: object, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


def answer(job: Job) -> Answer:
    try:
        return Answer(getattr(import_module(job.module), job.function)(*job.arguments))
    except Exception:
        return Answer(failure=traceback.format_exc())


def serve(jobs: Pipe, answers: Pipe) -> None:
    """Until the window's end of the pipe closes, as it does even when the window is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    if hasattr(os, "nice"):
        os.nice(5)  # the animation comes first
    with contextlib.suppress(EOFError, OSError):
        answers.send(Answer())
        while True:
            answers.send(answer(jobs.recv()))
