"""The motions that animations are made of, laid one after another on a timeline."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from golfcards.desktop.picture import Face, Picture
from golfcards.desktop.spots import Spot, place_of
from golfcards.desktop.table.animator import Tween, eased
from golfcards.desktop.table.art import Badge
from golfcards.desktop.table.card_item import BUBBLES, FLYING, RESTING, CardItem
from golfcards.desktop.table.geometry import Box, box_round
from golfcards.desktop.table.painting import GOLD, INK, pill
from golfcards.desktop.table.scene import TableScene

FLIGHT, HOP, TURN, CALL, SHORT_CALL = 400, 230, 220, 850, 520  # milliseconds
_LONGEST_REVEAL = 1500
_STARS = 10


class Motions:
    """The scene's cards change roles as the tweens are built, and move when those are played."""

    def __init__(self, scene: TableScene, picture: Picture, sound: Callable[[str], None]) -> None:
        self.scene, self.picture = scene, picture
        self.tweens: list[Tween] = []
        self.sounds: list[str] = []
        self._sound = sound
        self._now = 0.0
        self._height = FLYING
        self._faces: dict[CardItem, Face] = {}  # as they will be by now

    @property
    def end(self) -> float:
        """When the last of the tweens is over."""
        return max((each.start + each.length for each in self.tweens), default=0)

    def slide_back(self, card: CardItem, spot: Spot) -> None:
        self._fly(card, spot, HOP)

    def _face(self, card: CardItem) -> Face:
        return self._faces.get(card, card.face)

    def _play_sound(self, name: str, delay: float = 0) -> None:
        self.sounds.append(name)
        self.tweens.append(Tween(self._now + delay, 0, lambda _: self._sound(name)))

    def _fly(self, card: CardItem, spot: Spot, length: float = FLIGHT, box: Box | None = None) -> None:
        box = box or self.scene.seating.boxes[spot]
        self._height += 1
        end, height = QPointF(*box.centre), self._height
        start, width = QPointF(), 0.0

        def show(t: float) -> None:
            nonlocal start, width
            if not width:
                start, width = card.pos(), card.width
                card.setZValue(height)
                card.show()
            along = eased(t)
            card.setPos(start + (end - start) * along)
            card.set_width((width + (box.width - width) * along) * (1 + 0.08 * math.sin(math.pi * t)))
            if t == 1:
                card.rest(card.face, box, RESTING + 3 + height / 1000)

        self.tweens.append(Tween(self._now, length, show))

    def _turn(self, card: CardItem, face: Face, delay: float = 0) -> None:
        if self._face(card) == face:
            return
        self._faces[card] = face

        def show(t: float) -> None:
            card.set_edge_on(1 - abs(math.cos(math.pi * t)))
            if t >= 0.5:
                card.draw(face)

        self.tweens.append(Tween(self._now + delay, TURN, show))

    def _turn_all(self, faces: list[tuple[CardItem, Face]], apart: float = 70) -> None:
        changes = [(card, face) for card, face in faces if self._face(card) != face]
        if not changes:
            return
        apart = min(apart, _LONGEST_REVEAL / len(changes))
        self._play_sound("flip")
        for card, face in changes:
            self._turn(card, face)
            self._now += apart
        self._now += TURN - apart

    def _lift_corner(self, card: CardItem) -> None:
        """Someone else lifts a corner."""
        home = card.pos()

        def show(t: float) -> None:
            rise = math.sin(math.pi * t)
            card.setZValue(FLYING)
            card.set_badge(Badge.EYE)
            card.setRotation(-9 * rise)
            card.setPos(home - QPointF(0, card.width * 0.2 * rise))

        self._play_sound("flip")
        self.tweens.append(Tween(self._now, 420, show))
        self._now += 420

    def _sparkle(self, round_about: Box, colour: QColor = GOLD) -> None:
        """Stars burst from the edge of a box. Nothing waits for them."""
        (x, y), size = round_about.centre, min(round_about.width, round_about.height) * 0.16
        star = QPainterPath(QPointF(size, 0))
        for point in range(1, 9):
            reach, angle = size * (0.3 if point % 2 else 1), point * math.pi / 4
            star.lineTo(reach * math.cos(angle), reach * math.sin(angle))
        stars = [self.scene.temporary.shape(star, QPen(Qt.PenStyle.NoPen), colour) for _ in range(_STARS)]
        for each in stars:
            each.hide()

        def show(t: float) -> None:
            for index, each in enumerate(stars):
                angle, out = index * math.tau / _STARS, 0.4 + (0.22 + 0.14 * (index % 2)) * math.sqrt(t)
                each.setPos(
                    x + round_about.width * out * math.cos(angle),
                    y + round_about.height * out * math.sin(angle),
                )
                each.setScale(math.sin(math.pi * t))
                each.setVisible(t < 1)

        self.tweens.append(Tween(self._now, SHORT_CALL, show))

    def _call_out(
        self,
        seat: int,
        words: str,
        colour: QColor,
        ink: QColor = INK,
        *,
        places: Sequence[int] = (),
        length: float = CALL,
    ) -> None:
        """A word that shows for a moment over some of a seat's cards, or over them all."""
        seating = self.scene.seating
        line = max(seating.room.line * 1.3, seating.card_width(seat) * 0.32)
        over = box_round(
            [seating.boxes[place_of(seat, at)] for at in places or range(seating.room.grid.size)]
        )
        label = self.scene.temporary.label(pill(words, line, colour, ink, self.scene.art.ratio), *over.centre)
        label.setZValue(BUBBLES)
        label.setOpacity(0)
        self.tweens.append(Tween(self._now, length, lambda t: label.setOpacity(min(1, 8 * t, 8 - 8 * t))))
        self._now += length
