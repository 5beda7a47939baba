"""The few public facts of a stored game that lists and statistics need."""

import contextlib
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from golfcards.records.game import Game
from golfcards.rules.rules import Rules

Stamp = tuple[int, int]  # a file's time of change in nanoseconds, and its size


class Summary(NamedTuple):
    folder: Path
    file_name: str
    stamp: Stamp
    rules: Rules
    played: float  # when it ended, or else its last move, in seconds since 1970
    over: bool
    holes: int  # finished ones
    names: list[str]
    levels: list[str | None]  # None for a person, even one whose seat a computer minded
    totals: list[int]
    best_holes: list[int]  # by seat; empty until a hole is finished
    hints: int
    undos: int
    memory_aid: bool
    deal_number: int | None

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def winners(self) -> list[int]:
        lowest = min(self.totals)
        return [seat for seat, total in enumerate(self.totals) if total == lowest] if self.over else []

    @property
    def assisted(self) -> bool:
        return bool(self.hints or self.undos or self.memory_aid)


def summary_of(path: Path, stamp: Stamp, game: Game) -> Summary:
    match = game.match
    played = stamp[0] / 1e9
    if match.over and game.finished:
        with contextlib.suppress(ValueError, OverflowError, OSError):
            played = datetime.fromisoformat(game.finished).timestamp()
    return Summary(
        path.parent,
        path.name,
        stamp,
        match.rules,
        played,
        match.over,
        len(match.results),
        list(game.names),
        [None if player.is_persons else player.computer for player in game.players],
        list(match.totals),
        [min(scores) for scores in zip(*(result.scores for result in match.results), strict=True)],
        game.hints,
        game.undos,
        game.memory_aid,
        game.deal_number,
    )
