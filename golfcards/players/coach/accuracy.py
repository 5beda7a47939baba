"""How well someone played, from 0 to 100. It needs no NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

_LEAST_AT_STAKE = 0.1  # typical cards: a hair's breadth between two moves is not a whole mark
_MOST_AT_STAKE = 0.75  # nor does a blunder look small beside worse ones
_LOWEST_MARK = -2.0


def mark(cost: float, every_cost: Sequence[float], typical_card: float) -> float:
    """1 for the best move, 0 for the mean cost of the wrong ones, and below 0 for worse.

    The right moves are left out of that mean, or a mistake would weigh more where there are fewer moves.
    """
    wrong = fmean([each for each in every_cost if each > 0] or [0])
    at_stake = min(max(wrong, _LEAST_AT_STAKE * typical_card), _MOST_AT_STAKE * typical_card)
    return max(_LOWEST_MARK, 1 - cost / at_stake)


@dataclass(frozen=True)
class Accuracy:
    """The plain mean of its holes' figures. `sum(parts, Accuracy())` joins them."""

    marks: int = 0  # the sum of the holes' figures
    holes: int = 0  # those in which a decision mattered

    @classmethod
    def of_hole(cls, marks: Sequence[float]) -> Self:
        return cls(_rounded(100 * max(0.0, fmean(marks))), 1) if marks else cls()

    def __add__(self, other: Self) -> Self:
        return type(self)(self.marks + other.marks, self.holes + other.holes)

    @property
    def percent(self) -> int | None:
        """None if no decision mattered."""
        return _rounded(self.marks / self.holes) if self.holes else None


def _rounded(percent: float) -> int:
    """Only faultless play is rounded to 100."""
    return 100 if percent >= 100 else min(99, round(percent))
