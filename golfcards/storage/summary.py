"""The few public facts of a stored record that lists and statistics need."""

import contextlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from golfcards.records.game import Game, Player, shown_name
from golfcards.rules.rules import Rules
from golfcards.rules.standings import Standings

Stamp = tuple[int, int]  # a file's time of change in nanoseconds, and its size

T = TypeVar("T")


class Summary(NamedTuple):
    """The index stores these fields in this order. A new one goes last, with a default.

    A field that is by seat is empty if it would say nothing of any seat.
    """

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
    best_holes: list[int]  # by seat, before any adjustment; empty until a hole is finished
    hints: int
    undos: int
    memory_aid: bool
    deal_number: int | None
    preset: str | None = None
    portraits: Sequence[str | None] = ()
    aided_seats: Sequence[int] = ()  # those with a memory aid of their own
    daily: str | None = None
    round_scores: Sequence[int] = ()  # the first seat's, hole by hole, in a day's round
    practice: bool = False
    starts: Sequence[int] = ()
    stopped: bool = False
    continues: str | None = None
    identity: str = ""  # empty only in a row from an earlier release's index
    people: Sequence[str | None] = ()  # each seat's `Player.person`
    seat_hints: Sequence[int] = ()
    seat_undos: Sequence[int] = ()
    course: str | None = None
    continues_id: str | None = None
    seats_before: Sequence[int | None] = ()
    adjusted: Sequence[int] = ()  # by seat, the sum of the changes made by hand; empty if there were none
    written_holes: int = 0  # those played with real cards
    score_pad: bool = False

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def key(self) -> str:
        """The same for every copy of the record."""
        return self.identity or self.file_name

    @property
    def shown_names(self) -> list[str]:
        return [shown_name(name, seat) for seat, name in enumerate(self.names)]

    @property
    def standings(self) -> Standings:
        return Standings(self.totals)

    @property
    def winners(self) -> list[int]:
        return list(self.standings.leaders) if self.over else []

    def player(self, seat: int) -> Player:
        return Player(
            self.names[seat],
            self.levels[seat],
            start=self.starts[seat] if self.starts else 0,
            portrait=self.portraits[seat] if self.portraits else None,
            person=self.people[seat] if self.people else None,
            seat_before=self.seats_before[seat] if self.seats_before else None,
        )

    def points(self, seat: int) -> int:
        """Scored on its holes: without a start or any adjustment."""
        start, change = self.starts[seat] if self.starts else 0, self.adjusted[seat] if self.adjusted else 0
        return self.totals[seat] - start - change

    def was_helped(self, seat: int) -> bool:
        """Help that the record puts down to nobody, as those before 1.2 do, counts for every person."""
        if self.levels[seat] is not None:
            return False
        for total, by_seat in ((self.hints, self.seat_hints), (self.undos, self.seat_undos)):
            if total > sum(by_seat) or (by_seat and by_seat[seat]):
                return True
        return seat in self.aided_seats if self.aided_seats else self.memory_aid


def summary_of(path: Path, stamp: Stamp, game: Game) -> Summary:
    match, players = game.match, game.players
    played = stamp[0] / 1e9
    if match.over and game.finished:
        with contextlib.suppress(ValueError, OverflowError, OSError):
            played = datetime.fromisoformat(game.finished).timestamp()
    aided = [
        at for at, each in enumerate(players) if (each.memory_aid or each.aided) and each.belongs_to_person
    ]
    changes = [each for result in match.results for each in result.by_hand]
    adjusted = [sum(each.points for each in changes if each.seat == seat) for seat in range(len(players))]
    return Summary(
        path.parent,
        path.name,
        stamp,
        match.rules,
        played,
        match.over,
        len(match.results),
        [each.name for each in players],
        [None if each.belongs_to_person else each.computer for each in players],
        list(match.totals),
        [min(scores) for scores in zip(*(result.unadjusted for result in match.results), strict=True)],
        game.hints,
        game.undos,
        game.memory_aid,
        game.deal_number,
        preset=game.preset,
        portraits=_unless_all(None, [each.portrait for each in players]),
        aided_seats=aided or (),
        daily=game.daily,
        round_scores=[result.unadjusted[0] for result in match.results]
        if game.daily and match.results
        else (),
        practice=game.practice,
        starts=_unless_all(0, list(match.starts)),
        stopped=match.stopped,
        continues=game.continues,
        identity=game.identity,
        people=_unless_all(None, [each.person for each in players]),
        seat_hints=_unless_all(0, [each.hints for each in players]),
        seat_undos=_unless_all(0, [each.undos for each in players]),
        course=game.course,
        continues_id=game.continues_id,
        seats_before=_unless_all(None, [each.seat_before for each in players]),
        adjusted=adjusted if changes else (),
        written_holes=sum(result.is_written for result in match.results),
        score_pad=game.score_pad,
    )


def _unless_all(nothing: object, by_seat: list[T]) -> Sequence[T]:
    return by_seat if any(each != nothing for each in by_seat) else ()
