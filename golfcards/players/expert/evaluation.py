"""Puts a value in points on options: the network's forecast, with the real scorer and the match in mind."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from golfcards.engine.hole import Phase
from golfcards.engine.view import View
from golfcards.players.expert import fast_scorer, guards
from golfcards.players.expert.candidates import Options, standing
from golfcards.players.expert.card_kinds import REAL, Array, Kinds, kinds_of
from golfcards.players.expert.encode_view import situation_of
from golfcards.players.expert.features import Features, Table, describe, survey
from golfcards.players.expert.match_odds import Stakes
from golfcards.players.expert.network import Forecast, network_for
from golfcards.players.expert.pace import impatience
from golfcards.players.expert.situation import Situation
from golfcards.rules.scoring import score_layout

_ILLEGAL = -1e9


class Values(NamedTuple):
    """In points, [option, batch]."""

    worth: Array  # what choices are made by: the lead, or late in a match its equal in winning chances
    lead: Array  # the others' mean score less the mover's, expected at the end of the hole
    score: Array  # the mover's own, expected at the end of the hole
    estimate: Array  # the mover's layout as it would then stand
    impatience: Array
    closes: Array  # the mover is the first to knock or go out
    goes_out: Array
    ends: Array  # the hole ends at once


class Judge:
    def __init__(self, view: View, foresight: float = 1.0, plays_the_match: bool = True) -> None:
        """`foresight` is the share of the network's forecast that is heeded."""
        self.kinds = kinds = kinds_of(view.rules, view.players)
        self.now = situation_of(kinds, view)
        self.table = survey(kinds, self.now)
        self._network = network_for(view.rules.game)
        self._foresight = foresight
        self._stakes = Stakes.of(kinds, view, self.now, self.table) if plays_the_match else None
        self._exchange: float | None = None
        self._playing = view.phase not in (Phase.OPENING, Phase.REARRANGING)
        self._in_the_open = not (self.now.owner_saw & (self.now.cards == kinds.unknown)).any()

    def values(self, options: Options, now: Situation | None = None) -> Values:
        """`now` is for situations that may follow the judge's own."""
        kinds = self.kinds
        now, table = (self.now, self.table) if now is None else (now, survey(kinds, now))
        features = describe(kinds, now, table, options)
        forecast = self._network.forecast(features)
        error = twin_error(kinds, options.cards)
        plain, lead = features.lead + error, forecast.lead + error
        if self._playing:
            lead = guards.ordered(kinds, options, features, plain, lead)
        worth = plain + self._foresight * (lead - plain)
        if self._stakes:
            # One point can decide a match, and the last layouts can be counted better than forecast.
            counted = np.where(features.ends & self._in_the_open, plain, worth)
            worth = self._in_units(self._stakes, forecast._replace(lead=counted), features, table)
        return Values(
            np.where(options.legal, worth * kinds.unit, _ILLEGAL),
            lead * kinds.unit,
            (forecast.score - error) * kinds.unit,
            (features.estimate - error) * kinds.unit,
            impatience(kinds, now, options) * kinds.unit,
            features.last & (now.closer < 0),
            np.asarray(options.face_up.all(0)),
            features.ends,
        )

    @property
    def plays_the_match(self) -> bool:
        return self._stakes is not None

    def estimates(self, mover: int) -> tuple[float, ...]:
        """Every layout as it stands, by seat, in points."""
        own = self.values(standing(self.now, (), self.now.top)).estimate[0]
        in_order = np.concatenate([own, self.table.others.estimate[:, 0] * self.kinds.unit])
        return tuple(np.roll(in_order, mover).tolist())

    def _in_units(self, stakes: Stakes, forecast: Forecast, features: Features, table: Table) -> Array:
        """Winning chances, scaled so that one unit more lead in the first position judged is worth one."""
        worth = stakes.worth(forecast, features, table)
        if self._exchange is None:
            above, below = (
                stakes.worth(forecast._replace(lead=forecast.lead + step), features, table, blur=1)
                for step in (0.5, -0.5)
            )
            self._exchange = float((above - below).flat[worth.argmax()])
        return worth / self._exchange


def twin_error(kinds: Kinds, cards: Array) -> Array:
    """By how much the fast scorer overcounts each layout."""
    if fast_scorer.is_exact(kinds):
        return np.zeros(cards.shape[1:], REAL)
    flat = cards.reshape(len(cards), -1)
    real = np.array([_real_total(kinds, tuple(layout)) for layout in flat.T.tolist()]) / kinds.unit
    error: Array = (fast_scorer.totals(kinds, flat) - real).reshape(cards.shape[1:])
    return error


@lru_cache(maxsize=4096)
def _real_total(kinds: Kinds, layout: tuple[int, ...]) -> int:
    cards = (*kinds.cards, None)
    return score_layout(kinds.rules, [cards[kind] for kind in layout]).total
