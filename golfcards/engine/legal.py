"""Which moves may be made, and a sentence for each that may not. No answer depends on a hidden card."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, Protocol, assert_never

from golfcards.engine.hole import Layout, Phase, face_down
from golfcards.engine.locks import is_locked
from golfcards.engine.moves import PLACES_NAMED, Move, Verb
from golfcards.rules.rules import Rules
from golfcards.text import QT_TR_NOOP, tr


class Position(Protocol):
    """What legality depends on, in a `Hole` or a `MutableHole`."""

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


class _Moment(NamedTuple):
    verbs: tuple[Verb, ...]
    refusal: str  # of any other verb


@cache
def _moment(phase: Phase) -> _Moment:
    match phase:
        case Phase.OPENING:
            return _Moment((Verb.PEEK, Verb.FLIP), QT_TR_NOOP("The opening cards must be chosen first."))
        case Phase.REARRANGING:
            return _Moment((Verb.READY, Verb.MOVE), QT_TR_NOOP("Rearranging must be finished first."))
        case Phase.CHOOSING:
            verbs = Verb.DRAW, Verb.TAKE, Verb.KNOCK, Verb.REVEAL, Verb.PASS, Verb.FLIP, Verb.PEEK
            return _Moment(verbs, QT_TR_NOOP("A card must be drawn or taken first."))
        case Phase.DREW:
            return _Moment(
                (Verb.SWAP, Verb.DISCARD), QT_TR_NOOP("The drawn card must be swapped in or discarded first.")
            )
        case Phase.TOOK:
            return _Moment((Verb.SWAP,), QT_TR_NOOP("A card taken from the discard pile must be swapped in."))
        case Phase.FLIPPING:
            return _Moment((Verb.FLIP, Verb.PASS), QT_TR_NOOP("A face-down card must be turned up first."))
        case Phase.KNOCKING:
            return _Moment(
                (Verb.KNOCK, Verb.PASS),
                QT_TR_NOOP("The turn has been played: all that is left is to knock or not."),
            )
        case Phase.RESTOCKING:
            return _Moment((), QT_TR_NOOP("The stock is empty, so the discards must be reshuffled first."))
        case Phase.OVER:
            return _Moment((), QT_TR_NOOP("The hole is over."))
        case _:
            assert_never(phase)


_LOCKED = {
    "unseen_once": QT_TR_NOOP("That place is locked: it has had its one swap."),
    "face_up": QT_TR_NOOP("That place is locked: face-up cards stay."),
    "full_column": QT_TR_NOOP("That column is frozen: all its cards are face up."),
    "matched_column": QT_TR_NOOP("That column has matched, and has been cleared away."),
}
_FACE_UP = QT_TR_NOOP("That card is already face up.")
_TOO_LONG = QT_TR_NOOP("This hole has gone on too long for that.")


def legal_moves(hole: Position) -> tuple[Move, ...]:
    size = hole.rules.grid.size
    return tuple(
        [
            move
            for verb in _moment(hole.phase).verbs
            for move in _every(verb, size)
            if not _CHECKS[verb](hole, move)
        ]
    )


def refusal(hole: Position, move: Move) -> str | None:
    """Why the player whose turn it is may not make this move, or None if they may."""
    if move.verb not in _moment(hole.phase).verbs:
        if hole.phase is Phase.CHOOSING and move.verb in (Verb.MOVE, Verb.READY):
            return tr("Cards cannot be rearranged now.")
        if hole.phase is Phase.FLIPPING and not _pass(hole, move):
            return tr("All that is left of this turn is to turn a card up or not.")
        if hole.phase is Phase.DREW and (reason := _discard(hole, move)):
            return tr(reason)
        return tr(_moment(hole.phase).refusal)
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
        return QT_TR_NOOP("Only cards in the bottom row may be looked at.")
    return (
        QT_TR_NOOP("That card has already been looked at.") if slot.opened else _off_pattern(hole, move.place)
    )


def _flip(hole: Position, move: Move) -> str | None:
    if hole.phase is Phase.OPENING and hole.rules.opens_by_peeking:
        return QT_TR_NOOP("The opening cards are looked at, not turned face up.")
    if hole.phase is Phase.CHOOSING and not hole.rules.flip_turn:
        return QT_TR_NOOP("These rules do not allow turning a card up as a turn.")
    if hole.layouts[hole.turn][move.place].face_up:
        return _FACE_UP
    return _off_pattern(hole, move.place) if hole.phase is Phase.OPENING else None


def _off_pattern(hole: Position, place: int) -> str | None:
    pattern, grid = hole.rules.opening_pattern, hole.rules.grid
    if pattern == "any":
        return None
    opened = [at for at, slot in enumerate(hole.layouts[hole.turn]) if slot.opened]
    row, column = divmod(place, grid.columns)
    if pattern == "column" and any(at % grid.columns != column for at in opened):
        return QT_TR_NOOP("The opening cards must all be in one column.")
    if pattern == "apart" and any(at % grid.columns == column for at in opened):
        return QT_TR_NOOP("The opening cards must be in different columns.")
    if pattern == "rows" and any(at // grid.columns == row for at in opened):
        return QT_TR_NOOP("The opening cards must be in different rows.")
    if pattern == "near" and place not in grid.near_row:
        return QT_TR_NOOP("The opening cards must be in the bottom row.")
    return None


def _trade(hole: Position, move: Move) -> str | None:
    if move.places[0] >= move.places[1]:
        return QT_TR_NOOP("Rearranging names two different places, the lower first.")
    return _TOO_LONG if hole.too_long else None


def _can_swap(hole: Position) -> bool:
    layout = hole.layouts[hole.turn]
    return not all(is_locked(hole.rules, layout, place) for place in range(len(layout)))


def _take(hole: Position, _move: Move) -> str | None:
    return None if _can_swap(hole) else QT_TR_NOOP("Every place is locked, so the discard cannot be taken.")


def _discard(hole: Position, _move: Move) -> str | None:
    if hole.rules.must_swap and _can_swap(hole):
        return QT_TR_NOOP("Under these rules a card that is drawn must be swapped in.")
    return None


def _swap(hole: Position, move: Move) -> str | None:
    return _LOCKED[hole.rules.lock] if is_locked(hole.rules, hole.layouts[hole.turn], move.place) else None


def _knock(hole: Position, _move: Move) -> str | None:
    if not hole.rules.knock:
        return QT_TR_NOOP("These rules do not allow knocking.")
    if hole.closer is not None:
        return QT_TR_NOOP("Someone has already closed this hole.")
    if hole.rules.knock_after_turn and hole.phase is not Phase.KNOCKING:
        return QT_TR_NOOP("Under these rules a knock comes after the turn has been played.")
    return None


def _reveal(hole: Position, _move: Move) -> str | None:
    rules = hole.rules
    if not rules.reveal_all:
        return QT_TR_NOOP("These rules do not allow turning everything up.")
    if not face_down(hole.layouts[hole.turn]):
        return QT_TR_NOOP("Every card is already face up.")
    if rules.reveal_limit is not None and face_down(hole.layouts[hole.turn]) > rules.reveal_limit:
        return QT_TR_NOOP("Too many cards are still face down to turn them all up at once.")
    return None


def _pass(hole: Position, _move: Move) -> str | None:
    if hole.phase is Phase.CHOOSING:
        return None if hole.rules.pass_turn else QT_TR_NOOP("These rules do not allow passing a turn.")
    rule = hole.rules.flip_after_discard
    if hole.phase is Phase.KNOCKING or rule in ("optional", "endgame"):
        return None
    if rule == "optional_last" and face_down(hole.layouts[hole.turn]) == 1:
        return None
    return _moment(Phase.FLIPPING).refusal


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
    Verb.DISCARD: _discard,
    Verb.KNOCK: _knock,
    Verb.REVEAL: _reveal,
    Verb.PASS: _pass,
}
