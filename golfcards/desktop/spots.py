"""The things on the table that can be pointed at."""

from enum import IntEnum, auto
from typing import NamedTuple


class Kind(IntEnum):  # a plain Enum is slow to hash, and spots are keys
    STOCK = auto()
    HAND = auto()
    DISCARDS = auto()
    PLACE = auto()
    PLATE = auto()  # a seat's name and scores


class Spot(NamedTuple):
    kind: Kind
    seat: int = 0
    place: int = 0


STOCK = Spot(Kind.STOCK)
HAND = Spot(Kind.HAND)
DISCARDS = Spot(Kind.DISCARDS)
PILES = (STOCK, HAND, DISCARDS)


def place_of(seat: int, place: int) -> Spot:
    return Spot(Kind.PLACE, seat, place)


def plate_of(seat: int) -> Spot:
    return Spot(Kind.PLATE, seat)
