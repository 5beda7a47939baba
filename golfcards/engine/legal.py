"""Which moves may be made, and a sentence for each that may not. No answer depends on a hidden card."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from typing import Protocol

from golfcards.engine.hole import Layout, Phase, is_locked
from golfcards.engine.moves import PLACES_NAMED, Move, Verb
from golfcards.rules.rules import Rules
from golfcards.text import QT_TR_NOOP, tr


class Position(Protocol):
    """What legality depends on, in a hole or a draft of one."""

    @property
    def rules(self) -> Rules: ...
    @property
    def layouts(self) -> Sequence[Layout]: ...
    @property
    def turn(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def closer(self) -> int | None: ...
    @property
    def too_long(self) -> bool: ...


_VERBS = {
    Phase.OPENING: (Verb.PEEK, Verb.FLIP),
    Phase.REARRANGING: (Verb.READY, Verb.MOVE),
    Phase.CHOOSING: (Verb.DRAW, Verb.TAKE, Verb.KNOCK, Verb.REVEAL, Verb.FLIP, Verb.PEEK),
    Phase.DREW: (Verb.SWAP, Verb.DISCARD),
    Phase.TOOK: (Verb.SWAP,),
    Phase.FLIPPING: (Verb.FLIP,),
    Phase.RESTOCKING: (),
    Phase.OVER: (),
}
_WRONG_MOMENT = {
    Phase.OPENING: QT_TR_NOOP("The opening cards must be chosen first."),
    Phase.REARRANGING: QT_TR_NOOP("Rearranging must be finished first."),
    Phase.CHOOSING: QT_TR_NOOP("A card must be drawn or taken first."),
    Phase.DREW: QT_TR_NOOP("The drawn card must be swapped in or discarded first."),
    Phase.TOOK: QT_TR_NOOP("A card taken from the discard pile must be swapped in."),
    Phase.FLIPPING: QT_TR_NOOP("A face-down card must be turned up first."),
    Phase.RESTOCKING: QT_TR_NOOP("The stock is empty, so the discards must be reshuffled first."),
    Phase.OVER: QT_TR_NOOP("The hole is over."),
}
_FACE_UP = QT_TR_NOOP("That card is already face up.")
_TOO_LONG = QT_TR_NOOP("This hole has gone on too long for that.")


def legal_moves(hole: Position) -> tuple[Move, ...]:
    size = hole.rules.grid.size
    return tuple(
        [move for verb in _VERBS[hole.phase] for move in _every(verb, size) if not _CHECKS[verb](hole, move)]
    )


def refusal(hole: Position, move: Move) -> str | None:
    """Why the player whose turn it is may not make this move, or None if they may."""
    if move.verb not in _VERBS[hole.phase]:
        if hole.phase is Phase.CHOOSING and move.verb in (Verb.MOVE, Verb.READY):
            return tr("Cards cannot be rearranged now.")
        return tr(_WRONG_MOMENT[hole.phase])
    size = hole.rules.grid.size
    places = move.places
    if len(places) != PLACES_NAMED.get(move.verb, 0) or (
        places and not 0 <= min(places) <= max(places) < size
    ):
        return tr("The places are numbered from 1 to {n}.").format(n=size)
    reason = _CHECKS[move.verb](hole, move)
    return tr(reason) if reason else None


@cache
def _every(verb: Verb, size: int) -> tuple[Move, ...]:
    return tuple(Move(verb, places) for places in combinations(range(size), PLACES_NAMED.get(verb, 0)))


def _peek(hole: Position, move: Move) -> str | None:
    rules, slot = hole.rules, hole.layouts[hole.turn][move.place]
    if hole.phase is not Phase.OPENING:
        if not rules.paid_peek:
            return QT_TR_NOOP("These rules do not allow looking at a face-down card.")
        return _FACE_UP if slot.face_up else _TOO_LONG if hole.too_long else None
    if not rules.opens_by_peeking:
        return QT_TR_NOOP("The opening cards are turned face up, not looked at.")
    if rules.opening == "peek_near" and move.place not in rules.grid.near_row:
        return QT_TR_NOOP("Only cards in the nearest row may be looked at.")
    return QT_TR_NOOP("That card has already been looked at.") if slot.opened else None


def _flip(hole: Position, move: Move) -> str | None:
    if hole.phase is Phase.OPENING and hole.rules.opens_by_peeking:
        return QT_TR_NOOP("The opening cards are looked at, not turned face up.")
    if hole.phase is Phase.CHOOSING and not hole.rules.flip_turn:
        return QT_TR_NOOP("These rules do not allow turning a card up as a turn.")
    return _FACE_UP if hole.layouts[hole.turn][move.place].face_up else None


def _trade(hole: Position, move: Move) -> str | None:
    if move.places[0] >= move.places[1]:
        return QT_TR_NOOP("Rearranging names two different places, the lower first.")
    return _TOO_LONG if hole.too_long else None


def _take(hole: Position, _move: Move) -> str | None:
    if all(is_locked(hole.rules, slot) for slot in hole.layouts[hole.turn]):
        return QT_TR_NOOP("Every place is locked, so the discard cannot be taken.")
    return None


def _swap(hole: Position, move: Move) -> str | None:
    if not is_locked(hole.rules, hole.layouts[hole.turn][move.place]):
        return None
    if hole.rules.lock == "face_up":
        return QT_TR_NOOP("That place is locked: face-up cards stay.")
    return QT_TR_NOOP("That place is locked: it has had its one swap.")


def _knock(hole: Position, _move: Move) -> str | None:
    if not hole.rules.knock:
        return QT_TR_NOOP("These rules do not allow knocking.")
    return None if hole.closer is None else QT_TR_NOOP("Someone has already closed this hole.")


def _reveal(hole: Position, _move: Move) -> str | None:
    return None if hole.rules.reveal_all else QT_TR_NOOP("These rules do not allow turning everything up.")


def _always(_hole: Position, _move: Move) -> None:
    return None


_CHECKS: dict[Verb, Callable[[Position, Move], str | None]] = {
    Verb.PEEK: _peek,
    Verb.FLIP: _flip,
    Verb.MOVE: _trade,
    Verb.READY: _always,
    Verb.DRAW: _always,
    Verb.TAKE: _take,
    Verb.SWAP: _swap,
    Verb.DISCARD: _always,
    Verb.KNOCK: _knock,
    Verb.REVEAL: _reveal,
}
