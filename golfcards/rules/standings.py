"""Who stands where. Every screen, record and statistic that ranks totals asks here."""

from collections.abc import Sequence
from typing import NamedTuple


class Standings(NamedTuple):
    totals: Sequence[int]  # by seat

    @property
    def lowest(self) -> int:
        return min(self.totals)

    @property
    def leaders(self) -> tuple[int, ...]:
        lowest = self.lowest
        return tuple(seat for seat, total in enumerate(self.totals) if total == lowest)

    @property
    def runners_up(self) -> tuple[int, ...]:
        """Those nearest to the leaders; nobody if all are level."""
        second = min((total for total in self.totals if total > self.lowest), default=None)
        return tuple(seat for seat, total in enumerate(self.totals) if total == second)

    @property
    def order(self) -> tuple[int, ...]:
        """The seats, best first."""
        return tuple(sorted(range(len(self.totals)), key=self.totals.__getitem__))

    def place(self, seat: int) -> int:
        """From 1. Equal totals share a place."""
        return 1 + sum(total < self.totals[seat] for total in self.totals)

    def behind(self, seat: int) -> int:
        return self.totals[seat] - self.lowest

    def is_last(self, seat: int) -> bool:
        return self.totals[seat] == max(self.totals)
