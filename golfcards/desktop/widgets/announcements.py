"""Speaking to screen readers.

A reader drops speech when the focus moves, and may drop one of two messages that come close together.
So whatever is announced in one moment is gathered, and said once, after the focus has moved.

Orca 43 ignores Qt's announcements, but like Orca 48 it reads the description of the widget
that has the focus. On Linux the words therefore go there. Later words wait their turn,
since a busy Orca 48 reads only the newest description.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from PySide6 import QtWidgets  # a class is loaded when it is first named, and these are slow
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from golfcards.desktop.widgets.pronouncing import pronounced

_GATHERING_MS = 150
_AFTER_MOVE_MS = 700  # it may move again, as it does when the handover's guard ends
_LETTER_MS, _LONGEST_MS = 40, 5000  # how long words are left in place: about as long as a quick voice takes
BY_DESCRIPTION = sys.platform not in ("win32", "darwin")


class Speaker(QObject):
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self._waiting: list[tuple[QObject, str]] = []
        self._borrowed: dict[QWidget, tuple[str, str]] = {}  # each one's own description, and ours
        self._timer = QTimer(self, singleShot=True)
        self._moved, self._speaking = QDeadlineTimer(), QDeadlineTimer()
        self._latest = ""
        self.is_muffled = self._is_flooded = False
        self._timer.timeout.connect(self.speak)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)
        application.focusWindowChanged.connect(self.note_flood)

    def add(self, source: QObject, words: str) -> None:
        self._waiting.append((source, words))
        self._schedule()

    def note_key(self) -> None:
        """A key silences the reader, so what comes next need not wait, and what was said is out of date."""
        with muffled():
            for widget in list(self._borrowed):
                self._restore(widget)
        self._speaking.setRemainingTime(0)
        self._is_flooded = False
        self._schedule()

    def note_flood(self) -> None:
        """Much has changed, and Orca 43 may skip events to catch up. Until a key, words stay in place."""
        self._is_flooded = True

    def speak(self, widget: QWidget | None = None) -> None:
        """All that is waiting, at this widget or else at the focus."""
        self._timer.stop()
        window = QApplication.activeModalWidget() or QApplication.activeWindow()
        if not (widget := widget or (window and (window.focusWidget() or window))):
            return  # between two windows: the words wait for the next
        waiting, self._waiting = self._waiting, []
        words = pronounced(*dict.fromkeys(words for source, words in waiting if isValid(source)))
        if not words:
            return
        # In a list or a row of tabs, the reader follows the item and not the widget.
        if not BY_DESCRIPTION or isinstance(widget, QtWidgets.QAbstractItemView | QtWidgets.QTabBar):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))
        elif widget.hasFocus() and not self._is_flooded:
            self._flash(widget, words)
        else:
            self.describe(widget, words)
        self._speaking.setRemainingTime(min(len(words) * _LETTER_MS, _LONGEST_MS))
        self.said.emit(words)

    def describe(self, widget: QWidget, words: str) -> None:
        """Until a key is pressed, or the focus leaves it."""
        shown = widget.accessibleDescription()
        own, ours = self._borrowed.get(widget, (shown, shown))
        words += " " * (words in (shown, self._latest))  # only a change is spoken
        self._latest = words
        self._borrowed[widget] = own if ours == shown else shown, words
        widget.setAccessibleDescription(words)

    def _flash(self, widget: QWidget, words: str) -> None:
        """The change carries the words. Left in place, they are said twice by an Orca that lags behind."""
        shown, borrowed = widget.accessibleDescription(), dict(self._borrowed)
        self.describe(widget, words)
        with muffled():
            if not QAccessible.isActive():
                widget.setAccessibleDescription(shown)
                self._borrowed = borrowed

    def _follow_focus(self) -> None:
        if self._borrowed:  # once the reader has heard of the move, or it would read out the change
            QTimer.singleShot(0, self, self._give_back)
        self._moved.setRemainingTime(_AFTER_MOVE_MS)
        self._schedule()

    def _schedule(self) -> None:
        if self._waiting:
            self._timer.start(max(_GATHERING_MS, self._moved.remainingTime(), self._speaking.remainingTime()))

    def _give_back(self) -> None:
        for widget in list(self._borrowed):
            # The focus of a window that is still to come to the front keeps its words.
            if not (isValid(widget) and widget.window().focusWidget() is widget):
                self._restore(widget)

    def _restore(self, widget: QWidget) -> None:
        own, ours = self._borrowed.pop(widget)
        if isValid(widget) and widget.accessibleDescription() == ours:
            widget.setAccessibleDescription(own)


@cache
def speaker() -> Speaker:
    return Speaker()


def is_heard() -> bool:
    return QAccessible.isActive() or speaker().is_muffled


def announce(source: QObject, words: str) -> None:
    """The words are dropped if `source` is deleted before they are said."""
    if words and is_heard():
        speaker().add(source, words)


@contextmanager
def muffled() -> Iterator[None]:
    """The reader hears of no change. It would ask about every label of a new screen before it said a word."""
    if not (BY_DESCRIPTION and QAccessible.isActive()):
        yield
        return
    speaker().is_muffled = True
    QAccessible.setActive(False)
    try:
        yield
    finally:
        QAccessible.setActive(True)
        speaker().is_muffled = False


def focus_and_speak(widget: QWidget, move: Callable[[QWidget], None] = QWidget.setFocus) -> None:
    """Move the focus, so that the widget and what has been announced are read in one breath."""
    if BY_DESCRIPTION and is_heard() and not widget.hasFocus():
        speaker().speak(widget)
    move(widget)
