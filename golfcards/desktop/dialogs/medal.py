"""A round's award: its medal, and a banner that leads with it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout

from golfcards.desktop.table.painting import blank, painting
from golfcards.desktop.widgets.colours import Colours
from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.storage.daily.awards import Award

COLOURS = {
    Award.GOLD: Colours().gold,
    Award.SILVER: "#d5dde2",
    Award.BRONZE: "#d9935a",
    Award.FINISHED: Colours().selection,
}
_RIBBONS = (("#2f7fd0", (82, 60, 40, 58)), ("#d92f3f", (18, 40, 60, 42)))
_STARS = {
    Award.GOLD: ((35, 69), (65, 69), (50, 47)),
    Award.SILVER: ((36, 61), (64, 61)),
    Award.BRONZE: ((50, 61),),
}


def medal_pixmap(award: Award, size: int, ratio: float) -> QPixmap:
    """Three stars, two or one, so that the colour only helps; and a flag for finishing."""
    pixmap, metal = blank(size, size, ratio), QColor(COLOURS[award])
    with painting(pixmap) as painter:
        painter.scale(size / 100, size / 100)
        if award is Award.FINISHED:
            painter.translate(0, -11)  # to the middle, since it hangs on no ribbon
        for colour, xs in _RIBBONS if award in _STARS else ():
            painter.setBrush(QColor(colour))
            painter.drawPolygon([QPointF(x, y) for x, y in zip(xs, (0, 0, 36, 40), strict=True)])
        painter.setBrush(metal)
        painter.setPen(QPen(metal.darker(140), 4))
        painter.drawEllipse(QRectF(14, 25, 72, 72))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(metal.darker(230))
        for x, y in _STARS.get(award, ()):
            painter.drawPolygon(_star(x, y, 21 if award is Award.BRONZE else 13.5))
        if award is Award.FINISHED:
            _paint_flag(painter)
    return pixmap


def _star(x: float, y: float, radius: float) -> QPolygonF:
    corners = ((radius * (0.45 if at % 2 else 1), at * math.pi / 5) for at in range(10))
    return QPolygonF([QPointF(x + out * math.sin(turn), y - out * math.cos(turn)) for out, turn in corners])


def _paint_flag(painter: QPainter) -> None:
    painter.setBrush(QColor(Colours().text))
    painter.drawRect(QRectF(39, 39, 4, 44))
    painter.drawPolygon([QPointF(43, 39), QPointF(70, 50), QPointF(43, 61)])


class AwardBanner(Panel):
    def __init__(self) -> None:
        super().__init__("box")
        self.medal = QLabel()
        self.title, self.words = Words(style="heading", scale=1.45, bold=True), Words(scale=1.05)
        self._size = self.fontMetrics().height() * 4
        self.medal.setFixedSize(self._size, self._size)
        column = QVBoxLayout()
        column.setSpacing(2)
        column.addStretch()
        column.addWidget(self.title)
        column.addWidget(self.words)
        column.addStretch()
        row = QHBoxLayout(self)
        row.addWidget(self.medal)
        row.addLayout(column, 1)

    def show_award(self, award: Award, title: str, words: str) -> None:
        self.medal.setPixmap(medal_pixmap(award, self._size, self.devicePixelRatioF()))
        self.title.setText(title)
        self.words.setText(words)
        self.words.setVisible(bool(words))
