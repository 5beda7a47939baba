"""Scores many layouts at once, and says what any card would add at any place.

Layouts are arrays of kinds, [place, layout]. Totals are those of the real scorer, which is asked wherever
a card could join more than one pair or bonus, and under any option that `known_options` does not name.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.fast_bonuses import bonus_change
from golfcards.players.expert.fast_matches import Matches, NearMatch, find_matches, match_gains
from golfcards.rules.scoring import score_layout
from golfcards.rules.settling import hole_scores


class Scored(NamedTuple):
    total: Array  # [layout]; unknown cards count nothing
    matched: Array  # [place, layout]
    adds: Array  # [place, kind, layout]: about the total with that card there, less that with none there
    near_matches: list[NearMatch]


def score(kinds: Kinds, cards: Array) -> Scored:
    matches = find_matches(kinds, cards)
    adds, near_matches = match_gains(kinds, cards, matches)
    if kinds.beyond_plain_matches:
        adds = _by_trying_every_card(kinds, cards)
    total, doubtful = _first_fit(kinds, cards, matches)
    if doubtful.any():
        total[doubtful] = _real_totals(kinds, *_distinct(kinds, cards[:, doubtful]))
    return Scored(total, matches.cover > 0, adds, near_matches)


def totals(kinds: Kinds, cards: Array, most_checks: int) -> Array:
    """[place, row, guess] to [row, guess]. The guesses of a row are in random order.

    If more than `most_checks` layouts need the real scorer, it gets the first of each row, and the rest of
    the row are corrected by the mean of what it found.
    """
    flat = cards.reshape(len(cards), -1)
    rough, doubtful = (each.reshape(cards.shape[1:]) for each in first_fit(kinds, flat))
    if not doubtful.any():
        return rough
    checked, (distinct, copies) = doubtful, _distinct(kinds, cards[:, doubtful])
    if distinct.shape[1] > most_checks:
        checked = doubtful & (doubtful.cumsum(1) <= max(1, most_checks // doubtful.any(1).sum()))
        distinct, copies = _distinct(kinds, cards[:, checked])
    error = np.zeros_like(rough)
    error[checked] = _real_totals(kinds, distinct, copies) - rough[checked]
    mean = error.sum(1, keepdims=True) / np.maximum(checked.sum(1, keepdims=True), 1)
    corrected: Array = rough + np.where(doubtful & ~checked, mean, error)
    return corrected


def settled(kinds: Kinds, totals: Array, closer: int | None) -> Array:
    """From layout totals to holes' scores, without paid looks. In points, [seat, ...]."""
    if kinds.understood:
        return np.array(hole_scores(kinds.rules, list(totals), closer))
    # A rule that is not known to work on arrays is given one hole at a time.
    distinct, copies = np.unique(totals.reshape(len(totals), -1).T, axis=0, return_inverse=True)
    scores = np.array([hole_scores(kinds.rules, each, closer) for each in distinct.tolist()])
    return scores[copies.ravel()].T.reshape(totals.shape)


def first_fit(kinds: Kinds, cards: Array) -> tuple[Array, Array]:
    """Each total if pairs and bonuses are taken as they come, and whether the real one may differ."""
    return _first_fit(kinds, cards, find_matches(kinds, cards))


def _first_fit(kinds: Kinds, cards: Array, matches: Matches) -> tuple[Array, Array]:
    total, doubtful = matches.counted.sum(0), matches.contested | (not kinds.understood)
    if kinds.has_bonuses:
        change, possible = bonus_change(kinds, cards, matches)
        total, doubtful = total + change, doubtful | possible
    if (magic := kinds.rules.magic_score) is not None:
        total[(np.rint(total * kinds.unit) == magic) & (cards != kinds.unknown).all(0)] = 0
    return total, doubtful


def _by_trying_every_card(kinds: Kinds, cards: Array) -> Array:
    _, first, copies = np.unique(_keys(kinds, cards), return_index=True, return_inverse=True)
    size, every = len(cards), np.arange(kinds.unknown + 1)[:, None]
    tried = np.where(np.eye(size, dtype=np.bool_)[:, :, None, None], every, cards[:, None, None, first])
    if kinds.wilds_pair_anywhere:  # a wild card takes the first free card, which should be the highest
        order = np.argsort(-kinds.points, kind="stable")
        tried = order[np.sort(np.argsort(order)[tried], axis=0)]
    total = first_fit(kinds, tried.reshape(size, -1))[0].reshape(tried.shape[1:])
    adds: Array = (total[:, :-1] - total[:, -1:]).take(copies, axis=2)
    return adds


def _keys(kinds: Kinds, cards: Array) -> Array:
    keys: Array = (kinds.unknown + 1) ** np.arange(len(cards), dtype=np.int64) @ cards
    return keys


def _distinct(kinds: Kinds, cards: Array) -> tuple[Array, Array]:
    """The different layouts, and which of them each layout is."""
    if kinds.places_are_alike:
        cards = np.sort(cards, axis=0)
    _, first, copies = np.unique(_keys(kinds, cards), return_index=True, return_inverse=True)
    return cards[:, first], copies


def _real_totals(kinds: Kinds, distinct: Array, copies: Array) -> Array:
    real = [_real_total(kinds, tuple(layout)) for layout in distinct.T.tolist()]
    in_units: Array = np.array(real, REAL)[copies] / kinds.unit
    return in_units


@lru_cache(maxsize=8192)
def _real_total(kinds: Kinds, layout: tuple[int, ...]) -> int:
    cards = (*kinds.cards, None)
    return score_layout(kinds.rules, [cards[kind] for kind in layout]).total
