"""An attempt at a course, while it is on the table: its introduction, and then its marks."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from golfcards.desktop.play.screen import PlayScreen
from golfcards.desktop.tour.attempt_box import AttemptBox
from golfcards.desktop.wording.tour import also_played, course_title
from golfcards.players.coach.grades import MatchSummary
from golfcards.storage.store import Store
from golfcards.storage.summary import Summary
from golfcards.storage.tour.attempts import course_of


class Attempt(QObject):
    def __init__(self, screen: PlayScreen, store: Store, summary: Callable[[], Summary]) -> None:
        """`summary` is of the game as it stands. A game that only claims to be an attempt gets nothing."""
        super().__init__(screen)
        self._screen, self._log, self._summary = screen, store.tour, summary
        course, person = course_of(summary()), self._log.player_of(summary())
        if course is None or person is None:
            return
        self._course, self._person, self._before = course, person, self._log.progress(person)
        if not summary().over:
            screen.introduce(
                course_title(course), [each for each in (course.idea, also_played(course)) if each]
            )
        screen.rested.connect(self._show_marks)
        screen.results.graded.connect(self._grade)

    def _show_marks(self) -> None:
        if self._screen.session.sheet.over and self._screen.results.lead is None:
            game = self._summary()
            self._log.record([game])  # even if the game itself could not be saved
            box = AttemptBox(self._course, game, self._before)
            self._screen.results.lead_with(box)
            box.show_marks(self._log.progress(self._person))

    def _grade(self, _seat: int, review: MatchSummary) -> None:
        self._log.grade(self._summary(), review.accuracy.percent)
        if isinstance(box := self._screen.results.lead, AttemptBox):
            box.show_marks(self._log.progress(self._person), review.accuracy.percent or 0)
