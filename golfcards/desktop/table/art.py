"""Card pixmaps, rendered from the SVG deck at the exact size shown and kept until that size changes."""

import math
from enum import Enum, auto

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from golfcards.desktop.picture import Face, Look
from golfcards.desktop.table.geometry import Box, badge_box, gap, height_of
from golfcards.desktop.table.painting import (
    CHALK,
    GOLD,
    ICE,
    INK,
    NIGHT,
    SKY,
    blank,
    font_for,
    painting,
    round_box,
    write,
)
from golfcards.resources import asset
from golfcards.rules.cards import Card
from golfcards.text import tr

CORNER = 18 / 250  # of a card's width
_LARGE_SUIT = 0.61  # how far across a large-print card its suit begins
_SMALL_BELOW = 76  # narrower cards use the set with larger indices and less detail
_WILD = QColor("#6b35b8")
_FOUR_COLOURS = {b"#1c1c25": b"#14783c", b"#c81e2f": b"#1a5fc8"}


class Badge(Enum):
    EYE = auto()
    LOCK = auto()
    SNOWFLAKE = auto()


def shadow_of(width: float) -> int:
    return max(2, math.ceil(width * 0.04))


class Art:
    def __init__(
        self, back: str = "navy", four_colour: bool = False, ratio: float = 1.0, large_print: bool = False
    ) -> None:
        self.back = back
        self.four_colour = four_colour
        self.ratio = ratio
        self.large_print = large_print
        self._is_small = False
        self.wild: frozenset[Card] = frozenset()  # the cards that say so
        self._cards: dict[tuple[Face, int], QPixmap] = {}
        self._badges: dict[tuple[Badge, int], QPixmap] = {}

    @property
    def faces(self) -> str:
        """Which set of them."""
        return "large" if self.large_print else "small" if self._is_small else "full"

    def choose_faces(self, narrowest: int, shared: bool) -> None:
        """By the narrowest card on the table, since all have one style. People who share sit further off."""
        self._is_small = shared or narrowest < _SMALL_BELOW

    def label_room(self, card: Box) -> Box:
        """Where a label may lie on a face-up card and the gaps beside it: clear of a large suit."""
        half = gap(card.width) / 2
        width = card.width * _LARGE_SUIT + half if self.large_print else card.width + 2 * half
        return card._replace(x=card.x - half, width=width)

    def clear(self) -> None:
        self._cards.clear()
        self._badges.clear()

    def card(self, face: Face, width: int) -> QPixmap:
        """With a margin of `shadow_of(width)` all round."""
        if (face, width) not in self._cards:
            self._cards[face, width] = self._paint_card(face, width)
        return self._cards[face, width]

    def badge(self, badge: Badge, card_width: int) -> QPixmap:
        size = int(badge_box(Box(0, 0, card_width, 0)).width)
        if (badge, size) not in self._badges:
            pixmap = self._badges[badge, size] = blank(size, size, self.ratio)
            with painting(pixmap) as painter:
                painter.scale(size / 100, size / 100)
                round_box(painter, QRectF(3, 3, 94, 94), 47, NIGHT, QPen(CHALK, 5))
                {Badge.EYE: _paint_eye, Badge.LOCK: _paint_lock, Badge.SNOWFLAKE: _paint_snowflake}[badge](
                    painter
                )
        return self._badges[badge, size]

    def _paint_card(self, face: Face, width: int) -> QPixmap:
        margin, radius = shadow_of(width), width * CORNER
        area = QRectF(margin, margin, width, height_of(width))
        pixmap = blank(width + 2 * margin, area.height() + 2 * margin, self.ratio)
        with painting(pixmap) as painter:
            for step in (1 / 3, 2 / 3, 1):
                out = margin * step
                shade = area.adjusted(-out / 2, 0, out / 2, out)
                round_box(painter, shade, radius + out / 2, QColor(0, 0, 0, 26))
            if face.look is Look.REMEMBERED:
                # A small face on the back: known, but plainly still face down.
                self._render(painter, None, area)
                across, down = area.width() * 0.15, area.height() * 0.15
                painter.setOpacity(0.9)
                self._render(painter, face.card, area.adjusted(across, down, -across, -down))
            else:
                self._render(painter, face.card, area)
            if face.card in self.wild:
                _paint_wild(painter, area, *((0.8, _LARGE_SUIT) if self.large_print else (0.6, 1)))
            if face.look is Look.PRIVATE:
                edge = max(1.5, width * 0.022)
                inside = area.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
                round_box(painter, inside, radius, QColor(60, 130, 220, 30), QPen(QColor("#2f7fd0"), edge))
        return pixmap

    def _render(self, painter: QPainter, card: Card | None, area: QRectF) -> None:
        if card is None:
            svg = asset("backs", f"{self.back}.svg").read_bytes()
        else:
            svg = asset("cards", self.faces, f"{card}.svg").read_bytes()
            for usual, own in _FOUR_COLOURS.items() if self.four_colour else ():
                svg = svg.replace(usual, own)
        QSvgRenderer(QByteArray(svg)).render(painter, area)


def _paint_wild(painter: QPainter, card: QRectF, depth: float, reach: float) -> None:
    """So far down the card, to be below its rank, and so far across."""
    height = max(10, card.width() * 0.24)
    band = QRectF(card.left(), card.top() + card.height() * depth - height / 2, card.width() * reach, height)
    painter.fillRect(band, _WILD)
    write(painter, band.adjusted(1, 0, -1, 0), tr("Wild"), font_for(height * 1.05, bold=True), CHALK)


def _paint_snowflake(painter: QPainter) -> None:
    painter.setPen(QPen(ICE, 7, c=Qt.PenCapStyle.RoundCap))
    painter.translate(50, 50)
    for _ in range(6):
        painter.drawLine(0, 0, 0, 34)
        painter.drawPolyline([QPointF(-9, 29), QPointF(0, 20), QPointF(9, 29)])
        painter.rotate(60)


def _paint_eye(painter: QPainter) -> None:
    lids = QPainterPath(QPointF(16, 50))
    lids.quadTo(50, 10, 84, 50)
    lids.quadTo(50, 90, 16, 50)
    painter.fillPath(lids, SKY)
    painter.setBrush(INK)
    painter.drawEllipse(QPointF(50, 50), 13, 13)


def _paint_lock(painter: QPainter) -> None:
    round_box(painter, QRectF(37, 22, 26, 44), 13, QColor(Qt.GlobalColor.transparent), QPen(GOLD, 8))
    round_box(painter, QRectF(28, 44, 44, 33), 6, GOLD)
