"""Changing the players or the rules between holes: one match stops, and another carries it on."""

from dataclasses import replace

from golfcards.engine.dealing import random_deal_number
from golfcards.engine.match import Match
from golfcards.records.game import START_LIMIT, Game
from golfcards.records.setup import Setup, now, setup_of


def rest_of(game: Game) -> Setup:
    """The same table with the holes that are left, each player starting from their total."""
    match, setup = game.match, setup_of(game)
    players = tuple(
        replace(player, name=name, start=max(-START_LIMIT, min(total, START_LIMIT)))
        for player, name, total in zip(setup.players, game.names, match.totals, strict=True)
    )
    rules = match.rules
    if rules.target is None:
        rules = rules.set("holes", max(1, rules.holes - len(match.results)))
    return setup._replace(rules=rules, players=players, deal_number=None)


def needs_new_match(game: Game, setup: Setup) -> bool:
    """A name, a portrait, a level or a memory aid can change within a match; nothing else can."""
    rest = rest_of(game)
    seats = zip(game.names, setup.players, strict=False)
    moved = any(player.name != name and player.name in game.names for name, player in seats)
    starts = [each.start for each in setup.players]
    return moved or setup.rules != rest.rules or starts != [each.start for each in rest.players]


def carried_on(game: Game, file_name: str, setup: Setup) -> Game:
    """The new match, not yet dealt. The deal passes on to whoever was due to have it, if they still play."""
    names = [player.name for player in setup.players]
    due = game.match.first_dealer + len(game.match.results)
    dealers = (game.names[(due + step) % len(game.names)] for step in range(len(game.names)))
    dealer = next((names.index(name) for name in dealers if name in names), len(names) - 1)
    match = Match.start(setup.rules, len(names), dealer, [player.start for player in setup.players])
    return Game(
        match,
        setup.players,
        random_deal_number(),
        started=now(),
        preset=setup.preset,
        practice=game.practice,
        continues=file_name,
    )
