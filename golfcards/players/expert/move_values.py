"""What every legal move is worth, for the coach: in points alone, and with all the patience in the world."""

from typing import NamedTuple

from golfcards.engine.moves import Move
from golfcards.engine.view import View
from golfcards.players.expert.evaluation import Judge
from golfcards.players.expert.search import weigh


class MoveValue(NamedTuple):
    """In points. Chips and the computer players' impatience play no part."""

    move: Move
    worth: float  # higher is better: `lead` or, late in a match, its equal in chances of winning
    lead: float  # the others' mean score less the mover's, expected at the end of the hole
    score: float  # the mover's own, expected at the end of the hole, without looks already paid for
    estimate: float  # the mover's layout after the move, with unknown cards at their average
    gain: float  # how far the move lowers that estimate
    then: Move | None  # the best next move of the same turn, where no card is seen in between
    closes: bool  # the turn makes the mover the closer
    goes_out: bool
    ends: bool  # the hole ends with this turn


class MoveValues(NamedTuple):
    moves: tuple[MoveValue, ...]  # best first
    unit: float  # the size of a typical card: about 7 points with the usual values
    estimates: tuple[float, ...]  # by seat: each layout as it stands, as far as the mover can tell
    for_the_match: bool  # `worth` measures the chance of winning the match


def value_moves(view: View) -> MoveValues:
    """`view` is that of the seat whose turn it is."""
    assert view.seat is not None
    judge = Judge(view._replace(pot=0))
    moves = tuple(
        MoveValue._make(getattr(each, name) for name in MoveValue._fields) for each in weigh(view, judge)
    )
    return MoveValues(moves, judge.kinds.unit, judge.estimates(view.seat), judge.plays_the_match)
