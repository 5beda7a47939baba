"""What one seat knows. The table, the log, computer players and the coach get nothing else."""

from collections import Counter
from typing import NamedTuple

from golfcards.engine.events import Event
from golfcards.engine.hole import Hole, Phase
from golfcards.engine.locks import is_locked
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
    locked: bool  # it cannot be swapped; never once the hole is over
    reviewable: bool  # this seat may look at it again, for nothing
    cleared: bool = False  # locked in a matched column, which the table shows as cleared away


class View(NamedTuple):
    seat: int | None  # None is an onlooker, who sees only public facts
    rules: Rules
    hole_number: int  # like `rules.holes`, it counts those before any change of table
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
    skip_due: bool = False  # a jack discarded in this turn will cost the next player theirs
    extra_hole: bool = False  # this hole is played only because the lowest total was shared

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
        rules=match.whole_rules,
        hole_number=match.carried.holes + len(match.holes),
        dealer=hole.dealer,
        turn=match.turn,
        phase=hole.phase,
        legal=match.legal if mover else (),
        layouts=tuple([_layout_view(hole, owner, owner == seat) for owner in range(hole.players)]),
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
        skip_due=hole.skip_due,
        extra_hole=match.due_after is not None and len(match.holes) > match.due_after,
    )


def _layout_view(hole: Hole, owner: int, own: bool) -> tuple[PlaceView, ...]:
    rules, layout = hole.rules, hole.layouts[owner]
    # Nothing is locked until its owner's opening is done, since rearranging can still move any card.
    opening = owner == hole.turn and hole.phase in (Phase.OPENING, Phase.REARRANGING)
    locks = rules.lock != "none" and not opening and hole.phase is not Phase.OVER
    in_hand, reviews = own and rules.opening == "hand", own and rules.review_opening
    return tuple(
        [
            PlaceView(
                slot.face_up,
                slot.card if slot.face_up or in_hand else None,
                slot.card if slot.all_saw or (own and slot.owner_saw) else None,
                slot.owner_saw,
                slot.opened,
                locked := locks and is_locked(rules, layout, place),
                reviews and slot.opened and not slot.face_up,
                locked and rules.lock == "matched_column",
            )
            for place, slot in enumerate(layout)
        ]
    )
