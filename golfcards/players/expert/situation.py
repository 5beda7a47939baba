"""What the mover knows, as arrays. The last axis runs over a batch of situations, and seat 0 is the mover."""

from typing import NamedTuple, Self

import numpy as np

from golfcards.players.expert.card_kinds import Array

NO_CLOSER = -1
LARGEST_POT = 6  # units; a pot this large already outweighs the cards, so a larger one is played alike


class Situation(NamedTuple):
    cards: Array  # [seat, place, batch]: kinds
    face_up: Array
    owner_saw: Array
    opened: Array
    locked: Array
    ceilings: Array  # about the most that a card known only to its owner counts: see `inference`
    stock: Array  # [kind, batch]: the cards that a draw may bring
    buried: Array  # [kind, batch]: the cards that may lie face down; the same, until a reshuffle
    out: Array  # [seat, batch]
    top: Array  # [batch]: the top discard
    closer: Array
    turns: Array  # that the mover has had
    most_turns: Array  # that anyone has had
    stock_size: Array
    pot: Array
    patience: Array = np.zeros(1, int)  # the turns for which waiting costs the mover nothing: see `pace`
    limited: Array = np.zeros(1, np.bool_)  # the limit on turns applies to the mover

    def pick(self, which: Array) -> Self:
        """Some of the batch; an index may be repeated."""
        return type(self)(*(field.take(which, axis=-1) for field in self))

    def having_seen(self, kind: Array, drawn: bool) -> Self:
        """With one card, of this kind, no longer unseen."""
        card = np.arange(len(self.stock))[:, None] == kind
        one_pool = (self.stock == self.buried).all(0)
        return self._replace(
            stock=np.maximum(self.stock - (card & (one_pool | drawn)), 0),
            buried=np.maximum(self.buried - (card & (one_pool | (not drawn))), 0),
            stock_size=self.stock_size - drawn,
        )
