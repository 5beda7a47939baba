"""Computer players and the coach think in another process, so that the window never stutters."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from shiboken6 import isValid

from golfcards.desktop.worker.child import Child
from golfcards.desktop.worker.process import Reply, reply_to

Result = TypeVar("Result")

_POLL_MS = 5
_STARTS = 3  # where no process gets as far as starting, the thinking is done here
_TRIES = 2  # a job that loses this many processes has failed
_START_SECONDS = 30  # a virus scanner can hold up the first start for long
_SILENT_SECONDS = 10  # a process at work says so several times a second
_GIVE_WAY_SECONDS = 2  # after which a job that nobody waits for makes way for one that somebody does


class JobFailed(RuntimeError):
    """A job raised. The message is its traceback."""


@dataclass(eq=False)
class Request:
    job: Callable[[], Any]
    then: Callable[[Any], object]
    failed: Callable[[], object] | None
    owner: QObject
    background: bool
    tries: int = 0
    dropped: bool = False

    def drop(self) -> None:
        """The position has passed."""
        self.dropped = True

    @property
    def is_wanted(self) -> bool:
        return not self.dropped and isValid(self.owner)


class Worker(QObject):
    def __init__(self, parent: QObject | None = None, *, in_process: bool = False) -> None:
        super().__init__(parent)
        self._starts_left = 0 if in_process else _STARTS
        self._child: Child | None = None
        self._waiting: deque[Request] = deque()
        self._background: deque[Request] = deque()
        self._asked: Request | None = None
        # Counted in ticks, not by the clock, so that a laptop's sleep is not taken for a stalled process.
        self._silent_ticks = self._job_ticks = 0
        self._timer = QTimer(self, interval=0 if in_process else _POLL_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def process_id(self) -> int | None:
        return self._child.process_id if self._child else None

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
    ) -> Request:
        """Run `job`, a `partial` of a function whose module has no Qt in it, and pass its result to `then`.

        Answers come from the event loop, in the order of asking, but `background` jobs wait for the others.
        None comes once `owner` is destroyed or forgotten. A job that raises calls `failed`, and is then
        reported as any exception is. A job may take as long as it needs.
        """
        request = Request(job, then, failed, owner, background)
        self._queue_of(request).append(request)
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
        if self._child and not self._child.started:
            self._starts_left += 1
        self._end_child()

    def _tick(self) -> None:
        try:
            done = self._exchange() if self._child or self._starts_left else self._run_here()
        except (EOFError, OSError):
            done = self._replace_lost_child()
        if not (self._asked or self._waiting or self._background):
            self._timer.stop()
        if done and done[0].is_wanted:
            _deliver(*done)

    def _queue_of(self, request: Request) -> deque[Request]:
        return self._background if request.background else self._waiting

    def _next_request(self) -> Request | None:
        while queue := self._waiting or self._background:
            if (request := queue.popleft()).is_wanted:
                return request
        return None

    def _run_here(self) -> tuple[Request, Reply] | None:
        request = self._next_request()
        return (request, reply_to(request.job)) if request else None

    def _exchange(self) -> tuple[Request, Reply] | None:
        if self._child is None:
            self._starts_left -= 1
            self._child, self._silent_ticks = Child(), 0
        child = self._child
        if child.started and self._asked is None:
            self._starts_left, self._silent_ticks, self._job_ticks = _STARTS, 0, 0
            self._asked = self._next_request()
            if self._asked:
                child.begin(self._asked.job)
        self._job_ticks += 1
        self._silent_ticks = 0 if child.listen() else self._silent_ticks + 1
        if child.reply and (request := self._asked):
            self._asked = None
            return request, child.reply
        if self._silent_ticks > _ticks(_SILENT_SECONDS if child.started else _START_SECONDS):
            raise TimeoutError
        if self._asked and self._must_give_way(self._asked):
            self._queue_of(self._asked).appendleft(self._asked)
            self._end_child()
        return None

    def _must_give_way(self, request: Request) -> bool:
        unhurried = request.background or not request.is_wanted
        is_long = self._job_ticks > _ticks(_GIVE_WAY_SECONDS)
        return unhurried and is_long and any(each.is_wanted for each in self._waiting)

    def _replace_lost_child(self) -> tuple[Request, Reply] | None:
        """Its job is tried once more, and never here: what stopped a process could stop the window."""
        request = self._asked
        self._end_child()
        if request is None:
            return None
        request.tries += 1
        if request.tries < _TRIES:
            self._queue_of(request).appendleft(request)
            return None
        return request, Reply(failure=f"The process stopped {_TRIES} times while doing one job.")

    def _end_child(self) -> None:
        child, self._child, self._asked = self._child, None, None
        if child:
            child.end()


def _ticks(seconds: float) -> float:
    return seconds * 1000 / _POLL_MS


def _deliver(request: Request, reply: Reply) -> None:
    if not reply.failure:
        request.then(reply.value)
        return
    if request.failed:
        request.failed()
    raise JobFailed(reply.failure)
