"""The lesson's last words, above its score card."""

from PySide6.QtWidgets import QVBoxLayout

from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.text import sentences, tr


class LessonEnd(Panel):
    def __init__(self) -> None:
        super().__init__("box")
        title = tr("That is the end of the lesson")
        paragraphs = (
            tr("Now you know how to play. A match is nine holes like this one, and the lowest total wins."),
            tr("Press “Play a match” to begin one. Whenever you are not sure of a move, press “Hint”."),
        )
        column = QVBoxLayout(self)
        column.addWidget(Words(title, "heading", 1.15, bold=True))
        for paragraph in paragraphs:
            column.addWidget(Words(paragraph, scale=1.12))
        self.setAccessibleName(sentences(tr("{move}.").format(move=title), *paragraphs))
