"""The network as a player at the training tables, and the examples that its holes give."""

from typing import NamedTuple

import numpy as np

from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.draw_odds import PLACE_FEATURES
from golfcards.players.expert.features import Features, describe
from golfcards.players.expert.network import Network
from golfcards.players.expert.pace import less_for_waiting
from golfcards.players.expert.situation import Situation
from golfcards.players.expert.table_odds import table_odds

MOST_PLACES = 10
_ILLEGAL = -1e6
_DEVIATION_OVER_MEAN_ERROR = 1.25  # in a normal distribution
_TRACE = 0.6  # the lambda of TD(lambda)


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
        worth = less_for_waiting(self.kinds, now, candidates, forecast.lead)
        worth = np.where(candidates.legal, worth, _ILLEGAL)
        best = worth.argmax(0)
        if not self.exploring:
            return np.asarray(best)
        # Mostly near misses, but blunders too, since the coach must price them.
        heat = self.rng.choice(
            [0, 0.08, 0.6], len(at), p=[1 - 4 * self.exploring, 3 * self.exploring, self.exploring]
        )
        played: Array = (worth + heat * self.rng.gumbel(size=worth.shape)).argmax(0)
        batch = np.arange(len(at))
        values, base = np.stack([forecast.lead, forecast.score]), np.stack([features.lead, features.score])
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
            targets.append(np.vstack([target - step.base, _DEVIATION_OVER_MEAN_ERROR * np.abs(surprise)]).T)
            traced[:, step.at] = step.best + _TRACE * (target - step.played)
            final[step.at] = step.best[0] + surprise
        return np.vstack([step.inputs for step in reversed(self.steps)]), np.vstack(targets)


def _inputs(features: Features, played: Array) -> Array:
    batch = np.arange(len(played))
    places = np.zeros((len(played), 2, MOST_PLACES, PLACE_FEATURES), REAL)
    size = features.next_places.shape[1]
    places[:, 0, :size] = features.own_places[:, :, played, batch].T
    places[:, 1, :size] = features.next_places.T
    return np.hstack([places.reshape(len(played), -1), features.own[:, played, batch].T, features.table.T])
