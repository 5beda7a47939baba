"""The network's inputs. They speak of points, chances and turns, never of ranks, so any rules fit them.

The bare numbers only bring each input to about the size of 1. A change here, or in `rule_features`,
`table_odds`, `draw_odds` or `inference`, means training again.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from golfcards.engine.moves import DRAW, KNOCK
from golfcards.players.expert import rule_features
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.draw_odds import (
    ESTIMATE,
    FACE_DOWN,
    FEED,
    ONE_LEFT,
    UNSEEN,
    UPSIDE,
    WORTH,
    Layouts,
    Prospects,
    prospects,
)
from golfcards.players.expert.pace import soonest_end
from golfcards.players.expert.situation import LARGEST_POT, NO_CLOSER, Situation
from golfcards.players.expert.table_odds import TableOdds
from golfcards.players.expert.turn_end import TurnEnd, still_to_play, turn_end

Inputs = Sequence[Any]  # each is a number or an array

_LARGEST_INPUT = 6
_HORIZON = 8  # turns
_LEFT_OUT = 99  # units: more than any layout, so that its seat is never the least
_LEAST_VARIANCE, _VARIANCE_OF_A_TURN = REAL(0.002), REAL(0.1)


class Features(NamedTuple):
    own_places: Array  # [feature, place, candidate, batch]
    own: Array  # [feature, candidate, batch]
    next_places: Array  # [feature, place, batch]
    table: Array  # [feature, batch]
    # The network adds what is still to come to these two, which are [candidate, batch].
    lead: Array  # the others' mean score less the mover's, if the hole ended now
    score: Array
    estimate: Array  # the mover's layout alone
    feed: Array  # what the next player would gain from the discard


class _Standing(NamedTuple):
    """The mover's layouts against the others', if the hole ended now. Own fields are [candidate, batch]."""

    own: Prospects
    end: TurnEnd
    threat: Array  # [batch]: the closer, or else whichever of the others looks nearest to closing
    threat_estimate: Array
    chance: Array  # that the mover would succeed as the closer
    closing: Array  # what the mover could expect that to add to their score
    threat_chance: Array
    threat_closing: Array  # what it would add to the others' mean


def describe(kinds: Kinds, now: Situation, table: TableOdds, candidates: Candidates) -> Features:
    standing, batch = _standing(kinds, now, table, candidates), np.arange(len(now.top))
    own, others = standing.own, table.others
    score = own.estimate + standing.end.closes * standing.closing
    lead = others.estimate.mean(0) + (now.closer != NO_CLOSER) * standing.threat_closing - score
    score = score + REAL(kinds.rules.lowest_bonus / kinds.players / kinds.unit)  # somebody is sure to get it

    own.places[FEED] = _for_each(candidates.cards, table.feeds)
    next_places = others.places[:, :, table.following, batch]
    next_places[FEED] = 0
    passed_on = ~(candidates.having(DRAW) | standing.end.ends)  # the next player may take the top discard
    feed = _for_each(candidates.top, table.feeds) * passed_on
    last = _is_last_turn(now, candidates, standing.end)
    own_features = (
        *_of_the_layout(kinds, now, table, own),
        *(candidates.having(DRAW), candidates.having(KNOCK), *standing.end, last),
        *_of_the_lead(standing, others),
        feed,
        *_of_the_race(table, candidates, standing, passed_on, last),
        *_of_the_discard(kinds, candidates, passed_on),
        *_turns_left(kinds, now, candidates, ~last),
        *_under_some_rules(kinds, now, table, standing, candidates, last),
    )
    return Features(
        own_places=own.places,
        own=_stacked(own_features, lead.shape),
        next_places=next_places,
        table=_stacked(_of_the_table(kinds, now, table, standing.threat), batch.shape),
        lead=lead,
        score=score,
        estimate=own.estimate,
        feed=feed,
    )


def _standing(kinds: Kinds, now: Situation, table: TableOdds, candidates: Candidates) -> _Standing:
    others, batch = table.others, np.arange(len(now.top))
    known = candidates.cards != kinds.unknown
    layouts = Layouts(candidates.cards, candidates.face_up, known, now.opened[0][:, None], candidates.locked)
    own, end = prospects(kinds, layouts, table.draw, table.buried), turn_end(kinds, now, candidates)

    far_from_closing = others.face_down + others.estimate / 2 + _LEFT_OUT * now.out[1:]
    threat = np.where(now.closer == NO_CLOSER, far_from_closing.argmin(0), now.closer - 1)
    is_threat, threat_estimate = (
        np.arange(kinds.players - 1)[:, None] == threat,
        others.estimate[threat, batch],
    )
    lowest, highest = others.estimate.min(0), others.estimate.max(0)
    lowest_of_the_rest = np.minimum(np.where(is_threat, _LEFT_OUT, others.estimate).min(0), own.estimate)
    doubt = own.doubt + others.doubt[others.estimate.argmin(0), batch]
    spread = np.sqrt(doubt + _LEAST_VARIANCE + _VARIANCE_OF_A_TURN * ~end.ends)
    chance, closing = _closing(kinds, now, own.estimate, lowest, highest, spread)
    threat_chance, threat_closing = _closing(
        kinds, now, threat_estimate, lowest_of_the_rest, np.maximum(highest, own.estimate), spread
    )
    threat_closing /= kinds.players - 1
    return _Standing(own, end, threat, threat_estimate, chance, closing, threat_chance, threat_closing)


def _is_last_turn(now: Situation, candidates: Candidates, end: TurnEnd) -> Array:
    last: Array = end.ends | end.goes_out | candidates.having(KNOCK) | (now.closer != NO_CLOSER)
    return last


def _of_the_layout(kinds: Kinds, now: Situation, table: TableOdds, own: Prospects) -> Inputs:
    """Its summary, and what the discards of the player before may do for it."""
    worth_taking = np.maximum(own.best - 0.3, 0)
    return *own.summary, *(3 * _expected(worth_taking, supply) for supply in _supply(kinds, now, table))


def _of_the_lead(standing: _Standing, others: Prospects) -> Inputs:
    estimate = standing.own.estimate
    return (
        (others.estimate.mean(0) - estimate) / 2,
        np.tanh(others.estimate.min(0) - estimate),
        np.tanh(standing.threat_estimate - estimate),
        standing.chance,
        standing.closing / 2,
        standing.threat_chance,
        standing.threat_closing / 2,
        standing.end.closes * standing.closing / 2,
    )


def _of_the_race(
    table: TableOdds, candidates: Candidates, standing: _Standing, passed_on: Array, last: Array
) -> Inputs:
    """By how much the next player, or the mover, could go out ahead on their coming turn."""
    own, following = standing.own, (table.following, np.arange(len(table.following)))
    lead = table.others.estimate[following] - own.estimate
    nearly_out = table.others.face_down[following] == 1
    fresh_feed = _for_each(candidates.top, table.fresh_feeds) * passed_on
    their_lead_by_card = np.maximum(table.fresh_feeds[:-1, None] - lead, 0)
    return (
        fresh_feed,
        nearly_out * passed_on * np.maximum(fresh_feed - lead, 0),
        nearly_out * ~standing.end.ends * _expected(their_lead_by_card, table.draw),
        (own.face_down == 1) * ~last * _expected(np.maximum(own.best_fresh + lead, 0), table.draw),
    )


def _of_the_discard(kinds: Kinds, candidates: Candidates, passed_on: Array) -> Inputs:
    return (
        kinds.points[candidates.top] * passed_on,
        (candidates.top == kinds.unknown) & passed_on,
        kinds.skips[candidates.top] * candidates.discards(),
    )


def _under_some_rules(
    kinds: Kinds, now: Situation, table: TableOdds, standing: _Standing, candidates: Candidates, last: Array
) -> Inputs:
    """Each is 0 unless its rule is in force, so that learning it disturbs no other game."""
    rules, own = kinds.rules, standing.own
    fills_up, plays_on = rule_features.fills_a_place_a_turn(kinds), rule_features.plays_on(kinds) * ~last
    return (
        (own.places[WORTH] * candidates.locked).sum(0) / 2,
        fills_up * own.estimate / 2,
        fills_up * own.face_down / 2,
        rules.must_swap * 3 * _expected(np.minimum(own.best, 0), table.draw),
        rules.reveal_before_last_turn * standing.end.closes * table.others.face_down.mean(0) / 2,
        rules.reveal_before_last_turn * ~last * own.summary[UNSEEN],
        # What plenty of turns would bring, where nobody can be stopped.
        plays_on,
        plays_on * own.estimate / 2,
        plays_on * ~now.limited,
        plays_on * now.out[1:].all(0),
    )


def _of_the_table(kinds: Kinds, now: Situation, table: TableOdds, threat: Array) -> Inputs:
    others, others_out, batch = table.others, now.out[1:], np.arange(len(now.top))
    nearness_to_going_out = ~others_out / np.maximum(others.face_down, 1) ** 2
    stock_ends_it = kinds.rules.stock_out == "end"
    return (
        *(feature[table.following, batch] for feature in others.summary),
        *(others.summary[index][threat, batch] for index in (ESTIMATE, FACE_DOWN, ONE_LEFT, UNSEEN, UPSIDE)),
        others.estimate.mean(0) / 3,
        others.estimate.min(0) / 3,
        others.face_down.mean(0) / 4,
        others.summary[UPSIDE].mean(0),
        np.log1p(nearness_to_going_out.sum(0)),
        now.closer != NO_CLOSER,
        others_out.all(0),
        others_out.mean(0),
        still_to_play(kinds, now).sum(0) / (kinds.players - 1),
        # The turns had: over all, early in the hole, and late in it.
        np.minimum(now.turns, 40) / 15,
        0.6**now.turns,
        np.clip(now.turns - 16, 0, 24) / 10,
        *(stock_ends_it * np.exp(-now.stock_size / (kinds.players * rounds)) for rounds in (2, 8)),
        np.minimum(now.stock_size, 100) / 50,
        3 * (kinds.points[:-1] @ table.draw - kinds.mean),  # how much higher than usual the stock is
        _prize(kinds, now),
        *rule_features.of(kinds),
        (now.stock != now.buried).any(0),  # the discards have been reshuffled
    )


def _for_each(cards: Array, by_kind: Array) -> Array:
    """Looks up cards, [..., batch], in a table that is [kind, batch]."""
    size = cards.shape[-1]
    found: Array = by_kind.take(cards * size + np.arange(size))
    return found


def _expected(by_kind: Array, chances: Array) -> Array:
    """[kind, candidate, batch] and [kind, batch] to [candidate, batch]."""
    mean: Array = np.einsum("klb,kb->lb", by_kind, chances)
    return mean


def _turns_left(kinds: Kinds, now: Situation, candidates: Candidates, goes_on: Array) -> Inputs:
    """How near the limit on turns is: by the turns had, and by those that each candidate still needs.

    All are 0 while it is far off, as they are for a player who is under no limit.
    """
    horizon, applies = np.minimum(now.patience, _HORIZON), now.limited & goes_on
    nearness = np.clip(1 - (now.patience - now.most_turns) / horizon, 0, 2)
    overdue = soonest_end(kinds, now, candidates.face_up) - now.patience
    return nearness * applies, np.clip(overdue + 3, 0, 8) / 4 * applies, np.clip(overdue, 0, 4) / 2 * applies


def _supply(kinds: Kinds, now: Situation, table: TableOdds) -> tuple[Array, Array]:
    """How likely the player before is to discard each kind: from a draw, and from their layout."""
    others = table.others
    unwanted = table.draw * np.clip(1.2 - 4 * others.best[:, -1], 0, 1)
    loose = np.clip(others.places[WORTH, :, -1] - 0.5, 0, 1) / 5
    shown = now.cards[-1][:, None] == np.arange(kinds.unknown)[:, None]
    return unwanted, (shown * loose[:, None]).sum(0)


def _closing(
    kinds: Kinds, now: Situation, own: Array, lowest: Array, highest: Array, spread: Array
) -> tuple[Array, Array]:
    """A closer's rough chance of success, and what they expect from reward, penalty and pot."""
    rules, point = kinds.rules, 1 / kinds.unit
    chance = 0.5 + 0.5 * np.tanh(0.85 * (lowest - own + (rules.closer_wins_ties - 0.5) * point) / spread)
    bonus = rules.closer_bonus * point
    reward = rule_features.fixed_reward(kinds) - (np.maximum(own, 0) if rules.closer_reward == "zero" else 0)
    penalty: Array | float = rule_features.fixed_penalty(kinds)
    if rules.closer_penalty in ("double", "double_plus_five"):
        penalty = np.maximum(own + penalty, 0)
    elif rules.closer_penalty == "highest":
        penalty = np.maximum(highest - own, 0)
    pot = _prize(kinds, now)
    return chance, bonus + chance * (reward - pot) + (1 - chance) * (penalty + pot)


def _prize(kinds: Kinds, now: Situation) -> Array:
    """[batch]: what a closer stands to win or lose. A bonus for the lowest score is played for like a pot."""
    share = kinds.players / (2 * (kinds.players - 1))
    prize: Array = np.minimum((now.pot - kinds.rules.lowest_bonus * share) / kinds.unit, LARGEST_POT)
    return prize


def _stacked(features: Inputs, shape: tuple[int, ...]) -> Array:
    stack = np.empty((len(features), *shape), REAL)
    for index, feature in enumerate(features):
        stack[index] = feature
    return np.clip(stack, -_LARGEST_INPUT, _LARGEST_INPUT, out=stack)
