"""Games for the library's tests."""

import os
import random
from dataclasses import replace

from golfcards.records.game import Player
from tests.playing import dealt, game_of, random_play, rules

SHORT = rules(holes=2)
AWKWARD_NAMES = ("<b>Zoë", "A&B", "=1+1", "さくら")


def played(seed=1, moves=None, rules=SHORT, names=("Ann", "Bo"), day=1, **notes):
    game = game_of(random_play(dealt(rules, len(names)), random.Random(seed), moves))
    finished = f"2026-01-{day:02}T12:00:00+00:00" if game.match.over else None
    return replace(game, players=tuple(Player(name) for name in names), finished=finished, **notes)


def keep(store, game, changed=None):
    path = store.library.new_path()
    store.library.save(path, game)
    if changed:
        os.utime(path, (changed, changed))
    return path
