"""Evenings in which the table changes."""

from dataclasses import replace

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.hole import WrittenHole
from golfcards.engine.view import view_of
from golfcards.players.yardstick import yardstick
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_game
from golfcards.records.table_change import changed_table, rest_of
from tests.playing import rules


def begun(*names, **options):
    """Not yet dealt."""
    game = new_game(Setup(rules("four", **options), tuple(map(Player, names or ("Ann", "Bo"))), 7))
    return replace(game, match=game.match.before_hole(0))


def written(game, *holes):
    for scores in holes:
        game = replace(game, match=game.match.write(WrittenHole(scores)))
    return game


def played_on(game, holes=1, number=7):
    match = game.match
    for _ in range(holes):
        if not match.in_play:
            match, _ = deal_next(match, number)
        while match.in_play:
            match, _ = advance(match, yardstick(view_of(match, match.turn)), number)
    return replace(game, match=match)


def reseated(game, *seats, **options):
    """Each seat is the name of someone at the table, or a newcomer's `Player`."""
    rest = rest_of(game)
    by_name = {each.name: each for each in rest.players}
    players = tuple(by_name[each] if isinstance(each, str) else each for each in seats) or rest.players
    return changed_table(game, rest._replace(players=players, rules=replace(rest.rules, **options)))


def three_tables():
    """Cy joins after two holes and Bo leaves after the third. One of four is still to play."""
    game = written(begun(holes=4), (5, 9), (1, 2))
    game = written(reseated(game, Player("Cy", start=8), "Ann", "Bo"), (3, 4, -5))
    return reseated(game, "Ann", "Cy")
