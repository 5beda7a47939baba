"""How far one person has come."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from golfcards.storage.tour.attempts import Mark
from golfcards.storage.tour.courses import COURSES, Course
from golfcards.storage.tour.prizes import PRIZES, Prize, prizes_for

ALL_MARKS = len(COURSES) * len(Mark)


class Progress(NamedTuple):
    by_course: Mapping[str, Set[Mark]]  # by key, even of a course that this version lacks
    saw_ending: bool = False

    def marks(self, course: Course) -> Set[Mark]:
        return self.by_course.get(course.key, frozenset())

    @property
    def total(self) -> int:
        return sum(map(len, self.by_course.values()))

    @property
    def next_course(self) -> Course | None:
        """The first that is not finished; None once the Tour is."""
        return next((course for course in COURSES.values() if not self.marks(course)), None)

    def is_open(self, course: Course) -> bool:
        """Up to one past the furthest that is finished, so a course added in between closes nothing."""
        return course.number <= 1 + max(
            (each.number for each in COURSES.values() if self.marks(each)), default=0
        )

    @property
    def prizes(self) -> tuple[Prize, ...]:
        return prizes_for(self.total)

    @property
    def next_prize(self) -> Prize | None:
        return next((prize for prize in PRIZES if prize.marks > self.total), None)
