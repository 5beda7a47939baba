"""The few public facts of a stored game that lists and statistics need."""

import contextlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from golfcards.records.game import Game, Player, shown_name
from golfcards.rules.rules import Rules

Stamp = tuple[int, int]  # a file's time of change in nanoseconds, and its size


class Summary(NamedTuple):
    """The index stores these fields in this order. A new one goes last, with a default."""

    folder: Path
    file_name: str
    stamp: Stamp
    rules: Rules
    played: float  # when it ended, or else its last move, in seconds since 1970
    over: bool
    holes: int  # finished ones
    names: list[str]  # as stored
    levels: list[str | None]  # None for a person, even one whose seat a computer minded
    totals: list[int]
    best_holes: list[int]  # by seat; empty until a hole is finished
    hints: int
    undos: int
    memory_aid: bool
    deal_number: int | None
    preset: str | None = None
    portraits: Sequence[str | None] = ()  # empty if nobody chose one
    aided_seats: Sequence[int] = ()  # those with a memory aid of their own
    daily: str | None = None
    round_scores: Sequence[int] = ()  # the first seat's, hole by hole, in a day's round
    practice: bool = False
    starts: Sequence[int] = ()  # empty if everyone started from 0
    stopped: bool = False
    continues: str | None = None
    people: Sequence[str | None] = ()  # each seat's `person`; empty if none has one

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def shown_names(self) -> list[str]:
        return [shown_name(name, seat) for seat, name in enumerate(self.names)]

    @property
    def winners(self) -> list[int]:
        lowest = min(self.totals)
        return [seat for seat, total in enumerate(self.totals) if total == lowest] if self.over else []

    def player(self, seat: int) -> Player:
        portrait, person = (each[seat] if each else None for each in (self.portraits, self.people))
        return Player(self.names[seat], self.levels[seat], portrait=portrait, person=person)

    def was_helped(self, seat: int) -> bool:
        """A record does not say who asked for a hint or an undo, so those count for every person in it."""
        aided = seat in self.aided_seats if self.aided_seats else self.memory_aid
        return self.levels[seat] is None and bool(self.hints or self.undos or aided)


def summary_of(path: Path, stamp: Stamp, game: Game) -> Summary:
    match = game.match
    played = stamp[0] / 1e9
    if match.over and game.finished:
        with contextlib.suppress(ValueError, OverflowError, OSError):
            played = datetime.fromisoformat(game.finished).timestamp()
    portraits = [player.portrait for player in game.players]
    people = [player.person for player in game.players]
    aided = [
        seat for seat, player in enumerate(game.players) if player.memory_aid and player.belongs_to_person
    ]
    return Summary(
        path.parent,
        path.name,
        stamp,
        match.rules,
        played,
        match.over,
        len(match.results),
        [player.name for player in game.players],
        [None if player.belongs_to_person else player.computer for player in game.players],
        list(match.totals),
        [min(scores) for scores in zip(*(result.scores for result in match.results), strict=True)],
        game.hints,
        game.undos,
        game.memory_aid,
        game.deal_number,
        game.preset,
        portraits if any(portraits) else (),
        aided or (),
        game.daily,
        [result.scores[0] for result in match.results] if game.daily and match.results else (),
        game.practice,
        list(match.starts) if any(match.starts) else (),
        match.stopped,
        game.continues,
        people if any(people) else (),
    )
