"""Painting the words on the cloth: each seat's plate, and the captions of the piles."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import PILES, STOCK, plate_of
from golfcards.desktop.table import painting as paint
from golfcards.desktop.table.geometry import gap
from golfcards.desktop.table.painting import ALARM, CHALK, GOLD, INK, LEFT, faded, font_for, text_width, write
from golfcards.desktop.table.seating import Seating
from golfcards.desktop.widgets.portraits import paint_portrait, portrait_of
from golfcards.desktop.wording.plates import Plate, Status, Wordings
from golfcards.desktop.wording.table import closing_notice, heading, pile_captions
from golfcards.text import tr

_NOTE = QColor("#ffcfa3")  # a paler ORANGE, which marks the place of the last move
_STATUS_COLOURS = {
    Status.KNOCKED: (ALARM, CHALK),
    Status.OUT: (ALARM, CHALK),
    Status.ONE_HIDDEN: (ALARM, CHALK),
    Status.LAST_TURN: (paint.ROSE, INK),
}


def paint_plate(plate: Plate, seating: Seating, seat: int, ratio: float) -> QPixmap:
    box, card = seating.boxes[plate_of(seat)], seating.card_width(seat)
    line = seating.room.text_line(card)
    pixmap = paint.blank(box.width, box.height + 2, ratio)
    with paint.painting(pixmap) as painter:
        if seating.has_side_plate(seat):
            edge = line * 0.45
            _paint_beside(painter, QRectF(edge, edge, box.width - 1.3 * edge, line), plate)
        else:
            _paint_above(
                painter, QRectF(gap(card) + 1, gap(card) * 0.6, box.width - 2 * gap(card) - 2, line), plate
            )
    return pixmap


def _paint_above(painter: QPainter, row: QRectF, plate: Plate) -> None:
    """Three rows. The portrait stands beside as many of them as there is width for."""
    line = row.height()
    deep = 3 if row.width() > 13.5 * line else 2 if row.width() > 7.6 * line else 1
    size = line * (deep - 0.1) if deep > 1 else line
    paint_portrait(painter, portrait_of(plate.player), QRectF(row.left(), row.top() + 1, size, size))
    name, points, move = (
        row.adjusted(size + line * 0.25 if index < deep else 0, index * line, 0, index * line)
        for index in range(3)
    )
    bold, small = font_for(line, bold=True), font_for(line * 0.85)
    if plate.dealer:
        roomy = text_width(bold, plate.name) + paint.pill_width(tr("Dealer"), line * 0.82) < name.width()
        #: Short for "Dealer", on a small name plate.
        _paint_tag(painter, name, tr("Dealer") if roomy else tr("D"), CHALK, INK, at_right=True)
    write(painter, name, plate.name, bold, GOLD if plate.active else CHALK, LEFT)
    name.setLeft(name.left() + text_width(bold, plate.name) + line * 0.35)
    if text_width(small, plate.level) <= name.width():
        write(painter, name, plate.level, small, faded(CHALK, 190), LEFT)
    crowded = False
    if plate.status:
        words, colours = tr(plate.status.value), _STATUS_COLOURS[plate.status]
        note = text_width(font_for(line * 0.9), plate.note[-1]) if plate.note else 0
        if paint.pill_width(words, line * 0.85) + note + 4 <= move.width():
            _paint_tag(painter, move, words, *colours)
        elif crowded := plate.status is not Status.ONE_HIDDEN:  # which is marked on the card as well
            _paint_tag(painter, points, words, *colours)
    _paint_points(painter, points, plate.points, optional=crowded)
    _paint_wording(painter, move, plate.note, _NOTE)


def _paint_beside(painter: QPainter, row: QRectF, plate: Plate) -> None:
    line = row.height()
    size = line * 3.3
    paint_portrait(painter, portrait_of(plate.player), QRectF(row.left(), row.top(), size, size))
    name = row.adjusted(size + line * 0.4, 0, 0, 0)
    below = name.translated(0, line * 1.12)
    write(painter, name, plate.name, font_for(line * 1.1, bold=True), GOLD if plate.active else CHALK, LEFT)
    if plate.dealer:
        _paint_tag(painter, below, tr("Dealer"), CHALK, INK)
    write(painter, below, plate.level, font_for(line * 0.85), faded(CHALK, 190), LEFT)
    if plate.status:
        _paint_tag(
            painter, name.translated(0, line * 2.25), tr(plate.status.value), *_STATUS_COLOURS[plate.status]
        )
    row.translate(0, line * 3.7)
    for points in (plate.points[:1], plate.points[1:]):
        if points:
            _paint_points(painter, row, points)
            row.translate(0, line)
    _paint_wording(painter, row, plate.note, _NOTE)


def _paint_tag(
    painter: QPainter, row: QRectF, text: str, fill: QColor, ink: QColor, at_right: bool = False
) -> None:
    """At one end of a row, which is left shorter by it."""
    line = row.height()
    width = min(paint.pill_width(text, line * 0.85), row.width())
    tag = QRectF(row.right() - width if at_right else row.left(), row.top() + line * 0.04, width, line * 0.94)
    paint.round_box(painter, tag, tag.height() / 2, fill)
    write(painter, tag.adjusted(2, 0, -2, 0), text, font_for(line * 0.85, bold=True), ink)
    row.adjust(*((0, 0, -width - 3, 0) if at_right else (width + 4, 0, 0, 0)))


def _paint_points(
    painter: QPainter, row: QRectF, points: tuple[Wordings, ...], optional: bool = False
) -> None:
    """As many of them as fit; the rest are in the tooltip and on the score card."""
    wordings = (
        " · ".join(each[form] for each in points[:count])
        for count in range(len(points), 0, -1)
        for form in (0, -1)
    )
    _paint_wording(painter, row, tuple(wordings), faded(CHALK, 240), optional)


def _paint_wording(
    painter: QPainter, row: QRectF, wordings: Wordings, colour: QColor, optional: bool = False
) -> None:
    """The longest that fits, or else the shortest made smaller, unless it is `optional`."""
    font = font_for(row.height() * 0.97)
    fitting = [text for text in wordings if text_width(font, text) <= row.width() * 1.06]
    if fitting or (wordings and not optional):
        write(painter, row, fitting[0] if fitting else wordings[-1], font, colour, LEFT)


def paint_captions(picture: Picture, seating: Seating, ratio: float) -> QPixmap:
    box, line = seating.piles, seating.room.text_line(seating.boxes[STOCK].width)
    pixmap = paint.blank(box.width, box.height, ratio)
    with paint.painting(pixmap) as painter:
        top = QRectF(0, 0, box.width, line * 1.1)
        if notice := closing_notice(picture):
            paint.round_box(painter, top, top.height() / 2, ALARM)
        words = notice or heading(picture.view)
        write(painter, top.adjusted(4, 0, -4, 0), words, font_for(line, bold=True), CHALK)
        third = box.width / len(PILES)
        for index, caption in enumerate(pile_captions(picture)):
            area = QRectF((index + 0.02) * third, box.height - line * 1.05, third * 0.96, line)
            write(painter, area, caption, font_for(line * 0.95), faded(CHALK, 225))
    return pixmap
