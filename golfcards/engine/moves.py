"""Moves, and how a record writes them. Places count from 0 in a move, and from 1 in its text."""

from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from golfcards.errors import GolfError, quoted
from golfcards.rules.cards import Card, parse_cards, write_cards
from golfcards.rules.spelling import plain
from golfcards.text import tr


class MalformedMove(GolfError):
    """Text that is no move under any rules."""


class IllegalMove(GolfError):
    """A move that may not be made now."""


class Verb(StrEnum):
    PEEK = "peek"
    FLIP = "flip"
    MOVE = "move"
    READY = "ready"
    DRAW = "draw"
    TAKE = "take"
    SWAP = "swap"
    DISCARD = "discard"
    KNOCK = "knock"
    REVEAL = "reveal"
    PASS = "pass"


class Move(NamedTuple):
    verb: Verb
    places: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *(str(place + 1) for place in self.places)])

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def place(self) -> int:
        return self.places[0]


class Restock(NamedTuple):
    """The new stock, top first. It is an entry of the record, but nobody's move."""

    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"restock {write_cards(self.cards)}"


Entry = Move | Restock

PLACES_NAMED = {Verb.PEEK: 1, Verb.FLIP: 1, Verb.SWAP: 1, Verb.MOVE: 2}

READY = Move(Verb.READY)
DRAW = Move(Verb.DRAW)
TAKE = Move(Verb.TAKE)
DISCARD = Move(Verb.DISCARD)
KNOCK = Move(Verb.KNOCK)
REVEAL = Move(Verb.REVEAL)
PASS = Move(Verb.PASS)


def peek(place: int) -> Move:
    return Move(Verb.PEEK, (place,))


def flip(place: int) -> Move:
    return Move(Verb.FLIP, (place,))


def swap(place: int) -> Move:
    return Move(Verb.SWAP, (place,))


def trade(first: int, second: int) -> Move:
    """`move A B`: two places trade cards."""
    return Move(Verb.MOVE, (min(first, second), max(first, second)))


_VERBS = {verb.value: verb for verb in Verb}
# Nearly every entry of a record is one of these, spelled just so.
_USUAL = {
    str(move): move
    for verb in Verb
    for move in (Move(verb, places) for places in combinations(range(10), PLACES_NAMED.get(verb, 0)))
}


def parse_entry(text: str) -> Entry:
    if text in _USUAL:
        return _USUAL[text]
    word, *rest = plain(text).split(maxsplit=1) or [""]
    if word == "restock":
        return Restock(parse_cards("".join(rest)))
    numbers = "".join(rest).split(maxsplit=2)
    verb = _VERBS.get(word)
    if (
        verb is None
        or len(numbers) != PLACES_NAMED.get(verb, 0)
        or not all(number.isdecimal() and len(number) <= 4 for number in numbers)
    ):
        sentence = tr("{text} is not a move; moves are written like draw, swap 3 or move 1 2.")
        raise MalformedMove(sentence.format(text=quoted(text)))
    return Move(verb, tuple(int(number) - 1 for number in numbers))
