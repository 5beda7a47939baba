"""Catching up: what nobody should miss, and what each seat did last. All of it is public."""

from collections.abc import Iterable, Sequence

from golfcards.desktop.spots import Spot, place_of
from golfcards.desktop.wording.events import since_last_turn
from golfcards.desktop.wording.results import listed
from golfcards.engine.events import Drew, Event, Passed, Readied, Swapped, Took
from golfcards.engine.view import View
from golfcards.text import tr


def alert(view: View, names: Sequence[str]) -> str:
    """That the hole is ending, or could at any moment. Empty otherwise."""
    if view.result:
        return ""
    if view.closer is not None:
        sentence = tr("{name} knocked: last turns!") if view.knocked else tr("{name} went out: last turns!")
        return sentence.format(name=names[view.closer])
    nearly_out = [
        name
        for name, layout in zip(names, view.layouts, strict=True)
        if sum(not place.face_up for place in layout) == 1
    ]
    if len(nearly_out) > 3:
        return tr("Only one card face down: {n} players").format(n=len(nearly_out))
    return tr("Only one card face down: {names}").format(names=listed(nearly_out)) if nearly_out else ""


def last_moves(history: Sequence[Event], reader: int) -> dict[int, list[Event]]:
    """What each other seat last did since the reader played, by seat and newest first."""
    moves: dict[int, list[Event]] = {}
    previous = None
    for at in since_last_turn(history, reader):
        if (seat := getattr(history[at], "seat", None)) is None:
            continue
        earlier = moves.pop(seat, [])
        moves[seat] = [*earlier, history[at]] if seat == previous else [history[at]]
        previous = seat
    return {seat: _outcome(events) for seat, events in reversed(moves.items())}


def _outcome(turn: list[Event]) -> list[Event]:
    """Without the steps that go without saying."""
    swapped = any(isinstance(event, Swapped) for event in turn)
    unsaid = (Drew, Readied, Took) if swapped else (Drew, Readied)
    return [each for each in turn if not (isinstance(each, unsaid) or is_afterthought(each))][-3:] or turn


def is_afterthought(event: Event) -> bool:
    """Declining to flip or to knock, which matters less than the move before it."""
    return isinstance(event, Passed) and event.declined != "turn"


def places_named(events: Iterable[Event]) -> frozenset[Spot]:
    """The cards that the telling of these events calls by number."""
    return frozenset(
        place_of(getattr(event, "seat", 0), getattr(event, field))
        for event in events
        for field in ("place", "first", "second")
        if hasattr(event, field)
    )
