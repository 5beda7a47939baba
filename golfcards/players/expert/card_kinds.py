"""The rules as tables over *kinds*: cards that no rule tells apart are one kind.

Points are held in *units* of the deck's typical card, so that one network serves any card values.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from golfcards.players.expert import rank_tally
from golfcards.players.expert.known_options import is_understood
from golfcards.rules.cards import RANKS, Card
from golfcards.rules.games import Places
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import match_points
from golfcards.rules.shapes import bonus_shapes, match_shapes

Array = NDArray[Any]
REAL = np.float32
BITS = np.uint32  # one for each kind


class ShapeBonus(NamedTuple):
    places: Places
    points: float
    kinds: int  # the bits of those that can make it


class SetBonus(NamedTuple):
    size: int
    points: float


def positive(array: Array) -> Array:
    """`maximum(array, 0)` in place. NumPy clips three times as fast as it compares with a scalar."""
    return array.clip(0, np.inf, out=array)


def share_a_kind(some: Array, others: Array | int) -> Array:
    """Both are sets of kinds, with a bit for each."""
    shared: Array = (some & others) != 0
    return shared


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
        self._tabulate_bonuses()
        self._classify()

    def _tabulate_matches(self) -> None:
        rules, cards = self.rules, self.cards
        self.wild = self._table([rules.is_wild(card) for card in cards], np.bool_)
        self.bit = self._table([1 << kind for kind in range(len(cards))], BITS)
        points = [[match_points(rules, (a, b)) for b in cards] for a in cards]
        pairs = np.array([[each is not None for each in row] for row in points])
        ranks = np.array([RANKS.index(card.rank) for card in cards])
        # For each kind, the bits of the kinds that it matches, and of those of its own rank.
        self.accepts = self._table(pairs @ self.bit[:-1], BITS)
        self.same_rank = self._table((ranks[:, None] == ranks) @ self.bit[:-1], BITS)
        self.matches = np.vstack([pairs, np.zeros(len(cards))]).astype(REAL)
        self.pair_table = (
            np.pad(np.array([[n or 0 for n in row] for row in points], REAL), (0, 1)) / self.unit
        )
        self.pair_points = self.pair_table.diagonal().copy()
        self.rank = self._table(ranks, np.int64)

    def _tabulate_shapes(self) -> None:
        grid = self.rules.grid
        self.pairs = tuple(shape for shape in match_shapes(self.rules) if len(shape) == 2)
        self.lines = tuple(shape for shape in match_shapes(self.rules) if len(shape) > 2)
        self.groups = self.pairs + self.lines
        mates = np.zeros((grid.size, grid.size), REAL)
        for group in self.groups:
            mates[np.ix_(group, group)] = 1
        np.fill_diagonal(mates, 0)
        self.mate_counts = mates.sum(1)
        self.mates = mates / np.maximum(self.mate_counts, 1)[:, None]

    def _tabulate_bonuses(self) -> None:
        rules, unit = self.rules, self.unit
        jacks, every = int(self.same_rank[self.of[Card("J", "C")]]), int(self.bit.sum())
        self.shape_bonuses = [
            ShapeBonus(shape.places, shape.points / unit, jacks if shape.kind == "four_jacks" else every)
            for shape in sorted(bonus_shapes(rules), key=lambda shape: shape.points)
        ]
        sets = (4, rules.four_of_a_kind), (3, rules.three_of_a_kind)
        self.set_bonuses = [SetBonus(size, points / unit) for size, points in sets if points is not None]
        self.set_bonuses.sort(key=lambda bonus: bonus.points)
        self.has_bonuses = bool(self.shape_bonuses or self.set_bonuses)
        keeps = [rules.keep_in_bonus and rules.pair_rule(card.rank) == "keep" for card in self.cards]
        self.kept = self.points * self._table(keeps, np.bool_)  # what a card still counts in a bonus
        tallies = map(rank_tally.of_one_card, self.rank[:-1].tolist(), self.wild.tolist())
        self.rank_tally = self._table(tallies, np.int64)

    def _classify(self) -> None:
        """Which of the fast scorer's short cuts these rules allow."""
        rules, has_wild = self.rules, bool(self.wild.any())
        self.understood = is_understood(rules)
        size = rules.grid.size
        anywhere = len(self.pairs) == size * (size - 1) // 2 and not self.lines
        pairs_overlap = len({place for pair in self.pairs for place in pair}) < 2 * len(self.pairs)
        self.pairings_differ = pairs_overlap and (not anywhere or bool(has_wild or rules.own_points))
        self.places_are_alike = self.understood and (anywhere or not self.groups) and not self.shape_bonuses
        self.wilds_pair_anywhere = self.places_are_alike and anywhere and bool(has_wild)
        self.beyond_plain_matches = (
            self.has_bonuses
            or self.wilds_pair_anywhere
            or rules.magic_score is not None
            or bool(has_wild and self.pair_points.any())
            or bool(self.pairs and self.lines)
        )
        self.is_hard_to_score = self.has_bonuses or pairs_overlap or not self.understood
        matches_count = bool(self.groups) and bool(self.points.any() or self.pair_points.any())
        self.cards_matter = (
            bool(np.ptp(self.points[:-1])) or matches_count or self.has_bonuses or not self.understood
        )

    @staticmethod
    def _table(entries: Any, dtype: Any) -> Array:
        return np.array([*entries, 0], dtype)


@lru_cache(maxsize=8)
def kinds_of(rules: Rules, players: int) -> Kinds:
    return Kinds(rules, players)
