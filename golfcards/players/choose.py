"""The one way to ask a computer player for a move."""

from golfcards.engine.moves import Move
from golfcards.engine.view import View
from golfcards.players.yardstick import yardstick


def choose(level: str, view: View, seed: int) -> Move:
    """The move that this level makes. The same view and seed always give the same move."""
    return yardstick(view)
