"""How the rivals react to what has just happened. It is given only what an onlooker has seen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from golfcards.desktop.wording.remarks import Moment, remark
from golfcards.engine.events import Event, Flipped, HoleEnded, Knocked, Swapped, WentOut
from golfcards.engine.view import View
from golfcards.records.game import Player
from golfcards.records.rivals import rival_of
from golfcards.rules.scoring import score_layout
from golfcards.rules.standings import Standings

_QUIET_HOLES = 1  # after one in which somebody spoke


class Reaction(NamedTuple):
    seat: int
    expression: str
    words: str = ""


class Reactions:
    """For one match. Faces react often. Words are rare, and no line is said twice."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._quiet_until = 0  # the number of a hole

    def to(
        self, events: Sequence[Event], view: View, players: Sequence[Player], winners: Sequence[int]
    ) -> list[Reaction]:
        """`view` is an onlooker's, after the events. `winners` is empty until the match is over."""
        assert view.seat is None
        rivals = {seat: rival for seat, player in enumerate(players) if (rival := rival_of(player))}
        if not rivals:
            return []
        if not any(isinstance(event, HoleEnded) for event in events):
            moments = list(_in_play(events, view, players, list(rivals)))[-1:]
        elif winners:
            moments = list(_after_match(view, players, list(rivals), winners))
        else:
            moments = list(_after_hole(view, list(rivals)))
        reactions, may_speak = [], bool(winners) or view.hole_number > self._quiet_until
        for seat, expression, moment in moments:
            words = remark(rivals[seat], moment) if moment and may_speak else ""
            if words and words not in self._said:
                self._said.add(words)
                self._quiet_until, may_speak = view.hole_number + _QUIET_HOLES, False
                reactions.append(Reaction(seat, expression, words))
            else:
                reactions.append(Reaction(seat, expression))
        return reactions


_Moments = Iterator[tuple[int, str, Moment | None]]  # who, with what face, and what they might speak of


def _in_play(events: Sequence[Event], view: View, players: Sequence[Player], rivals: list[int]) -> _Moments:
    watcher = rivals[view.hole_number % len(rivals)]
    for event in events:
        if isinstance(event, Knocked | WentOut) and event.seat == view.closer:
            if event.seat in rivals:
                yield event.seat, "pleased", Moment.CLOSED
            elif players[event.seat].played_by_person:
                yield watcher, "surprised", Moment.PERSON_KNOCKED if view.knocked else None
        elif isinstance(event, Swapped | Flipped) and _is_matched(view, event.seat, event.place):
            if event.seat in rivals:
                yield event.seat, "pleased", Moment.MATCHED
            elif players[event.seat].played_by_person:
                yield watcher, "surprised", Moment.PERSON_MATCHED


def _is_matched(view: View, seat: int, place: int) -> bool:
    return any(place in group.places for group in score_layout(view.rules, view.shown(seat)).groups)


def _after_hole(view: View, rivals: list[int]) -> _Moments:
    assert view.result
    standings = Standings(view.result.scores)
    for seat in rivals:
        if seat in standings.leaders:
            yield seat, "pleased", None
        elif standings.is_last(seat):
            yield seat, "rueful", None


def _after_match(
    view: View, players: Sequence[Player], rivals: list[int], winners: Sequence[int]
) -> _Moments:
    """The best placed of them speaks: as the winner, or to congratulate a person."""
    a_person_won = any(players[seat].belongs_to_person for seat in winners)
    for seat in (seat for seat in Standings(view.totals).order if seat in rivals):
        if seat in winners:
            yield seat, "pleased", Moment.WON if len(winners) == 1 else None
        else:
            yield (seat, "pleased", Moment.LOST) if a_person_won else (seat, "rueful", None)
