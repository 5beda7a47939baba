"""The advised move beside each of the others: what the Expert makes of the gap, and what explains it."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.engine.moves import Move
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.ending_reasons import final_count
from golfcards.players.coach.match_reasons import for_the_match
from golfcards.players.coach.move_effect import Effect
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.players.coach.why_better import in_favour, level_with_a_draw, why_better

# In typical cards, of which one is 6.7 points with the usual values.
AS_GOOD = 0.045  # about the coach's own error
FINE = 0.105  # the most that a good move costs
SLIP = 0.225  # and a slip


class Alternative(NamedTuple):
    effect: Effect
    cost: float
    points: float  # its cost in this hole's points, which differs late in a match


class Contrasts:
    def __init__(
        self,
        count: Count,
        best: Effect,
        others: Sequence[Alternative],
        natural: Move,
        unit: float,
        plays_the_match: bool,
    ) -> None:
        """`others` come best first."""
        self.count, self.best, self.natural = count, best, natural
        self.others = {each.effect.move: each for each in others}
        self._unit, self._plays_the_match = unit, plays_the_match

    @property
    def could_play_on(self) -> bool:
        return not all(each.effect.finishes for each in self.others.values())

    def is_equal(self, move: Move) -> bool:
        return self.others[move].cost <= AS_GOOD * self._unit

    def is_fine(self, move: Move) -> bool:
        return round(self.others[move].cost, 1) <= FINE * self._unit

    def is_near(self, move: Move) -> bool:
        return self.others[move].cost <= SLIP * self._unit

    def explain(self, move: Move) -> Reason | None:
        other, cost, points = self.others[move]
        if not self._plays_the_match or self.is_equal(move):
            return why_better(self.count, self.best, other, cost)
        if points >= -AS_GOOD * self._unit and (
            reason := why_better(self.count, self.best, other, min(points, cost))
        ):
            return reason
        return for_the_match(self.count, self.best, other) if points < cost / 2 else None

    def why_not(self, move: Move) -> Reason:
        """Where nothing explains the gap, it says so."""
        if reason := self.explain(move):
            return reason
        if self.is_fine(move):
            admission = Reason(Why.CLOSE, move=move)
        elif self.is_near(move):
            admission = Reason(Why.NEAR, move=move)
        else:
            admission = Reason(Why.SUBTLE, n=max(1, round(self.others[move].cost)), move=move)
        count, best = self.count, self.best
        level = level_with_a_draw(count, best, self.others[move].effect)
        return admission.led_by(in_favour(count, best) or level, final_count(count, best))
