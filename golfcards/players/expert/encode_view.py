"""From a seat's view to its situation: counting the cards, and reading the other players' moves."""

from collections.abc import Collection

import numpy as np

from golfcards.engine import events as ev
from golfcards.engine.view import View
from golfcards.players.expert import inference
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.pace import Pace, paced
from golfcards.players.expert.situation import LARGEST_POT, NO_CLOSER, Situation


def seats_from(view: View) -> list[int]:
    """The seats in playing order, the view's own first."""
    assert view.seat is not None
    return [(view.seat + step) % view.players for step in range(view.players)]


def situation_of(kinds: Kinds, view: View, pace: Pace, people: Collection[int] = ()) -> Situation:
    """A batch of one. `people` are the seats that people play."""
    seats = seats_from(view)
    places = np.array(
        [
            [
                (kinds.of[at.known], at.face_up, at.owner_saw, at.opened, at.locked)
                for at in view.layouts[seat]
            ]
            for seat in seats
        ]
    ).transpose(2, 0, 1)
    cards, (face_up, owner_saw, opened, locked) = places[0], places[1:] != 0
    placed = [*cards.ravel(), *(kinds.of[card] for card in (*view.discards, view.held))]
    unseen = (kinds.counts - np.bincount(placed, minlength=kinds.unknown + 1)[:-1]).astype(REAL)
    stock = _restocked(kinds, view, unseen)
    secrets = (owner_saw & (cards == kinds.unknown)).any()
    ceilings = _ceilings(kinds, view)[seats] if secrets else np.full(cards.shape, inference.NO_CEILING, REAL)
    fields = (
        *(cards, face_up, owner_saw, opened, locked, ceilings),
        *((unseen, unseen) if stock is None else (stock, unseen - stock)),
        [seat in view.out for seat in seats],
        kinds.of[view.discards[-1] if view.discards else None],
        NO_CLOSER if view.closer is None else seats.index(view.closer),
        view.turns[seats[0]],
        max(view.turns),
        view.stock_size,
        REAL(min(view.pot, int(LARGEST_POT * kinds.unit))),
    )
    now = Situation(*(np.asarray(field)[..., None] for field in fields))
    return paced(kinds, now, pace, np.array([seat in people for seat in seats[1:]]))


def _restocked(kinds: Kinds, view: View, unseen: Array) -> Array | None:
    """After a reshuffle, the stock is the old discards less those that have been seen to leave it."""
    left = np.zeros(kinds.unknown + 1, REAL)
    for event in reversed(view.history):
        if isinstance(event, ev.Restocked):
            left += np.bincount([kinds.of[card] for card in event.cards], minlength=len(left))
            left[kinds.of[view.held]] -= isinstance(view.history[-1], ev.Drew)
            stock: Array = np.clip(left[:-1], 0, unseen)
            return stock
        if isinstance(event, ev.Discarded) or (isinstance(event, ev.Swapped) and not event.taken):
            left[kinds.of[event.card]] -= 1
    return None


def _ceilings(kinds: Kinds, view: View) -> Array:
    shape = view.players, view.rules.grid.size
    ceilings = np.full(shape, inference.NO_CEILING, REAL)
    seen, stuck = np.full(shape, view.rules.opening == "hand"), np.zeros(shape, np.bool_)
    top = np.array(kinds.unknown)

    def cap(seat: int, ceiling: Array) -> None:
        np.minimum(ceilings[seat], ceiling, out=ceilings[seat], where=seen[seat] & ~stuck[seat])

    for event in view.history:
        match event:
            case ev.Dealt(upcard=card):
                top = np.array(kinds.of[card])
            case ev.Peeked(seat, place) | ev.Flipped(seat, place):
                seen[seat, place] = True
            case ev.Traded(seat, first, second):
                seen[seat, [first, second]] = seen[seat, [second, first]]
            case ev.Drew(seat):
                cap(seat, inference.after_passing(kinds, top))
            case ev.Discarded(seat, card):
                top = np.array(kinds.of[card])
                cap(seat, inference.after_discarding(kinds, top))
            case ev.Swapped(seat, place, old=card):
                top = np.array(kinds.of[card])
                kept, new = inference.after_swapping(kinds, top, seen[seat, place])
                cap(seat, kept)
                ceilings[seat, place], seen[seat, place] = new, True
                stuck[seat, place] = view.layouts[seat][place].locked
    return ceilings
