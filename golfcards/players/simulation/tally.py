"""Running totals of a simulation. Scores are summed as integers, so the order of the deals cannot matter."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

_BINS_PER_DOUBLING = 32  # of a decision's time, so a percentile is right to about 2%


def _percentile(counts: Counter[int], share: float) -> int:
    values = sorted(counts)
    running = list(accumulate(counts[value] for value in values))
    return values[bisect_left(running, share * running[-1])]


class PlayerResult(NamedTuple):
    name: str
    mean: float
    margin: float
    margin_ci95: float | None  # None for a single deal
    ms_mean: float
    ms_p99: float
    chips: float  # won from the pot, a hole


@dataclass
class PlayerTally:
    score: int = 0
    chips: int = 0
    margin: int = 0  # a deal's margin, times the rotations and the other players
    margin_squared: int = 0
    seconds: float = 0.0
    times: Counter[int] = field(default_factory=Counter)

    def add_decision(self, seconds: float) -> None:
        self.seconds += seconds
        self.times[math.ceil(_BINS_PER_DOUBLING * math.log2(max(seconds, 1e-7)))] += 1

    def add(self, other: "PlayerTally") -> None:
        self.score += other.score
        self.chips += other.chips
        self.margin += other.margin
        self.margin_squared += other.margin_squared
        self.seconds += other.seconds
        self.times += other.times

    def slowest(self, share: float) -> float:
        """The seconds within which this share of the decisions were made."""
        return 2 ** (_percentile(self.times, share) / _BINS_PER_DOUBLING) if self.times else 0.0


class Tally:
    def __init__(self, levels: Sequence[str]) -> None:
        self.levels = tuple(levels)
        self.players = [PlayerTally() for _ in levels]
        self.deals = 0
        self.turns: Counter[int] = Counter()  # how often a player took each number of turns in a hole

    @property
    def longest_hole(self) -> int:
        return max(self.turns, default=0)

    @property
    def median_turns(self) -> int:
        return _percentile(self.turns, 0.5)

    def add_deal(self, scores: Sequence[int]) -> None:
        """Each player's score, summed over the deal's rotations."""
        self.deals += 1
        for player, score in zip(self.players, scores, strict=True):
            margin = sum(scores) - len(scores) * score
            player.score += score
            player.margin += margin
            player.margin_squared += margin * margin

    def add(self, other: "Tally") -> None:
        self.deals += other.deals
        self.turns += other.turns
        for player, more in zip(self.players, other.players, strict=True):
            player.add(more)

    def results(self) -> list[PlayerResult]:
        return [self._result(level, player) for level, player in zip(self.levels, self.players, strict=True)]

    def _result(self, level: str, player: PlayerTally) -> PlayerResult:
        deals, seats = self.deals, len(self.players)
        scale, interval = seats * (seats - 1), None
        if deals > 1:
            variance = (deals * player.margin_squared - player.margin**2) / (deals * (deals - 1))
            interval = 1.96 * math.sqrt(variance / deals) / scale
        return PlayerResult(
            name=level,
            mean=player.score / (deals * seats),
            margin=player.margin / (deals * scale),
            margin_ci95=interval,
            ms_mean=1000 * player.seconds / max(1, player.times.total()),
            ms_p99=1000 * player.slowest(0.99),
            chips=player.chips / (deals * seats),
        )
