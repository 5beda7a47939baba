"""The fixed rule-of-thumb player that strength is measured against. Never tune it."""

from fractions import Fraction
from functools import lru_cache
from typing import assert_never

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, TAKE, Move, swap
from golfcards.engine.view import View
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import score_layout

KNOCK_AT = 10
KNOCK_AFTER_TURNS = 10
TAKE_GAIN = 3
HURRY_AFTER_TURNS = 20


def yardstick(view: View) -> Move:
    match view.phase:
        case Phase.OPENING | Phase.FLIPPING:
            return PASS if PASS in view.legal else min(view.legal)
        case Phase.REARRANGING:
            return READY
        case Phase.CHOOSING | Phase.DREW | Phase.TOOK | Phase.KNOCKING:
            return _in_a_turn(view)
        case Phase.RESTOCKING | Phase.OVER:
            raise ValueError("Nobody is to move.")
        case _:
            assert_never(view.phase)


def _in_a_turn(view: View) -> Move:
    assert view.seat is not None
    turns, layout = view.turns[view.seat], view.layouts[view.seat]
    if KNOCK in view.legal and (
        turns >= KNOCK_AFTER_TURNS or _estimate(view, view.known(view.seat)) <= KNOCK_AT
    ):
        return KNOCK
    if view.phase is Phase.KNOCKING:
        return PASS
    hurried = turns >= HURRY_AFTER_TURNS
    places = [at for at, place in enumerate(layout) if not place.locked]
    if view.phase is Phase.CHOOSING:
        if hurried or not places:
            return DRAW
        return TAKE if _best_swap(view, view.discards[-1], places)[0] >= TAKE_GAIN else DRAW
    assert view.held is not None
    face_down = [at for at in places if not layout[at].face_up]
    if hurried and face_down:
        return _best_swap(view, view.held, face_down)[1]
    if not places:
        return DISCARD
    gain, move = _best_swap(view, view.held, places)
    return move if gain > 0 or DISCARD not in view.legal else DISCARD


def _best_swap(view: View, card: Card, places: list[int]) -> tuple[Fraction, Move]:
    assert view.seat is not None
    cards = view.known(view.seat)
    lowest, place = min((_estimate(view, (*cards[:at], card, *cards[at + 1 :])), at) for at in places)
    return _estimate(view, cards) - lowest, swap(place)


def _estimate(view: View, cards: tuple[Card | None, ...]) -> Fraction:
    # Fractions, so that rounding never breaks a tie.
    return score_layout(view.rules, cards).total + cards.count(None) * _mean(view.rules, view.players)


@lru_cache(maxsize=8)
def _mean(rules: Rules, players: int) -> Fraction:
    deck = rules.deck(players)
    return Fraction(sum(map(rules.points, deck)), len(deck))
