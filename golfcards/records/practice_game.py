"""Going back to a move of a game, in a copy that counts for nothing."""

from dataclasses import replace
from itertools import islice

from golfcards.engine.match import Match
from golfcards.records.game import Game, Player
from golfcards.records.identity import new_identity
from golfcards.records.rivals import free_opponent
from golfcards.records.setup import now
from golfcards.text import tr

_STAND_IN = "casual"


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
    return Game(
        match_before(game.match, hole, index),
        players,
        started=now(),
        preset=game.preset,
        practice=True,
        game_id=new_identity(),
    )
