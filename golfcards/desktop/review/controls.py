"""The review's buttons: those that step, and the coach's progress."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QWidget

from golfcards.desktop.review.grading import Grading
from golfcards.desktop.widgets.theme import Button
from golfcards.text import QT_TR_NOOP, tr


class Go(Enum):
    LAST_DECISION = auto()
    BACK = auto()
    WATCH = auto()
    FORWARD = auto()
    NEXT_DECISION = auto()


# The words, where they stand beside the sign, the sign alone, and the key.
_BUTTONS = {
    Go.LAST_DECISION: (QT_TR_NOOP("Previous decision"), "« {}", "«", Qt.Key.Key_PageUp),
    Go.BACK: (QT_TR_NOOP("Previous move"), "‹ {}", "‹", Qt.Key.Key_Left),
    Go.WATCH: (QT_TR_NOOP("Watch"), "{}", "", Qt.Key.Key_P),
    Go.FORWARD: (QT_TR_NOOP("Next move"), "{} ›", "›", Qt.Key.Key_Right),
    Go.NEXT_DECISION: (QT_TR_NOOP("Next decision"), "{} »", "»", Qt.Key.Key_PageDown),
}


def plain_button(text: str = "", style: str = "") -> Button:
    """Enter presses it only when it has the focus."""
    button = Button(text, style)
    button.setAutoDefault(False)
    return button


def _row(parent: QWidget) -> QHBoxLayout:
    row = QHBoxLayout(parent)
    row.setContentsMargins(0, 0, 0, 0)
    return row


class KeepArrows(QObject):
    """Leaves the arrow keys to a widget that has its own use for them, while it has the focus."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        widget.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        event.setAccepted(event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right))
        return event.isAccepted()


class Transport(QWidget):
    pressed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {go: plain_button(style="quiet") for go in Go}  # quick clicks on these all count
        self._watching = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = _row(self)
        for go, button in self.buttons.items():
            button.clicked.connect(partial(self._press, go))
            shortcut = QShortcut(QKeySequence(_BUTTONS[go][3]), self, autoRepeat=go is not Go.WATCH)
            shortcut.activated.connect(partial(self._press, go))
            row.addWidget(button, 1)
        self._label(short=())

    def set_watching(self, watching: bool) -> None:
        self._watching = watching
        self._fit()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _press(self, go: Go, _checked: bool = False) -> None:
        self.pressed.emit(go)

    def _fit(self) -> None:
        """With a large font, the words give way to the signs."""
        gaps = self.fontMetrics().height() * 2
        for short in ((), (Go.BACK, Go.FORWARD), tuple(Go)):
            self._label(short)
            if sum(button.sizeHint().width() for button in self.buttons.values()) + gaps <= self.width():
                break

    def _label(self, short: Sequence[Go]) -> None:
        for go, (words, pattern, sign, key) in _BUTTONS.items():
            name = tr("Pause") if go is Go.WATCH and self._watching else tr(words)
            self.buttons[go].set_words(sign if sign and go in short else pattern.format(name))
            self.buttons[go].setAccessibleName(name)
            key_name = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
            self.buttons[go].setToolTip(tr("{action} (key: {key})").format(action=name, key=key_name))


class Progress(QWidget):
    """In sight only while the page on show waits for holes to be graded."""

    def __init__(self, grading: Grading) -> None:
        super().__init__()
        self._grading = grading
        self.bar, self.button = QProgressBar(), plain_button()
        self.bar.setAccessibleName(tr("Holes graded"))
        self.bar.setRange(0, grading.progress[1])
        self.bar.setMinimumWidth(self.fontMetrics().height() * 4)
        self.button.clicked.connect(self._toggle)
        row = _row(self)
        row.addWidget(self.bar, 1)
        row.addWidget(self.button)

    def refresh(self, is_wanted: bool) -> None:
        self.bar.setValue(self._grading.progress[0])
        self.button.set_words(tr("Stop grading") if self._grading.busy else tr("Grade the rest"))
        self.setVisible(is_wanted)

    def _toggle(self) -> None:
        if self._grading.busy:
            self._grading.stop()
        else:
            self._grading.resume()
