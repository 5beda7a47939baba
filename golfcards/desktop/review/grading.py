"""Has the coach grade every player's holes, one at a time and those in view first, and keeps the answers."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.review.finished_holes import FinishedHoles
from golfcards.desktop.worker import coach_jobs
from golfcards.desktop.worker.client import Worker
from golfcards.players.coach.grades import HoleReview, MatchSummary

Answers = dict[tuple[int, int, int], bool]  # whether it was found, by player, hole and entry


class Findings(NamedTuple):
    reviews: list[dict[int, HoleReview]]  # by player and hole
    answers: Answers


class Grading(QObject):
    changed = Signal()

    def __init__(self, holes: FinishedHoles, parent: QObject, think_here: bool, findings: Findings) -> None:
        super().__init__(parent)
        self.holes = holes
        self.worker = Worker(self, in_process=think_here)
        self.player = 0
        self.busy = False
        self._open_hole = 0
        self._stopped = False
        self.findings = findings
        self._by_player, self._answers = self.findings
        self._summaries: dict[int, MatchSummary] = {}
        self._failed: set[tuple[int, int]] = set()

    @property
    def reviews(self) -> dict[int, HoleReview]:
        """Those of the chosen player that are ready, by hole."""
        return self._by_player[self.player]

    @property
    def complete(self) -> bool:
        return self.has_graded(self.player)

    @property
    def progress(self) -> tuple[int, int]:
        """How many holes are graded, of how many, over all the players."""
        due = sum(len(self.holes.played_by(player)) for player in range(len(self._by_player)))
        return sum(map(len, self._by_player)), due

    def has_graded(self, player: int) -> bool:
        return len(self._by_player[player]) == len(self.holes.played_by(player))

    def summary(self, player: int) -> MatchSummary:
        """Of the holes that are ready."""
        if player not in self._summaries:
            self._summaries[player] = MatchSummary.of(self._by_player[player].values())
        return self._summaries[player]

    def was_found(self, hole: int, index: int) -> bool | None:
        """Whether the better move was guessed, at a mistake of the chosen player. None while it is hidden."""
        return self._answers.get((self.player, hole, index))

    def reveal(self, hole: int, index: int, found: bool = False) -> None:
        self._answers.setdefault((self.player, hole, index), found)
        self.changed.emit()

    def attend(self, player: int, hole: int) -> None:
        """This is what is being looked at."""
        self.player, self._open_hole = player, hole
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
            left = (
                (player, hole)
                for player in (self.player, *range(len(self._by_player)))
                for hole in sorted(self.holes.played_by(player), key=lambda hole: hole < self._open_hole)
                if hole not in self._by_player[player]
            )
            if due := next((each for each in left if each not in self._failed), None):
                self.busy = True
                player, hole = due
                where = self.holes[hole].at, self.holes[hole].seat(player)
                job = partial(coach_jobs.review_hole, self.holes.for_the_coach(hole), *where)
                hear, fail = partial(self._hear, player, hole), partial(self._fail, player, hole)
                self.worker.ask(job, hear, owner=self, failed=fail)
        self.changed.emit()

    def _hear(self, player: int, hole: int, review: HoleReview) -> None:
        self.busy = False
        self._by_player[player][hole] = replace(review, hole_index=hole)
        self._summaries.pop(player, None)
        self._carry_on()

    def _fail(self, player: int, hole: int) -> None:
        self.busy = False
        self._failed.add((player, hole))
        self._carry_on()
