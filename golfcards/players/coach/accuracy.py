"""How well someone played, from 0 to 100. It needs no NumPy."""

from dataclasses import dataclass
from typing import Self

# Most moves are easy, so even a beginner's mean mark is high. This power spreads the levels over the scale.
_SPREAD = 6


@dataclass(frozen=True)
class Accuracy:
    """From the decisions that mattered. `sum(parts, Accuracy())` joins holes or matches."""

    marks: float = 0.0  # each from 0 to 100
    decisions: int = 0

    @classmethod
    def of_move(cls, cost: float, typical_card: float) -> Self:
        """No move costs more than its own mark, so that one blunder cannot wipe out a match."""
        return cls(100 * max(0.0, 1 - cost / typical_card), 1)

    def __add__(self, other: Self) -> Self:
        return type(self)(self.marks + other.marks, self.decisions + other.decisions)

    @property
    def percent(self) -> int | None:
        """None if no decision mattered. Only faultless play is rounded to 100."""
        if not self.decisions:
            return None
        mean = self.marks / self.decisions / 100
        return 100 if mean >= 1 else min(99, round(100 * mean**_SPREAD))
