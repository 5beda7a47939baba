"""Each person's part in each finished game. A whole evening is one game, however it is stored."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from golfcards.storage.evenings import Seated, StoredEvening, stored_evenings
from golfcards.storage.people.names import folded
from golfcards.storage.people.person import Person
from golfcards.storage.people.register import People
from golfcards.storage.summary import Summary
from golfcards.text import tr


class PlayerResult(NamedTuple):
    game: Summary  # the part that decided the game: its last
    seat: int | None  # in that part; None for someone who had left
    points: int  # scored on holes, so without a head start or any adjustment
    holes: int
    best_hole: int  # before any adjustment
    won: bool  # by the final totals; a shared win counts
    helped: bool
    parts: tuple[Seated, ...]  # those in which they finished a hole

    @property
    def to_review(self) -> list[Seated]:
        """Holes played with real cards have no moves."""
        return [(part, seat) for part, seat in self.parts if part.written_holes < part.holes]


Results = dict[Person, list[PlayerResult]]


def results_by_person(records: Iterable[Summary], people: People) -> Results:
    """Oldest first. Pass the unfinished records too: a game that one carries on is not yet decided."""
    tables = _Tables(people)
    results: Results = {}
    for evening in reversed(stored_evenings(each for each in records if not each.practice)):
        if (last := evening.last).over:
            winners = last.standings.leaders
            for person, seats in _seats_by_person(evening, tables):
                if result := _result(last, seats, winners):
                    results.setdefault(person, []).append(result)
    return results


class _Tables:
    """Who sat at each table. The same few come up again and again, so each is worked out once."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._known: dict[tuple[str | None, ...], list[Person | None]] = {}

    def of(self, game: Summary) -> list[Person | None]:
        """None for a seat that does not count."""
        table = (*game.names, *game.levels, *game.people)
        if table not in self._known:
            self._known[table] = [None if not each or each.removed else each for each in self._apart(game)]
        return self._known[table]

    def _apart(self, game: Summary) -> list[Person | None]:
        """Two seats with one name were two people. Two who were merged since count the game once."""
        found, names = self._people.in_game(game), game.shown_names
        for seat, person in enumerate(found):
            if person and (first := found.index(person)) < seat:
                numbered = (tr("{name} ({n})").format(name=names[first], n=n) for n in count(2))
                other = next(each for each in map(self._people.find, numbered) if each not in found)
                found[seat] = other if folded(names[first]) == folded(names[seat]) else None
        return found


def _seats_by_person(evening: StoredEvening, tables: _Tables) -> list[tuple[Person, tuple[Seated, ...]]]:
    """A seat that changed hands or names is whoever's it was last."""
    if len(evening.parts) == 1:  # nearly always
        game = evening.last
        return [(person, ((game, seat),)) for seat, person in enumerate(tables.of(game)) if person]
    found: dict[Person, tuple[Seated, ...]] = {}
    for seats in evening.players:
        part, seat = seats[-1]
        if person := tables.of(part)[seat]:
            later = found.get(person, ())  # they left, and came back
            found[person] = (*(each for each in seats if all(each[0] is not at for at, _ in later)), *later)
    return list(found.items())


def _result(last: Summary, seats: tuple[Seated, ...], winners: tuple[int, ...]) -> PlayerResult | None:
    parts, points, holes, helped, bests = [], 0, 0, False, []
    for part, at in seats:
        if part.holes:
            parts.append((part, at))
            points += part.points(at)
            holes += part.holes
            helped = helped or part.was_helped(at)
            bests.append(part.best_holes[at])
    if not parts:
        return None
    seat = seats[-1][1] if seats[-1][0] is last else None
    return PlayerResult(last, seat, points, holes, min(bests), seat in winners, helped, tuple(parts))
