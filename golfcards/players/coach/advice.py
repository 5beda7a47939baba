"""What the coach says about a position, and a move's name. It needs no NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, PASS, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.players.coach.reasons import Reason
from golfcards.text import tr


@dataclass(frozen=True)
class Advice:
    """One legal move, as the coach sees it.

    cost:   the points by which it is expected to do worse than the best move, against the others' mean
            score. In the last three holes of a match it is the points' equal in chances of winning.
    equal:  it is too close to the best to call. The best move itself is `equal` too.
    reason: why the best move is best; for any other, what it does.
    then:   the best next move of the turn, such as the swap after `take`.
    same_reason: it mirrors the best move, whose reason serves for it too.
    looks_worse: it saves less at once, so a hint does not recommend it even if it is `equal`.
    """

    move: Move
    cost: float
    equal: bool
    reason: Reason
    then: Move | None = None
    same_reason: bool = False
    looks_worse: bool = False


@dataclass(frozen=True)
class Hint:
    advice: tuple[Advice, ...]  # every legal move, best first
    once_taken: tuple[Advice, ...] = ()  # the swaps, for someone who has picked the discard up


def remembering(view: View) -> View:
    """With every card that the seat has seen on show, as with the memory aid."""
    layouts = tuple(tuple(each._replace(shown=each.known) for each in layout) for layout in view.layouts)
    return view._replace(layouts=layouts)


def move_text(move: Move, view: View) -> str:
    """A move as an instruction, naming only the cards that the view shows."""
    places = [place + 1 for place in move.places]
    if move.verb is Verb.SWAP and view.turn is not None and (old := view.shown(view.turn)[move.place]):
        return tr("Swap for card {0} ({card})").format(*places, card=old.short_name)
    if move == TAKE:
        return tr("Take the {card}").format(card=view.discards[-1].short_name)
    if move == PASS:
        return _pass_text(view.phase)
    return {
        Verb.PEEK: tr("Look at card {0}"),
        Verb.FLIP: tr("Turn up card {0}"),
        Verb.MOVE: tr("Exchange cards {0} and {1}"),
        Verb.READY: tr("Ready"),
        Verb.DRAW: tr("Draw from the stock"),
        Verb.SWAP: tr("Swap for card {0}"),
        Verb.DISCARD: tr("Discard"),
        Verb.KNOCK: tr("Knock"),
        Verb.REVEAL: tr("Turn all up"),
    }[move.verb].format(*places)


def _pass_text(phase: Phase) -> str:
    match phase:
        case Phase.FLIPPING:
            return tr("Turn nothing up")
        case Phase.KNOCKING:
            return tr("Do not knock")
        case (
            Phase.OPENING
            | Phase.REARRANGING
            | Phase.CHOOSING
            | Phase.DREW
            | Phase.TOOK
            | Phase.RESTOCKING
            | Phase.OVER
        ):
            return tr("Pass")
        case _:
            assert_never(phase)


def plan_text(move: Move, then: Move | None, view: View) -> str:
    """A discard is taken for a place, so that is named too, and so is a flip that goes out."""
    flips = move == DISCARD and then and then.verb is Verb.FLIP and view.closer is None
    if flips and view.turn is not None and sum(not each.face_up for each in view.layouts[view.turn]) == 1:
        return tr("Discard, then turn up your last card")
    if move != TAKE or then is None:
        return move_text(move, view)
    return tr("Take the {card} and swap it for card {n}").format(
        card=view.discards[-1].short_name, n=then.place + 1
    )


def moves_text(moves: Sequence[Move], view: View) -> str:
    """Moves of one verb, each at one place, as one instruction."""
    if len(moves) == 1:
        return move_text(moves[0], view)
    if len(moves) == view.rules.grid.size:
        return {
            Verb.PEEK: tr("Look at any card"),
            Verb.FLIP: tr("Turn up any card"),
            Verb.SWAP: tr("Swap for any card"),
        }[moves[0].verb]
    layout = view.layouts[view.turn or 0]
    backs = {at for at, each in enumerate(layout) if not each.face_up}
    is_every_back = len(moves) > 3 and backs == {move.place for move in moves}
    if is_every_back and moves[0].verb is Verb.SWAP:
        return tr("Swap for any face-down card")
    if is_every_back and moves[0].verb is Verb.FLIP:
        return tr("Turn up any face-down card")
    *first, last = (str(place + 1) for place in sorted(move.place for move in moves))
    places = tr("{first} or {last}").format(first=tr(", ").join(first), last=last)
    return {
        Verb.PEEK: tr("Look at card {0}"),
        Verb.FLIP: tr("Turn up card {0}"),
        Verb.SWAP: tr("Swap for card {0}"),
    }[moves[0].verb].format(places)


def grouped(advice: Sequence[Advice]) -> list[list[Advice]]:
    """In order, with like moves together if they are all as good as the best, or cost the same."""
    groups: dict[object, list[Advice]] = {}
    for each in advice:
        kind = each.move.verb if len(each.move.places) == 1 else each.move
        groups.setdefault((kind, each.equal or round(each.cost, 1), each.equal), []).append(each)
    return list(groups.values())
