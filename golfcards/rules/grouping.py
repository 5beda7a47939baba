"""Which of the matches and bonuses on offer are taken: those that give the lowest total.

A card is in one pair or bonus at most, and no two cards that could pair are both left single. Lines
are no choice: they may cross, and a card in a pair or bonus still completes them. Sets of places are
bit masks.
"""

from collections.abc import Sequence
from functools import cache

from golfcards.rules.games import Places
from golfcards.rules.score_reason import Group

# A cost is points times this, plus 1 for each bonus, so that a bonus that gains nothing is not taken.
_POINT = 8
_IMPOSSIBLE = 1 << 24


def lowest_groups(points: Sequence[int], matches: list[Group], bonuses: list[Group]) -> tuple[Group, ...]:
    """`points` is what each card counts when it is single."""
    if lines := [match for match in matches if match.kind == "line"]:
        lined = {place for line in lines for place in line.places}
        pairs = [match for match in matches if match.kind == "pair"]
        taken = lowest_groups([0 if at in lined else n for at, n in enumerate(points)], pairs, bonuses)
        used = {place for group in taken if group.is_bonus for place in group.places}
        return (*taken, *[line for line in lines if not used.issuperset(line.places)])
    if not bonuses and len({place for pair in matches for place in pair.places}) == 2 * len(matches):
        return tuple(matches)  # nothing competes
    return _Search(points, matches, bonuses).lowest()


@cache
def _mask(places: Places) -> int:
    return sum(1 << place for place in places)


class _Search:
    """Try each set of cards that may be left single, and cover the others exactly, as cheaply as can be."""

    def __init__(self, points: Sequence[int], pairs: list[Group], bonuses: list[Group]) -> None:
        self._everything = (1 << len(points)) - 1
        cheapest: dict[int, tuple[int, Group | None]] = {}
        for groups, extra in ((pairs, 0), (bonuses, 1)):
            for group in groups:
                mask, cost = _mask(group.places), group.points * _POINT + extra
                if mask not in cheapest or cost < cheapest[mask][0]:
                    cheapest[mask] = cost, group
        partners = [0] * len(points)
        for _, (first, second), _ in pairs:
            partners[first] |= 1 << second
            partners[second] |= 1 << first
        self._singles = [(0, 0)]
        for place, others in enumerate(partners):
            bit, cost = 1 << place, points[place] * _POINT
            if others:
                self._singles += [(mask | bit, n + cost) for mask, n in self._singles if not mask & others]
            else:  # it can always be single, which is like a group of one
                cheapest[bit] = cost, None
        self._groups = {mask: group for mask, (_, group) in cheapest.items()}
        self._starting_at: dict[int, list[tuple[int, int]]] = {1 << at: [] for at in range(len(points))}
        for mask, (cost, _) in cheapest.items():
            self._starting_at[mask & -mask].append((mask, cost))
        self._costs: list[int | None] = [0] + [None] * self._everything
        self._first_group: dict[int, int] = {}

    def lowest(self) -> tuple[Group, ...]:
        _, single = min([(cost + self._cover(self._everything ^ mask), mask) for mask, cost in self._singles])
        free, taken = self._everything ^ single, []
        while free:
            mask = self._first_group[free]
            free ^= mask
            if group := self._groups[mask]:
                taken.append(group)
        return tuple(sorted(taken, key=lambda group: not group.is_bonus))

    def _cover(self, free: int) -> int:
        costs = self._costs
        if (best := costs[free]) is not None:
            return best
        best, taken = _IMPOSSIBLE, ~free
        for mask, cost in self._starting_at[free & -free]:
            if not mask & taken:
                rest = costs[free ^ mask]
                cost += self._cover(free ^ mask) if rest is None else rest
                if cost < best:
                    best, self._first_group[free] = cost, mask
        costs[free] = best
        return best
