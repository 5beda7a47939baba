"""The score card as it is drawn on paper, for the screen and the printer alike."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from golfcards.desktop.table.painting import GOLD, INK, LEFT, font_for, round_box, text_width, write
from golfcards.desktop.widgets.portraits import paint_portrait
from golfcards.text import number, tr

PAPER = QColor("#fbf7ea")
MARK = "*"  # on a score that was changed by hand
RULE_MARK = "◆"  # on one that holds a penalty or a bonus
_RULE = QColor("#b9b39f")
_FAINT = QColor("#67635a")
_RING = QColor("#1f7a4a")
_PENCIL = QColor("#b8430f")
_IN_PLAY = QColor(255, 212, 94, 70)
_HEADER = 0.55  # of a row's height


class Row(NamedTuple):
    name: str  # empty on a card that is to be filled in by hand
    portrait: str | None = None
    total: int | None = None
    leads: bool = False
    has_left: bool = False


class Column(NamedTuple):
    title: str
    scores: tuple[int | None, ...]  # by row
    hole: int | None = None  # from 0; None for the points that they started from
    adjusted: frozenset[int] = frozenset()  # rows
    ruled: frozenset[int] = frozenset()
    ringed: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()


class PaperCard(NamedTuple):
    rows: tuple[Row, ...]
    columns: tuple[Column, ...]
    in_play: int | None = None  # the column that is being filled in


class Ruling(NamedTuple):
    """Where the lines fall. The names and the totals are always there, with as many columns as fit."""

    area: QRectF
    row_height: float
    names_width: float
    totals_width: float
    shown: range  # columns

    @classmethod
    def fitting(cls, card: PaperCard, room: QRectF, line: float, first: int = 0) -> "Ruling":
        """`line` is the height of ordinary text, which is the least that a figure may have."""
        row = min(room.height() / (len(card.rows) + _HEADER), room.width() / 8)
        font = font_for(_name_line(row, room.width()), bold=True)
        longest = max(text_width(font, each.name or "M" * 7) for each in card.rows)
        totals = min(max(row * 1.9, line * 4), room.width() * 0.16)
        spare = room.width() - totals - len(card.columns) * max(row * 1.3, line * 3)
        names = min(longest + _face(row, room.width()) * 1.5, max(room.width() * 0.28, spare))
        narrowest = max(line * 2.5, min(row * 0.62, room.width() / 18))
        count = max(1, min(len(card.columns), int((room.width() - names - totals) // narrowest)))
        first = max(0, min(first, len(card.columns) - count))
        area = QRectF(room.left(), room.top(), room.width(), row * (len(card.rows) + _HEADER))
        return cls(area, row, names, totals, range(first, first + count))

    def cell(self, row: int, column: int) -> QRectF:
        """Row -1 holds the titles."""
        width = (self.area.width() - self.names_width - self.totals_width) / len(self.shown)
        return self._box(
            row, self.area.left() + self.names_width + width * (column - self.shown.start), width
        )

    def name(self, row: int) -> QRectF:
        return self._box(row, self.area.left(), self.names_width)

    def total(self, row: int) -> QRectF:
        return self._box(row, self.area.right() - self.totals_width, self.totals_width)

    @property
    def figure_line(self) -> float:
        return min(self.row_height * 0.7, self.cell(0, 0).width() * 0.66)

    def _box(self, row: int, left: float, width: float) -> QRectF:
        header = self.row_height * _HEADER
        if row < 0:
            return QRectF(left, self.area.top(), width, header)
        return QRectF(left, self.area.top() + header + row * self.row_height, width, self.row_height)


def paint_card(painter: QPainter, card: PaperCard, ruling: Ruling) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    last, titles = len(card.rows) - 1, font_for(min(ruling.row_height * 0.46, ruling.figure_line * 0.7), True)
    if card.in_play is not None and card.in_play in ruling.shown:
        painter.fillRect(ruling.cell(-1, card.in_play).united(ruling.cell(last, card.in_play)), _IN_PLAY)
    _paint_lines(painter, ruling, len(card.rows))
    write(painter, ruling.total(-1), tr("Total"), titles, INK)
    for at in ruling.shown:
        column = card.columns[at]
        write(painter, ruling.cell(-1, at), column.title, titles, INK if at == card.in_play else _FAINT)
        for row in range(len(card.rows)):
            _paint_score(painter, ruling.cell(row, at), column, row, ruling.figure_line)
    for at, each in enumerate(card.rows):
        _paint_player(painter, ruling, at, each)


def _name_line(row_height: float, width: float) -> float:
    return min(row_height * 0.68, width * 0.042)


def _face(row_height: float, width: float) -> float:
    return min(row_height * 0.8, width * 0.055)


def _paint_lines(painter: QPainter, ruling: Ruling, rows: int) -> None:
    area, width = ruling.area, max(1.0, ruling.area.width() / 1200)
    downs = [ruling.cell(0, column).left() for column in ruling.shown] + [ruling.total(0).left()]
    for row in range(rows):
        top = ruling.name(row).top()
        painter.setPen(QPen(_RULE, width) if row else QPen(_FAINT, width * 2))
        painter.drawLine(QLineF(area.left(), top, area.right(), top))
    for left in downs:
        painter.setPen(QPen(_FAINT, width * 2) if left in (downs[0], downs[-1]) else QPen(_RULE, width))
        painter.drawLine(QLineF(left, area.top(), left, area.bottom()))


def _paint_score(painter: QPainter, box: QRectF, column: Column, row: int, line: float) -> None:
    if row in column.absent:
        write(painter, box, "–", font_for(line), _RULE)
    if (score := column.scores[row]) is None:
        return
    font = font_for(line)
    text = number(score)
    if row in column.ringed:
        height = min(line * 1.25, box.height() * 0.9)
        ring = QRectF(0, 0, min(max(height, text_width(font, text) + line * 0.5), box.width() * 0.94), height)
        ring.moveCenter(box.center())
        round_box(painter, ring, min(height, ring.width()) / 2, QColor(0, 0, 0, 0), QPen(_RING, line / 22))
    margin = box.width() * 0.05
    needed = text_width(font, text)
    font = font_for(line * min(1, (box.width() - 2 * margin) / needed))  # a figure is never cut short
    write(painter, box, text, font, INK)
    # Small, coloured and in the corner, so that no mark is read as a digit.
    marks = RULE_MARK * (row in column.ruled) + MARK * (row in column.adjusted)
    corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
    write(painter, box.adjusted(0, 1, -margin, 0), marks, font_for(line * 0.5, bold=True), _PENCIL, corner)


def _paint_player(painter: QPainter, ruling: Ruling, at: int, row: Row) -> None:
    box, colour = ruling.name(at), _FAINT if row.has_left else INK
    face = _face(ruling.row_height, ruling.area.width())
    if row.portrait:
        painter.setOpacity(0.45 if row.has_left else 1)
        paint_portrait(
            painter, row.portrait, QRectF(box.left() + face * 0.1, box.center().y() - face / 2, face, face)
        )
        painter.setOpacity(1)
    font = font_for(_name_line(ruling.row_height, ruling.area.width()), bold=not row.has_left)
    write(painter, box.adjusted(face * 1.3, 0, -face * 0.1, 0), row.name, font, colour, LEFT)
    if row.total is None:
        return
    box, margin = ruling.total(at), ruling.row_height * 0.07
    box = box.adjusted(margin * 1.5, margin, -margin, -margin)
    if row.leads:
        round_box(painter, box, margin * 2, GOLD)
    line = min(ruling.row_height * 0.95, box.width() * 0.6)
    line *= min(1, box.width() * 0.94 / text_width(font_for(line, bold=True), number(row.total)))
    write(painter, box, number(row.total), font_for(line, bold=True), colour, Qt.AlignmentFlag.AlignCenter)
