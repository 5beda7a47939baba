"""What a key press means, whatever the keyboard's layout and however busy the machine."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QWindow

from golfcards.desktop.widgets.announcements import speaker

PRESSES = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)

# The keys of a US keyboard by where they lie: the scan code of each row's first key, and the Mac's key codes.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_SCAN_CODES = {first + at: key for first, row in _ROWS.items() for at, key in enumerate(row)}
_MAC_CODES = {
    code: key for code, key in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM") if key != " "
}
_XKB_OFFSET = 8
_SAME_MOMENT_MS = 2


def typed_key(event: QKeyEvent) -> str:
    """As Qt spells it. The number row and other alphabets count as the US key in that place."""
    key, place = QKeySequence(event.key()).toString(), _us_key(event)
    return place if place and (place.isdigit() or not key.isascii()) and not key.isdigit() else key


def typed_shortcut(event: QKeyEvent) -> str:
    """The same, with Ctrl and Shift as a menu spells them. Empty with any other modifier."""
    if is_plain(event):
        return typed_key(event)
    control, shift = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
    prefix = {control: "Ctrl+", control | shift: "Ctrl+Shift+"}.get(event.modifiers())
    return prefix + typed_key(event) if prefix else ""


def is_plain(event: QKeyEvent) -> bool:
    """Whether it is a fresh press, with neither Ctrl nor Alt."""
    harmless = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
    return not (event.modifiers() & ~harmless or event.isAutoRepeat())


def _us_key(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC_CODES.get(event.nativeVirtualKey(), "")
    offset = 0 if sys.platform == "win32" else _XKB_OFFSET
    return _SCAN_CODES.get(event.nativeScanCode() - offset, "")


class KeyWatcher(QObject):
    """Notes whether the keys or the mouse were used last, and drops the unmarked repeats of Enter and Space.

    X11 sends a repeat as a release and a press of the same moment. Qt sees that only if both have arrived
    when it reads the first, which on a busy machine they may not have.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = (0, 0)  # the key, and when
        self.keyboard_used = False
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self.watch)

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self.keyboard_used = event.type() == QEvent.Type.KeyPress
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride):
            speaker().note_key()
        if not isinstance(event, QKeyEvent) or event.key() not in PRESSES:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = event.key(), event.timestamp()
        key, when = self._released
        is_repeat = event.key() == key and when and 0 <= event.timestamp() - when <= _SAME_MOMENT_MS
        return event.type() == QEvent.Type.KeyPress and bool(is_repeat)
