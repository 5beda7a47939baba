"""All the finished holes of a match, whoever sat at each. A hole still in play never gets in here.

A player is counted through the whole match, and has a seat only at the holes that they played.
"""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from golfcards.desktop.review.timeline import Timeline
from golfcards.engine.hole import Hole
from golfcards.engine.match import Match
from golfcards.records.evening import evening_of
from golfcards.records.game import Game


class RecordedHole(NamedTuple):
    game: Game  # the record that holds it
    at: int  # in that record
    seats: tuple[int | None, ...]  # by player

    def seat(self, player: int) -> int:
        seat = self.seats[player]
        assert seat is not None
        return seat


class FinishedHoles:
    def __init__(self, game: Game, hinted: Set[tuple[int, int]] = frozenset()) -> None:
        """`hinted` has the holes and entries at which a hint was given. A record only counts its hints."""
        self.hinted = hinted
        evening = evening_of(game)
        self.players = tuple(each.player for each in evening.players)
        self.names = tuple(each.name for each in evening.players)
        self.winners, self.over = evening.winners, evening.over
        self.is_daily = game.daily is not None
        parts = [
            replace(
                part,
                match=part.match.before_hole(len(part.match.results)),
                earlier=(),
            )
            for part in game.parts
        ]
        self.all = [
            RecordedHole(
                parts[hole.part], hole.in_part, tuple(each.seats[hole.part] for each in evening.players)
            )
            for hole in evening.holes
        ]
        self._played = [
            [
                at
                for at, hole in enumerate(self.all)
                if hole.seats[player] is not None and not hole.game.match.results[hole.at].is_written
            ]
            for player in range(len(self.players))
        ]

    def __len__(self) -> int:
        return len(self.all)

    def __getitem__(self, hole: int) -> RecordedHole:
        return self.all[hole]

    def played_by(self, player: int) -> list[int]:
        """The holes in which they had cards on this table, and so moves to review."""
        return self._played[player]

    def score(self, hole: int, player: int) -> int:
        """What the cards came to, before any change by hand."""
        game, index, _ = self[hole]
        return game.match.results[index].unadjusted[self[hole].seat(player)]

    def scores(self, hole: int) -> dict[int, int]:
        """As on the card, for those at the table."""
        game, index, seats = self[hole]
        scores = game.match.results[index].scores
        return {player: scores[seat] for player, seat in enumerate(seats) if seat is not None}

    def totals(self, hole: int) -> dict[int, int]:
        """Once the hole was scored, for those at the table."""
        game, index, seats = self[hole]
        totals = game.match.before_hole(index + 1).totals
        return {player: totals[seat] for player, seat in enumerate(seats) if seat is not None}

    def timeline(self, hole: int, player: int) -> Timeline:
        return Timeline(self[hole].game, self[hole].at, self[hole].seat(player))

    def for_the_coach(self, hole: int) -> Match:
        """The match up to the end of a hole. Earlier holes keep only their record, to be light to send."""
        match = self[hole].game.match.before_hole(self[hole].at + 1)
        records = (
            each._replace(layouts=(), stock=(), discards=(), history=()) if isinstance(each, Hole) else each
            for each in match.holes[:-1]
        )
        return match._replace(holes=(*records, match.hole))
