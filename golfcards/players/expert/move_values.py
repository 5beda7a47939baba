"""What every legal move is worth, for the coach: in points alone, with no chips and no impatience."""

from typing import NamedTuple

import numpy as np

from golfcards.engine.view import View
from golfcards.players.expert.checked_search import search_and_check
from golfcards.players.expert.evaluation import Evaluator
from golfcards.players.expert.pace import Pace
from golfcards.players.expert.search import MoveValue

__all__ = ["MoveValue", "MoveValues", "value_moves"]


class MoveValues(NamedTuple):
    moves: tuple[MoveValue, ...]  # best first
    unit: float  # the size of a typical card: about 7 points with the usual values
    estimates: tuple[float, ...]  # by seat: each layout as it stands, as far as the mover can tell
    for_the_match: bool  # `worth` measures the chance of winning the match


def value_moves(view: View) -> MoveValues:
    """`view` is that of the seat whose turn it is."""
    assert view.seat is not None
    evaluator = Evaluator(view._replace(pot=0), pace=Pace.PERSON)
    unit = evaluator.kinds.unit
    estimates = np.roll([evaluator.estimate(), *evaluator.table.others.estimate[:, 0] * unit], view.seat)
    moves = search_and_check(view, evaluator)
    return MoveValues(tuple(moves), unit, tuple(estimates.tolist()), bool(evaluator.match))
