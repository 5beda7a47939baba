"""Common sense that overrules the network, which can misjudge rules far from any that it was trained on."""

import numpy as np

from golfcards.engine.moves import DISCARD, DRAW, KNOCK
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.draw_odds import PROMISE
from golfcards.players.expert.features import Features
from golfcards.players.expert.situation import Situation

_AT_LEAST = 0.1  # the share of a plain advantage that is sure to last
_LESS_AGAINST_A_DISCARD = 0.3  # units: one card's chance of a pair can make up for little
_EARLY_TURNS, _EARLY_KNOCK, _LATER_KNOCK = 3, 0.12, 0.05  # turns, and units against one opponent
_SHORTER_HOLE = 0.35  # units against one opponent, as tests.benchmarks.coach measures it


def ordered(kinds: Kinds, candidates: Candidates, features: Features, forecast: Array) -> Array:
    """The forecast, but with no candidate above one that is plainly better.

    That is one which leaves as many cards face down, unseen and locked, and has a higher lead now, by
    more than matches to come, or the discard left behind, could make up for.
    """
    plain = features.lead
    counted = (candidates.face_up, candidates.cards == kinds.unknown, candidates.locked)
    pace = sum(flags.sum(0) << 4 * at for at, flags in enumerate(counted))
    pace = pace + (candidates.having(DRAW) * 1 + candidates.having(KNOCK) * 2 << 12)
    # Axis 0 is the better candidate, and axis 1 the worse.
    comparable = (pace[:, None] == pace) & candidates.legal[:, None]
    if kinds.groups and not kinds.in_pairs:
        promise = features.own_places[PROMISE].sum(0)
        comparable &= promise[:, None] >= promise - 0.01
    discards = candidates.having(DISCARD) & (kinds.rules.match == "column")
    leeway = _leeway(kinds) - _LESS_AGAINST_A_DISCARD * (discards[:, None] | discards)
    advantage = plain[:, None] - plain - leeway - 1.5 * np.maximum(features.feed[:, None] - features.feed, 0)
    limits = np.where(comparable & (advantage > 1e-3), forecast[:, None] - _AT_LEAST * advantage, np.inf)
    limited: Array = np.minimum(forecast, limits.min(0))
    return limited


def for_knocking(kinds: Kinds, now: Situation, candidates: Candidates) -> Array:
    """The networks learned among careless players too, and so expect too much from playing on."""
    correction = np.where(now.turns <= _EARLY_TURNS, _EARLY_KNOCK, _LATER_KNOCK) / (kinds.players - 1)
    added: Array = candidates.having(KNOCK) * correction
    return added


def score_for_knocking(kinds: Kinds) -> float:
    """Knocking sooner than the networks learned to leaves every score higher than they forecast."""
    return kinds.rules.knock * _SHORTER_HOLE / (kinds.players - 1)


def is_useless(kinds: Kinds, own: Array, card: int, draw: Array, closes: bool) -> bool:
    """Whether a discard that gains nothing at once is also no better than a draw in any other way."""
    points = kinds.points[:-1]
    if kinds.rules.magic_score is not None or not kinds.understood:
        return False
    if kinds.groups and (kinds.wild[card] or (kinds.accepts[own] & kinds.bit[card]).any()):
        return False
    if kinds.has_bonuses and (kinds.same_rank[own] & kinds.bit[card]).any():
        return False
    # To close with, a sure card can be better than a gamble, unless it is the worst there is.
    return bool(points[card] >= (points.max() if closes else points @ draw))


def most_learnt(kinds: Kinds, chances: Array) -> float:
    """Generously, the points that seeing one card can save: by how much it tends to exceed the mean."""
    points = kinds.points[:-1]
    return 1.25 * float(np.maximum(points - points @ chances, 0) @ chances) * kinds.unit


def _leeway(kinds: Kinds) -> float:
    """The most, in units, that these rules might give back for a higher layout."""
    rules = kinds.rules
    bonus = min([0, *(shape.points for shape in kinds.shape_bonuses), *(n for _, n in kinds.set_bonuses)])
    misprint = max(rules.closer_reward_points, 0) / kinds.unit if rules.closer_reward == "add" else 0
    matches = (
        0.55 * bool(kinds.groups) + 2 * bool(kinds.wild.any()) - float(kinds.pair_points.min()) - bonus / 2
    )
    magic = (rules.magic_score or 0) / kinds.unit / 2
    return matches + magic + misprint + 1.5 * rules.jack_skips
