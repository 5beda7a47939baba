"""Painting a diagram of the rules on a patch of cloth."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from golfcards.resources import asset
from golfcards.rules import diagrams
from golfcards.rules.diagrams import Diagram
from golfcards.text import tr

_CARD = QSizeF(50, 70)
_GAP = 10
_ACROSS, _DOWN = _CARD.width() + _GAP, _CARD.height() + _GAP
_MARGIN = 9
_LARGEST = 1.4  # so that one card alone does not dwarf the others' pictures
_FELT, _GOLD, _INK, _CHALK = map(QColor, ("#1f6146", "#ffd45e", "#1c2430", "#f6f3e8"))
_CENTRE = Qt.AlignmentFlag.AlignCenter


def paint_diagram(painter: QPainter, area: QRectF, diagram: Diagram, with_piles: bool = False) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_FELT)
    painter.drawRoundedRect(area, 8, 8)
    inside = area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    if diagram.caption:
        _write(painter, area.adjusted(0, area.height() - 22, 0, -2), diagram.caption, 12, _GOLD)
        inside.adjust(0, 0, 0, -16)
    piles = 2.7 * _ACROSS if with_piles else 0
    width = piles + diagram.columns * _ACROSS - _GAP
    height = len(diagram.cells) // diagram.columns * _DOWN - _GAP
    scale = min(inside.width() / width, inside.height() / height, _LARGEST)
    painter.translate(inside.center())
    painter.scale(scale, scale)
    painter.translate(-width / 2, -height / 2)
    if with_piles:
        middle = (height - _CARD.height()) / 2
        for depth in (4, 2, 0):
            _paint_cell(painter, QRectF(QPointF(-depth, middle + depth), _CARD), diagrams.BACK)
        _paint_cell(painter, QRectF(QPointF(_ACROSS, middle), _CARD), "JD")
    boxes = [
        QRectF(QPointF(piles + at % diagram.columns * _ACROSS, at // diagram.columns * _DOWN), _CARD)
        for at in range(len(diagram.cells))
    ]
    for box, cell in zip(boxes, diagram.cells, strict=True):
        _paint_cell(painter, box, cell)
    painter.setPen(QPen(_GOLD, 2.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for places in diagram.outlines:
        painter.drawRoundedRect(boxes[places[0]].united(boxes[places[-1]]).adjusted(-3, -3, 3, 3), 6, 6)
    painter.restore()


def _paint_cell(painter: QPainter, box: QRectF, cell: str) -> None:
    sign, _, label = cell.partition("=")
    painter.save()
    if sign in _SIGNS:
        painter.translate(box.center())
        _SIGNS[sign](painter)
    else:
        _art(None if sign in (diagrams.BACK, diagrams.PEEK) else sign).render(painter, box)
    if sign == diagrams.PEEK:
        painter.translate(box.center())
        _paint_eye(painter)
    if label:
        width = max(32, 14 * len(label) + 8)
        tag = QRectF(box.center().x() - width / 2, box.bottom() - 27, width, 30)
        painter.setPen(QPen(_INK, 1.5))
        painter.setBrush(_GOLD)
        painter.drawRoundedRect(tag, 15, 15)
        _write(painter, tag, label, 20, _INK)
    painter.restore()


@cache
def _art(face: str | None) -> QSvgRenderer:
    path = asset("cards", "small", f"{face}.svg") if face else asset("backs", "navy.svg")
    return QSvgRenderer(str(path))


def _write(painter: QPainter, area: QRectF, text: str, pixels: int, colour: QColor) -> None:
    font = painter.font()
    font.setPixelSize(pixels)
    font.setBold(True)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area, _CENTRE | Qt.TextFlag.TextDontClip, text)


def _paint_eye(painter: QPainter) -> None:
    eye = QPainterPath(QPointF(-18, 0))
    eye.quadTo(0, -22, 18, 0)
    eye.quadTo(0, 22, -18, 0)
    painter.setPen(QPen(_INK, 2))
    painter.setBrush(Qt.GlobalColor.white)
    painter.drawPath(eye)
    painter.setBrush(_INK)
    painter.drawEllipse(QPointF(), 5, 5)


def _paint_arrow(painter: QPainter) -> None:
    painter.setPen(QPen(_CHALK, 4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawLine(-15, 0, 14, 0)
    painter.drawPolyline([QPointF(4, -11), QPointF(15, 0), QPointF(4, 11)])


def _paint_knock(painter: QPainter) -> None:
    bubble = QPainterPath()
    bubble.addRoundedRect(QRectF(-31, -22, 66, 36), 10, 10)
    tail = QPainterPath(QPointF(-18, 12))
    tail.lineTo(-22, 28)
    tail.lineTo(-2, 12)
    painter.fillPath(bubble.united(tail), _CHALK)
    _write(painter, QRectF(-31, -22, 66, 36), tr("Knock"), 16, _INK)


def _paint_one_more(painter: QPainter) -> None:
    painter.setPen(QPen(_GOLD, 4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawArc(QRectF(-21, -21, 42, 42), 90 * 16, 305 * 16)
    painter.drawPolyline([QPointF(-7, -28), QPointF(2, -21), QPointF(-6, -13)])
    _write(painter, QRectF(-20, -18, 40, 40), "1", 22, _CHALK)


def _paint_flag(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_INK)
    painter.drawEllipse(QPointF(-8, 28), 15, 5)
    painter.setBrush(QColor("#e8564a"))
    painter.drawPolygon([QPointF(-8, -32), QPointF(24, -19), QPointF(-8, -6)])
    painter.setPen(QPen(_CHALK, 3, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(-8, -32, -8, 28)


def _paint_chips(painter: QPainter) -> None:
    painter.setPen(QPen(_INK, 1.5))
    painter.setBrush(_GOLD)
    for x, foot, count in ((10, 18, 6), (-10, 27, 4)):
        for chip in range(count):
            painter.drawEllipse(QPointF(x, foot - 7 * chip), 16, 8)


_SIGNS = {
    diagrams.POT: _paint_chips,
    diagrams.THEN: _paint_arrow,
    diagrams.KNOCK: _paint_knock,
    diagrams.ONE_MORE: _paint_one_more,
    diagrams.END: _paint_flag,
}
