"""How practice went, in `practice.json`, and so what to serve next.

It names past mistakes by their game's file, and holds nothing else of a game. A mistake is one
person's move, so only the principles need a table for each person.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from golfcards.players.coach.principles import Principle
from golfcards.storage.document import Document
from golfcards.storage.people.person import EARLIER
from golfcards.storage.people.register import People
from golfcards.storage.problems import Problems
from golfcards.storage.reviews import PastMistake

FORMAT = 1
LEAST_COST = 1.0  # points, for a mistake to be served: over three times the coach's own error
MOST_REPEATS = 3  # in a round, while there are new mistakes to serve too
_SAME_PRINCIPLE = 2  # likewise
_TURN = 2  # entries from the first move of a turn to its last
_ROWS_KEPT = 5000
_TABLES = ("mistakes", "principles")


class Outcome(StrEnum):
    """The values are stored."""

    MISSED = "missed"
    RIGHT = "right"
    UNCLEAR = "unclear"  # the coach finds no fault on a second look, so it is never served


class PracticeLog:
    """For whoever is playing alone just now. Each table is in order of time, the oldest first."""

    def __init__(self, folder: Path, problems: Problems, people: People) -> None:
        self._people = people
        self._document = Document(folder / "practice.json", FORMAT, problems)

    def note_mistake(self, mistake: PastMistake, outcome: Outcome) -> None:
        self._note(self._data["mistakes"], _key(mistake), outcome)

    def note_principle(self, principle: Principle, outcome: Outcome) -> None:
        own = self._data.setdefault("people", {}).setdefault(self._people.current.key, {})
        self._note(own, principle.value, outcome)

    def next_mistake(
        self, mistakes: Iterable[PastMistake], served: Sequence[PastMistake]
    ) -> PastMistake | None:
        """The one missed longest ago, or else the costliest that is unlike those `served` this round."""
        rows, ages = self._data["mistakes"], {key: at for at, key in enumerate(self._data["mistakes"])}
        holes = {_hole(each) for each in served}
        principles = Counter(each.mistake.principle for each in served)
        has_room = sum(_key(each) in rows for each in served) < MOST_REPEATS

        def rank(each: PastMistake) -> tuple[int, float]:
            if _key(each) in rows:
                return 0 if has_room else 3, ages[_key(each)]
            is_stale = _hole(each) in holes or principles[each.mistake.principle] >= _SAME_PRINCIPLE
            return 2 if is_stale else 1, -each.mistake.cost

        due = (each for each in mistakes if rows.get(_key(each), Outcome.MISSED) == Outcome.MISSED)
        return _first_of(sorted(due, key=rank), served)

    def round_of(self, mistakes: Iterable[PastMistake], length: int) -> list[PastMistake]:
        """Of these alone, the costliest first. Those got right are left out, unless they all were."""
        rows, every = self._data["mistakes"], sorted(mistakes, key=lambda each: -each.mistake.cost)
        due = [each for each in every if rows.get(_key(each)) != Outcome.RIGHT] or every
        served: list[PastMistake] = []
        while len(served) < length and (past := _first_of(due, served)):
            served.append(past)
        return served

    def principles_due(self, served: Sequence[Principle]) -> list[Principle]:
        """All of them: those missed, those never tried, those got right longest ago, and then `served`."""
        tables = {EARLIER: self._data["principles"], **self._data.get("people", {})}
        rows: dict[str, str] = {}
        for table in reversed(self._people.current.own(tables)):
            rows = {key: outcome for key, outcome in rows.items() if key not in table} | table
        tried = [Principle(key) for key in rows if key in tuple(Principle)]
        missed = [each for each in tried if rows[each] == Outcome.MISSED]
        new = [each for each in Principle if each not in rows]
        return sorted(dict.fromkeys([*missed, *new, *tried]), key=served.count)

    def _note(self, rows: dict[str, str], key: str, outcome: Outcome) -> None:
        rows.pop(key, None)
        rows[key] = outcome.value
        for oldest in list(rows)[:-_ROWS_KEPT]:
            del rows[oldest]
        self._document.write(self._data)

    @cached_property
    def _data(self) -> dict[str, Any]:
        stored: dict[str, Any] = {table: {} for table in _TABLES} | self._document.read()
        data = stored | {table: _sound(stored[table]) for table in _TABLES}
        if "people" in stored:
            people = stored["people"].items() if isinstance(stored["people"], dict) else ()
            data["people"] = {key: _sound(table) for key, table in people}
        if data != stored:
            self._document.salvage(data, [table for table in data if data[table] != stored[table]])
        return data


def _sound(table: object) -> dict[str, str]:
    rows = table.items() if isinstance(table, dict) else ()
    return {key: outcome for key, outcome in rows if isinstance(outcome, str)}


def _first_of(ranked: Sequence[PastMistake], served: Sequence[PastMistake]) -> PastMistake | None:
    """A turn's steps come in the order of play, since a later one shows the card on top of the stock."""
    left = [each for each in ranked if not any(_leads_to(each, other) for other in served)]
    turn = (each for each in left if _leads_to(each, left[0]))
    return min(turn, key=lambda each: each.mistake.entry, default=None)


def _leads_to(past: PastMistake, later: PastMistake) -> bool:
    """Whether it is that move, or an earlier step of its turn."""
    return _hole(past) == _hole(later) and 0 <= later.mistake.entry - past.mistake.entry <= _TURN


def _hole(past: PastMistake) -> tuple[str, int]:
    return past.game.file_name, past.mistake.hole


def _key(past: PastMistake) -> str:
    return f"{past.game.file_name} hole {past.mistake.hole + 1} move {past.mistake.entry + 1}"
