"""Deals a batch of training holes. Everyone opens at random places before the first turn."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from golfcards.engine.legal import legal_moves
from golfcards.engine.play import deal, play
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.pace import Pace
from golfcards.players.expert.situation import LARGEST_POT
from golfcards.players.expert.tables import Tables
from golfcards.rules.rules import Rules

_POT_SIZES = (1, 1, 1, 2, 4)  # times the stakes: a failed knock doubles the pot


def dealt(kinds: Kinds, paces: Sequence[Pace], count: int, rng: np.random.Generator) -> Tables:
    rules, seats, size = kinds.rules, kinds.players, kinds.rules.grid.size
    deck = np.repeat(np.arange(kinds.unknown), kinds.counts.astype(int))
    decks, laid = rng.permuted(np.tile(deck, (count, 1)), axis=1), seats * size
    cards = decks[:, :laid].T.reshape(size, seats, count).swapaxes(0, 1).copy()
    tables = Tables(kinds, paces, cards, decks[:, laid + 1 :], rng)
    tables.put_on_pile(np.arange(count), decks[:, laid])
    openings = _openings(rules)
    tables.opened[:] = tables.owner_saw[:] = openings[
        rng.integers(len(openings), size=(seats, count))
    ].swapaxes(1, 2)
    tables.face_up[:] = tables.all_saw[:] = tables.opened & (rules.opening == "flip")
    tables.pot = min(rules.pot * seats * int(rng.choice(_POT_SIZES)), int(LARGEST_POT * kinds.unit))
    return tables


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
