"""People at the real window who have only the keyboard, and what a screen reader says to them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from golfcards.desktop.play.prompts import Command
from golfcards.desktop.widgets.announcements import BY_DESCRIPTION, speaker
from golfcards.engine.hole import Phase
from golfcards.engine.moves import Verb
from tests.seat import Seat

Key = Qt.Key


class Typist(Seat):
    def key(self, *key):
        super().key(*key)
        if self.screen:
            self.wait()

    def take_the_machine(self):
        if self.screen.handover.isVisible():
            self.handovers.append(self.session.awaited)
            self.screen.handover.allow()
            self.key(Key.Key_Return)

    def press(self, command):
        button = self.screen.bar.buttons[command]
        for _ in range(12):
            if not button.hasFocus():
                self.key(Key.Key_Tab)
        assert button.hasFocus()
        self.key(Key.Key_Return)

    def make(self, move):
        if move.verb is Verb.READY:
            return self.press(Command.READY)
        if move.verb is Verb.PEEK and self.match.hole.phase is not Phase.OPENING:
            self.key(Key.Key_L)
            self.take_the_machine()
        keys = {Verb.DRAW: "D", Verb.TAKE: "T", Verb.DISCARD: "X", Verb.PASS: "N", Verb.REVEAL: "R "}
        keys[Verb.KNOCK] = "K" if self.match.hole.phase is Phase.KNOCKING else "K "
        for letter in keys.get(move.verb) or [str((place + 1) % 10) for place in move.places]:
            self.key(Key(ord(letter)))
        return None


class Listener(QObject):
    def __init__(self):
        super().__init__()
        self.everything, self._taken = [], 0
        speaker().said.connect(self._hear)

    def _hear(self, words):
        self.everything.append(words)

    def latest(self):
        """What has been said since the last time, without the wait in which it is gathered."""
        speaker().speak()
        new, self._taken = self.everything[self._taken :], len(self.everything)
        return " ".join(new)

    def at_focus(self):
        """The same, which must be where Orca finds it."""
        words = self.latest()
        assert not BY_DESCRIPTION or focused(QAccessible.Text.Description).strip() == self.everything[-1]
        return words


def focused(part=QAccessible.Text.Name):
    return QAccessible.queryAccessibleInterface(QApplication.focusWidget()).text(part)
