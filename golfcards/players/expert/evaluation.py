"""Values candidates in points: counted where the hole ends, and elsewhere forecast by the network."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

import numpy as np

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DRAW
from golfcards.engine.view import View
from golfcards.players.expert import guards
from golfcards.players.expert.candidates import Candidates, standing
from golfcards.players.expert.card_kinds import Array, kinds_of
from golfcards.players.expert.encode_view import situation_of
from golfcards.players.expert.features import describe
from golfcards.players.expert.match_odds import MatchOdds
from golfcards.players.expert.network import network_for
from golfcards.players.expert.pace import MUST, Pace, brings_the_end_nearer, impatience, readiness
from golfcards.players.expert.showdown import Showdown
from golfcards.players.expert.situation import Situation
from golfcards.players.expert.table_odds import TableOdds, table_odds
from golfcards.players.expert.turn_end import turn_end

_ILLEGAL = -1e9
_LARGEST_POT = 1.0  # units: chips decide no match, so no pot is worth more points than this
_CERTAIN = 0.998
_RESIGNING = 0.05  # any chance at all is better than ending the match in certain defeat, by this chance


class Values(NamedTuple):
    """In points, [candidate, batch]."""

    worth: Array  # what choices are made by: the lead, or late in a match its equal in winning chances
    lead: Array  # the others' mean score less the mover's, expected at the end of the hole
    score: Array  # the mover's own, expected at the end of the hole
    estimate: Array  # the mover's layout as it would then stand
    closes: Array  # the mover is the first to knock or go out
    goes_out: Array
    ends: Array  # the hole ends at once

    @property
    def points(self) -> Array:
        """Worth, lead, score and estimate, [field, candidate, batch]."""
        return np.array([self.worth, self.lead, self.score, self.estimate])


class _Forecast(NamedTuple):
    """In units, [candidate, batch]."""

    heeded: Array  # the lead, as far ahead as the player looks
    lead: Array
    score: Array
    estimate: Array
    spread: Array


class Evaluator:
    def __init__(
        self,
        view: View,
        *,
        foresight: float = 1.0,
        plays_the_match: bool = True,
        pace: Pace = Pace.EXPERT,
        people: Collection[int] = (),
    ) -> None:
        """`foresight` is the share of the network's forecast that is heeded. `people` are people's seats."""
        self.kinds = kinds = kinds_of(view.rules, view.players)
        self.match = MatchOdds.of(kinds, view) if plays_the_match and kinds.cards_matter else None
        pot = 0 if self.match else min(view.pot, round(_LARGEST_POT * kinds.unit))
        self.now = situation_of(kinds, view._replace(pot=pot), pace, people)
        self.table = table_odds(kinds, self.now)
        self._foresight = foresight
        self._playing = view.phase not in (Phase.OPENING, Phase.REARRANGING)
        self.is_last_turn = self._playing and view.closer is not None
        tires = self._playing and pace is not Pace.PERSON
        self.impatience = tires * float(impatience(kinds, self.now)[0])
        self._readiness = tires * float(readiness(kinds, self.now)[0])

    def values(self, candidates: Candidates, now: Situation | None = None) -> Values:
        """`now` is for situations that may follow the evaluator's own, in the same turn."""
        kinds, match, table = self.kinds, self.match, self.table
        if now is None:
            now = self.now
        elif not self.is_last_turn:
            table = table_odds(kinds, now)
        end = turn_end(kinds, now, candidates)
        if self.is_last_turn:
            worth, lead, score, estimate = np.zeros((4, *candidates.legal.shape))
        else:
            worth, lead, score, estimate, spread = self._forecast(candidates, now, table)
            if match:
                chance = match.after_forecast(worth, spread, table.others.estimate)
                worth = match.worth(worth, chance) / self._worth_of_a_unit

        counted = (end.ends | self.is_last_turn) & self._playing
        may_end_the_match = end.closes & bool(match) & self._playing
        wanted = (counted | may_end_the_match) & candidates.legal
        resigns = np.zeros_like(wanted)
        if wanted.any():
            outcome = self._showdown.outcome(candidates, now, end, wanted)
            exact = outcome.lead + outcome.chips
            if match:
                exact = match.worth(outcome.lead + outcome.feed, outcome.wins) / self._worth_of_a_unit
                exact -= outcome.feed
            worth, lead = np.where(counted, exact, worth), np.where(counted, outcome.lead, lead)
            score = np.where(counted, outcome.score, score)
            if self.is_last_turn:
                estimate = outcome.layout
            elif match:
                resigns = wanted & (outcome.loses_now > _CERTAIN)
                resigned = match.worth(lead, np.asarray(-_RESIGNING)) / self._worth_of_a_unit
                worth = np.where(resigns, resigned, worth)
        if self.impatience or self._readiness:
            waits = ~brings_the_end_nearer(kinds, now, candidates) | (resigns & (self.impatience < MUST))
            worth = worth - waits * (self.impatience + self._readiness * np.maximum(lead, 0))
        worth = np.where(candidates.legal, worth * kinds.unit, _ILLEGAL)
        lead, score, estimate = (field * kinds.unit for field in (lead, score, estimate))
        return Values(worth, lead, score, estimate, end.closes, end.goes_out, end.ends)

    def estimate(self) -> float:
        """The mover's layout as it stands, in points."""
        return float(self.values(standing(self.now, (DRAW,), self.now.top)).estimate.item())

    def _forecast(self, candidates: Candidates, now: Situation, table: TableOdds) -> _Forecast:
        kinds = self.kinds
        features = describe(kinds, now, table, candidates)
        lead, score, spread = network_for(kinds.rules.game).forecast(features)
        if not kinds.cards_matter:
            lead, score = features.lead, features.score
        elif self._playing:
            lead = guards.ordered(kinds, candidates, features, lead)
        heeded = features.lead + self._foresight * (lead - features.lead)
        return _Forecast(heeded, lead, score, features.estimate, spread)

    @cached_property
    def _showdown(self) -> Showdown:
        return Showdown(self.kinds, self.now, self.table, self.match)

    @cached_property
    def _worth_of_a_unit(self) -> float:
        assert self.match
        forecast = self._forecast(standing(self.now, (DRAW,), self.now.top), self.now, self.table)
        return self.match.worth_of_a_unit(forecast.lead, forecast.spread, self.table.others.estimate)
