"""The finished holes of a match, as steps to walk through. A hole still in play never gets in here."""

from itertools import islice
from typing import NamedTuple

from golfcards.engine.events import Event, seen_by
from golfcards.engine.hole import Hole
from golfcards.engine.match import Match
from golfcards.engine.moves import Move
from golfcards.engine.view import View, view_of


class Step(NamedTuple):
    """The table shows a decision just before it is made, and anything else just after."""

    played: int  # how many of the hole's entries the table shows
    events: tuple[Event, ...]  # what the step is about
    move: Move | None = None  # the reviewed seat's decision, which is the entry at `played`


class Timeline:
    """One hole, as one seat lived it."""

    def __init__(self, finished: Match, hole: int, seat: int) -> None:
        self.hole, self.seat = hole, seat
        entries = finished.played(hole).entries
        self._moments = list(islice(finished.steps(hole), len(entries) + 1))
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
        return view_of(self._moments[self.steps[row].played][0], self.seat)

    def lead_up(self, row: int) -> list[Event]:
        """What the seat saw happen between the step before and this one."""
        first = self.steps[row - 1].played + 1 if row else 0
        moments = self._moments[first : self.steps[row].played + 1]
        return [seen_by(event, self.seat) for _, events in moments for event in events]


class FinishedHoles:
    def __init__(self, match: Match) -> None:
        self._match = match.before_hole(len(match.results))
        self.players, self.winners = match.players, match.winners

    def __len__(self) -> int:
        return len(self._match.results)

    def score(self, hole: int, seat: int) -> int:
        return self._match.results[hole].unadjusted[seat]

    def timeline(self, hole: int, seat: int) -> Timeline:
        return Timeline(self._match, hole, seat)

    def for_the_coach(self, hole: int) -> Match:
        """The match up to the end of a hole. Earlier holes keep only their record, to be light to send."""
        match = self._match.before_hole(hole + 1)
        records = (
            each._replace(layouts=(), stock=(), discards=(), history=()) if isinstance(each, Hole) else each
            for each in match.holes[:-1]
        )
        return match._replace(holes=(*records, match.hole))
