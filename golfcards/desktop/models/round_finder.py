"""Looks for rounds that the daily log lacks, in slices, so that the window stays free."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from golfcards.storage.daily.recovery import finding_rounds
from golfcards.storage.store import Store

_SLICE = 0.01  # seconds


class RoundFinder(QObject):
    found = Signal()

    def __init__(
        self, store: Store, parent: QObject, after_ms: int = 0, surveyed: list[str] | None = None
    ) -> None:
        """`surveyed` is what a survey of the library has just returned, to spare another."""
        super().__init__(parent)
        self._steps = finding_rounds(store.library, store.daily, surveyed)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.work)
        self._timer.start(after_ms)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def work(self, seconds: float = _SLICE) -> None:
        end, is_news = time.monotonic() + seconds, False
        self._timer.stop()
        for step in self._steps:
            is_news |= step
            if time.monotonic() >= end:
                self._timer.start(0)
                break
        if is_news:
            self.found.emit()
