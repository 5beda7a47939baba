"""How well someone played, from 0 to 100. It needs no NumPy."""

import math
from dataclasses import dataclass
from typing import Self

_FALL = 0.18  # typical cards: with the usual cards a mark halves for each 0.8 points that a move costs


@dataclass(frozen=True)
class Accuracy:
    """The mean mark of the decisions that mattered. `sum(parts, Accuracy())` joins holes or matches."""

    marks: float = 0.0  # each from 0 to 100
    decisions: int = 0

    @classmethod
    def of_move(cls, cost: float, typical_card: float) -> Self:
        return cls(100 * math.exp(-cost / typical_card / _FALL), 1)

    def __add__(self, other: Self) -> Self:
        return type(self)(self.marks + other.marks, self.decisions + other.decisions)

    @property
    def percent(self) -> int | None:
        """None if no decision mattered. Only faultless play is rounded to 100."""
        if not self.decisions:
            return None
        mean = self.marks / self.decisions
        return 100 if mean >= 100 else min(99, round(mean))
