"""All that the table is told: a view, cut down to the cards that are on show this instant."""

from collections.abc import Set
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from golfcards.desktop.spots import DISCARDS, HAND, Kind, Spot, place_of
from golfcards.engine.events import ColumnLocked, Flipped, OthersRevealed, Revealed, Swapped
from golfcards.engine.view import PlaceView, View
from golfcards.records.game import Player, shown_name
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import LayoutScore, score_layout


class Look(Enum):
    OPEN = auto()
    PRIVATE = auto()  # face down to everyone else: a peek, or a hand
    REMEMBERED = auto()  # face down, but shown by the memory aid


class Face(NamedTuple):
    card: Card | None = None  # None is the back
    look: Look = Look.OPEN


BACK = Face()


class Honours(NamedTuple):
    """What the match and the people's earlier games add to a finished hole."""

    winners: tuple[int, ...] = ()  # of the match, once it is over
    places: tuple[int, ...] = ()  # in it, by seat; without them no winner is proclaimed
    bests: frozenset[int] = frozenset()  # seats whose person has never had so low a hole
    tied: tuple[int, ...] = ()  # for the lowest total, so that an extra hole follows
    totals: tuple[int, ...] = ()  # by seat, when there are winners or a tie
    hole_winners: tuple[int, ...] = ()  # to be proclaimed, while the match goes on


class Picture(NamedTuple):
    view: View  # with nothing left of what the seat only remembers
    players: tuple[Player, ...]
    names: tuple[str, ...]
    faces: tuple[tuple[Face, ...], ...]
    held: Face | None
    discards: tuple[Card, ...]
    cleared: frozenset[Spot]  # in a column that was cleared away; it stays so while the hole is scored
    front: int  # the seat at the near edge
    shared: bool  # several people play at this table
    active: int | None  # the seat that the table is waiting for
    honours: Honours = Honours()
    handing_over: bool = False  # the handover tells the last moves, so the plates do not
    tagged: frozenset[Spot] = frozenset()  # marked as played, which leaves no room for "Last one" or a value

    def face_at(self, spot: Spot) -> Face:
        if spot.kind is Kind.PLACE:
            return self.faces[spot.seat][spot.place]
        if spot == DISCARDS and self.discards:
            return Face(self.discards[-1])
        return self.held if spot == HAND and self.held else BACK

    def has_eye(self, spot: Spot) -> bool:
        """Whether a card is one that its owner may look at again, and is not looking at."""
        if spot.kind is not Kind.PLACE or self.face_at(spot).look is Look.PRIVATE:
            return False
        return self.view.layouts[spot.seat][spot.place].reviewable

    def showing(self, seat: int, swapped_at: int | None = None) -> LayoutScore:
        """The score of a seat's cards on show, now or once the held card lay at a place."""
        cards = [face.card for face in self.faces[seat]]
        if swapped_at is not None and self.held:
            cards[swapped_at] = self.held.card
        return _score(self.view.rules, tuple(cards))


def picture_of(
    view: View,
    players: tuple[Player, ...],
    *,
    front: int | None = None,
    looking: Set[Spot] = frozenset(),
    memory_aid: bool = False,
    lifted: bool = False,
) -> Picture:
    """`looking` is the cards being peeked at; `lifted` is a discard that is picked up but not yet taken."""
    peeked = {(spot.seat, spot.place) for spot in looking}
    faces = tuple(
        tuple(_face(each, (seat, at) in peeked, memory_aid) for at, each in enumerate(layout))
        for seat, layout in enumerate(view.layouts)
    )
    held, discards = Face(view.held) if view.holding else None, view.discards
    if lifted:
        held, discards = Face(discards[-1]), discards[:-1]
    active = view.seat if looking else view.turn
    people = [seat for seat, player in enumerate(players) if player.belongs_to_person]
    shared = front is None and len(people) > 1
    if front is None:
        front = people[0] if people else 0
    layouts = tuple(tuple(map(_forgotten, layout)) for layout in view.layouts)
    names = tuple(shown_name(player.name, seat) for seat, player in enumerate(players))
    cleared = frozenset(
        place_of(event.seat, place)
        for event in view.history
        if isinstance(event, ColumnLocked) and event.cleared
        for place in event.places
    )
    return Picture(
        view._replace(layouts=layouts), players, names, faces, held, discards, cleared, front, shared, active
    )


def before_turning_up(ended: Picture, before: Picture) -> Picture:
    """A hole's last move made, and the cards that it left face down still so. `before` is from before it."""
    view, earlier = ended.view, before.view
    up = [[place.face_up for place in layout] for layout in earlier.layouts]
    for event in view.history[len(earlier.history) :]:
        match event:
            case Swapped(seat=seat, place=place):
                up[seat][place] = event.face_up
            case Flipped(seat=seat, place=place):
                up[seat][place] = True
            case Revealed(seat=seat):
                up[seat] = [True] * len(up[seat])
            case OthersRevealed(layouts=shown):
                up = [[bool(cards) or each for each in own] for cards, own in zip(shown, up, strict=True)]
    layouts = tuple(
        tuple(
            each if up[seat][at] else each._replace(face_up=False, shown=None) for at, each in enumerate(own)
        )
        for seat, own in enumerate(view.layouts)
    )
    return ended._replace(
        view=view._replace(layouts=layouts, result=None, history=view.history[:-1], pot=earlier.pot),
        faces=tuple(tuple(Face(place.shown) for place in layout) for layout in layouts),
        honours=Honours(),
    )


@lru_cache(maxsize=64)
def _score(rules: Rules, cards: tuple[Card | None, ...]) -> LayoutScore:
    return score_layout(rules, cards)


@lru_cache(maxsize=256)
def _forgotten(place: PlaceView) -> PlaceView:
    return place._replace(known=None)


def _face(place: PlaceView, looking: bool, memory_aid: bool) -> Face:
    if place.face_up:
        return Face(place.shown)
    if place.known and (place.shown or looking):
        return Face(place.known, Look.PRIVATE)
    return Face(place.known, Look.REMEMBERED) if place.known and memory_aid else BACK
