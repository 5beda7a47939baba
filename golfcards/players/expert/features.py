"""The network's inputs. They speak of points, chances and turns, never of ranks, so any rules fit them.

A change here, or in `rule_features`, `draw_odds` or `inference`, means training again.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from golfcards.engine.moves import DRAW, KNOCK
from golfcards.players.expert import inference, rule_features
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.draw_odds import (
    ESTIMATE,
    FACE_DOWN,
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

_LIMIT = 6
_HORIZON = 8  # turns


class TableOdds(NamedTuple):
    """Everything but the mover's own layout."""

    draw: Array  # [kind, batch]: chances
    buried: Array
    others: Prospects  # layout 0 is the next seat
    following: Array  # [batch]: which of the others plays next
    feeds: Array  # [2, kind or unknown, batch]: their gain from a discard, anywhere and at a fresh place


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


class TurnEnd(NamedTuple):
    """[candidate, batch]."""

    goes_out: Array
    closes: Array  # the mover is the first to knock or go out
    ends: Array  # the hole ends at once


def still_to_play(kinds: Kinds, now: Situation) -> Array:
    """[other seat, batch]: who may have another turn."""
    before_closer = (now.closer == NO_CLOSER) | (np.arange(1, kinds.players)[:, None] < now.closer)
    playing: Array = ~now.out[1:] & before_closer
    return playing


def turn_end(kinds: Kinds, now: Situation, candidates: Candidates) -> TurnEnd:
    rules, open_hole = kinds.rules, now.closer == NO_CLOSER
    goes_out, knocks = np.asarray(candidates.face_up.all(0)), candidates.having(KNOCK)
    closes = open_hole & (knocks | goes_out & (rules.ending != "all_out"))
    ends = goes_out & (rules.ending == "first_out") | knocks & rules.knock_ends_hole
    ends |= (goes_out | knocks | ~open_hole) & ~still_to_play(kinds, now).any(0)
    if rules.stock_out == "end":
        ends |= now.stock_size - candidates.having(DRAW) <= 0
    return TurnEnd(goes_out, closes, ends)


def table_odds(kinds: Kinds, now: Situation) -> TableOdds:
    layouts = Layouts(*(np.ascontiguousarray(field[1:].swapaxes(0, 1)) for field in now[:5]))
    secret = (layouts.cards == kinds.unknown) & layouts.owner_saw
    kept: Array | float = 0.0
    if secret.any():
        held = inference.likelihood(kinds, now.ceilings[1:].swapaxes(0, 1)) * _chances(kinds, now.buried)
        held /= held.sum(2, keepdims=True)
        kept = np.einsum("plkb,plb->kb", held, secret.astype(REAL))
    draw = _chances(kinds, np.maximum(now.stock - kept, 0.2 * now.stock))
    same = np.array_equal(now.stock, now.buried)
    beliefs = buried = draw if same else _chances(kinds, np.maximum(now.buried - kept, 0.2 * now.buried))
    if secret.any():
        beliefs = np.where(secret[:, :, None], held, buried).swapaxes(1, 2)
    others = prospects(kinds, layouts, draw, beliefs)
    following, batch = now.out[1:].argmin(0), np.arange(len(now.top))
    gains = np.stack([others.best[:, following, batch], others.best_fresh[:, following, batch]])
    gains[0] = np.maximum(gains[0] - 0.2, 0)
    feeds = np.concatenate([gains, (gains * buried).sum(1, keepdims=True)], axis=1)
    return TableOdds(draw, buried, others, following, feeds)


