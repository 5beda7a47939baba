"""Has the coach grade one seat's holes, one at a time and the open hole first, and keeps the answers."""

from functools import partial
from heapq import nlargest
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.review.timeline import FinishedHoles
from golfcards.desktop.worker import coach_jobs
from golfcards.desktop.worker.client import Worker
from golfcards.players.coach.grades import Decision, Grade, HoleReview


class Mistake(NamedTuple):
    hole: int
    decision: Decision


class Grading(QObject):
    changed = Signal()

    def __init__(self, holes: FinishedHoles, parent: QObject, think_here: bool) -> None:
        super().__init__(parent)
        self.holes = holes
        self.worker = Worker(self, in_process=think_here)
        self.seat = 0
        self.busy = False
        self._open_hole = 0
        self._stopped = False
        self._by_seat: dict[int, dict[int, HoleReview]] = {}
        self._failed: set[tuple[int, int]] = set()

    @property
    def reviews(self) -> dict[int, HoleReview]:
        """Those of the chosen seat that are ready, by hole."""
        return self._by_seat.setdefault(self.seat, {})

    @property
    def complete(self) -> bool:
        return len(self.reviews) == len(self.holes)

    def costliest(self, most: int) -> list[Mistake]:
        mistakes = (
            Mistake(hole, decision)
            for hole, review in sorted(self.reviews.items())
            for decision in review.decisions
            if decision.grade >= Grade.SLIP
        )
        return nlargest(most, mistakes, key=lambda each: each.decision.cost)

    def attend(self, seat: int, hole: int) -> None:
        """This is what is being looked at."""
        self.seat, self._open_hole = seat, hole
        self._carry_on()

    def stop(self) -> None:
        """What is graded already is kept."""
        self._stopped, self.busy = True, False
        self.worker.stop()
        self.changed.emit()

    def resume(self) -> None:
        self._stopped = False
        self._failed.clear()
        self._carry_on()

    def _carry_on(self) -> None:
        if not self.busy and not self._stopped:
            order = (*range(self._open_hole, len(self.holes)), *range(self._open_hole))
            left = (hole for hole in order if hole not in self.reviews)
            hole = next((hole for hole in left if (self.seat, hole) not in self._failed), None)
            if hole is not None:
                self.busy = True
                job = partial(coach_jobs.review_hole, self.holes.for_the_coach(hole), hole, self.seat)
                hear, fail = partial(self._hear, self.seat, hole), partial(self._fail, self.seat, hole)
                self.worker.ask(job, hear, owner=self, failed=fail, seconds=120)
        self.changed.emit()

    def _hear(self, seat: int, hole: int, review: HoleReview) -> None:
        self.busy = False
        self._by_seat.setdefault(seat, {})[hole] = review
        self._carry_on()

    def _fail(self, seat: int, hole: int) -> None:
        self.busy = False
        self._failed.add((seat, hole))
        self._carry_on()
