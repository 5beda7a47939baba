"""Late in a match, what counts is the chance of winning it, not the points of this hole. Chips never do."""

from typing import NamedTuple, Self

import numpy as np

from golfcards.engine.view import View
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.encode_view import seats_from

LATE = 2  # holes after this one
_POINTS_STILL_COUNT = 0.1  # so that a match already won or lost is still played sensibly
_ON_THE_LAST_TURN = 0.005  # the same, where the chances are counted and so need no steadying
_LOGISTIC = 1.7  # makes the logistic curve fit the normal one
_STANDING_OUT_LASTS = 0.6  # the share of the gaps between the others' layouts that is left at the end
_LEAST_SPREAD = 0.03  # units, so that nothing is divided by zero


class MatchOdds(NamedTuple):
    totals: Array  # [seat], the mover first: points before this hole's layouts
    target: int | None
    holes_left: float
    unit: float
    hole_spread: float  # units: of the gap between two players' scores in a whole hole
    points_weight: float

    @classmethod
    def of(cls, kinds: Kinds, view: View) -> Self | None:
        """None until late in the match."""
        rules = view.rules
        totals = np.array(
            [view.totals[seat] + view.peeks[seat] * rules.paid_peek for seat in seats_from(view)]
        )
        if rules.target is None:
            holes_left = float(max(0, rules.holes - view.hole_number))  # a tie can add holes
        else:
            usual_score = max(kinds.unit, totals.max() / view.hole_number)
            holes_left = max(0, (rules.target - totals.max()) / usual_score - 0.5)
        if holes_left > LATE:
            return None
        spread = (rules.grid.size * kinds.variance * 1.5) ** 0.5 + 0.1
        weight = _POINTS_STILL_COUNT if holes_left or view.closer is None else _ON_THE_LAST_TURN
        return cls(totals, rules.target, holes_left, kinds.unit, spread, weight)

    def after_forecast(self, lead: Array, spread: Array, estimates: Array) -> Array:
        """The chance of winning. `estimates` are the others' layouts, [other seat, batch]; all in units."""
        ahead = (self.totals[1:] - self.totals[0]) / self.unit
        standing_out = (estimates - estimates.mean(0))[:, None]
        pairwise = 2 / (1 + 1 / len(ahead))  # one rival varies more than their mean
        variance = pairwise * spread**2 + self.holes_left * self.hole_spread**2
        return _chance(ahead[:, None, None] + lead + _STANDING_OUT_LASTS * standing_out, variance)

    def after_scores(self, scores: Array) -> tuple[Array, Array]:
        """The chance of winning, and whether the match is lost here. `scores` is in points, [seat, :, :]."""
        totals = self.totals[:, None, None] + scores
        lowest = totals == totals.min(0)
        over = np.asarray(not self.holes_left) if self.target is None else totals.max(0) > self.target
        share = lowest[0] / lowest.sum(0)
        if not over.all():
            variance = max(1, self.holes_left) * self.hole_spread**2
            share = np.where(over, share, _chance((totals[1:] - totals[0]) / self.unit, variance))
        return share, over & ~lowest[0]

    def worth(self, lead: Array, chance: Array) -> Array:
        """The chance of winning, on a scale where it grows like the lead when the match is level."""
        level_match = self.hole_spread * (1 + self.holes_left) ** 0.5 * 4 / _LOGISTIC
        worth: Array = self.points_weight * lead + level_match * chance
        return worth

    def worth_of_a_unit(self, lead: Array, spread: Array, estimates: Array) -> float:
        """What one unit more lead adds to `worth` at this forecast. Dividing by it gives units again.

        The spread is widened by a unit, so that the rate is steady even where the result is nearly sure.
        """
        higher, lower = (
            self.worth(lead + step, self.after_forecast(lead + step, np.hypot(spread, 1), estimates))
            for step in (0.5, -0.5)
        )
        return float((higher - lower).item())


def _chance(gaps: Array, variance: Array | float) -> Array:
    """Of finishing below every rival."""
    chance: Array = (0.5 + 0.5 * np.tanh(_LOGISTIC / 2 * gaps / np.sqrt(variance + _LEAST_SPREAD**2))).prod(0)
    return chance
