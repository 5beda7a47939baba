"""Acting events out: from the table as it lies, the tweens that bring it to a new picture."""

import math
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from golfcards.desktop.picture import BACK, Face, Look, Picture
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Spot, place_of
from golfcards.desktop.table.animator import Tween, eased
from golfcards.desktop.table.art import Badge
from golfcards.desktop.table.card_item import BUBBLES, FLYING, RESTING, CardItem
from golfcards.desktop.table.geometry import Box, box_round
from golfcards.desktop.table.painting import ALARM, CHALK, GOLD, ICE, INK, MINT, ROSE, pill
from golfcards.desktop.table.scene import TableScene
from golfcards.engine import events as ev
from golfcards.rules.cards import Card
from golfcards.rules.score_words import reason_name
from golfcards.text import tr

_FLIGHT, _HOP, _TURN, _CALL, _SHORT_CALL = 400, 230, 220, 850, 520  # milliseconds
_LONGEST_DEAL, _LONGEST_REVEAL = 1700, 1500


class AnimationBuilder:
    """The scene's cards change roles as the tweens are built, and move when those are played."""

    def __init__(self, scene: TableScene, picture: Picture, sound: Callable[[str], None]) -> None:
        self.scene, self.picture = scene, picture
        self.tweens: list[Tween] = []
        self.sounds: list[str] = []
        self._sound = sound
        self._now = 0.0
        self._height = FLYING
        self._faces: dict[CardItem, Face] = {}  # as they will be by now

    def act(self, events: Iterable[ev.Event]) -> None:
        before = self.scene.picture
        for event in events:
            self._act(event)
            if isinstance(event, ev.Swapped | ev.Flipped) and not self.picture.view.result:
                self._call_out_match(event.seat, before)
        self._catch_up()

    def slide_back(self, card: CardItem, spot: Spot) -> None:
        self._fly(card, spot, _HOP)

    def _act(self, event: ev.Event) -> None:
        scene = self.scene
        match event:
            case ev.Dealt():
                self._deal(event)
            case ev.Peeked(seat, place):
                if self.picture.face_at(place_of(seat, place)).look is not Look.PRIVATE:
                    self._lift_corner(scene.places[place_of(seat, place)])
            case ev.Flipped(seat, place, card):
                self._play_sound("flip")
                self._turn(scene.places[place_of(seat, place)], Face(card))
                self._now += _TURN
            case ev.Traded(seat, first, second):
                one, other = place_of(seat, first), place_of(seat, second)
                scene.places[one], scene.places[other] = scene.places[other], scene.places[one]
                self._fly(scene.places[other], other)
                self._fly(scene.places[one], one)
                self._now += _FLIGHT
                self._play_sound("place")
            case ev.Drew(_, card):
                scene.held = scene.new_card(BACK, STOCK, RESTING + 5)
                self._to_hand(scene.held, Face(card))
            case ev.Took():
                self._lift_discard()
            case ev.Swapped():
                self._swap(event)
            case ev.Discarded(_, card):
                self._put_down(Face(card))
            case ev.Knocked(seat):
                self._play_sound("knock")
                self._call_out(seat, tr("Knock!"), ALARM, CHALK)
            case ev.Revealed(seat, cards):
                self._turn_all(self._faces_up(seat, cards))
            case ev.WentOut(seat):
                self._call_out(seat, tr("All face up!"), GOLD)
            case ev.Skipped(seat):
                self._call_out(seat, tr("Turn skipped!"), ROSE)
            case ev.Passed(seat, "turn"):
                self._call_out(seat, tr("Pass"), CHALK, length=_SHORT_CALL)
            case ev.ColumnLocked(seat, places, cleared=True):
                self._play_sound("draw")
                for spot in (place_of(seat, place) for place in places):
                    self._fly(scene.places[spot], spot, box=scene.seating.cleared_box(spot))
                self._now += _FLIGHT
            case ev.ColumnLocked(seat, places):
                self._call_out(seat, tr("Frozen"), ICE, places=places, length=_SHORT_CALL)
            case ev.Restocked(cards):
                self._restock(cards)
            case ev.HoleEnded(_, layouts):
                order = [(self.picture.front + 1 + step) % len(layouts) for step in range(len(layouts))]
                self._turn_all([each for seat in order for each in self._faces_up(seat, layouts[seat])], 110)
                self._now += 450

    def _catch_up(self) -> None:
        """What changes with no event: a discard lifted or put back, and cards looked at or hidden again."""
        if self.picture.held:
            self._lift_discard()
        elif self.scene.held:
            self._put_down(self._face(self.scene.held))
        self._turn_all([(card, self.picture.face_at(spot)) for spot, card in self.scene.places.items()], 25)

    def _face(self, card: CardItem) -> Face:
        return self._faces.get(card, card.face)

    def _faces_up(self, seat: int, cards: Sequence[Card]) -> list[tuple[CardItem, Face]]:
        return [(self.scene.places[place_of(seat, place)], Face(card)) for place, card in enumerate(cards)]

    def _play_sound(self, name: str, delay: float = 0) -> None:
        self.sounds.append(name)
        self.tweens.append(Tween(self._now + delay, 0, lambda _: self._sound(name)))

    def _fly(self, card: CardItem, spot: Spot, length: float = _FLIGHT, box: Box | None = None) -> None:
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

        self.tweens.append(Tween(self._now + delay, _TURN, show))

    def _turn_all(self, faces: list[tuple[CardItem, Face]], apart: float = 70) -> None:
        changes = [(card, face) for card, face in faces if self._face(card) != face]
        if not changes:
            return
        apart = min(apart, _LONGEST_REVEAL / len(changes))
        self._play_sound("flip")
        for card, face in changes:
            self._turn(card, face)
            self._now += apart
        self._now += _TURN - apart

    def _deal(self, event: ev.Dealt) -> None:
        scene, seats = self.scene, len(self.picture.players)
        scene.show(self.picture._replace(faces=tuple((BACK,) * len(each) for each in self.picture.faces)))
        order = sorted(scene.places, key=lambda spot: (spot.place, (spot.seat - event.dealer - 1) % seats))
        flights = [*((scene.places[spot], spot) for spot in order), (scene.discards[-1], DISCARDS)]
        apart = min(55, _LONGEST_DEAL / len(flights))
        for index, (card, spot) in enumerate(flights):
            # Drawn once at its final size and stretched, so that a deal renders nothing as it goes.
            card.draw(BACK)
            card.setPos(QPointF(*scene.seating.boxes[STOCK].centre))
            card.set_width(scene.seating.boxes[STOCK].width)
            card.hide()
            if index % math.ceil(110 / apart) == 0:
                self._play_sound("deal")
            self._fly(card, spot, 320)
            self._now += apart
        self._turn(scene.discards[-1], Face(event.upcard))
        self._now += 320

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

    def _to_hand(self, card: CardItem, face: Face) -> None:
        self._play_sound("draw")
        self._fly(card, HAND, _HOP)
        self._turn(card, face)
        self._now += _HOP

    def _lift_discard(self) -> None:
        if not self.scene.held:
            card = self.scene.held = self.scene.discards.pop()
            self._to_hand(card, self._face(card))

    def _put_down(self, face: Face) -> None:
        card, self.scene.held = self.scene.held, None
        assert card
        self.scene.discards.append(card)
        self._fly(card, DISCARDS, _HOP + 40)
        self._turn(card, face)
        self._now += _HOP + 40
        self._play_sound("place", -40)

    def _swap(self, event: ev.Swapped) -> None:
        scene, spot = self.scene, place_of(event.seat, event.place)
        new, old = scene.held, scene.places[spot]
        assert new
        scene.places[spot], scene.held = new, None
        scene.discards.append(old)
        # A dragged card is already there, so it has only to settle.
        near = (new.pos() - old.pos()).manhattanLength() < old.width
        length = _TURN if near else _FLIGHT
        hidden = BACK if self.picture.view.result else self.picture.face_at(spot)
        self._fly(new, spot, length)
        self._turn(new, Face(event.card) if event.face_up else hidden, length - _TURN)
        self._play_sound("place", length - 40)
        self._now += 0 if near else length * 0.6
        self._fly(old, DISCARDS)
        self._turn(old, Face(event.old), 30)
        self._now += _FLIGHT

    def _restock(self, cards: Sequence[Card]) -> None:
        under = self.scene.discards[:-1]
        self.tweens.append(Tween(self._now, 0, lambda _: _hide(under)))
        self._play_sound("shuffle")
        for card in reversed(cards[-8:]):
            item = self.scene.new_card(Face(card), DISCARDS)
            item.hide()
            self._fly(item, STOCK)
            self._turn(item, BACK, 60)
            self._now += 70
        self._now += _FLIGHT

    def _call_out_match(self, seat: int, before: Picture) -> None:
        """A pair, line or bonus that this move has made."""
        had = before.showing(seat).groups
        made = [group for group in self.picture.showing(seat).groups if group not in had]
        if made and all(self.picture.faces[seat][place].card for place in made[0].places):
            name = reason_name(self.picture.view.rules, made[0])
            self._call_out(seat, name, MINT, places=made[0].places, length=_SHORT_CALL)

    def _call_out(
        self,
        seat: int,
        words: str,
        colour: QColor,
        ink: QColor = INK,
        *,
        places: Sequence[int] = (),
        length: float = _CALL,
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


def _hide(cards: list[CardItem]) -> None:
    for card in cards:
        card.hide()
