"""A fast twin of the scorer for many layouts at once, which also says what any card would add at any place.

Layouts are arrays of kinds, [place, layout]. Where a card could join more than one pair or bonus the twin
takes the first that fits, so `is_exact` says when it needs no correction from the real scorer.
"""

from typing import NamedTuple

import numpy as np

from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.rules.games import Places


class Opening(NamedTuple):
    """A match that lacks only the right card at `place`."""

    place: int
    others: Places
    possible: Array  # [layout]
    saved: Array  # [layout]: the points that the other cards would stop counting


class Scored(NamedTuple):
    total: Array  # [layout]; unknown cards count nothing
    matched: Array  # [place, layout]
    adds: Array  # [place, kind, layout]: the total with that card there, less the total with none there
    openings: list[Opening]


def is_exact(kinds: Kinds) -> bool:
    rules = kinds.rules
    plain_pairs = rules.match == "any" and not rules.wild_jacks and rules.queen_of_spades is None
    return (rules.match in ("none", "column", "line") or plain_pairs) and not kinds.bonuses


def totals(kinds: Kinds, cards: Array) -> Array:
    counted = _match(kinds, cards, kinds.points[cards], kinds.accepts[cards], kinds.bit[cards])[2]
    total: Array = counted.sum(0) + _bonuses(kinds, cards, counted, None)
    return total


def score(kinds: Kinds, cards: Array) -> Scored:
    points, accepts, bits = kinds.points[cards], kinds.accepts[cards], kinds.bit[cards]
    made, cover, counted = _match(kinds, cards, points, accepts, bits)
    kind_bits = kinds.bit[:-1, None]
    adds = np.zeros((len(cards), kinds.unknown, cards.shape[1]), REAL)
    wanted = np.zeros(cards.shape, np.uint16)
    in_pairs = bool(kinds.groups) and len(kinds.groups[0]) == 2
    saves = points - kinds.pair_points[cards] if in_pairs else points
    openings = []
    for group, is_made in zip(kinds.groups, made, strict=True):
        for place in group:
            others = tuple(other for other in group if other != place)
            first, last = others[0], others[-1]
            if in_pairs:
                wants = accepts[first] * (cover[first] == is_made) & ~wanted[place]
                saved = saves[first]
            else:
                wants = (accepts[first] & accepts[last]) * (accepts[first] & bits[last] != 0)
                saved = saves[first] * (cover[first] == is_made) + saves[last] * (cover[last] == is_made)
            wanted[place] |= wants
            adds[place] -= (wants & kind_bits != 0) * saved
            openings.append(Opening(place, others, (wants != 0) & ~is_made, saved))
    adds += (wanted[:, None] & kind_bits == 0) * kinds.points[:-1, None]
    total = counted.sum(0)
    if kinds.bonuses:
        total += _bonuses(kinds, cards, counted, adds)
    return Scored(total, cover > 0, adds, openings)


def _match(
    kinds: Kinds, cards: Array, points: Array, accepts: Array, bits: Array
) -> tuple[list[Array], Array, Array]:
    """Which groups are matched, how many matches each card is in, and what each card then counts."""
    cover = np.zeros(cards.shape, np.int8)
    made = []
    if kinds.groups and len(kinds.groups[0]) == 3:
        for a, b, c in kinds.groups:
            made.append((accepts[a] & bits[b] != 0) & (accepts[a] & accepts[b] & bits[c] != 0))
            for place in (a, b, c):
                cover[place] += made[-1]
        return made, cover, points * (cover == 0)
    halves, plain = kinds.pair_points[cards] / 2, ~kinds.wild[cards]
    counted = np.zeros(cards.shape, REAL)
    made = [np.zeros(cards.shape[1], np.bool_) for _ in kinds.groups]
    # Plain pairs come first, so that a wild jack is kept for a card that needs it.
    for wild_pass in range(1 + kinds.rules.wild_jacks):
        for is_made, (a, b) in zip(made, kinds.groups, strict=True):
            pair = (accepts[a] & bits[b] != 0) & (cover[a] + cover[b] == 0)
            if not wild_pass:
                pair &= plain[a] & plain[b]
                counted[a] += pair * halves[a]
                counted[b] += pair * halves[a]
            is_made |= pair
            cover[a] += pair
            cover[b] += pair
    return made, cover, counted + points * (cover == 0)


def _bonuses(kinds: Kinds, cards: Array, counted: Array, adds: Array | None) -> Array:
    """What bonuses take off each total. Cards that would complete one are entered in `adds`."""
    ranks = kinds.same_rank[cards]
    used = np.zeros(cards.shape, np.bool_)
    change = np.zeros(cards.shape[1], REAL)
    for shape, points in kinds.bonuses:
        places = list(shape)
        instead = points - counted[places].sum(0)
        for place in () if adds is None else shape:
            a, b, c = (other for other in shape if other != place)
            wants = ranks[a] & ranks[b] & ranks[c]
            (near,) = wants.nonzero()
            if adds is not None and len(near):
                before = adds[place][:, near]
                after = np.minimum(before, (instead + counted[place])[near])
                adds[place][:, near] = np.where(wants[near] & kinds.bit[:-1, None], after, before)
        made = (np.bitwise_and.reduce(ranks[places]) != 0) & ~used[places].any(0) & (instead < 0)
        used[places] |= made
        change += made * instead
    return change
