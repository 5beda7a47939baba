"""Late in a match, what counts is the chance of winning it, not the points of this hole."""

from typing import NamedTuple, Self

import numpy as np

from golfcards.engine.view import View
from golfcards.players.kinds import Array, Kinds
from golfcards.players.seeing import seats_from

LATE = 2  # holes after this one
_POINTS_STILL_COUNT = 0.1  # so that a match already won or lost is still played sensibly
_LOGISTIC = 1.7  # makes the logistic curve fit the normal one


class Stakes(NamedTuple):
    """All in units."""

    ahead: Array  # [other seat]: by how much the mover leads each, before this hole's layouts
    hole_spread: float  # of the gap between two players' scores in a whole hole
    holes_left: float

    @classmethod
    def of(cls, kinds: Kinds, view: View) -> Self | None:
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
        return cls((totals[1:] - totals[0]) / kinds.unit, spread, holes_left)

    def worth(self, lead: Array, spread: Array, standing_out: Array) -> Array:
        """What a lead in this hole, with this spread, is worth to the mover.

        `standing_out` is [other seat, ...]: how far above the others' mean each should finish.
        """
        others = len(self.ahead)
        variance = spread**2 * 2 / (1 + 1 / others) + self.holes_left * self.hole_spread**2
        gaps = self.ahead[:, None, None] + lead + standing_out
        chance = (0.5 + 0.5 * np.tanh(_LOGISTIC / 2 * gaps / np.sqrt(variance))).prod(0)
        reach = self.hole_spread * (1 + self.holes_left) ** 0.5 * 4 / _LOGISTIC
        worth: Array = _POINTS_STILL_COUNT * lead + reach * chance
        return worth
