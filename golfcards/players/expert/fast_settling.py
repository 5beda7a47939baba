"""From layout totals to a hole's scores, for many holes at once. In points, [seat, ...]."""

import numpy as np

from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.rules.rules import Rules
from golfcards.rules.settling import hole_scores


def settled(kinds: Kinds, totals: Array, closer: int | None) -> Array:
    """Without paid looks."""
    rules = kinds.rules
    if not kinds.understood:
        distinct, copies = np.unique(totals.reshape(len(totals), -1).T, axis=0, return_inverse=True)
        real = np.array([hole_scores(rules, each, closer) for each in distinct.tolist()])
        return real[copies.ravel()].T.reshape(totals.shape)
    scores = totals.copy()
    if closer is not None:
        scores[closer] = _closer_score(rules, totals, closer) + rules.closer_bonus
    if rules.lowest_bonus:
        scores += rules.lowest_bonus * (scores == scores.min(0))
    if rules.tie_penalty:
        scores += rules.tie_penalty * np.array([(scores == own).sum(0) > 1 for own in scores])
    return scores


def succeeds(rules: Rules, totals: Array, closer: int) -> Array:
    lowest_other = np.delete(totals, closer, axis=0).min(0)
    succeeded: Array = totals[closer] < lowest_other + rules.closer_wins_ties
    return succeeded


def _closer_score(rules: Rules, totals: Array, closer: int) -> Array:
    own = totals[closer]
    rewarded = {
        "none": own,
        "zero": np.minimum(own, 0),
        "add": own + rules.closer_reward_points,
        "minus_players": own - len(totals),
    }[rules.closer_reward]
    penalised = {
        "none": own,
        "add": own + rules.closer_penalty_points,
        "double": own * 2,
        "double_plus_five": own * 2 + 5,
        "highest": totals.max(0),
    }[rules.closer_penalty]
    score: Array = np.where(succeeds(rules, totals, closer), rewarded, np.maximum(own, penalised))
    return score
