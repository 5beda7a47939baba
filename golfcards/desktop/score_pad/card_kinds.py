"""The cards that score differently from one another. Nobody is asked for a suit that does not matter."""

from typing import NamedTuple

from golfcards.rules.cards import JOKER, RANKS, SUITS, Card, rank_name
from golfcards.rules.rules import Rules
from golfcards.text import tr


class CardKind(NamedTuple):
    rank: str
    suits: str = ""  # a letter for each; empty if they all score alike

    @property
    def code(self) -> str:
        """As it is stored: `5`, `QS`, `KHD` or `JK`."""
        return str(JOKER) if self.rank == JOKER.rank else self.rank + self.suits

    @property
    def card(self) -> Card:
        """One of the kind, for the scorer."""
        return JOKER if self.rank == JOKER.rank else Card(self.rank, (self.suits or SUITS)[0])

    @property
    def name(self) -> str:
        """As it is spoken."""
        names = [Card(self.rank, suit).name for suit in self.suits]
        return tr(" or ").join(names) or rank_name(self.rank)


def card_kinds(rules: Rules) -> tuple[CardKind, ...]:
    """From ace to joker. Where a rank has several kinds, its ordinary one comes first."""
    kinds: list[CardKind] = []
    for rank in RANKS[:-1]:
        alike: dict[tuple[bool, bool, int], str] = {}
        for card in (Card(rank, suit) for suit in SUITS):
            how = card in rules.own_points, rules.is_wild(card), rules.points(card)
            alike[how] = alike.get(how, "") + card.suit
        kinds += [CardKind(rank, alike[how] if len(alike) > 1 else "") for how in sorted(alike)]
    return (*kinds, CardKind(JOKER.rank)) if rules.jokers else tuple(kinds)
