"""Catching up: what nobody should miss, and what each seat did last. All of it is public."""

from collections.abc import Iterable, Sequence
from functools import partial

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import Spot, place_of
from golfcards.desktop.wording.count import closing_points
from golfcards.desktop.wording.events import since_last_turn, tell
from golfcards.desktop.wording.plates import last_move
from golfcards.desktop.wording.results import last_hole_winners, listed
from golfcards.engine.events import (
    Drew,
    Event,
    Knocked,
    OthersRevealed,
    Passed,
    Peeked,
    Readied,
    Restocked,
    Swapped,
    Took,
    WentOut,
)
from golfcards.engine.view import View
from golfcards.text import about, sentences, tr


def alert(view: View, names: Sequence[str]) -> str:
    """For a screen reader: that the hole is ending, or could at any moment. Empty otherwise."""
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


def table_news(picture: Picture, with_move: bool) -> str:
    """What no seat's plate tells. `with_move` adds the last move, for plates that have no room for it."""
    view, names = picture.view, picture.names
    if view.result:
        words = _closers_fate(picture) or how_it_ended(picture)
        if picture.honours.totals and view.hole_number > 1:  # the banner is about the match
            return tr("Last hole: {news}").format(news=sentences(last_hole_winners(view, names), words))
        return words
    told: list[Event] = [each for each in view.history if isinstance(each, OthersRevealed)]
    told += [each for each in view.history[-2:] if isinstance(each, Restocked)]
    made = (each for each in reversed(view.history) if not isinstance(each, Drew | Took))
    seat = next((getattr(each, "seat", None) for each in made if hasattr(each, "seat")), None)
    move = ""
    is_said = picture.handing_over or (view.knocked and seat == view.closer)  # by the handover, or the notice
    if with_move and not is_said and seat is not None and (wordings := last_move(view, seat)):
        move = tr("{name}: {move}.").format(name=names[seat], move=wordings[0])
    is_new_word = view.closer is not None and not view.knocked and view.hole_number == 1
    meaning = tr("To “go out” is to have all your cards face up.") if is_new_word else ""
    return sentences(move, meaning, *(tell(each, names) for each in told))


def how_it_ended(picture: Picture) -> str:
    """It gives no score away, so it can stand during the count."""
    view, names = picture.view, picture.names
    if view.closer is None:
        return tell(view.history[-1], names)
    name = names[view.closer]
    first = about(
        name,
        tr("{name} was first to have every card face up."),
        tr("You were first to have every card face up."),
    )
    return (tr("{name} knocked.") if view.knocked else first).format(name=name)


def _closers_fate(picture: Picture) -> str:
    """Why the closer's score is not what their cards add up to. Empty if closing changed nothing."""
    view = picture.view
    if view.result is None or view.closer is None or not (points := closing_points(view)):
        return ""
    name = picture.names[view.closer]
    say = partial(about, name)
    if points > 0:
        effect = say(tr("their score went up by {n}"), tr("your score went up by {n}"))
    else:
        effect = say(tr("their score went down by {n}"), tr("your score went down by {n}"))
    if view.result.succeeded:
        knocked = say(
            tr("{name} knocked and was lowest, so {effect}."), tr("You knocked and were lowest, so {effect}.")
        )
        went_out = say(
            tr("{name} had every card face up first and was lowest, so {effect}."),
            tr("You had every card face up first and were lowest, so {effect}."),
        )
    else:
        knocked = say(
            tr("{name} knocked but was not the lowest, so {effect}."),
            tr("You knocked but were not the lowest, so {effect}."),
        )
        went_out = say(
            tr("{name} had every card face up first but was not the lowest, so {effect}."),
            tr("You had every card face up first but were not the lowest, so {effect}."),
        )
        effect = {
            "double": say(tr("their score was doubled"), tr("your score was doubled")),
            "double_plus_five": say(
                tr("their score was doubled, plus 5"), tr("your score was doubled, plus 5")
            ),
        }.get(view.rules.closer_penalty, effect)
    return (knocked if view.knocked else went_out).format(name=name, effect=effect.format(n=abs(points)))


def last_moves(history: Sequence[Event], reader: int) -> dict[int, list[Event]]:
    """What each other seat last did since the reader played, by seat and newest first.

    The notice over the piles tells who closed the hole.
    """
    moves: dict[int, list[Event]] = {}
    previous = None
    for at in since_last_turn(history, reader):
        if (seat := getattr(history[at], "seat", None)) is None or isinstance(history[at], Knocked | WentOut):
            continue
        earlier = moves.pop(seat, [])
        moves[seat] = [*earlier, history[at]] if seat == previous else [history[at]]
        previous = seat
    return {seat: _outcome(events) for seat, events in reversed(moves.items())}


def _outcome(turn: list[Event]) -> list[Event]:
    """Without the steps that go without saying."""
    swapped = any(isinstance(event, Swapped) for event in turn)
    unsaid = (Drew, Readied, Took) if swapped else (Drew, Readied)
    said = [each for each in turn if not (isinstance(each, unsaid) or _is_afterthought(each))]
    is_one_sentence = all(isinstance(each, Peeked) for each in said)
    return (said if is_one_sentence else said[-3:]) or turn


def _is_afterthought(event: Event) -> bool:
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
