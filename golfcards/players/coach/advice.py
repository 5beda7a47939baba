"""What the coach says about a position, and a move's name. It needs no NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass

from golfcards.engine.hole import Phase
from golfcards.engine.moves import PASS, TAKE, Move, Verb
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
    """

    move: Move
    cost: float
    equal: bool
    reason: Reason
    then: Move | None = None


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
        declined = {Phase.FLIPPING: tr("Turn nothing up"), Phase.KNOCKING: tr("Do not knock")}
        return declined.get(view.phase, tr("Pass"))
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


def plan_text(move: Move, then: Move | None, view: View) -> str:
    """A discard is taken for a place, so that is named too."""
    if move != TAKE or then is None:
        return move_text(move, view)
    return tr("Take the {card} and swap it for card {n}").format(
        card=view.discards[-1].short_name, n=then.place + 1
    )


def moves_text(moves: Sequence[Move], view: View) -> str:
    """Moves of one verb, each at one place, as one instruction."""
    if len(moves) == 1:
        return move_text(moves[0], view)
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
