"""A square of the score card. The card draws its figure, until it has the focus and can be typed in."""

import re

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from golfcards.rules.spelling import plain

_STYLE = (
    "QLineEdit { color: #1c1c24; background: white; border: 3px solid #1f6fd0; border-radius: 6px;"
    " padding: 0; selection-color: #1c1c24; selection-background-color: #bfe0ff; }"
)
_STEPS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}
_AWAY = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class _Score(QValidator):
    """Up to four digits, perhaps after a minus sign. A Japanese keyboard's wide ones are taken too."""

    def validate(self, text: str, at: int) -> object:
        tidy = plain(text).replace("ー", "-")
        state = (
            QValidator.State.Acceptable if re.fullmatch(r"-?[0-9]{0,4}", tidy) else QValidator.State.Invalid
        )
        return state, tidy, min(at, len(tidy))


class ScoreField(QLineEdit):
    entered = Signal()
    arrived = Signal()
    left = Signal()  # for somewhere else in the window
    escaped = Signal()
    stepped = Signal(int, int)  # rows and columns

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setStyleSheet(_STYLE)
        self.setValidator(_Score(self))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setInputMethodHints(Qt.InputMethodHint.ImhFormattedNumbersOnly)
        self.setAcceptDrops(False)

    @property
    def score(self) -> int | None:
        return int(self.text()) if self.text().strip("-") else None

    def show_score(self, score: int | None) -> None:
        """What is being typed is left alone if it means the same."""
        if score != self.score:
            self.setText("" if score is None else str(score))
            if self.hasFocus():
                self.selectAll()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.window().focusWidget() is self:
            super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.entered.emit()
        elif key in _STEPS:
            self.stepped.emit(*_STEPS[key])
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """Undo and the other shortcuts belong to the whole pad, and so to the menus."""
        if event.type() == QEvent.Type.ShortcutOverride:
            return False
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selectAll()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.accept()  # an unsteady click must not undo the selection

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in _AWAY:
            self.selectAll()
        self.arrived.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _AWAY:
            self.left.emit()
