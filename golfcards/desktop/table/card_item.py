"""One card on the table. Face down, it does not know what it is."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from golfcards.desktop.picture import BACK, Face
from golfcards.desktop.table.art import Art, Badge, shadow_of
from golfcards.desktop.table.geometry import Box, badge_box, height_of

RESTING, MARKS, FLYING, BUBBLES = 10, 20, 30, 1000  # heights above the cloth


class CardItem(QGraphicsPixmapItem):
    """Positioned by its centre, so that it turns and grows about it."""

    def __init__(self, art: Art) -> None:
        super().__init__()
        self.art = art
        self.face = BACK
        self._drawn = 0
        self._badged: Badge | None = None
        self._badge = QGraphicsPixmapItem(self)
        for item in (self, self._badge):
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    @property
    def width(self) -> float:
        return self._drawn * self.scale()

    def set_width(self, width: float) -> None:
        self.setScale(width / self._drawn)

    def draw(self, face: Face, width: int | None = None) -> None:
        """Every face that reaches the table comes through here."""
        width = width or self._drawn
        if (face, width) == (self.face, self._drawn):
            return
        seeming = self.width or width
        self.face, self._drawn = face, width
        self.setPixmap(self.art.card(face, width))
        self.setOffset(-width / 2 - shadow_of(width), -height_of(width) / 2 - shadow_of(width))
        self.set_width(seeming)
        self.set_badge(None)

    def rest(self, face: Face, box: Box, height: float = RESTING) -> None:
        self.draw(face, int(box.width))
        self.setPos(QPointF(*box.centre))
        if self.scale() != 1 or self.rotation():  # Qt paints the card again even if these change nothing
            self.setScale(1)
            self.setRotation(0)
        self.resetTransform()
        self.setZValue(height)
        self.show()

    def set_badge(self, badge: Badge | None) -> None:
        if badge is self._badged:
            return
        self._badged = badge
        self._badge.setVisible(badge is not None)
        if badge:
            width, height = self._drawn, height_of(self._drawn)
            box = badge_box(Box(-width / 2, -height / 2, width, height))
            self._badge.setPixmap(self.art.badge(badge, width))
            self._badge.setPos(box.x, box.y)

    def set_edge_on(self, amount: float) -> None:
        """0 is flat; 1 is half-way through being turned over."""
        self.setTransform(QTransform.fromScale(max(0.02, 1 - amount), 1 + 0.07 * amount))
