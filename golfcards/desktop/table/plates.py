"""Painting the words on the cloth: each seat's plate, and the captions of the piles."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from golfcards.desktop.spots import PILES, STOCK, plate_of
from golfcards.desktop.table import painting as paint
from golfcards.desktop.table.geometry import gap
from golfcards.desktop.table.painting import ALARM, CHALK, INK, LEFT, faded, font_for, text_width, write
from golfcards.desktop.table.seating import Seating
from golfcards.desktop.widgets.portraits import portrait_of, portrait_pixmap
from golfcards.desktop.wording.plates import Plate, Wordings
from golfcards.desktop.wording.table import Captions

_NOTE = QColor("#d3dee6")  # with no warmth, in which a spade would read as a red suit
# The heights of the name, the points and the last move, in lines.
_USUAL, _LARGE, _SCORED = (1.1, 0.95, 0.95), (1.65, 1.35, 0), (1.25, 1.75, 0)
_SIDE, _SIDE_LARGE, _SIDE_SCORED = (1.8, 1.25, 1.1), (2.1, 1.8, 0), (1.8, 2.4, 0)
_SIDE_HEAD = 4.2  # lines, for the portrait of a plate beside its cards


def plate_parts(plate: Plate, seating: Seating, seat: int, large: bool) -> tuple[QRectF, list[QRectF]]:
    """The portrait and the rows. A `large` plate has the same size: it leaves out the last move."""
    box, card = seating.boxes[plate_of(seat)], seating.card_width(seat)
    line, is_beside = seating.room.text_line(card), seating.has_side_plate(seat)
    if is_beside:
        heights = [
            line * each for each in (_SIDE_SCORED if plate.scored else _SIDE_LARGE if large else _SIDE)
        ]
        return _beside(QRectF(0, 0, box.width, box.height), line, heights, bool(plate.level or plate.tag))
    heights = [line * each for each in (_SCORED if plate.scored else _LARGE if large else _USUAL)]
    area = QRectF(gap(card), gap(card) * 0.4, box.width - 2 * gap(card), 3 * line)
    return _above(area, heights, _portrait_rows(plate, area, heights))


def paint_plate(plate: Plate, seating: Seating, seat: int, ratio: float, large: bool) -> QPixmap:
    box, line = seating.boxes[plate_of(seat)], seating.room.text_line(seating.card_width(seat))
    pixmap, is_beside = paint.blank(box.width, box.height + 2, ratio), seating.has_side_plate(seat)
    face, rows = plate_parts(plate, seating, seat, large)
    ink = INK if plate.is_filled else CHALK
    with paint.painting(pixmap) as painter:
        portrait = portrait_pixmap(portrait_of(plate.player), round(face.width()), ratio, plate.expression)
        painter.drawPixmap((face.topLeft() * ratio).toPoint().toPointF() / ratio, portrait)
        _paint_name(painter, rows[0], rows[3] if is_beside else None, plate, line)
        if plate.standing:
            _paint_standing(painter, rows[1], plate, ink)
        else:
            _paint_wording(painter, rows[1], plate.points, ink, bold=plate.scored)
        if rows[2].height():
            _paint_wording(painter, rows[2], plate.note, INK if plate.is_filled else _NOTE)
    return pixmap


def _portrait_rows(plate: Plate, area: QRectF, heights: list[float]) -> int:
    """The portrait stands beside as many rows as there is width for."""
    lines = 3 * area.width() / area.height()
    if heights[2]:
        return 3 if lines > 13.5 else 2 if lines > 7.6 else 1
    name = text_width(font_for(heights[0] * 0.75, bold=True), plate.name)
    is_roomy = lines > 10 or (not plate.scored and lines > 7.6 and name < area.width() - area.height() * 1.2)
    return 2 if is_roomy else 1


def _above(area: QRectF, heights: list[float], deep: int) -> tuple[QRectF, list[QRectF]]:
    """The portrait and the rows."""
    line = area.height() / 3
    size, top, rows = sum(heights[:deep]) - 2, area.top(), []
    for index, height in enumerate(heights):
        indent = size + line * 0.3 if index < deep else 0
        rows.append(QRectF(area.left() + indent, top, area.width() - indent, height))
        top += height
    return QRectF(area.left(), area.top() + 1, size, size), rows


def _beside(area: QRectF, line: float, heights: list[float], has_tag: bool) -> tuple[QRectF, list[QRectF]]:
    """The portrait and the rows, with a fourth under the name for the level and the tag."""
    head, edge, under = _SIDE_HEAD * line, line * 0.4, line * 1.2 * has_tag
    face = QRectF(edge, edge, head - 2 * edge, head - 2 * edge)
    name = QRectF(head, (head - heights[0] - under) / 2, area.width() - head - edge, heights[0])
    top = (head + area.height() - heights[1] - heights[2]) / 2
    points = QRectF(edge * 1.3, top, area.width() - 2 * edge, heights[1])
    note = QRectF(points.left(), points.bottom(), points.width(), heights[2])
    return face, [name, points, note, QRectF(name.left(), name.bottom(), name.width(), under)]


def _paint_name(painter: QPainter, row: QRectF, below: QRectF | None, plate: Plate, line: float) -> None:
    """The level and the tag go below the name if there is a row for them, or else after it if they fit."""
    ink = INK if plate.is_filled else CHALK
    rest, small = row if below is None else below, font_for(max(line * 0.85, row.height() * 0.64))
    size, least = line * 0.85, min(row.height(), line * 1.1)
    words, width = plate.tag, paint.pill_width(plate.tag, size)
    name_width = text_width(font_for(least * 0.85, bold=True), plate.name)
    if words and (below is not None or name_width + width <= row.width()):
        tag = QRectF(rest.left() if below else rest.right() - width, 0, width, size * 1.1)
        tag.moveTop(rest.center().y() - tag.height() / 2)
        paint.round_box(painter, tag, tag.height() / 2, ink)
        write(painter, tag, words, font_for(size, bold=True), CHALK if plate.is_filled else INK)
        rest.adjust(*((width + 4, 0, 0, 0) if below else (0, 0, -width - 3, 0)))
    bold = font_for(paint.fitted_line(plate.name, row.width(), row.height(), least), bold=True)
    write(painter, row, plate.name, bold, ink, LEFT)
    if below is None:
        rest.setLeft(rest.left() + text_width(bold, plate.name) + line * 0.35)
    if text_width(small, plate.level) <= rest.width() * 1.15:
        write(painter, rest, plate.level, small, faded(ink, 190), LEFT)


def _paint_standing(painter: QPainter, row: QRectF, plate: Plate, colour: QColor) -> None:
    """It is what is read from afar. The points follow in smaller print, if there is room."""
    line = row.height()
    large = font_for(paint.fitted_line(plate.standing, row.width(), line, line / 2), bold=True)
    write(painter, row, plate.standing, large, colour, LEFT)
    rest, small = row.adjusted(text_width(large, plate.standing) + line * 0.3, 0, 0, 0), font_for(line * 0.75)
    if fitting := [text for text in plate.points if text_width(small, text) <= rest.width() * 1.25]:
        write(painter, rest, fitting[0], small, colour, LEFT)


def _paint_wording(
    painter: QPainter, row: QRectF, wordings: Wordings, colour: QColor, bold: bool = False
) -> None:
    """The longest that fits with a little shrinking, or else the shortest. A sum may shrink further."""
    fonts = [font_for(row.height() * scale, bold) for scale in ((1, 0.8, 0.62) if bold else (1,))]
    choices = [(text, font) for text in wordings for font in fonts]
    for text, font in choices:
        if text_width(font, text) <= row.width() * 1.15 or (text, font) == choices[-1]:
            write(painter, row, text, font, colour, LEFT)
            return


def paint_captions(captions: Captions, seating: Seating, ratio: float, large: bool) -> QPixmap:
    box, line = seating.piles, seating.room.text_line(seating.boxes[STOCK].width)
    pixmap, size = paint.blank(box.width, box.height, ratio), line * (1.25 if large else 1)
    with paint.painting(pixmap) as painter:
        top = QRectF(0, 0, box.width, line * 1.25)
        if captions.notice:
            paint.round_box(painter, top, top.height() / 2, ALARM)
        words = captions.notice or captions.heading
        write(painter, top.adjusted(4, 0, -4, 0), words, font_for(size, bold=True), CHALK)
        third = box.width / len(PILES)
        for index, caption in enumerate(captions.piles):
            area = QRectF((index + 0.02) * third, box.height - line * 1.2, third * 0.96, line * 1.15)
            write(painter, area, caption, font_for(size * 0.95), faded(CHALK, 225))
    return pixmap
