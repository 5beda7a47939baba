"""A strip above a practice game, which leads back to the match that it interrupted."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from golfcards.desktop.widgets.theme import STYLE, Panel, Words
from golfcards.text import tr


class WayBack(Panel):
    def __init__(self, action: QAction) -> None:
        super().__init__("side")
        self.setStyleSheet(STYLE)
        self.button = QPushButton(tr("Back to your match"))
        self.button.clicked.connect(action.trigger)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 4, 10, 4)
        row.addWidget(Words(tr("This is only practice. Your match is waiting, just as you left it.")), 1)
        row.addWidget(self.button)
