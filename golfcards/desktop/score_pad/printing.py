"""A score card on paper, filled in or blank."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPainter, QPen

from golfcards.desktop.score_pad.paper import Column, PaperCard, Ruling, paint_card
from golfcards.desktop.table.painting import INK, LEFT, font_for, round_box, write
from golfcards.errors import GolfError
from golfcards.text import tr

_WIDTH = 1100  # of a page, in the units that it is drawn in
_MARGIN = 50
_LINE = 15
_ROW = 62
_NOTES_BESIDE_CARD = 6


class PrintedCard(NamedTuple):
    title: str
    subtitle: str
    card: PaperCard
    notes: Sequence[str] = ()


def print_card(paper: QPagedPaintDevice, printed: PrintedCard) -> None:
    """Holes that do not fit go on to further pages, and so do the notes."""
    painter = QPainter()
    if not painter.begin(paper):
        raise GolfError(tr("The printer could not be started."))
    with painter:
        scale = paper.width() / (_WIDTH + 2 * _MARGIN)
        painter.scale(scale, scale)
        painter.translate(_MARGIN, _MARGIN)
        bottom, card = paper.height() / scale - 2 * _MARGIN, printed.card
        top = _LINE * 5
        for_notes = min(len(printed.notes), _NOTES_BESIDE_CARD) * _LINE * 1.4 + _LINE
        room = QRectF(0, top, _WIDTH, min(bottom - top - for_notes, _ROW * (len(card.rows) + 1)))
        ruling = Ruling.fitting(card, room, _LINE)
        for first in range(0, len(card.columns), len(ruling.shown)):
            if first:
                paper.newPage()
            page = card._replace(columns=_padded(card, first, len(ruling.shown)), in_play=None)
            write(
                painter,
                QRectF(0, 0, _WIDTH, _LINE * 2.6),
                printed.title,
                font_for(_LINE * 2.4, True),
                INK,
                LEFT,
            )
            write(
                painter,
                QRectF(0, _LINE * 2.6, _WIDTH, _LINE * 1.8),
                printed.subtitle,
                font_for(_LINE * 1.4),
                INK,
                LEFT,
            )
            paint_card(painter, page, ruling)
            round_box(painter, ruling.area, 4, QColor(Qt.GlobalColor.transparent), QPen(INK, 1.5))
        line = QRectF(0, ruling.area.bottom() + _LINE * 0.8, _WIDTH, _LINE * 1.4)
        for note in printed.notes:
            if line.bottom() > bottom:
                paper.newPage()
                line.moveTop(0)
            write(painter, line, note, font_for(_LINE * 1.2), INK, LEFT)
            line.translate(0, line.height())


def _padded(card: PaperCard, first: int, count: int) -> tuple[Column, ...]:
    columns = card.columns[first : first + count]
    return (*columns, *[Column("", (None,) * len(card.rows))] * (count - len(columns)))
