"""The 53 faces, in three sets: full, small, and large for large print."""

from art_courts import COURTS, bust, figure
from art_joker import full_joker, large_joker, small_joker
from art_marks import INK, letter, sign
from art_svg import Point, card, double_ended

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_LEFT, _MIDDLE, _RIGHT = 88, 125, 162


def _rows(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (_LEFT, _RIGHT)]


def _column(*heights: float) -> list[Point]:
    return [(_MIDDLE, y) for y in heights]


_PIPS = {
    "2": _column(82, 268),
    "3": _column(76, 175, 274),
    "4": _rows(76, 274),
    "5": _rows(76, 274) + _column(175),
    "6": _rows(76, 175, 274),
    "7": _rows(70, 175, 280) + _column(122),
    "8": _rows(70, 175, 280) + _column(122, 228),
    "9": _rows(60, 136, 214, 290) + _column(175),
    "10": _rows(60, 138, 212, 290) + _column(99, 251),
}
_PIP_SIZE = {"2": 72, "3": 72, "9": 52, "10": 52}


def full_face(rank: str, suit: str) -> str:
    index = letter(rank, 33, 17, 50, INK[suit]) + sign(suit, 33, 95, 38)
    if rank + suit in COURTS:
        middle = figure(rank, suit)
    elif rank in _PIPS:
        size = _PIP_SIZE.get(rank, 58)
        middle = "".join(sign(suit, x, y, size, 180 if y > 175 else 0) for x, y in _PIPS[rank])
    else:
        middle = sign(suit, 125, 175, 120)
    return card(middle + double_ended(index))


def small_face(rank: str, suit: str) -> str:
    index = letter(rank, 86 if rank == "10" else 76, 20, 134, INK[suit]) + sign(suit, 198, 62, 74)
    return card((bust(rank, suit) if rank + suit in COURTS else sign(suit, 125, 252, 156)) + index)


def large_face(rank: str, suit: str) -> str:
    """The suit stands aside, to leave room for the table's labels."""
    return card(letter(rank, 125, 20, 210, INK[suit]) + sign(suit, 196, 290, 88))


def faces() -> dict[str, str]:
    files = {}
    for suit in INK:
        for rank in RANKS:
            files[f"cards/full/{rank}{suit}.svg"] = full_face(rank, suit)
            files[f"cards/small/{rank}{suit}.svg"] = small_face(rank, suit)
            files[f"cards/large/{rank}{suit}.svg"] = large_face(rank, suit)
    jokers = {"full": full_joker(), "small": small_joker(), "large": large_joker()}
    return files | {f"cards/{size}/JK.svg": joker for size, joker in jokers.items()}
