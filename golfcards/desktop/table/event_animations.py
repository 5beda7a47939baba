"""Acting events out: from the table as it lies, the steps that bring it to a new picture."""

import math
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from golfcards.desktop.picture import BACK, Face, Look, Picture
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Spot, place_of
from golfcards.desktop.table.animator import Step, eased
from golfcards.desktop.table.art import Badge
from golfcards.desktop.table.card_item import BUBBLES, FLYING, RESTING, CardItem
from golfcards.desktop.table.painting import GOLD, INK, ROSE, pill
from golfcards.desktop.table.scene import TableScene
from golfcards.engine import events as ev
from golfcards.rules.cards import Card
from golfcards.text import tr

_FLIGHT, _HOP, _TURN, _CALL = 400, 230, 220, 850  # milliseconds
_LONGEST_DEAL, _LONGEST_REVEAL = 1700, 1500


class Script:
    """The scene's cards change roles as the script is written, and move when it is played."""

    def __init__(self, scene: TableScene, picture: Picture, sound: Callable[[str], None]) -> None:
        self.scene, self.picture = scene, picture
        self.steps: list[Step] = []
        self.cues: list[str] = []
        self._sound = sound
        self._now = 0.0
        self._height = FLYING
        self._faces: dict[CardItem, Face] = {}  # as they will be by now

    def act(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            self._act(event)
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
                    self._peep(scene.places[place_of(seat, place)])
            case ev.Flipped(seat, place, card):
                self._cue("flip")
                self._turn(scene.places[place_of(seat, place)], Face(card))
                self._now += _TURN
            case ev.Traded(seat, first, second):
                one, other = place_of(seat, first), place_of(seat, second)
                scene.places[one], scene.places[other] = scene.places[other], scene.places[one]
                self._fly(scene.places[other], other)
                self._fly(scene.places[one], one)
                self._now += _FLIGHT
                self._cue("place")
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
                self._cue("knock")
                self._call(seat, tr("Knock!"), ROSE)
            case ev.Revealed(seat, cards):
                self._turn_all(self._faces_up(seat, cards))
            case ev.WentOut(seat):
                self._call(seat, tr("All face up!"), GOLD)
            case ev.Skipped(seat):
                self._call(seat, tr("Turn skipped!"), ROSE)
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

    def _cue(self, name: str, delay: float = 0) -> None:
        self.cues.append(name)
        self.steps.append(Step(self._now + delay, 0, lambda _: self._sound(name)))

    def _fly(self, card: CardItem, spot: Spot, length: float = _FLIGHT, delay: float = 0) -> None:
        box = self.scene.seating.boxes[spot]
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

        self.steps.append(Step(self._now + delay, length, show))

    def _turn(self, card: CardItem, face: Face, delay: float = 0) -> None:
        if self._face(card) == face:
            return
        self._faces[card] = face

        def show(t: float) -> None:
            card.set_edge_on(1 - abs(math.cos(math.pi * t)))
            if t >= 0.5:
                card.draw(face)

        self.steps.append(Step(self._now + delay, _TURN, show))

    def _turn_all(self, faces: list[tuple[CardItem, Face]], apart: float = 70) -> None:
        changes = [(card, face) for card, face in faces if self._face(card) != face]
        if not changes:
            return
        apart = min(apart, _LONGEST_REVEAL / len(changes))
        self._cue("flip")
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
                self._cue("deal")
            self._fly(card, spot, 320)
            self._now += apart
        self._turn(scene.discards[-1], Face(event.upcard))
        self._now += 320

    def _peep(self, card: CardItem) -> None:
        """Someone else lifts a corner."""
        home = card.pos()

        def show(t: float) -> None:
            rise = math.sin(math.pi * t)
            card.setZValue(FLYING)
            card.set_badge(Badge.EYE)
            card.setRotation(-9 * rise)
            card.setPos(home - QPointF(0, card.width * 0.2 * rise))

        self._cue("flip")
        self.steps.append(Step(self._now, 420, show))
        self._now += 420

    def _to_hand(self, card: CardItem, face: Face) -> None:
        self._cue("draw")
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
        self._cue("place", -40)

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
        self._cue("place", length - 40)
        self._now += 0 if near else length * 0.6
        self._fly(old, DISCARDS)
        self._turn(old, Face(event.old), 30)
        self._now += _FLIGHT

    def _restock(self, cards: Sequence[Card]) -> None:
        under = self.scene.discards[:-1]
        self.steps.append(Step(self._now, 0, lambda _: _hide(under)))
        self._cue("shuffle")
        for card in reversed(cards[-8:]):
            item = self.scene.new_card(Face(card), DISCARDS)
            item.hide()
            self._fly(item, STOCK)
            self._turn(item, BACK, 60)
            self._now += 70
        self._now += _FLIGHT

    def _call(self, seat: int, words: str, colour: QColor) -> None:
        seating = self.scene.seating
        line = max(seating.room.line * 1.3, seating.card_width(seat) * 0.32)
        label = self.scene.passing.label(
            pill(words, line, colour, INK, self.scene.art.ratio), *seating.mats[seat].centre
        )
        label.setZValue(BUBBLES)
        label.setOpacity(0)
        self.steps.append(Step(self._now, _CALL, lambda t: label.setOpacity(min(1, 8 * t, 8 - 8 * t))))
        self._now += _CALL


def _hide(cards: list[CardItem]) -> None:
    for card in cards:
        card.hide()
