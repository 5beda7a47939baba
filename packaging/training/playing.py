"""Plays a batch of training holes to the end."""

from collections.abc import Sequence

import numpy as np

from golfcards.players.expert.card_kinds import Array
from golfcards.players.expert.tables import OVER, Seat, Tables, leads

_LONGEST = 56  # turns: players who are under no limit might never finish


def play_holes(tables: Tables, seats: Sequence[Seat], unfinished: float = 0) -> tuple[Array, Array]:
    """Each seat's lead and score, [seat, table], in units.

    Small batches are slow, so this share of the tables may be left unfinished, with NaN for a result.
    """
    while (tables.turn != OVER).mean() > unfinished and tables.turns.max() < _LONGEST:
        for index, seat in enumerate(seats):
            tables.play_turn(index, seat)
    scores = np.where(tables.turn == OVER, tables.scores(), np.nan)
    return leads(scores), scores