def describe(kinds: Kinds, now: Situation, table: TableOdds, candidates: Candidates) -> Features:
    rules, others, batch = kinds.rules, table.others, np.arange(len(now.top))
    known = candidates.cards != kinds.unknown
    layouts = Layouts(candidates.cards, candidates.face_up, known, now.opened[0][:, None], candidates.locked)
    own = prospects(kinds, layouts, table.draw, table.buried)
    own.places[-1] = table.feeds[0].take(candidates.cards * len(batch) + batch)
    drawing, knocking = candidates.having(DRAW), candidates.having(KNOCK)

    goes_out, closes, ends = turn_end(kinds, now, candidates)
    open_hole, alone, to_play = now.closer == NO_CLOSER, now.out[1:].all(0), still_to_play(kinds, now).sum(0)
    last = ends | goes_out | knocking | ~open_hole

    # The threat is the closer, or else whoever looks nearest to closing.
    urgency = others.face_down + others.estimate / 2 + 99 * now.out[1:]
    threat = np.where(open_hole, urgency.argmin(0), now.closer - 1)
    mean, lowest, highest = others.estimate.mean(0), others.estimate.min(0), others.estimate.max(0)
    theirs = others.estimate[threat, batch]
    rest = np.where(np.arange(kinds.players - 1)[:, None] == threat, 99, others.estimate).min(0)
    doubt = own.doubt + others.doubt[others.estimate.argmin(0), batch]
    spread = np.sqrt(doubt + REAL(0.002) + REAL(0.1) * ~ends)
    my_chance, my_closing = _closing(kinds, now, own.estimate, lowest, highest, spread)
    their_chance, their_closing = _closing(
        kinds, now, theirs, np.minimum(rest, own.estimate), np.maximum(highest, own.estimate), spread
    )
    their_closing /= kinds.players - 1
    score = own.estimate + closes * my_closing
    lead = mean + ~open_hole * their_closing - score
    score = score + REAL(rules.lowest_bonus / kinds.players / kinds.unit)  # somebody is sure to get it

    passed_on = ~(drawing | ends)
    feed, fresh_feed = (feeds.take(candidates.top * len(batch) + batch) * passed_on for feeds in table.feeds)
    gap = others.estimate[table.following, batch] - own.estimate
    nearly_out = others.face_down[table.following, batch] == 1
    wanted = np.maximum(own.best - 0.3, 0)
    own_features = (
        *own.summary,
        *(3 * np.einsum("klb,kb->lb", wanted, supply) for supply in _supply(kinds, now, table)),
        *(drawing, knocking, goes_out, closes, ends, last),
        (mean - own.estimate) / 2,
        np.tanh(lowest - own.estimate),
        np.tanh(theirs - own.estimate),
        *(my_chance, my_closing / 2, their_chance, their_closing / 2),
        closes * my_closing / 2,
        feed,
        fresh_feed,
        nearly_out * passed_on * np.maximum(fresh_feed - gap, 0),
        nearly_out * ~ends * (np.maximum(table.feeds[1, :-1, None] - gap, 0) * table.draw[:, None]).sum(0),
        (own.face_down == 1)
        * ~last
        * np.einsum("klb,kb->lb", np.maximum(own.best_fresh + gap, 0), table.draw),
        kinds.points[candidates.top] * passed_on,
        (candidates.top == kinds.unknown) & passed_on,
        kinds.skips[candidates.top] * candidates.discards(),
        *_turns_left(kinds, now, candidates, ~last),
        (own.places[WORTH] * candidates.locked).sum(0) / 2,
        *(rule_features.fills_a_place_a_turn(kinds) * each for each in (own.estimate / 2, own.face_down / 2)),
        rules.must_swap * 3 * np.einsum("klb,kb->lb", np.minimum(own.best, 0), table.draw),
        rules.reveal_before_last_turn * closes * others.face_down.mean(0) / 2,
        rules.reveal_before_last_turn * ~last * own.summary[UNSEEN],
        # What plenty of turns would bring, where nobody can be stopped.
        *(
            rule_features.plays_on(kinds) * ~last * each
            for each in (1, own.estimate / 2, ~now.limited, alone)
        ),
    )
    table_features = (
        *(feature[table.following, batch] for feature in others.summary),
        *(others.summary[index][threat, batch] for index in (ESTIMATE, FACE_DOWN, ONE_LEFT, UNSEEN, UPSIDE)),
        *(mean / 3, lowest / 3, others.face_down.mean(0) / 4, others.summary[UPSIDE].mean(0)),
        np.log1p((~now.out[1:] / np.maximum(others.face_down, 1) ** 2).sum(0)),
        *(~open_hole, alone, now.out[1:].mean(0), to_play / (kinds.players - 1)),
        *(np.minimum(now.turns, 40) / 15, 0.6**now.turns, np.clip(now.turns - 16, 0, 24) / 10),
        *(
            np.exp(-now.stock_size / (kinds.players * rounds)) * (rules.stock_out == "end")
            for rounds in (2, 8)
        ),
        np.minimum(now.stock_size, 100) / 50,
        3 * (kinds.points[:-1] @ table.draw - kinds.mean),
        _prize(kinds, now),
        *rule_features.of(kinds),
        (now.stock != now.buried).any(0),  # the discards have been reshuffled
    )
    next_places = others.places[:, :, table.following, batch]
    next_places[-1] = 0
    return Features(
        own.places,
        _stacked(own_features, lead.shape),
        next_places,
        _stacked(table_features, batch.shape),
        *(lead, score, own.estimate, feed),
    )


def _turns_left(kinds: Kinds, now: Situation, candidates: Candidates, goes_on: Array) -> tuple[Array, ...]:
    """How near the limit on turns is: by the turns had, and by those that each candidate still needs.

    All are 0 while it is far off, as they are for a player who is under no limit.
    """
    horizon, applies = np.minimum(now.patience, _HORIZON), now.limited & goes_on
    nearness = np.clip(1 - (now.patience - now.most_turns) / horizon, 0, 2)
    overdue = soonest_end(kinds, now, candidates.face_up) - now.patience
    return nearness * applies, np.clip(overdue + 3, 0, 8) / 4 * applies, np.clip(overdue, 0, 4) / 2 * applies


def _chances(kinds: Kinds, counts: Array) -> Array:
    counts = counts + 1e-6 * kinds.counts[:, None]
    chances: Array = counts / counts.sum(0)
    return chances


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


def _stacked(features: Sequence[Any], shape: tuple[int, ...]) -> Array:
    stack = np.empty((len(features), *shape), REAL)
    for index, feature in enumerate(features):
        stack[index] = feature
    return np.clip(stack, -_LIMIT, _LIMIT, out=stack)
