"""The ways in which a turn can go, and the mover's layout after each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from golfcards.engine.moves import DISCARD, DRAW, KNOCK, REVEAL, TAKE, Move, flip, swap
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.situation import NO_CLOSER, Situation

Line = tuple[Move, ...]  # moves that are made one after the other


class Options(NamedTuple):
    lines: tuple[Line, ...]
    cards: Array  # [place, option, batch]; a card just turned up is face up, yet still unknown
    face_up: Array
    locked: Array
    top: Array  # [option, batch]: the discard left for the next player
    legal: Array

    def marks(self, move: Move) -> Array:
        """[option, 1]: which lines begin with this move."""
        return np.array([line[:1] == (move,) for line in self.lines])[:, None]


def choosing(kinds: Kinds, now: Situation) -> Options:
    """At the start of a turn. The first option is the draw, before its card is seen."""
    rules = kinds.rules
    parts = [standing(now, (DRAW,), now.top), swaps(kinds, now, now.top, (TAKE,))]
    if rules.knock:
        parts.append(standing(now, (KNOCK,), now.top)._replace(legal=now.closer[None] == NO_CLOSER))
    if rules.reveal_all:
        before = standing(now, (REVEAL,), now.top)
        parts.append(before._replace(face_up=np.ones_like(before.face_up)))
    if rules.flip_turn:
        parts.append(flips(kinds, now, now.top))
    return _joined(parts)


def holding(kinds: Kinds, now: Situation, card: Array) -> Options:
    """With a card drawn from the stock."""
    parts = [swaps(kinds, now, card), standing(now, (DISCARD,), card)]
    rule = kinds.rules.flip_after_discard
    if rule != "never":
        must_flip = (~now.face_up[0]).sum(0) >= (1 if rule == "always" else 2)
        flipping = flips(kinds, now, card, (DISCARD,))
        parts[1:] = [
            parts[1]._replace(legal=~must_flip[None]),
            flipping._replace(legal=flipping.legal & must_flip),
        ]
    return _joined(parts)


def standing(now: Situation, line: Line, top: Array) -> Options:
    """The layout as it is."""
    layout = (field[0][:, None] for field in (now.cards, now.face_up, now.locked))
    return Options((line,), *layout, top[None], np.ones((1, len(top)), np.bool_))  # type: ignore[call-arg]


def swaps(kinds: Kinds, now: Situation, card: Array, before: Line = ()) -> Options:
    rules = kinds.rules
    here = np.eye(rules.grid.size, dtype=np.bool_)[:, :, None]
    cards, face_up, locked = now.cards[0][:, None], now.face_up[0][:, None], now.locked[0][:, None]
    locks = ~now.opened[0][:, None] if rules.lock == "unseen_once" else np.bool_(rules.lock == "face_up")
    return Options(
        tuple((*before, swap(place)) for place in range(len(here))),
        np.where(here, card, cards),
        face_up | here if rules.swap_face == "up" else face_up & ~here,
        locked | here & locks,
        now.cards[0],
        ~now.locked[0],
    )


def flips(kinds: Kinds, now: Situation, top: Array, before: Line = ()) -> Options:
    here = np.eye(kinds.rules.grid.size, dtype=np.bool_)[:, :, None]
    face_up = now.face_up[0][:, None] | here
    return Options(
        tuple((*before, flip(place)) for place in range(len(here))),
        np.broadcast_to(now.cards[0][:, None], face_up.shape),
        face_up,
        now.locked[0][:, None] | here & (kinds.rules.lock == "face_up"),
        np.broadcast_to(top, face_up.shape[1:]),
        ~now.face_up[0],
    )


def _joined(parts: Sequence[Options]) -> Options:
    lines, *fields = zip(*parts, strict=True)
    return Options(sum(lines, ()), *(np.concatenate(field, axis=-2) for field in fields))
