"""The cloth."""

import random
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from golfcards.text import QT_TR_NOOP

CLOTHS = {"green": "#1f7a4a", "blue": "#225f94", "red": "#8c2a35", "slate": "#46525e"}
CLOTH_NAMES = {
    "green": QT_TR_NOOP("Fairway green"),
    "blue": QT_TR_NOOP("Lake blue"),
    "red": QT_TR_NOOP("Clubhouse red"),
    "slate": QT_TR_NOOP("Slate grey"),
}
_TILE = 128


def paint_felt(painter: QPainter, area: QRectF, cloth: str) -> None:
    colour = QColor(CLOTHS[cloth])
    light = QRadialGradient(area.center(), 0.75 * max(area.width(), area.height(), 1))
    light.setColorAt(0, colour)
    light.setColorAt(1, colour.darker(190))
    painter.fillRect(area, light)
    painter.fillRect(area, QBrush(_grain()))


@cache
def _grain() -> QImage:
    faint = bytes(value % 14 for value in range(256))
    specks = random.Random(0).randbytes(_TILE * _TILE).translate(faint)
    image = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Alpha8)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
