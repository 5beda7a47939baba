"""The ways in which some hidden cards may lie: all of them if they are few, or else an even sample."""

from typing import NamedTuple

import numpy as np

from golfcards.players.expert.card_kinds import Array


class Guesses(NamedTuple):
    """In random order, the likelier first."""

    cards: Array  # [hidden card, guess]: kinds
    chances: Array  # [guess]
    used: Array  # [guess, kind]: how many of each kind the guess takes


def guesses(counts: Array, fits: Array, most: int) -> Guesses:
    """Dealt from these counts by kind. `fits`, [hidden card, kind], says how likely each is there."""
    rng = np.random.default_rng(0)  # the same position must always give the same move
    every_way = int(np.count_nonzero(counts)) ** len(fits) <= most
    size = 1 if every_way else most
    cards, chances, used = np.zeros((0, size), int), np.full(size, 1 / size), np.zeros((size, len(counts)))
    for fit in fits:
        odds = np.maximum(counts - used, 0) * fit
        odds /= odds.sum(1, keepdims=True)
        if every_way:
            before, kind = odds.nonzero()
            cards, chances, used = cards[:, before], chances[before] * odds[before, kind], used[before]
        else:
            evenly = (rng.permutation(size) + 0.5) / size
            kind = (odds.cumsum(1) < evenly[:, None]).sum(1)
        cards = np.vstack([cards, kind])
        used[np.arange(len(kind)), kind] += 1
    order = (rng.exponential(size=len(chances)) / chances).argsort()
    return Guesses(cards[:, order], chances[order], used[order])
