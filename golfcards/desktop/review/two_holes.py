"""A hole that was played again from one of its moves, beside the first time."""

from PySide6.QtWidgets import QGridLayout

from golfcards.desktop.picture import Face
from golfcards.desktop.review.layout_picture import LayoutPicture, ShownCards
from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.desktop.wording.practice import lead_words, second_time_sentence
from golfcards.records.practice_game import HoleEnding
from golfcards.rules.score_words import points_text
from golfcards.storage.settings import Settings
from golfcards.text import sentences, tr


class TwoHoles(Panel):
    def __init__(self, then: HoleEnding, now: HoleEnding, columns: int, settings: Settings) -> None:
        super().__init__("box")
        self.verdict = Words(second_time_sentence(then.lead, now.lead), "heading", 1.15, bold=True)
        self.pictures = LayoutPicture(settings), LayoutPicture(settings)
        self.captions = [
            Words(f"{words.format(points=points_text(ending.score))}\n{lead_words(ending.lead)}")
            for words, ending in ((tr("Then: {points}"), then), (tr("Now: {points}"), now))
        ]
        grid = QGridLayout(self)
        grid.addWidget(self.verdict, 0, 0, 1, 2)
        for at, ending in enumerate((then, now)):
            changed = frozenset(place for place, card in enumerate(ending.cards) if card != then.cards[place])
            self.pictures[at].show_cards(ShownCards(columns, list(map(Face, ending.cards)), marked=changed))
            self.pictures[at].setFixedHeight(self.fontMetrics().height() * 7)
            grid.addWidget(self.pictures[at], 1, at)
            grid.addWidget(self.captions[at], 2, at)
            grid.setColumnStretch(at, 1)
        lines = (f"{line}." for each in self.captions for line in each.text().splitlines())
        self.setAccessibleName(sentences(self.verdict.text(), *lines))
