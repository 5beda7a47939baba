"""Changing a finished hole by hand, in whichever part of the evening it lies."""

from collections.abc import Sequence
from dataclasses import replace

from golfcards.engine.hole import WrittenHole
from golfcards.engine.match import Match
from golfcards.errors import GolfError
from golfcards.records.evening import EveningHole
from golfcards.records.game import Game
from golfcards.records.setup import now
from golfcards.records.table_change import with_part
from golfcards.rules.settling import Adjustment
from golfcards.text import tr


def takes_adjustments(game: Game) -> bool:
    """The day's round and the Tour's courses are the same for everybody, so their scores stand."""
    return not any(part.daily or part.course for part in game.parts)


def with_adjustments(game: Game, hole: EveningHole, by_hand: Sequence[Adjustment]) -> Game:
    if not takes_adjustments(game):
        raise GolfError(tr("Scores cannot be adjusted in the round of the day or on the Tour."))
    return _revised(game, hole.part, game.parts[hole.part].match.adjusted(hole.in_part, by_hand))


def with_scores(game: Game, hole: EveningHole, written: WrittenHole) -> Game:
    return _revised(game, hole.part, game.parts[hole.part].match.corrected(hole.in_part, written))


def _revised(game: Game, index: int, match: Match) -> Game:
    """The evening ends with the first part that the change brings to its end."""
    parts = with_part(game, index, match).parts
    ended = (at for at in range(index, len(parts) - 1) if parts[at].match._replace(stopped=False).over)
    last = parts[-1]
    if (at := next(ended, None)) is not None:
        last = replace(parts[at], match=parts[at].match._replace(stopped=False), earlier=parts[:at])
    finished = (game.finished if game.match.over else None) or now()
    return replace(last, finished=finished if last.match.over else None)
