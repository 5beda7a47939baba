"""Common sense that overrules the network, which can misjudge rules far from any that it was trained on."""

import numpy as np

from golfcards.engine.moves import DISCARD, DRAW, KNOCK
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import Array, Kinds, share_a_kind
from golfcards.players.expert.draw_odds import PROMISE
from golfcards.players.expert.features import Features

_AT_LEAST = 0.1  # the share of a plain advantage that is sure to last
_FEED_AT_MOST = 1.5  # times what the next player gains at once from a discard
_LOOK_AT_MOST = 1.25  # times what a card tends to exceed the mean by
# In units, the most that each of these can give back for a higher layout.
_FOR_MATCHES, _FOR_WILD_CARDS, _FOR_A_SKIP = 0.55, 2, 1.5
_LESS_AGAINST_A_DISCARD = 0.3  # one card's chance of a pair can make up for little


def ordered(kinds: Kinds, candidates: Candidates, features: Features, forecast: Array) -> Array:
    """The forecast, but with no candidate above one that is plainly better.

    That is one which has got as far, and has a higher lead now by more than matches to come, or the discard
    left behind, could make up for. In the tables here, axis 0 is the better candidate and axis 1 the worse.
    """
    comparable = _as_far_on(kinds, candidates) & candidates.legal[:, None]
    if kinds.lines:
        promise = features.own_places[PROMISE].sum(0)
        comparable &= promise[:, None] >= promise - 0.01
    discards = candidates.having(DISCARD) & (kinds.rules.match == "column")
    leeway = _leeway(kinds) - _LESS_AGAINST_A_DISCARD * (discards[:, None] | discards)
    feeds_more = np.maximum(features.feed[:, None] - features.feed, 0)
    advantage = features.lead[:, None] - features.lead - leeway - _FEED_AT_MOST * feeds_more
    limits = np.where(comparable & (advantage > 1e-3), forecast[:, None] - _AT_LEAST * advantage, np.inf)
    limited: Array = np.minimum(forecast, limits.min(0))
    return limited


def is_useless(kinds: Kinds, own: Array, card: int, draw: Array, closes: bool) -> bool:
    """Whether a discard that gains nothing at once is also no better than a draw in any other way."""
    points = kinds.points[:-1]
    if kinds.rules.magic_score is not None or not kinds.understood:
        return False
    if kinds.groups and (kinds.wild[card] or share_a_kind(kinds.accepts[own], kinds.bit[card]).any()):
        return False
    if kinds.has_bonuses and share_a_kind(kinds.same_rank[own], kinds.bit[card]).any():
        return False
    # To close with, a sure card can be better than a gamble, unless it is the worst there is.
    return bool(points[card] >= (points.max() if closes else points @ draw))


def most_learnt(kinds: Kinds, chances: Array) -> float:
    """Generously, the points that seeing one card can save."""
    points = kinds.points[:-1]
    return _LOOK_AT_MOST * float(np.maximum(points - points @ chances, 0) @ chances) * kinds.unit


def _as_far_on(kinds: Kinds, candidates: Candidates) -> Array:
    """Which two leave as many cards face up, unseen and locked, and are alike in drawing and in knocking."""
    counts = [
        each.sum(0) for each in (candidates.face_up, candidates.cards == kinds.unknown, candidates.locked)
    ]
    alike: Array = np.ones((len(candidates.lines), *candidates.legal.shape), np.bool_)
    for measure in (*counts, candidates.having(DRAW), candidates.having(KNOCK)):
        alike &= measure[:, None] == measure
    return alike


def _leeway(kinds: Kinds) -> float:
    """The most, in units, that these rules might give back for a higher layout."""
    rules = kinds.rules
    bonuses = [each.points for each in kinds.shape_bonuses] + [each.points for each in kinds.set_bonuses]
    matches = _FOR_MATCHES * bool(kinds.groups) + _FOR_WILD_CARDS * bool(kinds.wild.any())
    prizes = (
        -float(kinds.pair_points.min()) - min([0, *bonuses]) / 2 + (rules.magic_score or 0) / kinds.unit / 2
    )
    # Where a winning knock adds points, losing it can be the cheaper.
    cost_of_winning = max(rules.closer_reward_points, 0) / kinds.unit if rules.closer_reward == "add" else 0
    return matches + prizes + cost_of_winning + _FOR_A_SKIP * rules.jack_skips
