"""The one scorer of layouts. It returns its reasons, and takes layouts with unknown cards too."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from golfcards.rules.cards import Card
from golfcards.rules.games import Places
from golfcards.rules.rules import Rules


class Group(NamedTuple):
    """Cards that score `points` together in place of their own values."""

    kind: Literal["pair", "line", "double_column", "block"]
    places: Places
    points: int

    @property
    def is_bonus(self) -> bool:
        return self.kind in ("double_column", "block")


class LayoutScore(NamedTuple):
    total: int
    groups: tuple[Group, ...]
    counted: tuple[int | None, ...]  # by place; None for a card that is in a group, or unknown


_Matching = tuple[int, tuple[Group, ...]]  # the points of some cards, and the matches among them


def score_layout(rules: Rules, cards: Sequence[Card | None]) -> LayoutScore:
    """Score the cards given in place order. An unknown card (None) counts nothing and matches nothing."""
    points = [0 if card is None else rules.points(card) for card in cards]
    in_threes = rules.match == "line" or (rules.match == "column" and rules.grid.rows == 3)
    matcher = (_Lines if in_threes else _Pairs)(rules, cards, points)
    everything = (1 << len(cards)) - 1
    outcomes = []
    for bonuses, used in _bonus_choices(_bonuses(rules, cards)):
        rest, matches = matcher.best(everything & ~used)
        outcomes.append((rest + sum(bonus.points for bonus in bonuses), bonuses + matches))
    total, groups = min(outcomes, key=lambda outcome: outcome[0])
    grouped = {place for group in groups for place in group.places}
    counted = tuple(None if card is None or at in grouped else points[at] for at, card in enumerate(cards))
    return LayoutScore(total, groups, counted)


def match_points(rules: Rules, cards: Sequence[Card | None]) -> int | None:
    """What these cards score as one match, or None if they do not match."""
    plain = []
    for card in cards:
        if card is None:
            return None
        if not rules.is_wild(card):
            plain.append(card.rank)
    if not plain:
        return 0
    rule = rules.pair_rule(plain[0])
    if rule == "keep" or plain.count(plain[0]) != len(plain):
        return None
    return rule if isinstance(rule, int) and len(plain) == len(cards) else 0


def _mask(places: Places) -> int:
    return sum(1 << place for place in places)


def _bonuses(rules: Rules, cards: Sequence[Card | None]) -> list[Group]:
    shapes = []
    if rules.block is not None:
        shapes += [Group("block", square, rules.block) for square in rules.grid.squares]
    if rules.double_column is not None:
        for left, right in combinations(rules.grid.column_places, 2):
            shapes.append(Group("double_column", left + right, rules.double_column))
    if not shapes:
        return []
    ranks = [card and card.rank for card in cards]
    return [
        shape
        for shape in shapes
        if ranks[shape.places[0]] and len({ranks[place] for place in shape.places}) == 1
    ]


def _bonus_choices(bonuses: list[Group], used: int = 0) -> Iterator[tuple[tuple[Group, ...], int]]:
    """Every set of bonuses that share no card, the empty set first, each with the places it uses."""
    yield (), used
    for index, bonus in enumerate(bonuses):
        if not used & _mask(bonus.places):
            for others, all_used in _bonus_choices(bonuses[index + 1 :], used | _mask(bonus.places)):
                yield (bonus, *others), all_used


class _Lines:
    """Matches of three. Lines may cross, and a card in a bonus still completes them."""

    def __init__(self, rules: Rules, cards: Sequence[Card | None], points: list[int]) -> None:
        lines = rules.grid.lines if rules.match == "line" else rules.grid.column_places
        self._points = points
        self._lines = [line for line in lines if match_points(rules, [cards[at] for at in line]) is not None]

    def best(self, free: int) -> _Matching:
        groups = tuple(Group("line", line, 0) for line in self._lines if free & _mask(line))
        for line in self._lines:
            free &= ~_mask(line)
        return sum(points for place, points in enumerate(self._points) if free >> place & 1), groups


class _Pairs:
    """The cheapest pairing that leaves no two cards which could still pair."""

    def __init__(self, rules: Rules, cards: Sequence[Card | None], points: list[int]) -> None:
        candidates: Sequence[Places] = ()
        if rules.match == "column":
            candidates = rules.grid.column_places
        elif rules.match == "adjacent":
            candidates = rules.grid.neighbours
        elif rules.match == "any":
            candidates = list(combinations(range(len(cards)), 2))
        self._points = points
        self._partners: list[list[Group]] = [[] for _ in cards]
        for first, second in candidates:
            worth = match_points(rules, (cards[first], cards[second]))
            if worth is not None:
                self._partners[first].append(Group("pair", (first, second), worth))
        self._solved: dict[tuple[int, int], _Matching | None] = {(0, 0): (0, ())}

    def best(self, free: int) -> _Matching:
        matching = self._solve(free, 0)
        assert matching is not None  # with nothing owed, pairing greedily always works
        return matching

    def _solve(self, free: int, owed: int) -> _Matching | None:
        """`owed` cards must be paired, because a card that they could pair with was left single."""
        if (free, owed) in self._solved:
            return self._solved[free, owed]
        bit = free & -free
        place = bit.bit_length() - 1
        best = None
        partners = 0
        for pair in self._partners[place]:
            other = 1 << pair.places[1]
            if free & other:
                partners |= other
                rest = self._solve(free ^ bit ^ other, owed & ~(bit | other))
                if rest and (best is None or rest[0] + pair.points < best[0]):
                    best = rest[0] + pair.points, (pair, *rest[1])
        if not owed & bit:
            rest = self._solve(free ^ bit, owed | partners)
            if rest and (best is None or rest[0] + self._points[place] < best[0]):
                best = rest[0] + self._points[place], rest[1]
        self._solved[free, owed] = best
        return best
