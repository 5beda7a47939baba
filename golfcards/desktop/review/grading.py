"""Has the coach grade every seat's holes, one at a time and those in view first, and keeps the answers."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.review.timeline import FinishedHoles
from golfcards.desktop.worker import coach_jobs
from golfcards.desktop.worker.client import Worker
from golfcards.players.coach.grades import HoleReview, MatchSummary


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
        self._by_seat: list[dict[int, HoleReview]] = [{} for _ in range(holes.players)]
        self._summaries: dict[int, MatchSummary] = {}
        self._failed: set[tuple[int, int]] = set()

    @property
    def reviews(self) -> dict[int, HoleReview]:
        """Those of the chosen seat that are ready, by hole."""
        return self._by_seat[self.seat]

    @property
    def complete(self) -> bool:
        return self.has_graded(self.seat)

    @property
    def progress(self) -> tuple[int, int]:
        """How many holes are graded, of how many, over all the seats."""
        return sum(map(len, self._by_seat)), len(self._by_seat) * len(self.holes)

    def has_graded(self, seat: int) -> bool:
        return len(self._by_seat[seat]) == len(self.holes)

    def summary(self, seat: int) -> MatchSummary:
        """Of the holes that are ready."""
        if seat not in self._summaries:
            self._summaries[seat] = MatchSummary.of(self._by_seat[seat].values())
        return self._summaries[seat]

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
            holes = (*range(self._open_hole, len(self.holes)), *range(self._open_hole))
            seats = (self.seat, *range(len(self._by_seat)))
            left = ((seat, hole) for seat in seats for hole in holes if hole not in self._by_seat[seat])
            if due := next((each for each in left if each not in self._failed), None):
                self.busy = True
                seat, hole = due
                job = partial(coach_jobs.review_hole, self.holes.for_the_coach(hole), hole, seat)
                hear, fail = partial(self._hear, seat, hole), partial(self._fail, seat, hole)
                self.worker.ask(job, hear, owner=self, failed=fail, seconds=120)
        self.changed.emit()

    def _hear(self, seat: int, hole: int, review: HoleReview) -> None:
        self.busy = False
        self._by_seat[seat][hole] = review
        self._summaries.pop(seat, None)
        self._carry_on()

    def _fail(self, seat: int, hole: int) -> None:
        self.busy = False
        self._failed.add((seat, hole))
        self._carry_on()
