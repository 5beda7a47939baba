"""The fast scorer's pairs and lines. Layouts are arrays of kinds, [place, layout].

A card is in one pair at most. A line is three or more cards, and lines may cross each other and pairs.
"""

from typing import NamedTuple

import numpy as np

from golfcards.players.expert.card_kinds import BITS, REAL, Array, Kinds, share_a_kind
from golfcards.rules.games import Places


class Matches(NamedTuple):
    pairs: list[Array]  # for each of the rules' pairs, [layout]: whether it is made
    lines: list[Array]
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
    accepts, bits = kinds.accepts[cards], kinds.bit[cards]
    cover, contested = np.zeros(cards.shape, np.int8), np.zeros(cards.shape[1], np.bool_)
    fits = [share_a_kind(accepts[a], bits[b]) for a, b in kinds.pairs]
    pairs = [np.zeros_like(contested) for _ in fits]
    # Plain pairs come first, so that a wild card is kept for a card that needs it.
    for allowed in (~kinds.wild[cards], None) if kinds.wild.any() else (None,):
        for is_made, fit, (a, b) in zip(pairs, fits, kinds.pairs, strict=True):
            pair = fit & (cover[a] + cover[b] == 0)
            if allowed is not None:
                pair &= allowed[a] & allowed[b]
            is_made |= pair
            cover[a] += pair
            cover[b] += pair
    lines = [share_a_kind(_joining(accepts, bits, line[:-1]), bits[line[-1]]) for line in kinds.lines]
    for is_made, line in zip(lines, kinds.lines, strict=True):
        for place in line:
            cover[place] += is_made
    counted = kinds.points[cards] * (cover == 0)
    if kinds.pair_points.any():
        for is_made, (a, b) in zip(pairs, kinds.pairs, strict=True):
            counted[[a, b]] += is_made * kinds.pair_table[cards[a], cards[b]] / 2
    if kinds.pairings_differ:
        contested = np.any([fit & ~is_made for fit, is_made in zip(fits, pairs, strict=True)], axis=0)
    return Matches(pairs, lines, cover, counted, contested)


def match_gains(kinds: Kinds, cards: Array, matches: Matches) -> tuple[Array, list[NearMatch]]:
    """What each kind of card would add at each place, [place, kind, layout].

    It has no thought for bonuses, nor for a card that is in a pair and a line at once.
    """
    points, accepts, bits, cover = kinds.points[cards], kinds.accepts[cards], kinds.bit[cards], matches.cover
    kind_bits, saved_in_a_pair = kinds.bit[:-1, None], points - kinds.pair_points[cards]
    adds = np.zeros((len(cards), kinds.unknown, cards.shape[1]), REAL)
    wanted = np.zeros(cards.shape, BITS)
    near_matches = []
    for group, is_made in zip(kinds.groups, matches.pairs + matches.lines, strict=True):
        for place in group:
            others = tuple(other for other in group if other != place)
            in_no_other_match = [cover[other] == is_made for other in others]
            if len(others) == 1:
                wants = (accepts[others[0]] * in_no_other_match[0]) & ~wanted[place]
                saved = saved_in_a_pair[others[0]]
            else:
                wants = _joining(accepts, bits, others)
                saved = sum(
                    points[other] * free for other, free in zip(others, in_no_other_match, strict=True)
                )
            wanted[place] |= wants
            adds[place] -= share_a_kind(wants, kind_bits) * saved
            near_matches.append(NearMatch(place, others, (wants != 0) & ~is_made, saved))
    adds += ~share_a_kind(wanted[:, None], kind_bits) * kinds.points[:-1, None]
    return adds, near_matches


def _joining(accepts: Array, bits: Array, places: Places) -> Array:
    """[layout]: the bits of the kinds that match all these cards, or none unless they match each other."""
    joining: Array = accepts[places[0]]
    for place in places[1:]:
        joining = (joining & accepts[place]) * share_a_kind(joining, bits[place])
    return joining
