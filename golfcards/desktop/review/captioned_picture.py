"""A picture of cards in a box, between a title and a few words."""

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from golfcards.desktop.review.layout_picture import LayoutPicture, ShownCards
from golfcards.desktop.widgets.fitted import FittedWords
from golfcards.desktop.widgets.theme import Panel
from golfcards.storage.settings import Settings


class CaptionedPicture(Panel):
    """Those in a row are all of one size, whatever their words."""

    def __init__(self, settings: Settings, title_lines: int = 1, caption_lines: int = 3) -> None:
        super().__init__("box")
        self.title, self.caption = FittedWords("heading", 1.1, bold=True), FittedWords()
        self.picture = LayoutPicture(settings)
        line = self.fontMetrics().height()
        self.title.setFixedHeight(round(line * 1.3 * title_lines))
        self.caption.setFixedHeight(round(line * 1.1 * caption_lines))

        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(10, 8, 10, 10)
        self.column.addWidget(self.title)
        self.column.addWidget(self.picture, 1)
        self.column.addWidget(self.caption)

    def show_cards(self, title: str, cards: ShownCards, caption: str = "") -> None:
        self.title.write(title)
        self.picture.show_cards(cards)
        self.caption.write(caption)
