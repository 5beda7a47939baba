"""The choices under a score card's Print button."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from golfcards.desktop.score_pad.filling import blank_card, filled_card
from golfcards.desktop.score_pad.printing import PrintedCard, print_card
from golfcards.desktop.score_pad.words import card_notes, day_of, headline, rules_line
from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.desktop.widgets.printing import Draw, ask_to_print, save_pdf
from golfcards.records.evening import evening_of
from golfcards.records.game import Game
from golfcards.text import tr


class PrintMenu(QMenu):
    saved = Signal(str)  # a sentence that says where

    def __init__(self, game: Callable[[], Game], parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._parent = game, parent
        self.addAction(tr("Print this card…"), partial(self._print, False))
        self.addAction(tr("Print a blank card…"), partial(self._print, True))
        self.addSeparator()
        self.addAction(tr("Save this card as PDF…"), partial(self._ask_for_pdf, False))
        self.addAction(tr("Save a blank card as PDF…"), partial(self._ask_for_pdf, True))

    def pop_up_over(self, button: QWidget) -> None:
        size = self.sizeHint()
        self.popup(button.mapToGlobal(QPoint(button.width() - size.width(), -size.height())))

    def _print(self, blank: bool) -> None:
        ask_to_print(self._parent, tr("Score card"), self._drawing(blank), sideways=True)

    def _ask_for_pdf(self, blank: bool) -> None:
        def write(path: Path) -> None:
            save_pdf(path, tr("Score card"), self._drawing(blank), sideways=True)
            self.saved.emit(tr("Saved as {name} in {folder}.").format(name=path.name, folder=path.parent))

        name = tr("Score card") if blank else tr("Golf") + f" {date.today()}"
        ask_for_file(self._parent, tr("Save as PDF"), tr("PDF files (*.pdf)"), write, save_as=f"{name}.pdf")

    def _drawing(self, blank: bool) -> Draw:
        return partial(print_card, printed=printed_card(self._game(), blank))


def printed_card(game: Game, blank: bool) -> PrintedCard:
    evening, title = evening_of(game), rules_line(game)
    if blank:
        return PrintedCard(title, tr("Date:"), blank_card(evening))
    lines = day_of(game), headline(game, evening) if evening.over else ""
    card = filled_card(game)
    return PrintedCard(title, "  ·  ".join(filter(None, lines)), card, card_notes(evening, card))
