"""Who sits at the training tables: the network itself, and people-like players with random habits."""

from typing import NamedTuple, Protocol

import numpy as np

from golfcards.engine.moves import DRAW, KNOCK, Verb
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.draw_odds import PLACE_FEATURES, Layouts, prospects
from golfcards.players.expert.features import Features, describe, table_odds
from golfcards.players.expert.network import Network
from golfcards.players.expert.pace import brings_the_end_nearer, impatience
from golfcards.players.expert.situation import Situation

MOST_PLACES = 10
_ILLEGAL = -1e6
_TRACE = 0.6  # the lambda of TD(lambda)


class Seat(Protocol):
    def choose(self, at: Array, now: Situation, candidates: Candidates, card: Array) -> Array:
        """The index of a candidate for each of these tables. `card` is the one that could be swapped in."""


class _Step(NamedTuple):
    at: Array
    inputs: Array  # [table, input]
    base: Array  # [lead or score, table]
    played: Array  # the forecast for the candidate played
    best: Array  # and for the one that it would have played without exploring


class Learner:
    def __init__(self, kinds: Kinds, network: Network, rng: np.random.Generator, exploring: float) -> None:
        self.kinds, self.network, self.rng, self.exploring = kinds, network, rng, exploring
        self.steps: list[_Step] = []

    def choose(self, at: Array, now: Situation, candidates: Candidates, card: Array) -> Array:
        features = describe(self.kinds, now, table_odds(self.kinds, now), candidates)
        forecast = self.network.forecast(features)
        worth = np.where(candidates.legal, forecast.lead - _markdown(self.kinds, now, candidates), _ILLEGAL)
        best = worth.argmax(0)
        if not self.exploring:
            return np.asarray(best)
        # Mostly near misses, but blunders too, since the coach must price them.
        heat = self.rng.choice(
            [0, 0.08, 0.6], len(at), p=[1 - 4 * self.exploring, 3 * self.exploring, self.exploring]
        )
        played: Array = (worth + heat * self.rng.gumbel(size=worth.shape)).argmax(0)
        batch = np.arange(len(at))
        values, base = np.stack(forecast[:2]), np.stack([features.lead, features.score])
        inputs = _inputs(features, played)
        self.steps.append(
            _Step(at, inputs, base[:, played, batch], values[:, played, batch], values[:, best, batch])
        )
        return played

    def examples(self, lead: Array, score: Array) -> tuple[Array, Array]:
        """Inputs and targets, given how each table ended. What exploring cost is left out of the targets."""
        traced, final = np.stack([lead, score]), lead.copy()
        targets = []
        for step in reversed(self.steps):
            unfinished = np.isnan(final[step.at])  # its last forecast stands in for its result
            traced[:, step.at[unfinished]] = step.played[:, unfinished]
            final[step.at[unfinished]] = step.played[0, unfinished]
            target, surprise = traced[:, step.at], final[step.at] - step.played[0]
            targets.append(np.vstack([target - step.base, 1.25 * np.abs(surprise)]).T)
            traced[:, step.at] = step.best + _TRACE * (target - step.played)
            final[step.at] = step.best[0] + surprise
        return np.vstack([step.inputs for step in reversed(self.steps)]), np.vstack(targets)


def _markdown(kinds: Kinds, now: Situation, candidates: Candidates) -> Array:
    marks: Array = impatience(kinds, now, now.turns) * ~brings_the_end_nearer(kinds, now, candidates)
    return marks


def _inputs(features: Features, played: Array) -> Array:
    batch = np.arange(len(played))
    places = np.zeros((len(played), 2, MOST_PLACES, PLACE_FEATURES), REAL)
    size = features.next_places.shape[1]
    places[:, 0, :size] = features.own_places[:, :, played, batch].T
    places[:, 1, :size] = features.next_places.T
    return np.hstack([places.reshape(len(played), -1), features.own[:, played, batch].T, features.table.T])


class RuleOfThumb:
    """Looks one swap ahead, with thresholds drawn afresh for every table."""

    def __init__(self, kinds: Kinds, count: int, rng: np.random.Generator) -> None:
        self.kinds = kinds
        self.takes_for = rng.uniform(0.1, 0.7, count)
        self.likes_turning_up = rng.uniform(-0.2, 0.3, count)
        self.knocks_at = kinds.rules.grid.size * (
            kinds.mean - rng.uniform(0.5, 1.1, count) * kinds.variance**0.5
        )
        self.tires_by = rng.uniform(0, 0.1, count)
        self.minds_the_score = rng.random(count) < 0.4

    def choose(self, at: Array, now: Situation, candidates: Candidates, card: Array) -> Array:
        kinds, batch = self.kinds, np.arange(len(at))
        chances = np.tile((kinds.counts / kinds.counts.sum())[:, None], len(at))
        table = prospects(kinds, Layouts(*(field.swapaxes(0, 1) for field in now[:5])), chances, chances)
        own, lowest = table.estimate[0], table.estimate[1:].min(0)
        worth = np.zeros(candidates.legal.shape)
        for index, line in enumerate(candidates.lines):
            move = next((move for move in line if move.places), line[0])
            if move.verb is Verb.SWAP:
                gain = table.gains[move.place, card, 0, batch]
                goes_out_behind = (
                    candidates.face_up[:, index].all(0) & (own - gain > lowest) & (now.closer < 0)
                )
                worth[index] = gain + self.likes_turning_up[at] * ~now.owner_saw[0, move.place]
                worth[index] -= goes_out_behind * self.minds_the_score[at]
            elif move == DRAW:
                worth[index] = self.takes_for[at]
            if KNOCK in line:
                worth[index] += np.where(own < self.knocks_at[at] + self.tires_by[at] * now.turns, 9, -9)
        worth -= 3 * _markdown(kinds, now, candidates)
        return np.asarray(np.where(candidates.legal, worth, _ILLEGAL).argmax(0))
