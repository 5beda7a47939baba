"""The ways in which a turn can go, and the mover's layout after each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, REVEAL, TAKE, Move, Verb, flip, swap
from golfcards.players.expert.card_kinds import Array, Kinds, share_a_kind
from golfcards.players.expert.situation import NO_CLOSER, Situation

Line = tuple[Move, ...]  # moves that are made one after the other; a flip or knock left out is passed


class Candidates(NamedTuple):
    lines: tuple[Line, ...]
    cards: Array  # [place, candidate, batch]; a card just turned up is face up, yet still unknown
    face_up: Array
    locked: Array
    top: Array  # [candidate, batch]: the discard left for the next player
    legal: Array

    def having(self, move: Move) -> Array:
        """[candidate, 1]: which lines have this move."""
        return np.array([move in line for line in self.lines])[:, None]

    def discards(self) -> Array:
        """[candidate, 1]: which lines put the top card on the pile."""
        throws = [any(move.verb in (Verb.SWAP, Verb.DISCARD) for move in line) for line in self.lines]
        return np.array(throws)[:, None]


def choosing(kinds: Kinds, now: Situation) -> Candidates:
    """At the start of a turn. The first candidate is the draw, before its card is seen."""
    rules = kinds.rules
    turns = [_swaps(kinds, now, now.top, (TAKE,))]
    if rules.reveal_all:
        before = standing(now, (REVEAL,), now.top)
        allowed = (_face_down(now) > 0) & (_face_down(now) <= (rules.reveal_limit or rules.grid.size))
        turns.append(before._replace(face_up=np.ones_like(before.face_up), legal=allowed[None]))
    if rules.flip_turn:
        turns.append(_flips(kinds, now, now.top, ()))
    if rules.pass_turn:
        turns.append(standing(now, (PASS,), now.top))
    if rules.knock and not rules.knock_after_turn:
        turns.append(standing(now, (KNOCK,), now.top)._replace(legal=now.closer[None] == NO_CLOSER))
    return _joined([standing(now, (DRAW,), now.top), *_with_knocks(kinds, now, turns)])


def holding(kinds: Kinds, now: Situation, card: Array) -> Candidates:
    """With a card drawn from the stock."""
    discards = _discards(kinds, now, card)
    if kinds.rules.must_swap:
        discards = [each._replace(legal=each.legal & now.locked[0].all(0)) for each in discards]
    return _joined(_with_knocks(kinds, now, [_swaps(kinds, now, card, ()), *discards]))


def flipping(kinds: Kinds, now: Situation) -> Candidates:
    """After a discard, with which every line still begins."""
    return _joined(_with_knocks(kinds, now, _discards(kinds, now, now.top)))


def knocking(kinds: Kinds, now: Situation, so_far: Move) -> Candidates:
    """After the other moves of a turn. The lines begin with `so_far`: a discard, if its jack skips."""
    return _joined(_with_knocks(kinds, now, [standing(now, (so_far,), now.top)]))


def standing(now: Situation, line: Line, top: Array) -> Candidates:
    """The layout as it is."""
    layout = (field[0][:, None] for field in (now.cards, now.face_up, now.locked))
    return Candidates((line,), *layout, top[None], np.ones((1, len(top)), np.bool_))  # type: ignore[call-arg]


def locks(kinds: Kinds, cards: Array, face_up: Array, swapped_unopened: Array) -> Array:
    """Which places cannot be swapped, [place, ...]."""
    lock = kinds.rules.lock
    if lock in ("full_column", "matched_column"):
        columns = np.array(kinds.rules.grid.column_places).T  # [row, column]
        frozen = face_up[columns].all(0)
        if lock == "matched_column":
            accepted, bits = np.bitwise_and.reduce(kinds.accepts[cards[columns]]), kinds.bit[cards[columns]]
            frozen &= share_a_kind(accepted, bits).all(0)
        return np.concatenate([frozen] * len(columns))
    return swapped_unopened if lock == "unseen_once" else face_up & (lock == "face_up")


def _face_down(now: Situation) -> Array:
    count: Array = (~now.face_up[0]).sum(0)
    return count


def _swaps(kinds: Kinds, now: Situation, card: Array, before: Line) -> Candidates:
    rules = kinds.rules
    here = np.eye(rules.grid.size, dtype=np.bool_)[:, :, None]
    cards, was_up = np.where(here, card, now.cards[0][:, None]), now.face_up[0][:, None]
    face_up = np.where(here, {"up": True, "down": False}.get(rules.swap_face, was_up), was_up)
    swapped_unopened = now.locked[0][:, None] | (here & ~now.opened[0][:, None])
    return Candidates(
        tuple((*before, swap(place)) for place in range(len(here))),
        cards,
        face_up,
        locks(kinds, cards, face_up, swapped_unopened),
        now.cards[0],
        ~now.locked[0],
    )


def _flips(kinds: Kinds, now: Situation, top: Array, before: Line) -> Candidates:
    here = np.eye(kinds.rules.grid.size, dtype=np.bool_)[:, :, None]
    face_up = now.face_up[0][:, None] | here
    cards, locked = (np.broadcast_to(field[0][:, None], face_up.shape) for field in (now.cards, now.locked))
    return Candidates(
        tuple((*before, flip(place)) for place in range(len(here))),
        cards,
        face_up,
        locks(kinds, cards, face_up, locked),
        np.broadcast_to(top, face_up.shape[1:]),
        ~now.face_up[0],
    )


def _discards(kinds: Kinds, now: Situation, card: Array) -> list[Candidates]:
    rule, plain = kinds.rules.flip_after_discard, standing(now, (DISCARD,), card)
    if rule == "never":
        return [plain]
    face_down = _face_down(now)
    must = face_down >= {"always": 1, "unless_last": 2, "optional_last": 2}.get(rule, np.inf)
    someone_is_nearly_out = (~now.face_up).sum(1).min(0) <= 1
    may = {"unless_last": must, "endgame": someone_is_nearly_out}.get(rule, True)
    flips = _flips(kinds, now, card, (DISCARD,))
    return [plain._replace(legal=~must[None]), flips._replace(legal=flips.legal & may)]


def _with_knocks(kinds: Kinds, now: Situation, turns: list[Candidates]) -> list[Candidates]:
    if not kinds.rules.knock_after_turn or (now.closer != NO_CLOSER).all():
        return turns
    return turns + [
        turn._replace(
            lines=tuple((*line, KNOCK) for line in turn.lines),
            legal=turn.legal & (now.closer == NO_CLOSER) & ~turn.face_up.all(0),
        )
        for turn in turns
    ]


def _joined(parts: Sequence[Candidates]) -> Candidates:
    lines, *fields = zip(*parts, strict=True)
    return Candidates(sum(lines, ()), *(np.concatenate(field, axis=-2) for field in fields))
