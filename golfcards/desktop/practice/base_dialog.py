"""What both practice windows have: a position, and a page for while there is none."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from golfcards.desktop.practice.position_page import PositionPage
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.empty_state import EmptyState
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.desktop.worker.client import Worker
from golfcards.storage.settings import Settings
from golfcards.text import tr


class PositionDialog(QDialog):
    """It covers its parent, where the answer may be on show."""

    def __init__(self, title: str, settings: Settings, worker: Worker, parent: QWidget | None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(title)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._worker = worker
        self.page = PositionPage(settings, worker)
        self.notice = EmptyState(action=tr("Close"))
        self.notice.button.setAutoDefault(False)
        self.notice.button.clicked.connect(self.reject)
        self.pages = QStackedLayout(self)
        self.pages.addWidget(self.notice)
        self.pages.addWidget(self.page)
        if parent:
            self.setGeometry(parent.window().geometry())

    def tell(self, heading: str, advice: str = "") -> None:
        """In place of a position. While it is only a wait, an Enter too many must not close the window."""
        self.notice.set_words(heading, advice)
        self.pages.setCurrentWidget(self.notice)
        (self.notice.button if advice else self.notice).setFocus()
        announce(self, f"{heading} {advice}".strip())

    def tell_failure(self) -> None:
        self.tell(tr("The coach could not set up this position"), tr("Your games are not affected."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():  # a held Esc would put a card back, and then close this too
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._worker.forget(self)
        self.page.board.table.clear_away()
        super().done(result)
