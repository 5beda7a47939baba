"""Going back to a move of a game, in a copy that counts for nothing."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from golfcards.engine.match import Match
from golfcards.errors import GolfError
from golfcards.records.game import Game, Player
from golfcards.records.identity import new_identity
from golfcards.records.rivals import free_opponent
from golfcards.records.setup import now
from golfcards.rules.cards import Card, parse_cards, write_cards
from golfcards.text import tr

_STAND_IN = "casual"
_FIRST_TIME = "first_time"  # the record's key for how the hole ended in the real game


class HoleEnding(NamedTuple):
    cards: tuple[Card, ...]
    score: int


def match_before(match: Match, hole: int, index: int) -> Match:
    """As it stood before an entry of a hole. Both count from 0."""
    match.played(hole)  # refuses a written one
    return next(islice(match.steps(hole), index, None))[0]


def practice_game(game: Game, seat: int, hole: int, index: int) -> Game:
    """One person plays on from `seat`, and the computer takes any other person's.

    It has no deal number: the same later holes would give away the cards of a match that is still in play.
    """

    def seated(at: int, player: Player) -> Player:
        if at == seat:
            return replace(player, computer=None, stand_in=False)
        level = player.computer or _STAND_IN
        name = free_opponent(level, game.names).name if player.name == tr("You") else player.name
        return replace(player, name=name, computer=level, stand_in=False, memory_aid=False)

    players = tuple(
        replace(seated(at, player), hints=0, undos=0, aided=False, seat_before=None)
        for at, player in enumerate(game.players)
    )
    then = _ending(game.match, hole, seat)
    first_time = {"hole": hole + 1, "seat": seat, "cards": write_cards(then.cards), "score": then.score}
    return Game(
        match_before(game.match, hole, index),
        players,
        started=now(),
        preset=game.preset,
        practice=True,
        game_id=new_identity(),
        other={_FIRST_TIME: first_time},
    )


def both_endings(game: Game) -> tuple[HoleEnding, HoleEnding] | None:
    """Then and now, if the hole that a practice game went back to has just ended."""
    match = game.match
    match game.other.get(_FIRST_TIME):
        case {"hole": int(hole), "seat": int(seat), "cards": str(cards), "score": int(score)}:
            if not 0 < hole == len(match.holes) or match.in_play or not 0 <= seat < match.players:
                return None
            with suppress(GolfError):
                then, now = HoleEnding(parse_cards(cards), score), _ending(match, hole - 1, seat)
                return (then, now) if len(then.cards) == len(now.cards) else None
    return None


def _ending(match: Match, hole: int, seat: int) -> HoleEnding:
    return HoleEnding(match.played(hole).cards[seat], match.results[hole].unadjusted[seat])
