"""A round's score card, marked as golfers do: a ring under par, a box over it, and two when far from it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout

from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.desktop.wording.daily import HoleMark, against_par, hole_mark
from golfcards.storage.daily.schedule import HOLES
from golfcards.text import number, tr

_UNKNOWN = "–"
_RINGS = {HoleMark.EAGLE: 2, HoleMark.BIRDIE: 1}
_BOXES = {HoleMark.BOGEY: 1, HoleMark.DOUBLE_BOGEY: 2}


class MarkedScore(Words):
    def __init__(self) -> None:
        super().__init__(scale=1.5, bold=True)
        self.mark = HoleMark.PAR
        side = round(self.fontMetrics().height() * 2.2)
        self.setMinimumSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.GOOD if self.mark in _RINGS else theme.BAD), 1.6))
            for outer in range((_RINGS | _BOXES).get(self.mark, 0)):
                side = self.minimumHeight() * (0.78 + 0.16 * outer)
                frame = QRectF(0, 0, side, side)
                frame.moveCenter(QRectF(self.rect()).center())
                corner = side / 2 if self.mark in _RINGS else 2
                painter.drawRoundedRect(frame, corner, corner)


class RoundCard(Panel):
    def __init__(self) -> None:
        super().__init__("box")
        self.setAccessibleName(tr("Score card"))
        columns = range(HOLES + 1)  # the last is the total
        self.pars = [Words(scale=1.25) for _ in columns]
        self.scores = [MarkedScore() for _ in columns]
        self.marks = [Words(style="quiet") for _ in columns]
        self._headings = [*(tr("Hole {n}").format(n=hole + 1) for hole in range(HOLES)), tr("Total")]
        grid = QGridLayout(self)
        grid.setVerticalSpacing(4)
        grid.addWidget(Words(tr("Par"), "quiet"), 1, 0)
        grid.addWidget(Words(tr("You"), "quiet"), 2, 0)
        for at in columns:
            cells = (Words(self._headings[at], "quiet"), self.pars[at], self.scores[at], self.marks[at])
            for row, cell in enumerate(cells):
                cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(cell, row, at + 1)
            grid.setColumnStretch(at + 1, 1)

    def show_round(self, scores: Sequence[int], par: Sequence[int]) -> None:
        """Either may be empty, and `scores` may stop short."""
        for at, heading in enumerate(self._headings):
            own, expert = _entry(scores, at), _entry(par, at)
            mark, words = HoleMark.PAR, ""
            if own is not None and expert is not None:
                mark = hole_mark(own, expert) if at < HOLES else HoleMark.PAR
                words = tr(mark.value) if at < HOLES else against_par(own - expert)
            self.scores[at].mark = mark
            self.scores[at].update()
            self.marks[at].setText(words)
            for cell, value, name in (
                (self.pars[at], expert, tr("{hole}, par: {points}")),
                (self.scores[at], own, tr("{hole}, you: {points}")),
            ):
                cell.setText(_UNKNOWN if value is None else number(value))
                cell.setAccessibleName(name.format(hole=heading, points=cell.text()))


def _entry(row: Sequence[int], at: int) -> int | None:
    if at < len(row):
        return row[at]
    return sum(row) if len(row) == HOLES else None
