"""Games for the library's tests."""

import os
import random
from dataclasses import replace
from pathlib import Path

from golfcards.engine.dealing import deal_next
from golfcards.engine.match import Match
from golfcards.records.game import Player
from golfcards.records.identity import new_identity
from golfcards.storage.daily import schedule
from golfcards.storage.summary import Summary
from tests.playing import game_of, random_play, rules

SHORT = rules(holes=2)
AWKWARD_NAMES = ("<b>Zoë", "A&B", "=1+1", "さくら")


def played(seed=1, moves=None, rules=SHORT, names=("Ann", "Bo"), day=1, starts=(), levels=(), **notes):
    """The last seats are computer players of these `levels`."""
    match, _ = deal_next(Match.start(rules, len(names), len(names) - 1, starts), 1)
    game = game_of(random_play(match, random.Random(seed), moves), *levels)
    finished = f"2026-01-{day:02}T12:00:00+00:00" if game.match.over else None
    players = tuple(
        Player(name, seat.computer, start=start)
        for name, seat, start in zip(names, game.players, match.starts, strict=True)
    )
    return replace(game, players=players, finished=finished, **{"game_id": new_identity()} | notes)


def keep(store, game, changed=None):
    path = store.library.new_path()
    store.library.save(path, game)
    if changed:
        os.utime(path, (changed, changed))
    return path


def summary(played, totals, names=("Ann", "Bo"), **facts):
    """A finished game of two holes, whose file is named for when it was played."""
    people, best = [None] * len(names), [total // 2 for total in totals]
    fields = (rules(), played, True, 2, list(names), people, totals, best, 0, 0, False, 1)
    return Summary(Path(), str(played), (0, 0), *fields)._replace(**facts)


def daily_round(day, seed=1, moves=None, player=None, **notes):
    game = schedule.new_round(day, player or Player("Ann"))
    return replace(game, match=random_play(game.match, random.Random(seed), moves, game.deal_number), **notes)


def own_scores(game):
    return tuple(result.scores[0] for result in game.match.results)


def finished(library):
    """Newest first, once every game has been read."""
    for _ in library.catching_up(library.survey()):
        pass
    return library.known(over=True)
