"""Acting events out: from the table as it lies, the tweens that bring it to a new picture."""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF

from golfcards.desktop.picture import BACK, Face, Look, Picture
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, place_of
from golfcards.desktop.table.animator import Tween
from golfcards.desktop.table.card_item import RESTING, CardItem
from golfcards.desktop.table.geometry import box_round
from golfcards.desktop.table.motions import FLIGHT, HOP, SHORT_CALL, TURN, Motions
from golfcards.desktop.table.painting import ALARM, CHALK, GOLD, ICE, MINT, ROSE
from golfcards.engine import events as ev
from golfcards.rules.cards import Card
from golfcards.rules.score_words import reason_name
from golfcards.text import tr

_LONGEST_DEAL = 1700  # milliseconds


class AnimationBuilder(Motions):
    def act(self, events: Iterable[ev.Event]) -> None:
        before = self.scene.picture
        for event in events:
            self._act(event)
            if isinstance(event, ev.Swapped | ev.Flipped) and not self.picture.view.result:
                self._call_out_match(event.seat, before)
        self._catch_up()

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
                self._now += TURN
            case ev.Traded(seat, first, second):
                one, other = place_of(seat, first), place_of(seat, second)
                scene.places[one], scene.places[other] = scene.places[other], scene.places[one]
                self._fly(scene.places[other], other)
                self._fly(scene.places[one], one)
                self._now += FLIGHT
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
            case ev.OthersRevealed(layouts):
                self.tweens.append(Tween(self._now, 0, lambda _: scene.unshade()))
                self._turn_all([each for pair in enumerate(layouts) for each in self._faces_up(*pair)])
                self._now += SHORT_CALL
            case ev.WentOut(seat) if self.picture.view.closer in (None, seat):
                self._call_out(seat, tr("All face up!"), GOLD)
            case ev.Skipped(seat):
                self._call_out(seat, tr("Turn skipped!"), ROSE)
            case ev.Passed(seat, "turn"):
                self._call_out(seat, tr("Pass"), CHALK, length=SHORT_CALL)
            case ev.ColumnLocked(seat, places, cleared=True):
                self._play_sound("draw")
                for spot in (place_of(seat, place) for place in places):
                    self._fly(scene.places[spot], spot, box=scene.seating.cleared_box(spot))
                self._now += FLIGHT
            case ev.ColumnLocked(seat, places):
                self._call_out(seat, tr("Frozen"), ICE, places=places, length=SHORT_CALL)
            case ev.Restocked(cards):
                self._restock(cards)
            case ev.HoleEnded(_, layouts):
                self.tweens.append(Tween(self._now, 0, lambda _: scene.end_turns()))
                order = [(self.picture.front + 1 + step) % len(layouts) for step in range(len(layouts))]
                self._turn_all([each for seat in order for each in self._faces_up(seat, layouts[seat])], 110)

    def _catch_up(self) -> None:
        """What changes with no event: a discard lifted or put back, and cards looked at or hidden again."""
        if self.picture.held:
            self._lift_discard()
        elif self.scene.held:
            self._put_down(self._face(self.scene.held))
        self._turn_all([(card, self.picture.face_at(spot)) for spot, card in self.scene.places.items()], 25)

    def _faces_up(self, seat: int, cards: Sequence[Card]) -> list[tuple[CardItem, Face]]:
        return [(self.scene.places[place_of(seat, place)], Face(card)) for place, card in enumerate(cards)]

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

    def _to_hand(self, card: CardItem, face: Face) -> None:
        self._play_sound("draw")
        self._fly(card, HAND, HOP)
        self._turn(card, face)
        self._now += HOP

    def _lift_discard(self) -> None:
        if not self.scene.held:
            card = self.scene.held = self.scene.discards.pop()
            self._to_hand(card, self._face(card))

    def _put_down(self, face: Face) -> None:
        card, self.scene.held = self.scene.held, None
        assert card
        self.scene.discards.append(card)
        self._fly(card, DISCARDS, HOP + 40)
        self._turn(card, face)
        self._now += HOP + 40
        self._play_sound("place", -40)

    def _swap(self, event: ev.Swapped) -> None:
        scene, spot = self.scene, place_of(event.seat, event.place)
        new, old = scene.held, scene.places[spot]
        assert new
        scene.places[spot], scene.held = new, None
        scene.discards.append(old)
        # A dragged card is already there, so it has only to settle.
        near = (new.pos() - old.pos()).manhattanLength() < old.width
        length = TURN if near else FLIGHT
        hidden = BACK if self.picture.view.result else self.picture.face_at(spot)
        self._fly(new, spot, length)
        self._turn(new, Face(event.card) if event.face_up else hidden, length - TURN)
        self._play_sound("place", length - 40)
        self._now += 0 if near else length * 0.6
        self._fly(old, DISCARDS)
        self._turn(old, Face(event.old), 30)
        self._now += FLIGHT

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
        self._now += FLIGHT

    def _call_out_match(self, seat: int, before: Picture) -> None:
        """A pair, line or bonus that this move has made."""
        had = before.showing(seat).groups
        made = [group for group in self.picture.showing(seat).groups if group not in had]
        if made and all(self.picture.faces[seat][place].card for place in made[0].places):
            name = reason_name(self.picture.view.rules, made[0])
            self._play_sound("match")
            self._sparkle(box_round([self.scene.seating.boxes[place_of(seat, at)] for at in made[0].places]))
            self._call_out(seat, name, MINT, places=made[0].places, length=SHORT_CALL)


def _hide(cards: list[CardItem]) -> None:
    for card in cards:
        card.hide()
