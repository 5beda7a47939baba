"""The one way to ask a computer player for a move."""

from collections.abc import Collection

from golfcards.engine.moves import Move
from golfcards.engine.view import View
from golfcards.players.levels import playable_level
from golfcards.players.yardstick import yardstick


def choose(level: str, view: View, seed: int, people: Collection[int] = ()) -> Move:
    """The move that this level makes. The same view and seed always give the same move.

    `people` are the seats that people play. The Expert never tires of a hole that one of them could end.
    """
    level = playable_level(level)
    if level == "yardstick":
        return yardstick(view)
    if len(view.legal) == 1:
        return view.legal[0]
    # NumPy is loaded only for a player that needs it.
    from golfcards.players.expert.checked_search import search_and_check
    from golfcards.players.expert.evaluation import Evaluator
    from golfcards.players.weaker_levels import WEAKNESSES, weaker_move

    if level == "expert":
        return search_and_check(view, Evaluator(view, people=people))[0].move
    return weaker_move(WEAKNESSES[level], view, seed)
