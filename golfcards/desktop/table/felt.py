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
_TILE, _LIGHT = 128, 256  # pixels


def paint_felt(painter: QPainter, area: QRectF, cloth: str) -> None:
    """From two small images, which is quick enough for every frame and spares a window-sized cache."""
    side = max(area.width(), area.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(area.center())
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False
    )
    painter.drawImage(square, _light(cloth))
    painter.fillRect(area, QBrush(_grain()))
    painter.restore()


@cache
def _light(cloth: str) -> QImage:
    image, colour = QImage(_LIGHT, _LIGHT, QImage.Format.Format_RGB32), QColor(CLOTHS[cloth])
    light = QRadialGradient(_LIGHT / 2, _LIGHT / 2, 0.75 * _LIGHT)
    light.setColorAt(0, colour)
    light.setColorAt(1, colour.darker(190))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
    return image


@cache
def _grain() -> QImage:
    faint = bytes(value % 14 for value in range(256))
    specks = random.Random(0).randbytes(_TILE * _TILE).translate(faint)
    image = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Alpha8)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
