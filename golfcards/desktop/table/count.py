"""The count of a finished hole, seat by seat: matches cancel, the total runs, a penalty or bonus lands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QGraphicsPixmapItem

from golfcards.desktop.spots import place_of
from golfcards.desktop.table.animator import Tween
from golfcards.desktop.table.card_item import BUBBLES
from golfcards.desktop.table.geometry import Box, box_round
from golfcards.desktop.table.marks import draw_group, seat_boxes
from golfcards.desktop.table.motions import Motions
from golfcards.desktop.table.painting import ALARM, CHALK, GOLD, INK, MINT, faded, pill
from golfcards.desktop.wording.count import CountStep, count_steps, praise
from golfcards.desktop.wording.plates import score_wordings
from golfcards.rules.score_reason import Group
from golfcards.text import number, signed, tr

# Milliseconds.
_BREATH, _MATCH, _CARDS, _STEP, _REST, _PRAISE, _FLIGHT = 200, 300, 620, 900, 180, 350, 420
_SEATS_AT_FULL_LENGTH = 6  # a larger table is counted faster
_CANCELLED = faded(MINT, 150)


class Count(Motions):
    """What it puts on the cards is made only when it is due, so that no frame has much to do."""

    def build(self, start: float, began: Callable[[], None], fly: Callable[[int, float], None]) -> None:
        """`fly` is told how far each seat's figure has come on its way to the score card."""
        view, seats = self.picture.view, len(self.picture.players)
        self._now, self._pace = start, min(1, _SEATS_AT_FULL_LENGTH / seats)
        self._at_once(partial(self.scene.show, self.picture, uncounted=True))
        self._at_once(began)
        self._now += _BREATH
        last = self.picture.front if view.closer is None else view.closer  # whose fate hangs on the others'
        for seat in ((last + 1 + step) % seats for step in range(seats)):
            self._count(seat)
            self.tweens.append(Tween(self._now, _FLIGHT, partial(fly, seat)))
            self._play_sound("place", _FLIGHT - 40)

    def _count(self, seat: int) -> None:
        scene, view = self.scene, self.picture.view
        assert view.result
        layout, boxes, total = view.result.seats[seat].layout, seat_boxes(scene.seating, seat), 0
        self._at_once(partial(scene.show_count, seat, (), lit=True))
        for group in layout.groups:
            total += group.points
            self._play_sound("bonus" if group.is_bonus else "match")
            self._at_once(partial(self._cancel, seat, group))
            self._run_to(seat, total, _MATCH)
        singles = [(at, points) for at, points in enumerate(layout.counted) if points is not None]
        for at, points in singles:
            total += points
            self._play_sound("tick")
            self._at_once(partial(self._value, boxes[at], points))
            self._run_to(seat, total, _CARDS / max(len(singles), 4))
        self._now += _REST * self._pace
        for taken, step in enumerate(count_steps(view, seat), 1):
            self._play_sound("penalty" if step.points > 0 else "bonus", _STEP * 0.15)
            self._land(step, box_round(boxes))
            shown = partial(scene.show_count, seat, score_wordings(view, seat, taken), lit=True)
            self._at_once(shown, _STEP * 0.2)
            self._now += _STEP
        self._at_once(scene.counting.clear)
        self._at_once(partial(scene.show_counted, seat))
        if praise(self.picture, seat):
            self._play_sound("bonus")
            self._sparkle(scene.seating.mats[seat])
            self._now += _PRAISE

    def _at_once(self, action: Callable[[], None], delay: float = 0) -> None:
        self.tweens.append(Tween(self._now + delay, 0, lambda _: action()))

    def _run_to(self, seat: int, total: int, length: float) -> None:
        self._at_once(partial(self.scene.show_count, seat, (number(total),), lit=True))
        self._now += length * self._pace

    def _cancel(self, seat: int, group: Group) -> None:
        scene = self.scene
        if any(place_of(seat, at) in self.picture.cleared for at in group.places) and not group.points:
            return
        for at in group.places:
            box = scene.seating.boxes[place_of(seat, at)]
            scene.counting.outline(box, QPen(Qt.PenStyle.NoPen), fill=_CANCELLED)
        draw_group(scene.counting, scene.seating, self.picture.view.rules, seat, group, scene.art)

    def _value(self, card: Box, points: int) -> None:
        words = signed(points)
        label = pill(words, card.width * 0.42, GOLD, INK, self.scene.art.ratio)
        self.scene.counting.label(label, card.centre[0], card.y + card.height * 0.76)

    def _land(self, step: CountStep, cards: Box) -> None:
        """It drops on to the seat's cards from above."""
        scene, colours = self.scene, (ALARM, CHALK) if step.points > 0 else (MINT, INK)
        words = tr("{cause}: {effect}").format(cause=step.cause, effect=step.effect)
        line = max(scene.seating.room.line * 1.2, cards.height * 0.12)
        stamp: list[QGraphicsPixmapItem] = []

        def show(t: float) -> None:
            if not stamp:
                stamp.append(
                    scene.counting.label(pill(words, line, *colours, scene.art.ratio), *cards.centre)
                )
                stamp[0].setTransformOriginPoint(stamp[0].boundingRect().center())
                stamp[0].setTransformationMode(Qt.TransformationMode.SmoothTransformation)
                stamp[0].setZValue(BUBBLES)
            stamp[0].setScale(1 + 1.2 * max(0, 1 - t / 0.2) ** 2)
            stamp[0].setOpacity(min(1, 8 * t, 12 - 12 * t))

        self.tweens.append(Tween(self._now, _STEP - 1, show))
