"""When to offer someone who plays alone stronger or easier opponents."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from golfcards.players.levels import LEVELS
from golfcards.records.game import Game
from golfcards.records.rivals import with_rivals
from golfcards.records.setup import Setup
from golfcards.records.table_change import first_setup
from golfcards.storage.library import Library
from golfcards.storage.people.person import Person
from golfcards.storage.people.register import People
from golfcards.storage.summary import Summary

RUN = 3  # games in a row


class LevelStep(NamedTuple):
    up: bool
    games: int  # in a row: all won if `up`, and otherwise none
    setup: Setup


def level_step(library: Library, game: Game, known: People) -> LevelStep | None:
    """For a game that has just been finished and saved. An offer passed over waits for another run."""
    people = [person for seat, player in enumerate(game.players) if (person := known.of(player, seat))]
    levels = [None if player.belongs_to_person else player.computer for player in game.players]
    if (
        len(people) != 1
        or not game.match.over
        or game.daily
        or game.course
        or game.practice
        or game.match.stopped
    ):
        return None
    own = (each for each in library.recently_finished() if _is_solo_game_of(each, people[0], known))
    games = list(takewhile(lambda each: _opponents(each.levels) == _opponents(levels), own))
    if not games or tuple(games[0].totals) != game.match.totals:
        return None  # it is not the latest: an old game was opened
    wins = _run(each.levels.index(None) in each.winners for each in games)
    losses = _run(each.levels.index(None) not in each.winners for each in games)
    lasts = _run(each.standings.is_last(each.levels.index(None)) for each in games[:losses])
    # At a full table most games are lost anyway, so it takes coming last, or a much longer run.
    if wins and wins % RUN == 0:
        return _stepped(game, 1, wins)
    if losses and ((lasts and lasts % RUN == 0) or losses % (RUN * (len(levels) - 1)) == 0):
        return _stepped(game, -1, losses)
    return None


def _is_solo_game_of(game: Summary, person: Person, known: People) -> bool:
    people = [each for each in known.in_game(game) if each]
    return people == [person] and not (game.daily or game.course or game.practice or game.stopped)


def _opponents(levels: list[str | None]) -> list[str]:
    return sorted(level for level in levels if level)


def _run(flags: Iterable[bool]) -> int:
    return sum(takewhile(bool, flags))


def _stepped(game: Game, step: int, games: int) -> LevelStep | None:
    setup = first_setup(game)._replace(deal_number=None)
    players = tuple(
        replace(player, computer=LEVELS[min(max(LEVELS.index(player.computer) + step, 0), len(LEVELS) - 1)])
        if player.computer in LEVELS
        else player
        for player in setup.players
    )
    if players == setup.players:
        return None
    return LevelStep(step > 0, games, setup._replace(players=with_rivals(players)))
