"""What a move would bring about, as far as the mover can tell from their view."""

from functools import lru_cache
from typing import NamedTuple

from golfcards.engine import events as ev
from golfcards.engine.hole import Hole, Phase, Slot
from golfcards.engine.match import HOLE_LIMIT
from golfcards.engine.moves import PASS, Move
from golfcards.engine.mutable_hole import MutableHole
from golfcards.engine.view import View
from golfcards.rules.cards import Card

_UNSEEN = Card("5", "C")  # stands in for every unseen card: not a jack, which could end the hole by a skip
_NOT_ENTRIES = (ev.Dealt, ev.ColumnLocked, ev.OthersRevealed, ev.WentOut, ev.Skipped, ev.HoleEnded)


class Foresight(NamedTuple):
    face_up: bool  # a card that is swapped in lies face up
    goes_out: bool
    ends_hole: bool  # for certain, whatever is hidden
    ends_match: bool  # for certain
    may_end_match: bool  # it ends the hole, and the scores will say whether the match is over


def foresee(view: View, *moves: Move) -> Foresight:
    """The moves must be legal one after another, and within the mover's turn."""
    hole = MutableHole(_imagined(view))
    for move in moves:
        hole.play(move)
    rules, ends_hole = view.rules, hole.phase is Phase.OVER
    last_hole = rules.target is None and view.hole_number >= rules.holes
    certain = view.hole_number >= HOLE_LIMIT or (last_hole and rules.tie_break == "share")
    return Foresight(
        face_up=any(isinstance(event, ev.Swapped) and event.face_up for event in hole.events),
        goes_out=any(isinstance(event, ev.WentOut) for event in hole.events),
        ends_hole=ends_hole,
        ends_match=ends_hole and certain,
        may_end_match=ends_hole and not certain and (last_hole or rules.target is not None),
    )


@lru_cache(maxsize=1)  # the table asks about every card in turn
def _imagined(view: View) -> Hole:
    assert view.turn is not None
    layouts = tuple(
        tuple(
            Slot(
                place.known or place.shown or _UNSEEN,
                place.face_up,
                opened=place.opened,
                swapped=place.locked,
            )
            for place in layout
        )
        for layout in view.layouts
    )
    return Hole(
        rules=view.rules,
        dealer=view.dealer,
        deck=(),
        layouts=layouts,
        stock=(_UNSEEN,) * view.stock_size,
        discards=view.discards,
        turn=view.turn,
        phase=view.phase,
        peeks=view.peeks,
        turns=view.turns,
        held=(view.held or _UNSEEN) if view.holding else None,
        skip_due=view.skip_due,
        closer=view.closer,
        knocked=view.knocked,
        out=view.out,
        entries=(PASS,) * sum(not isinstance(event, _NOT_ENTRIES) for event in view.history),  # only a count
    )
