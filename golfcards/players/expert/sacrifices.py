"""A sacrifice lays a much worse card over a known one, for the sake of what may come.

Such positions are rare in training, so the forecast is not trusted there: play-outs must find the gain.
"""

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, PASS, Move, Verb
from golfcards.engine.view import View
from golfcards.players.expert import play_outs
from golfcards.players.expert.candidates import Line
from golfcards.players.expert.evaluation import Evaluator
from golfcards.players.expert.search import POINTLESS, MoveValue, best_first

_MUCH_WORSE = 0.55  # units: four points with the usual cards


def checked(view: View, evaluator: Evaluator, moves: list[MoveValue]) -> list[MoveValue]:
    """`moves` come best first. If a sacrifice stays first, it has done better in play-outs too."""
    kinds = evaluator.kinds
    best, plain = moves[0], next((each for each in moves if each.move in (DRAW, DISCARD)), None)
    if plain is None or evaluator.is_last_turn or best.ends or not _is_sacrifice(view, best, kinds.unit):
        return moves
    if evaluator.impatience:  # the limit on turns may be the reason
        return moves
    held = kinds.of[view.held] if view.phase is Phase.DREW else None
    found = play_outs.compare(kinds, evaluator.now, held, _line(best), _line(plain) if view.held else None)
    if found.mean > found.standard_error:
        return moves
    ceiling = plain.worth + min(found.mean, -POINTLESS)
    return best_first(
        [each.at_most(ceiling) if _is_sacrifice(view, each, kinds.unit) else each for each in moves]
    )


def _is_sacrifice(view: View, each: MoveValue, unit: float) -> bool:
    assert view.seat is not None
    swap = next((move for move in _line(each) if move.verb is Verb.SWAP), None)
    return (
        swap is not None and view.known(view.seat)[swap.place] is not None and each.gain < -_MUCH_WORSE * unit
    )


def _line(each: MoveValue) -> Line:
    moves: tuple[Move | None, ...] = (each.move, each.then)
    return tuple(move for move in moves if move and move != PASS)
