"""The first cards, for the tables of play-outs and training: they are looked at or turned up at random."""

from functools import lru_cache

import numpy as np

from golfcards.engine.legal import legal_moves
from golfcards.engine.play import deal, play
from golfcards.players.expert.card_kinds import Array
from golfcards.players.expert.tables import Tables
from golfcards.rules.rules import Rules


def open_at_random(tables: Tables, seats: Array) -> None:
    """For these seats, which have seen none of their cards."""
    rules = tables.kinds.rules
    openings = _openings(rules)
    opened = openings[tables.rng.integers(len(openings), size=(len(seats), len(tables.top)))].swapaxes(1, 2)
    tables.opened[seats] = tables.owner_saw[seats] = opened
    tables.face_up[seats] = tables.all_saw[seats] = opened & (rules.opening == "flip")


@lru_cache(maxsize=256)
def _openings(rules: Rules) -> Array:
    """[opening, place]: every choice of first cards that the engine allows."""
    size = rules.grid.size
    if rules.opening == "hand":
        return np.ones((1, size), np.bool_)
    holes = [deal(rules, 2, 1, rules.deck(2))[0]]
    for _ in range(rules.opening_cards):
        after = [play(hole, move)[0] for hole in holes for move in legal_moves(hole)]
        holes = list({tuple(slot.opened for slot in hole.layouts[0]): hole for hole in after}.values())
    return np.array([[slot.opened for slot in hole.layouts[0]] for hole in holes])
