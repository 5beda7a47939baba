"""What one seat knows. The table, the log, computer players and the coach get nothing else."""

from collections import Counter
from typing import NamedTuple

from golfcards.engine.events import Event
from golfcards.engine.hole import Hole, Phase, Slot, is_locked
from golfcards.engine.match import Match
from golfcards.engine.moves import Move
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.settling import HoleResult


class PlaceView(NamedTuple):
    face_up: bool
    shown: Card | None  # what the seat sees now: a face-up card, or its own hand
    known: Card | None  # what the seat has seen, for those who remember
    owner_saw: bool  # everyone can tell whether the owner has seen a card
    opened: bool  # peeked at or flipped in the opening
    locked: bool
    reviewable: bool  # this seat may look at it again, for nothing


class View(NamedTuple):
    seat: int | None  # None is an onlooker, who sees only public facts
    rules: Rules
    hole_number: int
    dealer: int
    turn: int | None
    phase: Phase
    legal: tuple[Move, ...]  # empty unless it is this seat's turn
    layouts: tuple[tuple[PlaceView, ...], ...]
    held: Card | None  # the card in the mover's hand, if this seat saw it
    stock_size: int
    discards: tuple[Card, ...]  # top last
    closer: int | None
    knocked: bool
    out: frozenset[int]
    peeks: tuple[int, ...]
    turns: tuple[int, ...]
    totals: tuple[int, ...]
    chips: tuple[int, ...]
    pot: int
    result: HoleResult | None  # once the hole is over
    history: tuple[Event, ...]  # of this hole, as an onlooker saw it

    @property
    def players(self) -> int:
        return len(self.layouts)

    @property
    def holding(self) -> bool:
        return self.phase in (Phase.DREW, Phase.TOOK)

    def shown(self, seat: int) -> tuple[Card | None, ...]:
        return tuple(place.shown for place in self.layouts[seat])

    def known(self, seat: int) -> tuple[Card | None, ...]:
        return tuple(place.known for place in self.layouts[seat])

    def unseen(self) -> Counter[Card]:
        """The cards that this seat cannot place: the stock, and the face-down cards that it does not know."""
        cards = Counter(self.rules.deck(self.players))
        cards.subtract(self.discards)
        cards.subtract(place.known for layout in self.layouts for place in layout if place.known)
        if self.held:
            cards[self.held] -= 1
        return +cards


def view_of(match: Match, seat: int | None) -> View:
    hole = match.hole
    mover = seat == match.turn and seat is not None
    return View(
        seat=seat,
        rules=match.rules,
        hole_number=len(match.holes),
        dealer=hole.dealer,
        turn=match.turn,
        phase=hole.phase,
        legal=match.legal if mover else (),
        layouts=tuple(
            tuple([_place_view(hole, slot, owner == seat) for slot in layout])
            for owner, layout in enumerate(hole.layouts)
        ),
        held=hole.held if mover or hole.phase is Phase.TOOK else None,
        stock_size=len(hole.stock),
        discards=hole.discards,
        closer=hole.closer,
        knocked=hole.knocked,
        out=hole.out,
        peeks=hole.peeks,
        turns=hole.turns,
        totals=match.totals,
        chips=match.chips,
        pot=match.pot,
        result=None if match.in_play else match.results[-1],
        history=hole.history,
    )


def _place_view(hole: Hole, slot: Slot, own: bool) -> PlaceView:
    rules = hole.rules
    return PlaceView(
        slot.face_up,
        slot.card if slot.face_up or (own and rules.opening == "hand") else None,
        slot.card if slot.all_saw or (own and slot.owner_saw) else None,
        slot.owner_saw,
        slot.opened,
        is_locked(rules, slot) and hole.phase is not Phase.OVER,
        own and rules.review_opening and slot.opened and not slot.face_up,
    )
