"""Plays a batch of training holes to the end."""

from collections.abc import Sequence

import numpy as np

from golfcards.players.expert.candidates import choosing, holding
from golfcards.players.expert.card_kinds import Array
from training.seats import Seat
from training.tables import OVER, Tables


def play_out(tables: Tables, seats: Sequence[Seat], unfinished: float = 0) -> tuple[Array, Array]:
    """Each seat's lead and score, [seat, table], in units.

    Small batches are slow, so this share of the tables may be left unfinished, with NaN for a result.
    """
    while (tables.turn != OVER).mean() > unfinished:
        for index, seat in enumerate(seats):
            (at,) = (tables.turn == index).nonzero()
            if len(at):
                _turn(tables, index, seat, at)
    scores = np.where(tables.turn == OVER, tables.scores(), np.nan)
    return (scores.sum(0) - scores) / (len(seats) - 1) - scores, scores


def _turn(tables: Tables, index: int, seat: Seat, at: Array) -> None:
    now = tables.situation(index, at)
    candidates = choosing(tables.kinds, now)
    chosen = seat.choose(at, now, candidates, now.top)
    (drawing,), (done,) = (chosen == 0).nonzero(), chosen.nonzero()
    if len(done):
        tables.finish_turn(index, at[done], candidates.lines, chosen[done], now.top[done])
    if len(drawing):
        at = at[drawing]
        cards = tables.draw(index, at)
        now = now.pick(drawing).having_seen(cards, drawn=True)
        candidates = holding(tables.kinds, now, cards)
        tables.finish_turn(index, at, candidates.lines, seat.choose(at, now, candidates, cards), cards)
