"""The view of the scene: it paints the cloth, and turns the mouse into clicks, drags and tooltips."""

import html
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QToolTip, QWidget

from golfcards.desktop.spots import Kind, Spot
from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.table.geometry import badge_box
from golfcards.desktop.table.scene import TableScene
from golfcards.desktop.wording.table import spot_facts, spot_name
from golfcards.text import tr

_EYE_SLACK = 5  # pixels round the eye that count as on it, since a miss may swap the card away


class Canvas(QGraphicsView):
    pressed = Signal()
    clicked = Signal(object)
    eye_clicked = Signal(object)
    pointed = Signal(object, bool)  # a spot or None, and whether at its eye
    pulled = Signal(object, QPointF)  # from a spot, to a point
    released = Signal(QPointF)

    def __init__(self, scene: TableScene, parent: QWidget) -> None:
        super().__init__(scene, parent)
        self.cloth = "green"
        self.is_tipless: Callable[[Spot], bool] = lambda _spot: False  # where a tooltip would hide words
        self.may_click = False
        self._scene = scene
        self._press: tuple[Spot | None, QPointF] | None = None
        self._pulling = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)

    def spot_at(self, point: QPointF) -> Spot | None:
        if not self._scene.is_laid:
            return None
        return self._eye_at(point) or self._scene.seating.spot_at(point.x(), point.y())

    def _eye_at(self, point: QPointF) -> Spot | None:
        scene = self._scene
        for spot in scene.eyes:
            if badge_box(scene.seating.boxes[spot]).holds(point.x(), point.y(), _EYE_SLACK):
                return spot
        return None

    def spoil_click(self) -> None:
        """The table changed under the button that is down, so letting go must not choose anything."""
        self.may_click = False

    def drawBackground(self, painter: QPainter, _rect: QRectF | QRect) -> None:
        paint_felt(painter, QRectF(self.rect()), self.cloth)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press, self._pulling = (self.spot_at(event.position()), event.position()), False
            self.may_click = True
            self.pressed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click may hurry the table, but is never a second move."""
        self.mousePressEvent(event)
        self.spoil_click()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press and self._press[0]:
            spot, start = self._press
            self._pulling |= (event.position() - start).manhattanLength() >= QApplication.startDragDistance()
            if self._pulling:
                self.pulled.emit(spot, event.position())
                return
        self.pointed.emit(self.spot_at(event.position()), bool(self._eye_at(event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self._press:
            return
        (spot, start), self._press = self._press, None
        self.released.emit(event.position())
        if self.may_click and spot and spot == self.spot_at(event.position()):
            on_eye = self._eye_at(start) or self._eye_at(event.position())
            (self.eye_clicked if on_eye else self.clicked).emit(spot)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointed.emit(None, False)
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            self._show_tip(event)
            return True
        return super().viewportEvent(event)

    def _show_tip(self, event: QHelpEvent) -> None:
        spot = self.spot_at(QPointF(event.pos()))
        if spot is None or self.is_tipless(spot):
            QToolTip.hideText()
            return
        lines = spot_facts(self._scene.picture, spot)
        if self._eye_at(QPointF(event.pos())):
            lines = [tr("Look at this card again")]
        elif spot.kind is not Kind.PLACE:
            lines.insert(0, spot_name(self._scene.picture, spot))
        tip = f"<p style='white-space:pre'>{'<br>'.join(map(html.escape, lines))}</p>"
        QToolTip.showText(
            event.globalPos(), tip, self.viewport(), QRect(*map(int, self._scene.seating.boxes[spot]))
        )
