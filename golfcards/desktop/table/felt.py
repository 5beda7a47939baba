"""The cloth."""

import random
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from golfcards.resources import asset
from golfcards.text import QT_TR_NOOP

CLOTHS = {"green": "#1f7a4a", "blue": "#225f94", "red": "#8c2a35", "slate": "#46525e"}
_PATTERNED = {"heather": "#5f4488", "lagoon": "#147a80", "midnight": "#28356e"}  # earned on the Tour
CLOTH_NAMES = {
    "green": QT_TR_NOOP("Fairway green"),
    "blue": QT_TR_NOOP("Lake blue"),
    "red": QT_TR_NOOP("Clubhouse red"),
    "slate": QT_TR_NOOP("Slate grey"),
}
_TILE, _LIGHT = 128, 256  # pixels
_PATTERN_OPACITY = 0.09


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
    painter.fillRect(area, QBrush(_grain(cloth if cloth in _PATTERNED else None)))
    painter.restore()


@cache
def _light(cloth: str) -> QImage:
    image, colour = QImage(_LIGHT, _LIGHT, QImage.Format.Format_RGB32), QColor((CLOTHS | _PATTERNED)[cloth])
    light = QRadialGradient(_LIGHT / 2, _LIGHT / 2, 0.75 * _LIGHT)
    light.setColorAt(0, colour)
    light.setColorAt(1, colour.darker(190))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
    return image


@cache
def _grain(pattern: str | None) -> QImage:
    faint = bytes(value % 14 for value in range(256))
    specks = random.Random(0).randbytes(_TILE * _TILE).translate(faint)
    image = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Alpha8)
    image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    if pattern:
        with QPainter(image) as painter:
            painter.setOpacity(_PATTERN_OPACITY)
            QSvgRenderer(str(asset("tables", f"{pattern}.svg"))).render(painter, QRectF(image.rect()))
    return image
