"""What the worker is asked to do. A job is one of these functions with its arguments, as a `partial`.

Each imports the players only when it runs, so that asking for one does not load NumPy.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from golfcards.engine.moves import Move
    from golfcards.engine.view import View


def choose_move(level: str, view: "View", seed: int, people: tuple[int, ...] = ()) -> "Move":
    from golfcards.players.choose import choose

    return choose(level, view, seed, people)
