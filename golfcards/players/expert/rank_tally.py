"""How many cards of each rank a layout has, packed into one integer so that a sum of cards counts them."""

import numpy as np
from numpy.typing import NDArray

from golfcards.rules.cards import RANKS

Tallies = NDArray[np.int64]

_BITS_A_RANK = 4
_LARGEST_COUNT = 2**_BITS_A_RANK - 1
_TOP_BIT = 2 ** (_BITS_A_RANK - 1)
_ONE_OF_EVERY_RANK = sum(1 << (_BITS_A_RANK * rank) for rank in range(len(RANKS)))


def of_one_card(rank: int, is_wild: bool) -> int:
    return _ONE_OF_EVERY_RANK if is_wild else 1 << (_BITS_A_RANK * rank)


def count_of(tallies: Tallies, rank: Tallies) -> Tallies:
    count: Tallies = (tallies >> (_BITS_A_RANK * rank)) & _LARGEST_COUNT
    return count


def has_alike(tallies: Tallies, count: int) -> NDArray[np.bool_]:
    """Whether any rank has this many. Every count is topped up so that this many would set its top bit."""
    topped_up = tallies + (_TOP_BIT - min(count, _TOP_BIT)) * _ONE_OF_EVERY_RANK
    has: NDArray[np.bool_] = (topped_up & (_TOP_BIT * _ONE_OF_EVERY_RANK)) != 0
    return has
