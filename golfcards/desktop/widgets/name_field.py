"""A box for a player's name."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLineEdit

from golfcards.storage.people.names import YOU, folded, is_numbered


class NameField(QLineEdit):
    """A click selects a name that the program gave, such as "Player 1", so that typing replaces it."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_given = is_numbered(self.text()) or folded(self.text()) == YOU
        if is_given and not self.isModified() and not self.hasSelectedText():
            self.selectAll()
