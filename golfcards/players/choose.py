"""The one way to ask a computer player for a move."""

from golfcards.engine.moves import Move
from golfcards.engine.view import View
from golfcards.players.levels import playable_level
from golfcards.players.yardstick import yardstick


def choose(level: str, view: View, seed: int) -> Move:
    """The move that this level makes. The same view and seed always give the same move."""
    level = playable_level(level)
    if level == "yardstick":
        return yardstick(view)
    if len(view.legal) == 1:
        return view.legal[0]
    # NumPy is loaded only for a player that needs it.
    from golfcards.players.expert.evaluation import Evaluator
    from golfcards.players.expert.search import search
    from golfcards.players.weaker_levels import WEAKNESSES, weaker_move

    if level == "expert":
        return search(view, Evaluator(view))[0].move
    return weaker_move(WEAKNESSES[level], view, seed)
