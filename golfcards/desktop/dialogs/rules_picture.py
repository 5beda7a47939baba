"""A small picture of one player's cards as the first turn begins."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfcards.resources import asset
from golfcards.rules.rules import Rules
from golfcards.text import tr

_CARD = QSizeF(50, 70)
_GAP = 6
_MARGIN = 10
_FELT = QColor("#1f6146")
_FACES = ("5H", "KS", "8D", "3C", "AH", "9S", "4D", "7C", "QH", "6S")


def picture_description(rules: Rules) -> str:
    sentence = tr("The stock, the discard pile, and your cards in {rows} rows of {columns}.")
    return sentence.format(rows=rules.grid.rows, columns=rules.grid.columns)


def paint_layout(painter: QPainter, area: QRectF, rules: Rules) -> None:
    grid = rules.grid
    across, down = _CARD.width() + _GAP, _CARD.height() + _GAP
    piles = 2.7 * across
    width, height = piles + grid.columns * across - _GAP, grid.rows * down - _GAP
    scale = min((area.width() - 2 * _MARGIN) / width, (area.height() - 2 * _MARGIN) / height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_FELT)
    painter.drawRoundedRect(area, 8, 8)
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.translate(-width / 2, -height / 2)
    middle = (height - _CARD.height()) / 2
    for depth in (4, 2, 0):
        _art(None).render(painter, QRectF(QPointF(-depth, middle + depth), _CARD))
    _art("10C").render(painter, QRectF(QPointF(across, middle), _CARD))
    seen = _seen_places(rules)
    for place in range(grid.size):
        row, column = divmod(place, grid.columns)
        card = QRectF(QPointF(piles + column * across, row * down), _CARD)
        face_up = place in seen and rules.opening == "flip"
        _art(_FACES[place] if face_up else None).render(painter, card)
        if place in seen and not face_up:
            _paint_eye(painter, card.center())
    painter.restore()


def layout_image(rules: Rules, size: QSize, sharpness: int) -> QImage:
    image = QImage(size * sharpness, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    painter = QPainter(image)
    painter.scale(sharpness, sharpness)
    paint_layout(painter, QRectF(0, 0, size.width(), size.height()), rules)
    painter.end()
    return image


class LayoutPicture(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_rules(rules)

    def show_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.setAccessibleName(picture_description(rules))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 124)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_layout(painter, QRectF(self.rect()), self._rules)


def _seen_places(rules: Rules) -> tuple[int, ...]:
    grid = rules.grid
    if rules.opening == "hand":
        return tuple(range(grid.size))
    if rules.opening == "peek_near":
        return grid.near_row[: rules.opening_cards]
    # Opposite corners first, to show that any cards may be chosen.
    return (0, grid.size - 1, *range(1, grid.size - 1))[: rules.opening_cards]


@cache
def _art(face: str | None) -> QSvgRenderer:
    path = asset("cards", "small", f"{face}.svg") if face else asset("backs", "navy.svg")
    return QSvgRenderer(str(path))


def _paint_eye(painter: QPainter, centre: QPointF) -> None:
    """The mark of a card that only its owner sees."""
    eye = QPainterPath(centre + QPointF(-18, 0))
    eye.quadTo(centre + QPointF(0, -22), centre + QPointF(18, 0))
    eye.quadTo(centre + QPointF(0, 22), centre + QPointF(-18, 0))
    ink = QColor("#1c2430")
    painter.setPen(QPen(ink, 2))
    painter.setBrush(Qt.GlobalColor.white)
    painter.drawPath(eye)
    painter.setBrush(ink)
    painter.drawEllipse(centre, 5, 5)
