"""How each player has done under each set of rules, over finished games."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from golfcards.rules.rules import Rules
from golfcards.storage.summary import Summary


class Outing(NamedTuple):
    """One player's part in one game."""

    played: float
    total: int
    holes: int
    best_hole: int
    won: bool  # a shared win counts
    assisted: bool

    @property
    def average(self) -> float:
        return self.total / self.holes


@dataclass
class Career:
    """A player is a name: as a person, or as a computer player of one level."""

    name: str
    level: str | None
    rules: Rules
    outings: list[Outing] = field(default_factory=list)  # oldest first

    @property
    def games(self) -> int:
        return len(self.outings)

    @property
    def wins(self) -> int:
        return sum(outing.won for outing in self.outings)

    @property
    def assisted(self) -> int:
        return sum(outing.assisted for outing in self.outings)

    @property
    def average_hole(self) -> float:
        return sum(outing.total for outing in self.outings) / sum(outing.holes for outing in self.outings)

    @property
    def best_hole(self) -> int:
        return min(outing.best_hole for outing in self.outings)

    def trend(self, span: int) -> list[float]:
        """After each game, the average hole over that game and up to `span - 1` before it."""
        points = [0, *accumulate(outing.total for outing in self.outings)]
        holes = [0, *accumulate(outing.holes for outing in self.outings)]
        spans = ((max(0, end - span), end) for end in range(1, self.games + 1))
        return [(points[end] - points[start]) / (holes[end] - holes[start]) for start, end in spans]


def careers(games: Iterable[Summary]) -> list[Career]:
    """People before computer players, and the most played first."""
    tables: dict[Rules, dict[tuple[str, str | None], Career]] = {}
    for game in sorted(games, key=lambda game: game.played):
        if not game.over:
            continue
        table = tables.setdefault(game.rules, {})
        lowest, assisted = min(game.totals), game.assisted
        for name, level, total, best in zip(
            game.names, game.levels, game.totals, game.best_holes, strict=True
        ):
            career = table.get((name, level))
            if career is None:
                career = table[name, level] = Career(name, level, game.rules)
            career.outings.append(Outing(game.played, total, game.holes, best, total == lowest, assisted))
    found = [career for table in tables.values() for career in table.values()]
    return sorted(found, key=lambda career: (career.level is not None, -career.games, career.name.casefold()))
