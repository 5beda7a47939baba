"""Computer players and the coach think in another process, so that the window never stutters."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from shiboken6 import isValid

from golfcards.desktop.worker.process import Answer, Pipe, answer, serve

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

Result = TypeVar("Result")

_POLL_MS = 5
_STARTS = 3  # a process that keeps failing is given up, and the thinking is done here
_START_SECONDS = 30  # a virus scanner can hold up the first start for long
_JOB_SECONDS = 10


class JobFailed(RuntimeError):
    """A job raised. The message is its traceback."""


@dataclass(eq=False)
class Request:
    job: Callable[[], Any]
    then: Callable[[Any], object]
    failed: Callable[[], object] | None
    owner: QObject
    seconds: float
    dropped: bool = False

    def drop(self) -> None:
        """The position has passed."""
        self.dropped = True

    @property
    def is_wanted(self) -> bool:
        return not self.dropped and isValid(self.owner)


class _Child(NamedTuple):
    process: "BaseProcess"
    jobs: Pipe
    answers: Pipe


class Worker(QObject):
    def __init__(self, parent: QObject | None = None, *, in_process: bool = False) -> None:
        super().__init__(parent)
        self._starts_left = 0 if in_process else _STARTS
        self._child: _Child | None = None
        self._starting = False
        self._waiting: deque[Request] = deque()
        self._background: deque[Request] = deque()
        self._asked: Request | None = None
        # Counted in ticks, not by the clock, so that a laptop's sleep is not taken for a stalled process.
        self._ticks_left = 0
        self._timer = QTimer(self, interval=0 if in_process else _POLL_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def process_id(self) -> int | None:
        return self._child.process.pid if self._child else None

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def ask(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object],
        *,
        owner: QObject,
        failed: Callable[[], object] | None = None,
        background: bool = False,
        seconds: float = _JOB_SECONDS,
    ) -> Request:
        """Run `job`, a `partial` of a function whose module has no Qt in it, and pass its result to `then`.

        Answers come from the event loop, in the order of asking, but `background` jobs wait for the others.
        None comes once `owner` is destroyed or forgotten. A job that raises calls `failed`, and is then
        reported as any exception is. A process that gives no answer in `seconds` is replaced.
        """
        request = Request(job, then, failed, owner, seconds)
        (self._background if background else self._waiting).append(request)
        self._timer.start()
        return request

    def forget(self, owner: QObject) -> None:
        """Drop what `owner` and its descendants have asked, as a screen does when it is left."""
        owners = {owner, *owner.findChildren(QObject)}
        for request in (self._asked, *self._waiting, *self._background):
            if request and request.is_wanted and request.owner in owners:
                request.drop()

    def stop(self) -> None:
        """Drop every request and end the process. Asking again starts another."""
        self._timer.stop()
        self._waiting.clear()
        self._background.clear()
        if self._child:
            self._starts_left += 1
            self._end_child()

    def _tick(self) -> None:
        try:
            done = self._exchange() if self._child or self._starts_left else self._run_here()
        except (EOFError, OSError):
            if self._asked:
                self._waiting.appendleft(self._asked)
            self._end_child()
            return
        if not (self._starting or self._asked or self._waiting or self._background):
            self._timer.stop()
        if done and done[0].is_wanted:
            _deliver(*done)

    def _next_request(self) -> Request | None:
        while queue := self._waiting or self._background:
            if (request := queue.popleft()).is_wanted:
                return request
        return None

    def _run_here(self) -> tuple[Request, Answer] | None:
        request = self._next_request()
        return (request, answer(request.job)) if request else None

    def _exchange(self) -> tuple[Request, Answer] | None:
        child = self._child or self._start_child()
        if not self._starting and self._asked is None:
            self._asked = self._next_request()
            if self._asked:
                self._allow(self._asked.seconds)
                child.jobs.send(self._asked.job)
        elif child.answers.poll():
            reply, request = child.answers.recv(), self._asked
            self._starting, self._asked = False, None
            if request:
                self._starts_left = _STARTS
                return request, reply
        else:
            self._ticks_left -= 1
            # On Windows the pipe of a process that died while starting never closes.
            if self._ticks_left < 0 or not child.process.is_alive():
                raise EOFError
        return None

    def _allow(self, seconds: float) -> None:
        self._ticks_left = round(seconds * 1000 / _POLL_MS)

    def _start_child(self) -> _Child:
        import multiprocessing

        self._starts_left -= 1
        context = multiprocessing.get_context("spawn")
        their_jobs, jobs = context.Pipe(duplex=False)
        answers, their_answers = context.Pipe(duplex=False)
        process = context.Process(target=serve, args=(their_jobs, their_answers), daemon=True)
        process.start()
        their_jobs.close()
        their_answers.close()
        # Its first answer is a greeting. A large job sent before that would block the window.
        self._starting = True
        self._allow(_START_SECONDS)
        self._child = _Child(process, jobs, answers)
        return self._child

    def _end_child(self) -> None:
        child, self._child, self._asked, self._starting = self._child, None, None, False
        if child:
            child.process.kill()
            child.process.join()
            child.jobs.close()
            child.answers.close()


def _deliver(request: Request, reply: Answer) -> None:
    if not reply.failure:
        request.then(reply.value)
        return
    if request.failed:
        request.failed()
    raise JobFailed(reply.failure)
