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
from golfcards.rules.standings import Standings
from golfcards.text import tr

_STAND_IN = "casual"
_FIRST_TIME = "first_time"  # the record's key for how the hole ended in the real game


class HoleEnding(NamedTuple):
    cards: tuple[Card, ...]
    score: int
    lead: int  # over the lowest of the other players; below 0 if one of them was lower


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
    first_time = {"hole": hole + 1, "seat": seat, **then._asdict(), "cards": write_cards(then.cards)}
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
        case {
            "hole": int(hole),
            "seat": int(seat),
            "cards": str(cards),
            "score": int(score),
            "lead": int(lead),
        }:
            if not 0 < hole == len(match.holes) or match.in_play or not 0 <= seat < match.players:
                return None
            with suppress(GolfError):
                then, now = HoleEnding(parse_cards(cards), score, lead), _ending(match, hole - 1, seat)
                return (then, now) if len(then.cards) == len(now.cards) else None
    return None


def _ending(match: Match, hole: int, seat: int) -> HoleEnding:
    others = list(match.results[hole].unadjusted)
    score = others.pop(seat)
    return HoleEnding(match.played(hole).cards[seat], score, Standings(others).lowest - score)
