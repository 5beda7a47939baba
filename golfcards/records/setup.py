"""What is chosen before a game: the rules, the seats and perhaps the deal."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from golfcards.records.game import Game, Player
from golfcards.records.identity import new_identity
from golfcards.records.rivals import free_opponent
from golfcards.rules.rules import Rules
from golfcards.text import tr


class Setup(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    deal_number: int | None = None  # None: fresh cards
    preset: str | None = None  # the name to show for the rules


def solo_setup(rules: Rules, opponents: int = 2, level: str = "casual") -> Setup:
    players = [Player(tr("You"))]
    for _ in range(opponents):
        players.append(free_opponent(level, [each.name for each in players]))
    return Setup(rules, tuple(players))


def setup_of(game: Game) -> Setup:
    """The same table again, with any seat that the computer was minding handed back."""
    players = tuple(
        replace(
            each,
            computer=None if each.stand_in else each.computer,
            stand_in=False,
            other={},
            start=0 if game.is_carried_on else each.start,  # a head start, but not a total carried over
            hints=0,
            undos=0,
            aided=False,
            seat_before=None,
        )
        for each in game.players
    )
    return Setup(game.match.rules, players, game.deal_number, game.preset)


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_game(setup: Setup) -> Game:
    """The first hole, dealt. The last seat deals, so that the first seat plays first."""
    from golfcards.engine.dealing import deal_next, random_deal_number
    from golfcards.engine.match import Match

    number = setup.deal_number or random_deal_number()
    seats = len(setup.players)
    starts = [player.start for player in setup.players]
    match, _ = deal_next(Match.start(setup.rules, seats, seats - 1, starts), number)
    return Game(match, setup.players, number, started=now(), preset=setup.preset, game_id=new_identity())


def new_pad_game(setup: Setup) -> Game:
    """A match for the score pad, with no hole written yet."""
    from golfcards.engine.match import Match

    seats = len(setup.players)
    match = Match.start(setup.rules, seats, seats - 1, [player.start for player in setup.players])
    return Game(
        match, setup.players, started=now(), preset=setup.preset, score_pad=True, game_id=new_identity()
    )
