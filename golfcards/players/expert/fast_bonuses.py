"""The fast scorer's bonuses. It takes them as they come, so the real scorer may find a better choice."""

import numpy as np

from golfcards.players.expert import rank_tally
from golfcards.players.expert.card_kinds import REAL, Array, Kinds, share_a_kind
from golfcards.players.expert.fast_matches import Matches

_WILD_CARDS_LAST = 100  # units: more than any card counts


def bonus_change(kinds: Kinds, cards: Array, matches: Matches) -> tuple[Array, Array]:
    """What bonuses add to each total, and whether the layout has the cards for any bonus."""
    change, possible = np.zeros(cards.shape[1], REAL), np.zeros(cards.shape[1], np.bool_)
    fewest = min([len(bonus.places) for bonus in kinds.shape_bonuses] + [n for n, _ in kinds.set_bonuses])
    (alike,) = rank_tally.has_alike(kinds.rank_tally[cards].sum(0), fewest).nonzero()
    if len(alike):
        taking = _Taking(kinds, cards[:, alike], matches, alike)
        taking.shapes()
        for size, points in kinds.set_bonuses:
            for _ in range(len(cards) // size):
                taking.set_of(size, points)
        change[alike], possible[alike] = taking.change, taking.possible | bool(kinds.set_bonuses)
    return change, possible


class _Taking:
    """Bonuses being taken, one after another, in the layouts that may have one."""

    def __init__(self, kinds: Kinds, cards: Array, matches: Matches, which: Array) -> None:
        self._kinds, self._cards, self._counted = kinds, cards, matches.counted[:, which]
        self._layouts = np.arange(len(which))
        self._free = cards != kinds.unknown
        self._partner = np.tile(np.arange(len(cards))[:, None], len(which))
        for (a, b), made in zip(kinds.pairs, matches.pairs, strict=True):
            self._partner[a, made[which]], self._partner[b, made[which]] = b, a
        self.change = np.zeros(len(which), REAL)
        self.possible = np.zeros(len(which), np.bool_)

    def shapes(self) -> None:
        ranks = self._kinds.same_rank[self._cards]
        for bonus in self._kinds.shape_bonuses:
            places = list(bonus.places)
            made = share_a_kind(np.bitwise_and.reduce(ranks[places]), bonus.kinds)
            if made.any():
                self.possible |= made
                members = np.zeros_like(self._free)
                members[places] = made & self._free[places].all(0)
                self._take(members, bonus.points)

    def set_of(self, size: int, points: float) -> None:
        """Of the ranks that have enough cards, wild ones included, the one that counts most."""
        kinds, cards = self._kinds, self._cards
        wild, rank = kinds.wild[cards], kinds.rank[cards]
        free_by_rank = (kinds.rank_tally[cards] * self._free).sum(0)
        enough = self._free & (rank_tally.count_of(free_by_rank, rank) >= size)
        if not enough.any():
            return
        first = np.where(enough, self._counted - _WILD_CARDS_LAST * wild, -np.inf).argmax(0)
        plain = self._free & ~wild & (rank == rank[first, self._layouts])
        wild = wild & self._free
        making_up_the_number = wild & (plain.sum(0) + wild.cumsum(0) <= size)
        members = (plain & (plain.cumsum(0) <= size)) | making_up_the_number
        self._take(members & enough.any(0), points)

    def _take(self, members: Array, points: float) -> None:
        """Where that lowers the total. A card whose partner joins a bonus counts its own points again."""
        kinds, cards = self._kinds, self._cards
        left_alone = members[self._partner, self._layouts] & ~members & self._free
        after = np.where(members, kinds.kept[cards], np.where(left_alone, kinds.points[cards], self._counted))
        change = points + (after - self._counted).sum(0)
        taken = members.any(0) & (change < 0)
        self.change += taken * change
        self._counted = np.where(taken, after, self._counted)
        self._free &= ~(members & taken)
