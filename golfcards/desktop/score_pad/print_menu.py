"""The choices under the pad's Print button."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from golfcards.desktop.score_pad.filling import blank_card, filled_card
from golfcards.desktop.score_pad.pad import Pad
from golfcards.desktop.score_pad.paper import MARK
from golfcards.desktop.score_pad.printing import PrintedCard, print_card
from golfcards.desktop.score_pad.words import headline, rules_line
from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.desktop.widgets.printing import Draw, ask_to_print, save_pdf
from golfcards.desktop.wording.corrections import adjustment_lines
from golfcards.text import tr


class PrintMenu(QMenu):
    saved = Signal(str)  # a sentence that says where

    def __init__(self, pad: Pad, parent: QWidget) -> None:
        super().__init__(parent)
        self._pad, self._parent = pad, parent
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
        return partial(print_card, printed=printed_card(self._pad, blank))


def printed_card(pad: Pad, blank: bool) -> PrintedCard:
    evening, title = pad.evening, rules_line(pad.game)
    if blank:
        return PrintedCard(title, tr("Date:"), blank_card(evening))
    started = QDateTime.fromString(pad.game.parts[0].started or "", Qt.DateFormat.ISODate)
    lines = QLocale().toString(started.date()), headline(pad.game, evening) if evening.over else ""
    notes = [f"{MARK} {line}" for line in adjustment_lines(evening)]
    return PrintedCard(title, "  ·  ".join(filter(None, lines)), filled_card(evening), notes)
