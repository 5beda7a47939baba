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
    from golfcards.players import styles  # NumPy is loaded only for a player that needs it

    return styles.expert(view) if level == "expert" else styles.weaker(styles.STYLES[level], view, seed)
