"""A set of scene items that come and go together."""

from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from golfcards.desktop.table.art import CORNER
from golfcards.desktop.table.geometry import Box

Item = TypeVar("Item", bound=QGraphicsItem)


class Layer:
    """It also holds the Python references without which PySide would drop the items."""

    def __init__(self, scene: QGraphicsScene, height: float) -> None:
        self._scene = scene
        self._height = height
        self.items: list[QGraphicsItem] = []

    def add(self, item: Item) -> Item:
        item.setZValue(self._height)
        self._scene.addItem(item)
        self.items.append(item)
        return item

    def clear(self) -> None:
        for item in self.items:
            self._scene.removeItem(item)
        self.items = []

    def outline(
        self, box: Box, pen: QPen, *, out: float = 0, radius: float | None = None, fill: QColor | None = None
    ) -> QGraphicsPathItem:
        path = QPainterPath()
        radius = (box.width * CORNER if radius is None else radius) + out
        path.addRoundedRect(QRectF(*box).adjusted(-out, -out, out, out), radius, radius)
        return self.shape(path, pen, fill)

    def shape(self, path: QPainterPath, pen: QPen, fill: QColor | None) -> QGraphicsPathItem:
        item = QGraphicsPathItem(path)
        item.setPen(pen)
        item.setBrush(QBrush(fill) if fill else QBrush(Qt.BrushStyle.NoBrush))
        return self.add(item)

    def label(self, pixmap: QPixmap, x: float, y: float) -> QGraphicsPixmapItem:
        """Centred on a point, but kept inside the scene."""
        size, bounds = pixmap.deviceIndependentSize(), self._scene.sceneRect()
        left = max(0, min(x - size.width() / 2, bounds.width() - size.width()))
        top = max(0, min(y - size.height() / 2, bounds.height() - size.height()))
        item = QGraphicsPixmapItem(pixmap)
        item.setPos(QPointF(round(left), round(top)))
        return self.add(item)
