"""The learned part: how a hole will go on from a position. packaging/training makes its weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self
from zipfile import BadZipFile

import numpy as np

from golfcards.errors import GolfError
from golfcards.players.expert.card_kinds import REAL, Array, positive
from golfcards.players.expert.features import Features
from golfcards.resources import asset
from golfcards.text import tr

FORMAT = 2
_SPECIALISTS = ("four", "six")  # the games with a network of their own


class Forecast(NamedTuple):
    """For the end of the hole, in units, [candidate, batch]."""

    lead: Array  # the others' mean score less the mover's
    score: Array  # the mover's own
    spread: Array  # the standard deviation of the lead


class Network(NamedTuple):
    """Each place goes through one layer and the results are summed, so every grid fits the same shape."""

    own_places: Array
    next_places: Array
    own: Array
    table: Array
    first_bias: Array
    second: Array
    second_bias: Array
    heads: Array
    heads_bias: Array

    @classmethod
    def load(cls, path: Path) -> Self:
        with path.open("rb") as file, np.load(file) as stored:
            if stored["format"] != FORMAT:
                raise ValueError(f"format {stored['format']}")
            return cls._make(stored[name].astype(REAL) for name in cls._fields)

    def save(self, path: Path) -> None:
        np.savez(path, allow_pickle=False, format=FORMAT, **self._asdict())

    def forecast(self, features: Features) -> Forecast:
        shape = features.lead.shape
        table = self.table @ np.vstack([_pooled(self.next_places, features.next_places), features.table])
        own = np.vstack(
            [_pooled(self.own_places, features.own_places), features.own.reshape(len(features.own), -1)]
        )
        first = (self.own @ own).reshape(-1, *shape)
        first += (table + self.first_bias[:, None])[:, None]
        second = self.second @ positive(first).reshape(len(first), -1)
        second += self.second_bias[:, None]
        heads = self.heads @ positive(second) + self.heads_bias[:, None]
        lead, score, spread = heads.reshape(-1, *shape)
        return Forecast(features.lead + lead, features.score + score, spread)


def _pooled(weights: Array, places: Array) -> Array:
    hidden = weights @ places.reshape(len(places), -1)
    pooled: Array = positive(hidden).reshape(len(weights), places.shape[1], -1).sum(1)
    return pooled


@cache
def network_for(game: str) -> Network:
    path = asset("players", f"{game if game in _SPECIALISTS else 'general'}.npz")
    try:
        return Network.load(path)
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        sentence = tr("The computer players' file {path} is missing or damaged; install the program again.")
        raise GolfError(sentence.format(path=path)) from error
