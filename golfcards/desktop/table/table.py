"""The table as others see it: give it pictures and events, and hear which spots are chosen."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import HAND, Kind, Spot
from golfcards.desktop.table.access import SpotButtons
from golfcards.desktop.table.animator import Animator, Tween
from golfcards.desktop.table.art import Art
from golfcards.desktop.table.canvas import Canvas
from golfcards.desktop.table.card_item import BUBBLES
from golfcards.desktop.table.confetti import confetti
from golfcards.desktop.table.count import Count
from golfcards.desktop.table.event_animations import AnimationBuilder
from golfcards.desktop.table.highlights import Highlights
from golfcards.desktop.table.lights import DARK, Lights
from golfcards.desktop.table.remarks import Remarks
from golfcards.desktop.table.scene import TableScene
from golfcards.engine.events import Event, HoleEnded, Swapped, Traded
from golfcards.storage.settings import Settings

_SLOWNESS = {"relaxed": 1.6, "normal": 1.0, "quick": 0.5, "off": 0.0}


class Table(QWidget):
    chosen = Signal(object)  # a spot, by click or key
    looked_at = Signal(object)  # a place whose eye was clicked
    picked_up = Signal(object)  # a drag began at a movable spot
    dropped = Signal(object)  # on a target
    missed = Signal(object)  # dropped on a spot that is no target
    hurried = Signal()
    settled = Signal()  # what `act` began is over
    sounded = Signal(str)
    count_began = Signal()
    score_flew = Signal(int, float)  # a seat's, from 0 to 1 of its way to the score card

    def __init__(self, parent: QWidget | None = None, *, counts: bool = False) -> None:
        """`counts` acts out the count at the end of a hole."""
        super().__init__(parent)
        self.counts = counts
        self.picture: Picture | None = None
        self.lights = DARK
        self.scene = TableScene(self)
        self.spots = SpotButtons(self)
        self.canvas = Canvas(self.scene, self)
        self.animator = Animator(self)
        self.remarks = Remarks(self.scene)
        self._highlights = Highlights(self.scene)
        self._pointer: Spot | None = None
        self._on_eye = False
        self._dragged: Spot | None = None
        self._drawn: Picture | None = None  # what the scene shows, if nothing on it has been moved since
        self.setMinimumSize(360, 260)
        self.canvas.pressed.connect(self._press)
        self.canvas.clicked.connect(self.choose)
        self.canvas.is_tipless = self._highlights.is_among_previews
        self.canvas.eye_clicked.connect(self.looked_at)
        self.canvas.pointed.connect(self._point)
        self.canvas.pulled.connect(self._pull)
        self.canvas.released.connect(self._release)
        self.spots.chosen.connect(self.choose)
        self.spots.hurried.connect(self.hurry)
        self.spots.focus_moved.connect(self._highlight)

    def set_looks(self, settings: Settings) -> None:
        self.animator.slowness = _SLOWNESS[settings.animation]
        self.canvas.cloth = settings.table_colour
        self.canvas.viewport().update()
        self._set_art(settings.card_back, settings.four_colour, settings.large_print)

    def plan_for(self, size: QSize) -> None:
        """Arrange the seats for this size. At any other, they keep their arrangement and only scale."""
        if self.scene.planned != (size.width(), size.height()):
            self.scene.planned = size.width(), size.height()
            self._redraw()

    def show_picture(self, picture: Picture, lights: Lights = DARK) -> None:
        """At once, dropping any animation without a `settled`."""
        self.animator.abandon()
        if lights.targets != self.lights.targets:
            self.canvas.spoil_click()
        if self.picture and (picture.faces, picture.held) != (self.picture.faces, self.picture.held):
            QToolTip.hideText()
        self.picture, self.lights = picture, lights
        self._draw()

    def act(self, events: Iterable[Event], picture: Picture) -> None:
        """Act out events, each already passed through `seen_by`, that lead from the last picture to this."""
        self.animator.finish()
        self._highlights.clear()
        QToolTip.hideText()
        if not self.scene.is_laid:
            self.scene.show(picture)
            self.spots.describe(picture, self.scene.seating, DARK)  # now, and not as the last card lands
        self.picture, self.lights, self._drawn = picture, DARK, None
        self.canvas.spoil_click()
        events = tuple(events)
        self.scene.clear_marks(
            picture, {event.seat for event in events if isinstance(event, Swapped | Traded)}
        )
        builder = AnimationBuilder(self.scene, picture, self.sounded.emit)
        builder.act(events)
        tweens = builder.tweens
        if not self.animator.slowness:
            if builder.sounds:
                self.sounded.emit("match" if "match" in builder.sounds else builder.sounds[0])
        elif self.counts and any(isinstance(event, HoleEnded) for event in events):
            count = Count(self.scene, picture, self.sounded.emit)
            count.build(builder.end, self.count_began.emit, self.score_flew.emit)
            tweens += count.tweens
        self._play(tweens, self.settled.emit)

    def show_remark(self, seat: int, text: str, expression: str | None = None) -> None:
        """For a few seconds. With no text, only the face changes."""
        self.remarks.show(seat, text, expression)

    def celebrate(self) -> None:
        self._play(confetti(self.scene), lambda: None)

    def clear_away(self) -> None:
        """Free the pixmaps now: Python's collector does not know their weight, and would take its time."""
        self.animator.abandon()
        self._highlights.clear()
        self.remarks.clear()
        self.picture = self._drawn = None
        self.scene.wipe()
        self.scene.art.clear()

    def hurry(self) -> bool:
        """Whether there was an animation to finish."""
        was_busy = self.animator.busy
        if was_busy:
            self.animator.finish()
        else:
            self.hurried.emit()
        return was_busy

    def choose(self, spot: Spot) -> None:
        if not self.hurry():
            self.chosen.emit(spot)

    def take_focus(self) -> None:
        """On a legal target, if the focus is not on one already."""
        if self.spots.buttons:
            self.spots.take_focus()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.spots.setGeometry(self.rect())
        self.canvas.setGeometry(self.rect())
        self.scene.setSceneRect(self.rect())
        self._redraw()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.ApplicationFontChange):
            art = self.scene.art
            self._set_art(art.back, art.four_colour, art.large_print)
        return super().event(event)

    def _set_art(self, back: str, four_colour: bool, large_print: bool) -> None:
        self.animator.finish()
        self._highlights.clear()
        self.scene.wipe()
        self.scene.art = Art(back, four_colour, self.devicePixelRatioF(), large_print)
        self._redraw()

    def _play(self, tweens: list[Tween], then: Callable[[], None]) -> None:
        def end() -> None:
            self._draw()
            then()

        self._drawn = None
        self.animator.play(tweens, end)

    def _redraw(self) -> None:
        self.remarks.clear()
        self._drawn = None
        if self.animator.busy:
            self.animator.finish()
        else:
            self._draw()

    def _draw(self) -> None:
        if self.picture:
            self._highlights.clear()
            if self.picture != self._drawn:
                self.scene.show(self.picture)
                self._drawn = self.picture
            self.spots.describe(self.picture, self.scene.seating, self.lights)
            self._highlight()

    def _highlight(self) -> None:
        if not self.scene.is_laid or self.animator.busy:
            return
        pointer = self._pointer if self._pointer in self.scene.seating.boxes else None
        on_eye = self._on_eye and pointer in self.scene.eyes
        self._highlights.show(self.lights, pointer, on_eye, self.spots.focus)
        usable = on_eye or pointer in self.lights.targets | self.lights.movable
        self.canvas.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor
        )

    def _press(self) -> None:
        self.spots.keyboard_used = False
        self._dragged = None
        if self.hurry():
            self.canvas.spoil_click()

    def _point(self, spot: Spot | None, on_eye: bool = False) -> None:
        if (spot, on_eye) != (self._pointer, self._on_eye):
            self._pointer, self._on_eye = spot, on_eye
            self._highlight()

    def _pull(self, spot: Spot, point: QPointF) -> None:
        if self._dragged is None:
            if spot not in self.lights.movable or not self.canvas.may_click:
                return
            self.picked_up.emit(spot)
            self.animator.finish()
            self._dragged = spot if spot.kind is Kind.PLACE else HAND
        if card := self.scene.card_at(self._dragged):
            self._point(self.canvas.spot_at(point))
            card.setZValue(BUBBLES)
            card.setPos(point)

    def _release(self, point: QPointF) -> None:
        dragged, self._dragged = self._dragged, None
        if dragged is None or self.picture is None:
            return
        self.canvas.spoil_click()
        self._drawn = None
        target = self.canvas.spot_at(point)
        if target != dragged and target in self.lights.targets:
            self.dropped.emit(target)
        elif card := self.scene.card_at(dragged):
            builder = AnimationBuilder(self.scene, self.picture, self.sounded.emit)
            builder.slide_back(card, dragged)
            self._highlights.clear()
            self._play(builder.tweens, lambda: None)
            if target and target != dragged:
                self.missed.emit(target)
