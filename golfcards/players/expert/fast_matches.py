"""The fast scorer's pairs and lines. Layouts are arrays of kinds, [place, layout]."""

from typing import NamedTuple

import numpy as np

from golfcards.players.expert.card_kinds import BITS, REAL, Array, Kinds
from golfcards.rules.games import Places


class Matches(NamedTuple):
    made: list[Array]  # for each of the rules' groups, [layout]
    cover: Array  # [place, layout]: how many matches the card is in
    counted: Array  # [place, layout]: its points, or its share of its pair's
    contested: Array  # [layout]: another pairing might score differently


class NearMatch(NamedTuple):
    """A match that lacks only the right card at `place`."""

    place: int
    others: Places
    possible: Array  # [layout]
    saved: Array  # [layout]: the points that the other cards would stop counting


def find_matches(kinds: Kinds, cards: Array) -> Matches:
    """Where a card could be in two pairs, it takes the first."""
    points, accepts, bits = kinds.points[cards], kinds.accepts[cards], kinds.bit[cards]
    cover, contested = np.zeros(cards.shape, np.int8), np.zeros(cards.shape[1], np.bool_)
    if not kinds.in_pairs:
        made = []
        for a, b, c in kinds.groups:
            made.append((accepts[a] & bits[b] != 0) & (accepts[a] & accepts[b] & bits[c] != 0))
            for place in (a, b, c):
                cover[place] += made[-1]
        return Matches(made, cover, points * (cover == 0), contested)

    fits = [accepts[a] & bits[b] != 0 for a, b in kinds.groups]
    made = [np.zeros_like(contested) for _ in fits]
    # Plain pairs come first, so that a wild card is kept for a card that needs it.
    for allowed in (~kinds.wild[cards], None) if kinds.wild.any() else (None,):
        for is_made, fit, (a, b) in zip(made, fits, kinds.groups, strict=True):
            pair = fit & (cover[a] + cover[b] == 0)
            if allowed is not None:
                pair &= allowed[a] & allowed[b]
            is_made |= pair
            cover[a] += pair
            cover[b] += pair
    counted = points * (cover == 0)
    if kinds.pair_points.any():
        for is_made, (a, b) in zip(made, kinds.groups, strict=True):
            counted[[a, b]] += is_made * kinds.pair_table[cards[a], cards[b]] / 2
    if kinds.pairings_differ:
        contested = np.any([fit & ~is_made for fit, is_made in zip(fits, made, strict=True)], axis=0)
    return Matches(made, cover, counted, contested)


def match_gains(kinds: Kinds, cards: Array, matches: Matches) -> tuple[Array, list[NearMatch]]:
    """What each kind of card would add at each place, [place, kind, layout], with no thought for bonuses."""
    points, accepts, bits, cover = kinds.points[cards], kinds.accepts[cards], kinds.bit[cards], matches.cover
    kind_bits = kinds.bit[:-1, None]
    adds = np.zeros((len(cards), kinds.unknown, cards.shape[1]), REAL)
    wanted = np.zeros(cards.shape, BITS)
    saves = points - kinds.pair_points[cards] if kinds.in_pairs else points
    near_matches = []
    for group, is_made in zip(kinds.groups, matches.made, strict=True):
        for place in group:
            others = tuple(other for other in group if other != place)
            first, last = others[0], others[-1]
            if kinds.in_pairs:
                wants = accepts[first] * (cover[first] == is_made) & ~wanted[place]
                saved = saves[first]
            else:
                wants = (accepts[first] & accepts[last]) * (accepts[first] & bits[last] != 0)
                saved = saves[first] * (cover[first] == is_made) + saves[last] * (cover[last] == is_made)
            wanted[place] |= wants
            adds[place] -= (wants & kind_bits != 0) * saved
            near_matches.append(NearMatch(place, others, (wants != 0) & ~is_made, saved))
    adds += (wanted[:, None] & kind_bits == 0) * kinds.points[:-1, None]
    return adds, near_matches
