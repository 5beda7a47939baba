"""Late in a match, what counts is the chance of winning it, not the points of this hole."""

from typing import NamedTuple, Self

import numpy as np

from golfcards.engine.view import View
from golfcards.players.expert import fast_scorer
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.encode_view import seats_from
from golfcards.players.expert.features import Features, Table
from golfcards.players.expert.network import Forecast
from golfcards.players.expert.situation import Situation

LATE = 2  # holes after this one
_POINTS_STILL_COUNT = 0.1  # so that a match already won or lost is still played sensibly
_LOGISTIC = 1.7  # makes the logistic curve fit the normal one
_SUREST = 0.03  # units of spread, so that nothing is divided by zero
_GUESSES = 48
_HOPELESS, _RESIGNING = 0.002, 0.05  # any chance at all is better than ending the match in certain defeat


class Stakes(NamedTuple):
    """All in units."""

    ahead: Array  # [other seat]: by how much the mover leads each, before this hole's layouts
    hole_spread: float  # of the gap between two players' scores in a whole hole
    holes_left: float
    surprises: Array  # [other seat, guess]: how far their layouts may turn out from the estimate

    @classmethod
    def of(cls, kinds: Kinds, view: View, now: Situation, table: Table) -> Self | None:
        """None until late in the match."""
        rules = view.rules
        totals = np.array(
            [view.totals[seat] + view.peeks[seat] * rules.paid_peek for seat in seats_from(view)]
        )
        if rules.target is None:
            holes_left = float(rules.holes - view.hole_number)
        else:
            usual_score = max(kinds.unit, totals.max() / view.hole_number)
            holes_left = max(0, (rules.target - totals.max()) / usual_score - 0.5)
        if holes_left > LATE:
            return None
        spread = (rules.grid.size * kinds.variance * 1.5) ** 0.5 + 0.1
        return cls((totals[1:] - totals[0]) / kinds.unit, spread, holes_left, _surprises(kinds, now, table))

    def worth(self, forecast: Forecast, features: Features, table: Table, blur: float = _SUREST) -> Array:
        """What each option is worth to the mover. `blur` is the least spread to reckon with."""
        estimates = table.others.estimate[:, None]
        standing_out = estimates - estimates.mean(0)
        gaps = self.ahead[:, None, None] + forecast.lead
        to_come = self.holes_left * self.hole_spread**2 + blur**2
        pairwise = 2 / (1 + 1 / len(self.ahead))  # one rival varies more than their mean
        chance = _chance(gaps + 0.6 * standing_out, pairwise * forecast.spread**2 + to_come)
        if features.ends.any():  # then only the unseen cards are in doubt, and no bell curve fits a few cards
            guesses = (gaps + standing_out)[..., None] + self.surprises[:, None, None]
            at_once = _chance(guesses, features.doubt[..., None] + to_come).mean(-1)
            chance = np.where(features.ends, at_once, chance)
            if not self.holes_left and blur == _SUREST:
                chance = np.where(features.ends & (at_once < _HOPELESS), -_RESIGNING, chance)
        reach = self.hole_spread * (1 + self.holes_left) ** 0.5 * 4 / _LOGISTIC
        worth: Array = _POINTS_STILL_COUNT * forecast.lead + reach * chance
        return worth


def _chance(gaps: Array, variance: Array) -> Array:
    """Of finishing below every rival."""
    chance: Array = (0.5 + 0.5 * np.tanh(_LOGISTIC / 2 * gaps / np.sqrt(variance))).prod(0)
    return chance


def _surprises(kinds: Kinds, now: Situation, table: Table) -> Array:
    cards = now.cards[1:].swapaxes(0, 1)
    evenly = np.searchsorted(table.buried[:-1, 0].cumsum(), (np.arange(_GUESSES) + 0.5) / _GUESSES)
    guessed = np.random.default_rng(0).permuted(np.tile(evenly, (*cards.shape[:2], 1)), axis=2)
    filled = np.where(cards == kinds.unknown, guessed, cards)
    totals = fast_scorer.totals(kinds, filled.reshape(len(cards), -1)).reshape(-1, _GUESSES)
    # A card that its owner chose to keep varies less than one that nobody has seen.
    kept = ((now.cards[1:] == kinds.unknown) & now.owner_saw[1:]).any(1)
    surprises: Array = (totals - totals.mean(1, keepdims=True)) * np.where(kept, 0.7, 1)
    return surprises
