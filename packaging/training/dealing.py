"""Deals a batch of training holes. Everyone opens at random places before the first turn."""

from collections.abc import Sequence

import numpy as np

from golfcards.players.expert.card_kinds import Kinds
from golfcards.players.expert.openings import open_at_random
from golfcards.players.expert.pace import Pace
from golfcards.players.expert.situation import LARGEST_POT
from golfcards.players.expert.tables import Tables

_POT_SIZES = (1, 1, 1, 2, 4)  # times the stakes: a failed knock doubles the pot


def dealt(kinds: Kinds, paces: Sequence[Pace], count: int, rng: np.random.Generator) -> Tables:
    rules, seats, size = kinds.rules, kinds.players, kinds.rules.grid.size
    deck = np.repeat(np.arange(kinds.unknown), kinds.counts.astype(int))
    decks, laid = rng.permuted(np.tile(deck, (count, 1)), axis=1), seats * size
    cards = decks[:, :laid].T.reshape(size, seats, count).swapaxes(0, 1).copy()
    tables = Tables(kinds, paces, cards, decks[:, laid + 1 :], rng)
    tables.put_on_pile(np.arange(count), decks[:, laid])
    open_at_random(tables, np.arange(seats))
    tables.pot = min(rules.pot * seats * int(rng.choice(_POT_SIZES)), int(LARGEST_POT * kinds.unit))
    return tables
