"""What layouts count now and what a draw could do for them. Arrays end in [layout, batch]."""

from typing import NamedTuple, Self

import numpy as np

from golfcards.players.expert.card_kinds import REAL, Array, Kinds, positive
from golfcards.players.expert.fast_scorer import Scored, score
from golfcards.players.expert.situation import Situation

PLACE_FEATURES = 20
WORTH, PROMISE, FEED = 4, 13, 19  # rows of `places`
ESTIMATE, FACE_DOWN, ONE_LEFT, UNSEEN, UPSIDE = 0, 1, 2, 5, 7  # entries of `summary`
_NEVER = REAL(-20)  # units: added to the gain at a place that must not be chosen
_WORST_GAIN = -2


class Layouts(NamedTuple):
    cards: Array  # [place, layout, batch]
    face_up: Array
    owner_saw: Array
    opened: Array
    locked: Array

    @classmethod
    def of_seats(cls, now: Situation, seats: slice) -> Self:
        fields = (now.cards, now.face_up, now.owner_saw, now.opened, now.locked)
        return cls._make(np.ascontiguousarray(field[seats].swapaxes(0, 1)) for field in fields)


class Prospects(NamedTuple):
    estimate: Array  # [layout, batch]: the score expected if the hole ended now
    gains: Array  # [place, kind, layout, batch]: how much that swap lowers the estimate
    best: Array  # [kind, layout, batch]: the gain at the best place; below 0 only if it must be kept
    best_fresh: Array  # the same, among the places that bring the end nearer
    face_down: Array  # [layout, batch]
    doubt: Array  # the variance of the estimate
    places: Array  # [feature, place, layout, batch]; `FEED` is left for the caller
    summary: list[Array]


def prospects(kinds: Kinds, layouts: Layouts, draw: Array, beliefs: Array) -> Prospects:
    """`draw` is the chance of each kind, [kind, batch]. `beliefs` is the same for the unknown cards, either
    [kind, batch] or [place, kind, layout, batch]."""
    cards, face_up, owner_saw, opened, locked = layouts
    size, count, batch = cards.shape
    scored = score(kinds, cards.reshape(size, -1))
    adds = scored.adds.reshape(size, -1, count, batch)
    unknown = cards == kinds.unknown
    from_draw = np.einsum("pklb,kb->plb", adds, draw)
    if beliefs is draw:
        guessed = from_draw
    else:
        guessed = np.einsum("pklb,kb->plb" if beliefs.ndim == 2 else "pklb,pklb->plb", adds, beliefs)
    # What each place's own card adds. A flat index is several times as fast as `take_along_axis`.
    cells = np.arange(size)[:, None, None] * kinds.unknown + np.minimum(cards, kinds.unknown - 1)
    own = adds.take(cells * (count * batch) + np.arange(count * batch).reshape(count, batch))
    worth = np.where(unknown, guessed, own)
    estimate = scored.total.reshape(count, batch) + (guessed * unknown).sum(0)

    gains = (worth + locked * _NEVER)[:, None] - adds
    fresh = ~face_up if kinds.rules.swap_face == "up" else ~owner_saw
    best_fresh = np.maximum((gains + (~fresh * _NEVER)[:, None]).max(0), _WORST_GAIN)
    best_old = positive((gains + (fresh * _NEVER)[:, None]).max(0))
    best = np.maximum(best_fresh, best_old)
    if kinds.rules.must_swap:
        best = np.maximum(gains.max(0), _WORST_GAIN) * ~locked.all(0)
    face_down = (~face_up).sum(0, dtype=REAL)
    unseen, secret = (unknown & ~owner_saw).sum(0, dtype=REAL), (unknown & owner_saw).sum(0, dtype=REAL)

    # How likely a draw is to match each card, scaled to about 1.
    copies = (kinds.matches @ draw * 10).take(cards * batch + np.arange(batch))
    points = kinds.points[cards]
    places = np.empty((PLACE_FEATURES, *cards.shape), REAL)
    for index, feature in enumerate(
        (
            1,
            ~face_up,
            unknown,
            unknown & (owner_saw | face_up),
            worth,
            points,
            2 * np.einsum("pklb,kb->plb", positive(gains.copy()), draw),  # what a draw would gain here
            5 * (kinds.points[:-1] @ draw - from_draw),  # and how much of that is from matches
            locked & (kinds.rules.lock != "matched_column"),  # nobody would swap such a card anyway
            _one_swap_left(kinds, face_up, opened),
            scored.matched.reshape(cards.shape),
            copies * bool(kinds.groups),
            *_promise(scored, copies, worth, unknown, locked),
            # Of the places that could match this one: the unknown, their worth, the high, and how many.
            (kinds.mates @ unknown.reshape(size, -1).astype(REAL)).reshape(cards.shape),
            (kinds.mates @ worth.reshape(size, -1)).reshape(cards.shape),
            (kinds.mates @ np.maximum(worth - 0.4, 0).reshape(size, -1)).reshape(cards.shape),
            kinds.mate_counts[:, None, None] / 4,
        )
    ):
        places[index] = np.asarray(feature)
    summary = [
        estimate / 3,
        face_down / 4,
        face_down == 1,
        face_down == 2,
        face_down == 3,
        unseen / 3,
        secret / 3,
        # What a draw would gain: at all, much, very much, at a settled place, and at a fresh one.
        *(
            2 * np.einsum("klb,kb->lb", gain, draw)
            for gain in (
                best,
                positive(best - 0.4),
                positive(best - 1),
                best_old,
                best_fresh / 2,
                positive(best_fresh.copy()),
                np.clip(best_fresh + 0.1, 0, 0.3),
            )
        ),
    ]
    doubt = (unseen + 0.3 * secret) * kinds.variance
    return Prospects(estimate, gains, best, best_fresh, face_down, doubt, places, summary)


def _one_swap_left(kinds: Kinds, face_up: Array, opened: Array) -> Array:
    """The places that lock when they are swapped."""
    if kinds.rules.lock == "full_column":
        columns = np.array(kinds.rules.grid.column_places).T
        one_down = (~face_up[columns]).sum(0) == 1
        last_of_a_column: Array = ~face_up & np.concatenate([one_down] * len(columns))
        return last_of_a_column
    return ~opened & (kinds.rules.lock == "unseen_once")


def _promise(scored: Scored, copies: Array, worth: Array, unknown: Array, locked: Array) -> Array:
    """For each card one short of a match: the chance, the prize, and the chance at an unknown place."""
    promise = np.zeros((3, *copies.shape), REAL)
    shape = copies.shape[1:]
    for place, others, possible, saved in scored.near_matches:
        if not possible.any():
            continue
        chance = (possible.reshape(shape) & ~locked[place]) * copies[others[0]]
        prize = chance * np.maximum(saved.reshape(shape) + worth[place], 0)
        blind = chance * unknown[place]
        for other in others:
            promise[0, other] += chance
            promise[1, other] += prize
            promise[2, other] += blind
    softened: Array = np.sqrt(promise + 0.25) - 0.5
    return softened
