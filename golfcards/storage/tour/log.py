"""Everyone's marks, in `tour.json`. They are only ever added to, so no later change can take one away."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from golfcards.rules.spelling import plain
from golfcards.storage.document import Document
from golfcards.storage.people.person import Person
from golfcards.storage.people.register import People
from golfcards.storage.summary import Summary
from golfcards.storage.tour.attempts import Mark, course_of, marks_of, was_guided
from golfcards.storage.tour.courses import SEAT, Course
from golfcards.storage.tour.prizes import Prize, prizes_for
from golfcards.storage.tour.progress import Progress

FORMAT = 1


class TourLog:
    def __init__(self, document: Document, people: People) -> None:
        self._document, self._people = document, people

    def progress(self, person: Person) -> Progress:
        entries, by_course = person.own(self._data["people"]), dict[str, set[Mark]]()
        for entry in entries:
            for key, names in entry.get("marks", {}).items():
                spelt = {plain(name) for name in names if isinstance(name, str)}
                by_course.setdefault(key, set()).update(mark for mark in Mark if mark.value in spelt)
        return Progress(by_course, any(entry.get("saw_ending") is True for entry in entries))

    def prizes(self) -> tuple[Prize, ...]:
        """A table is shared, so what anybody here has earned is there for everybody."""
        everyone = (self._people.get(key) or Person(key, "") for key in self._data["people"])
        return prizes_for(max((self.progress(person).total for person in everyone), default=0))

    def portraits(self) -> list[str]:
        return [prize.key for prize in self.prizes() if prize.kind == "portrait"]

    def player_of(self, game: Summary) -> Person | None:
        """Whose attempt a game is, if it is one."""
        return self._people.of(game.player(SEAT)) if course_of(game) else None

    def record(self, games: Iterable[Summary]) -> None:
        """The marks that need no coach. A game may be recorded any number of times."""
        if sum(self._add(game, marks_of(game)) for game in games if game.course):
            self._document.write(self._data)

    def grade(self, game: Summary, accuracy: int | None) -> None:
        if self._add(game, marks_of(game, accuracy)):
            self._document.write(self._data)

    def worth_grading(self, games: Iterable[Summary]) -> list[Summary]:
        """The finished attempts that could still earn their player a mark for accuracy."""
        return [
            game
            for game in games
            if game.over and (course := course_of(game)) and not was_guided(game)
            if (person := self.player_of(game)) and Mark.ACCURATE not in self.progress(person).marks(course)
        ]

    def unfinished(self, games: Iterable[Summary], person: Person, course: Course) -> Summary | None:
        """Their latest attempt at a course, if that was left unfinished."""
        attempts = (game for game in games if game.course == course.key and self.player_of(game) == person)
        latest = max(attempts, key=lambda game: game.stamp, default=None)
        return None if latest is None or latest.over else latest

    def note_ending_seen(self, person: Person) -> None:
        self._data["people"].setdefault(person.key, {})["saw_ending"] = True
        self._document.write(self._data)

    def _add(self, game: Summary, marks: set[Mark]) -> bool:
        if not (marks and (person := self.player_of(game))):
            return False
        by_course = self._data["people"].setdefault(person.key, {}).setdefault("marks", {})
        names = by_course.setdefault(game.course, [])
        new = [mark.value for mark in Mark if mark in marks and mark.value not in names]
        names += new
        return bool(new)

    @cached_property
    def _data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"people": {}} | self._document.read()
        stored = data["people"]
        entries = stored.items() if isinstance(stored, dict) else ()
        data["people"] = {key: _sound_part(entry) for key, entry in entries if isinstance(entry, dict)}
        if data["people"] != stored:
            self._document.salvage(data, ["people"])
        return data


def _sound_part(entry: dict[str, Any]) -> dict[str, Any]:
    if "marks" not in entry:
        return entry
    courses = entry["marks"].items() if isinstance(entry["marks"], dict) else ()
    return entry | {"marks": {key: names for key, names in courses if isinstance(names, list)}}
