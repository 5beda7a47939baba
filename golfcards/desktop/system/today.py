"""Today's date, and word of when it changes."""

from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

_CHECK_MS = 15_000  # no timer set for midnight would survive a laptop's sleep or a new time zone


def current_date() -> date:
    return date.today()


class Today(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.date = current_date()
        self.timer = QTimer(self, interval=_CHECK_MS)
        self.timer.timeout.connect(self.check)
        self.timer.start()

    def check(self) -> None:
        if (today := current_date()) != self.date:
            self.date = today
            self.changed.emit()
