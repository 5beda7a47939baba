"""The score card of any match, to read and to print."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.rules_page import size_on_screen
from golfcards.desktop.score_pad.card_view import CardView
from golfcards.desktop.score_pad.filling import filled_card
from golfcards.desktop.score_pad.print_menu import PrintMenu
from golfcards.desktop.score_pad.words import card_notes, day_of, headline, rules_line
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.fitted import FittedWords
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Words, apply_theme
from golfcards.records.evening import evening_of
from golfcards.records.game import Game
from golfcards.text import tr

_MOST_NOTES = 4  # without scrolling


class CardDialog(QDialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Score card"))
        evening, line = evening_of(game), self.fontMetrics().height()
        self.heading = FittedWords(style="heading", scale=2, bold=True)
        self.heading.setFixedHeight(round(line * 2.4))
        self.heading.write(headline(game, evening))
        self.about = Words("  ·  ".join(filter(None, (rules_line(game), day_of(game)))), "quiet")
        self.view = CardView()
        self.view.show_card(filled_card(game)._replace(in_play=None), {})
        notes = card_notes(evening, self.view.card)
        self.notes = Words("\n".join(notes))
        self.print_menu = PrintMenu(lambda: game, self)
        self.print_menu.saved.connect(self._say)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        self.print = buttons.addButton(tr("Print…"), QDialogButtonBox.ButtonRole.ActionRole)
        self.print.clicked.connect(lambda: self.print_menu.pop_up_over(self.print))
        buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 12)
        column.addWidget(self.heading)
        column.addWidget(self.about)
        column.addWidget(self.view, 1)
        if notes:
            listing = scrolling(self.notes)
            listing.setFixedHeight((min(len(notes), _MOST_NOTES) + 1) * line)
            column.addWidget(listing)
        column.addWidget(buttons)
        self.resize(size_on_screen(self, 120, 12 + 4 * len(evening.players) + min(len(notes), _MOST_NOTES)))

    def _say(self, sentence: str) -> None:
        self.about.setText(sentence)
        announce(self, sentence)
