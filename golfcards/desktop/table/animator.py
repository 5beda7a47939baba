"""A timeline of tweens that can be finished at any instant."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject


class Tween(NamedTuple):
    """One thing that moves for a while."""

    start: float  # milliseconds, at normal speed
    length: float
    show: Callable[[float], None]  # called with 0 to 1, and always with 1 at the last


def eased(t: float) -> float:
    return t * t * (3 - 2 * t)


class Animator(QAbstractAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slowness = 1.0  # 0 is no animation
        self._waiting: deque[Tween] = deque()
        self._running: list[Tween] = []
        self._then: Callable[[], None] | None = None
        self._length = 0
        self._stretch = 1.0
        self.finished.connect(self.finish)

    @property
    def busy(self) -> bool:
        return self._then is not None

    def play(self, tweens: Iterable[Tween], then: Callable[[], None]) -> None:
        self.finish()
        self._waiting = deque(sorted(tweens, key=lambda tween: tween.start))
        self._then, self._stretch = then, self.slowness
        self._length = int(
            max((tween.start + tween.length for tween in self._waiting), default=0) * self._stretch
        )
        if self._length:
            self.start()
        else:
            self.finish()

    def finish(self) -> None:
        """The end state is always drawn afresh by `then`, so the tweens that are left need not run."""
        then = self._then
        self.abandon()
        if then:
            then()

    def abandon(self) -> None:
        self._then, self._running = None, []
        self._waiting.clear()
        self._length = 0
        self.stop()

    def duration(self) -> int:
        # Never the current time when stopped early, so that `stop` cannot emit `finished`.
        return self._length or 1 << 30

    def updateCurrentTime(self, time: int) -> None:
        now = time / self._stretch
        while self._waiting and self._waiting[0].start <= now:
            self._running.append(self._waiting.popleft())
        tweens, self._running = (
            self._running,
            [each for each in self._running if now < each.start + each.length],
        )
        for tween in tweens:
            tween.show(min(1, (now - tween.start) / tween.length) if tween.length else 1)
