"""The rules as tables over *kinds*: cards that no rule tells apart are one kind.

Points are held in *units* of the deck's typical card, so that one network serves any card values.
"""

from functools import lru_cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from golfcards.rules.cards import RANKS, Card
from golfcards.rules.games import Places
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import match_points

Array = NDArray[Any]
REAL = np.float32


def positive(array: Array) -> Array:
    """`maximum(array, 0)` in place. NumPy clips three times as fast as it compares with a scalar."""
    return array.clip(0, np.inf, out=array)


class Kinds:
    """Tables by kind have one more entry at the end, `unknown`, which counts nothing and matches nothing."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players = rules, players
        deck = rules.deck(players)
        first: dict[tuple[str, int, bool], Card] = {}
        alike = {
            card: first.setdefault((card.rank, rules.points(card), rules.is_wild(card)), card)
            for card in dict.fromkeys(deck)
        }
        self.cards = tuple(first.values())
        self.unknown = len(self.cards)
        self.of: dict[Card | None, int] = {card: self.cards.index(like) for card, like in alike.items()}
        self.of[None] = self.unknown
        self.counts = np.bincount([self.of[card] for card in deck]).astype(REAL)
        self.unit = max(1.0, (sum(rules.points(card) ** 2 for card in deck) / len(deck)) ** 0.5)
        self.points = self._table([rules.points(card) / self.unit for card in self.cards], REAL)
        self.mean = float(self.counts @ self.points[:-1]) / len(deck)
        self.variance = float(self.counts @ (self.points[:-1] - self.mean) ** 2) / len(deck)
        self.skips = self._table([rules.jack_skips and card.rank == "J" for card in self.cards], REAL)
        self._tabulate_matches()
        self._tabulate_shapes()

    def _tabulate_matches(self) -> None:
        rules, cards = self.rules, self.cards
        self.wild = self._table([rules.is_wild(card) for card in cards], np.bool_)
        self.bit = self._table([1 << kind for kind in range(len(cards))], np.uint16)
        pairs = np.array([[match_points(rules, (a, b)) is not None for b in cards] for a in cards])
        ranks = np.array([RANKS.index(card.rank) for card in cards])
        # For each kind, the bits of the kinds that it matches, and of those of its own rank.
        self.accepts = self._table(pairs @ self.bit[:-1], np.uint16)
        self.same_rank = self._table((ranks[:, None] == ranks) @ self.bit[:-1], np.uint16)
        self.matches = np.vstack([pairs, np.zeros(len(cards))]).astype(REAL)
        self.pair_points = self._table([(match_points(rules, (c, c)) or 0) / self.unit for c in cards], REAL)

    def _tabulate_shapes(self) -> None:
        rules, grid = self.rules, self.rules.grid
        self.groups: tuple[Places, ...] = {
            "none": (),
            "column": grid.column_places,
            "line": grid.lines,
            "adjacent": grid.neighbours,
            "any": tuple(combinations(range(grid.size), 2)),
        }[rules.match]
        self.bonuses: list[tuple[Places, float]] = []
        if rules.block is not None:
            self.bonuses += [(square, rules.block / self.unit) for square in grid.squares]
        if rules.double_column is not None:
            columns = combinations(grid.column_places, 2)
            self.bonuses += [(left + right, rules.double_column / self.unit) for left, right in columns]
        self.bonuses.sort(key=lambda bonus: bonus[1])
        mates = np.zeros((grid.size, grid.size), REAL)
        for group in self.groups:
            mates[np.ix_(group, group)] = 1
        np.fill_diagonal(mates, 0)
        self.mate_counts = mates.sum(1)
        self.mates = mates / np.maximum(self.mate_counts, 1)[:, None]

    @staticmethod
    def _table(entries: Any, dtype: Any) -> Array:
        return np.array([*entries, 0], dtype)


@lru_cache(maxsize=8)
def kinds_of(rules: Rules, players: int) -> Kinds:
    return Kinds(rules, players)
