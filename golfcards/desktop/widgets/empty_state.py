"""What a list or a chart shows while it has nothing in it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from golfcards.desktop.widgets.theme import Button, Words
from golfcards.resources import asset


class EmptyState(QWidget):
    """A heading, how to fill the list, and perhaps a button that does so."""

    def __init__(self, heading: str = "", advice: str = "", action: str = "") -> None:
        super().__init__()
        self.heading, self.advice = Words(heading, scale=1.25, bold=True), Words(advice, "quiet")
        self.button = Button(action, "primary")
        icon = QLabel()
        icon.setPixmap(QIcon(str(asset("icons", "golfcards.svg"))).pixmap(self.fontMetrics().height() * 4))
        column = QVBoxLayout(self)
        column.addStretch()
        column.addWidget(icon, 0, Qt.AlignmentFlag.AlignHCenter)
        for words in (self.heading, self.advice):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addWidget(self.button, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        self.button.setVisible(bool(action))

    def set_words(self, heading: str, advice: str) -> None:
        self.heading.setText(heading)
        self.advice.setText(advice)
