"""Painting the words on the cloth: each seat's plate, and the captions of the piles."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from golfcards.desktop.spots import STOCK
from golfcards.desktop.table import painting as paint
from golfcards.desktop.table.painting import CHALK, GOLD, INK, LEFT, ROSE, faded, font_for, text_width, write
from golfcards.desktop.table.seating import Box, Seating, gap
from golfcards.desktop.wording.table import Plate
from golfcards.text import tr


def paint_plate(plate: Plate, box: Box, card: int, line: float, ratio: float) -> QPixmap:
    pixmap = paint.blank(box.width, box.height + 2, ratio)
    with paint.painting(pixmap) as painter:
        row = QRectF(gap(card) + 1, gap(card) * 0.6, box.width - 2 * gap(card) - 2, line)
        _paint_name_row(painter, QRectF(row), plate, line)
        for words in (plate.scores, plate.extras):
            row.translate(0, line)
            write(painter, row, " · ".join(words), font_for(line * 0.95), faded(CHALK, 235), LEFT)
    return pixmap


def _paint_name_row(painter: QPainter, row: QRectF, plate: Plate, line: float) -> None:
    bold, small = font_for(line, bold=True), line * 0.82
    if plate.active:
        x, y, half = row.left(), row.center().y(), line * 0.28
        painter.setBrush(GOLD)
        painter.drawPolygon(
            QPolygonF([QPointF(x, y - half), QPointF(x + half * 1.6, y), QPointF(x, y + half)])
        )
        row.setLeft(x + line * 0.65)
    tags: list[tuple[str, QColor]] = [(plate.state, ROSE)] if plate.state else []
    if plate.dealer:
        wanted = sum(paint.pill_width(text, small) + 3 for text in (plate.state, tr("Dealer")) if text)
        roomy = text_width(bold, plate.name) + wanted <= row.width()
        #: Short for "Dealer", on a small name plate.
        tags.append((tr("D") if not roomy else tr("Dealer"), CHALK))
    for text, colour in tags:
        width = min(paint.pill_width(text, small), row.width() * 0.55)
        tag = QRectF(row.right() - width, row.top() + line * 0.04, width, line * 0.92)
        paint.round_box(painter, tag, tag.height() / 2, colour)
        write(painter, tag.adjusted(2, 0, -2, 0), text, font_for(small, bold=True), INK)
        row.setRight(tag.left() - 3)
    write(painter, row, plate.name, bold, GOLD if plate.active else CHALK, LEFT)
    row.setLeft(row.left() + text_width(bold, plate.name) + line * 0.35)
    if text_width(font_for(small), plate.level) <= row.width():
        write(painter, row, plate.level, font_for(small), faded(CHALK, 190), LEFT)


def paint_captions(heading: str, captions: tuple[str, ...], seating: Seating, ratio: float) -> QPixmap:
    box, line = seating.piles, seating.room.text_line(seating.boxes[STOCK].width)
    pixmap = paint.blank(box.width, box.height, ratio)
    with paint.painting(pixmap) as painter:
        write(painter, QRectF(0, 0, box.width, line), heading, font_for(line, bold=True), CHALK)
        third = box.width / len(captions)
        for index, caption in enumerate(captions):
            area = QRectF((index + 0.04) * third, box.height - line * 1.05, third * 0.92, line)
            write(painter, area, caption, font_for(line * 0.95), faded(CHALK, 225))
    return pixmap
