"""What everyone at the table knows of a match. It holds no card that is still a secret."""

from typing import NamedTuple

from golfcards.engine.events import Event
from golfcards.engine.hole import Hole
from golfcards.records.evening import Evening, evening_of
from golfcards.records.game import Game, Player
from golfcards.rules.rules import Rules
from golfcards.rules.settling import HoleResult


class ScoreSheet(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    names: tuple[str, ...]  # as they are shown
    results: tuple[HoleResult, ...]  # of the finished holes
    histories: tuple[tuple[Event, ...], ...]  # of every hole dealt, as an onlooker saw it
    totals: tuple[int, ...]
    chips: tuple[int, ...]
    over: bool
    stopped: bool  # ended early
    in_extra_holes: bool  # playing on only to break a tie
    winners: tuple[int, ...]
    deal_number: int | None
    preset: str | None
    daily: str | None
    course: str | None
    practice: bool
    evening: Evening  # the whole card; the fields above are of the part in play

    @property
    def holes_dealt(self) -> int:
        return len(self.histories)


def sheet_of(game: Game) -> ScoreSheet:
    match = game.match
    return ScoreSheet(
        rules=match.whole_rules,
        players=game.players,
        names=game.names,
        results=match.results,
        histories=tuple(hole.history if isinstance(hole, Hole) else () for hole in match.holes),
        totals=match.totals,
        chips=match.chips,
        over=match.over,
        stopped=match.stopped,
        in_extra_holes=match.in_extra_holes,
        winners=match.winners,
        deal_number=game.parts[0].deal_number,
        preset=game.preset,
        daily=game.daily,
        course=game.course,
        practice=game.practice,
        evening=evening_of(game),
    )
