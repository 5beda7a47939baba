"""The worker's jobs for practice: see `jobs`."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from golfcards.engine.moves import TAKE, Move
from golfcards.errors import GolfError
from golfcards.players.coach.exercise import Choice, Exercise
from golfcards.players.coach.principles import Principle
from golfcards.records.game import Game, Player
from golfcards.records.golf_file import read_game
from golfcards.records.practice_game import match_before
from golfcards.records.setup import Setup


class Position(NamedTuple):
    exercise: Exercise
    players: tuple[Player, ...]
    preset: str | None
    played: Choice = ()  # in the real game, if there was one

    @property
    def was_a_mistake(self) -> bool:
        answer = self.exercise.answers.get(self.played)
        return answer is not None and not answer.is_right


def position_in(game: Game, hole: int, index: int) -> Position:
    from golfcards.players.coach.make_exercise import exercise_at

    match = match_before(game.match, hole, index)
    entries = game.match.played(hole).entries[index:]
    played = tuple(each for each in entries[: 2 if entries[0] == TAKE else 1] if isinstance(each, Move))
    return Position(exercise_at(match), game.players, game.preset, played)


def stored_position(path: Path, seat: int, hole: int, index: int) -> Position | None:
    """None if the record has gone, or no longer has such a move."""
    try:
        game = read_game(path)
    except GolfError:
        return None
    match = game.match
    if hole not in match.played_holes or index >= len(match.played(hole).entries):
        return None
    before = match_before(match, hole, index)
    return position_in(game, hole, index) if before.turn == seat and before.legal else None


def teaching_positions(setup: Setup, seed: int, tries: int, taught: Collection[Principle]) -> list[Position]:
    from golfcards.players.coach import teaching

    found = teaching.teaching_positions(setup.rules, len(setup.players), seed, tries, taught)
    return [Position(each, setup.players, setup.preset) for each in found]
