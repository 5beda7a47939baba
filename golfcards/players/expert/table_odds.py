"""What the mover can tell about the rest of the table: the stock, and the other players' layouts."""

from typing import NamedTuple

import numpy as np

from golfcards.players.expert import inference
from golfcards.players.expert.card_kinds import REAL, Array, Kinds
from golfcards.players.expert.draw_odds import Layouts, Prospects, prospects
from golfcards.players.expert.situation import Situation

_GAIN_OF_A_DRAW = 0.2  # units: about what a player gives up by taking the discard instead
_LEAST_SHARE_LEFT = 0.2  # of any kind, however likely the others are to be holding it


class TableOdds(NamedTuple):
    draw: Array  # [kind, batch]: the chance of drawing each
    buried: Array  # and of finding each in a place that nobody has seen
    others: Prospects  # layout 0 is the next seat
    following: Array  # [batch]: which of the others plays next
    feeds: Array  # [kind or unknown, batch]: what that player gains from a discard, beyond a draw
    fresh_feeds: Array  # their whole gain from it, at a place that brings their end nearer


def table_odds(kinds: Kinds, now: Situation) -> TableOdds:
    layouts = Layouts.of_seats(now, slice(1, None))
    secret = (layouts.cards == kinds.unknown) & layouts.owner_saw  # known to their owners alone
    kept: Array | float = 0.0
    if secret.any():
        held = inference.likelihood(kinds, now.ceilings[1:].swapaxes(0, 1)) * _chances(kinds, now.buried)
        held /= held.sum(2, keepdims=True)
        kept = np.einsum("plkb,plb->kb", held, secret.astype(REAL))
    draw = _chances(kinds, now.stock, kept)
    beliefs = buried = draw if np.array_equal(now.stock, now.buried) else _chances(kinds, now.buried, kept)
    if secret.any():
        beliefs = np.where(secret[:, :, None], held, buried).swapaxes(1, 2)
    others = prospects(kinds, layouts, draw, beliefs)
    following, batch = now.out[1:].argmin(0), np.arange(len(now.top))
    feeds = np.maximum(others.best[:, following, batch] - _GAIN_OF_A_DRAW, 0)
    fresh_feeds = others.best_fresh[:, following, batch]
    return TableOdds(
        draw, buried, others, following, _with_unknown(feeds, buried), _with_unknown(fresh_feeds, buried)
    )


def _chances(kinds: Kinds, counts: Array, kept: Array | float = 0.0) -> Array:
    """`kept` is how many of each kind the others are thought to be holding."""
    counts = np.maximum(counts - kept, _LEAST_SHARE_LEFT * counts) + 1e-6 * kinds.counts[:, None]
    chances: Array = counts / counts.sum(0)
    return chances


def _with_unknown(by_kind: Array, chances: Array) -> Array:
    """With one more row, for an unknown card: the mean of the rest."""
    return np.vstack([by_kind, (by_kind * chances).sum(0)])
