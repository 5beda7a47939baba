"""Cards, their codes and their names."""

from collections import Counter
from typing import NamedTuple

from golfcards.errors import GolfError, quoted
from golfcards.rules.spelling import plain
from golfcards.text import QT_TR_NOOP, tr

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker")
SUITS = ("S", "H", "D", "C")
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
MAX_DEAL_NUMBER = 999_999_999

_RANK_NAMES = {
    "A": QT_TR_NOOP("ace"),
    "J": QT_TR_NOOP("jack"),
    "Q": QT_TR_NOOP("queen"),
    "K": QT_TR_NOOP("king"),
    "joker": QT_TR_NOOP("joker"),
}
_CARD_NAMES = {
    "S": QT_TR_NOOP("{rank} of spades"),
    "H": QT_TR_NOOP("{rank} of hearts"),
    "D": QT_TR_NOOP("{rank} of diamonds"),
    "C": QT_TR_NOOP("{rank} of clubs"),
}


class Card(NamedTuple):
    rank: str
    suit: str  # empty for a joker

    def __str__(self) -> str:
        return self.rank + self.suit if self.suit else "JK"

    def __repr__(self) -> str:
        return str(self)

    @property
    def one_eyed(self) -> bool:
        return self.rank == "J" and self.suit in ("S", "H")

    @property
    def red_king(self) -> bool:
        return self.rank == "K" and self.suit in ("H", "D")

    @property
    def name(self) -> str:
        """As it is spoken: "queen of spades"."""
        rank = rank_name(self.rank)
        return tr(_CARD_NAMES[self.suit]).format(rank=rank) if self.suit else rank

    @property
    def short_name(self) -> str:
        return self.rank + SUIT_SIGNS[self.suit] if self.suit else self.name


JOKER = Card("joker", "")
QUEEN_OF_SPADES = Card("Q", "S")
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS[:-1])

_CARD_LIMIT = 1000  # the largest deck has 324
_HOLLOW_SIGNS = {"S": "♤", "H": "♡", "D": "♢", "C": "♧"}
_BY_CODE = {"JK": JOKER} | {
    rank + suit: card
    for card in PACK
    for rank in ((card.rank, "T") if card.rank == "10" else (card.rank,))
    for suit in (card.suit, SUIT_SIGNS[card.suit], _HOLLOW_SIGNS[card.suit])
}


def rank_name(rank: str) -> str:
    return tr(_RANK_NAMES[rank]) if rank in _RANK_NAMES else rank


def parse_card(code: str) -> Card:
    # Emoji keyboards follow a suit sign with an invisible variation selector.
    card = _BY_CODE.get(plain(code).upper().rstrip("\ufe0e\ufe0f"))
    if card is None:
        raise GolfError(tr("{code} is not a card; write cards like AS, 10D or JK.").format(code=quoted(code)))
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    codes = text.split(maxsplit=_CARD_LIMIT)
    if len(codes) > _CARD_LIMIT:
        raise GolfError(tr("There are far more cards than any deck holds."))
    return tuple([_BY_CODE.get(code) or parse_card(code) for code in codes])


def write_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))


def card_difference(cards: tuple[Card, ...], expected: tuple[Card, ...]) -> str | None:
    """One way in which these are not the expected cards, in any order, or None if they are."""
    have, want = Counter(cards), Counter(expected)
    if have.items() == want.items():
        return None
    for card in have - want:
        return tr("it has one {card} too many").format(card=card)
    return tr("it lacks one {card}").format(card=next(iter(want - have)))
