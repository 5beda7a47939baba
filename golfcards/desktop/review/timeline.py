"""A finished hole, as steps to walk through."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from golfcards.engine.events import Event, Swapped, seen_by
from golfcards.engine.moves import Move
from golfcards.engine.view import View, view_of
from golfcards.records.game import Game


class Step(NamedTuple):
    """The table shows a decision just before it is made, and anything else just after."""

    played: int  # how many of the hole's entries the table shows
    events: tuple[Event, ...]  # what the step is about
    move: Move | None = None  # the reviewed seat's decision, which is the entry at `played`

    @property
    def told(self) -> tuple[Event, ...]:
        """The events, as they are to be put into words."""
        return tuple(map(_without_the_take, self.events))


class Timeline:
    """One hole, as one seat lived it."""

    def __init__(self, game: Game, hole: int, seat: int) -> None:
        self.seat, self.players, self.names = seat, game.players, game.names
        entries = game.match.played(hole).entries
        self._moments = list(islice(game.match.steps(hole), len(entries) + 1))
        self.steps = [Step(0, self._moments[0][1])]
        for played, entry in enumerate(entries):
            (match, _), (following, events) = self._moments[played : played + 2]
            if not (isinstance(entry, Move) and match.turn == seat and len(match.legal) > 1):
                self.steps.append(Step(played + 1, events))
            elif following.in_play:
                self.steps.append(Step(played, events, entry))
            else:
                self.steps += [Step(played, events[:-1], entry), Step(played + 1, events[-1:])]
        self.decisions = {step.played: row for row, step in enumerate(self.steps) if step.move}

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def view(self, row: int) -> View:
        return self.view_before(self.steps[row].played)

    def view_before(self, entry: int) -> View:
        return view_of(self._moments[entry][0], self.seat)

    def lead_up(self, row: int) -> list[Event]:
        """What the seat saw happen between the step before and this one."""
        first = self.steps[row - 1].played + 1 if row else 0
        moments = self._moments[first : self.steps[row].played + 1]
        return [seen_by(event, self.seat) for _, events in moments for event in events]


def _without_the_take(event: Event) -> Event:
    """The step before has told of it. Everyone saw that card, so it is named even if it went face down."""
    return replace(event, taken=False, face_up=True) if isinstance(event, Swapped) and event.taken else event
