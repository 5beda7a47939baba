"""The page at the end of a round."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.theme import Button, Panel, Words
from golfcards.desktop.wording.practice import round_result, what_returns
from golfcards.players.coach.principles import Principle, principle_name
from golfcards.text import sentences, tr


class Attempt(NamedTuple):
    principle: Principle
    is_right: bool
    is_from_a_game: bool


class RoundEnd(QWidget):
    def __init__(self, cloth: str) -> None:
        super().__init__()
        self._cloth = cloth
        self.title = Words(style="heading", scale=1.7, bold=True)
        self.rows, self.note = Words(scale=1.15), Words(style="quiet", scale=1.1)
        self.rows.setTextFormat(Qt.TextFormat.RichText)
        self.again, self.done_button = (
            Button(tr("Another round"), scale=1.15),
            Button(tr("Done"), "primary", 1.15),
        )
        buttons = QHBoxLayout()
        for button in (self.again, self.done_button):
            button.setAutoDefault(False)
            buttons.addWidget(button, 1)
        sheet, line = Panel("sheet"), self.fontMetrics().height()
        sheet.setMaximumWidth(30 * line)
        column = QVBoxLayout(sheet)
        column.setContentsMargins(line, line, line, line)
        column.setSpacing(line * 2 // 3)
        for words in (self.title, self.rows, self.note):
            column.addWidget(words)
        column.addLayout(buttons)
        row = QHBoxLayout()
        row.addStretch(1)
        row.addWidget(sheet, 100)
        row.addStretch(1)
        outer = QVBoxLayout(self)
        outer.addStretch()
        outer.addLayout(row)
        outer.addStretch()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self._cloth)

    def show_round(self, attempts: Sequence[Attempt]) -> None:
        missed = [each for each in attempts if not each.is_right]
        from_games = sum(each.is_from_a_game for each in missed)
        self.title.setText(round_result(len(attempts) - len(missed), len(attempts)))
        rows = "".join(map(_row, attempts))
        self.rows.setText(f"<table width=100% cellspacing=0 cellpadding=3>{rows}</table>")
        self.note.setText(what_returns(from_games, len(missed) - from_games))
        self.note.setVisible(bool(missed))
        self.done_button.setFocus()
        announce(self, sentences(self.title.text(), self.note.text()))


def _row(attempt: Attempt) -> str:
    colour, mark = (theme.GOOD, tr("✓ Got it")) if attempt.is_right else (theme.QUIET_TEXT, tr("Missed"))
    return (
        f"<tr><td width=100%>{principle_name(attempt.principle)}</td>"
        f"<td align=right style='color:{colour}; white-space:pre'>  {mark}</td></tr>"
    )
