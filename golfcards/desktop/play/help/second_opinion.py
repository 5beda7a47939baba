"""The coach checks each step of the lesson, and speaks in its place where a rule of thumb would be wrong."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.play.help.hint_page import show_hint
from golfcards.desktop.play.help.tutorial import LessonStep
from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.play.session import Session
from golfcards.desktop.spots import DISCARDS
from golfcards.desktop.table.lights import DARK
from golfcards.desktop.worker import coach_jobs
from golfcards.engine.hole import Phase
from golfcards.engine.moves import TAKE
from golfcards.players.coach.advice import Hint


class SecondOpinion(QObject):
    arrived = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._asked: int | None = None
        self.hint: Hint | None = None  # for the position last asked about

    def checked(self, step: LessonStep, lifted: bool) -> LessonStep:
        """The step stands until the coach has answered. That is not counted as a hint."""
        session, view = self._session, self._session.view
        if not (step.marked and view.legal) or view.seat is None:
            return step
        if self._asked != session.position:
            self._asked, self.hint = session.position, None
            hear = partial(self._hear, session.position)
            session.worker.ask(partial(coach_jobs.hint, view), hear, owner=self, failed=lambda: None)
        if self.hint is None:
            return step
        shown = show_hint(self.hint, view, session.names, DARK, lifted=lifted)
        if step.marked <= shown.lights.marked:
            return step
        is_kept = lifted and any(each.move == TAKE and each.equal for each in self.hint.advice)
        best = (self.hint.once_taken if is_kept else self.hint.advice)[0].move
        marked = frozenset([DISCARDS] if lifted and not is_kept else spots_of(best, view.seat))
        if view.phase is Phase.OPENING:
            return step._replace(marked=marked)
        return LessonStep(step.title, (shown.words, step.paragraphs[-1]), marked, shown.lights.numbers)

    def _hear(self, position: int, hint: Hint) -> None:
        if self._asked == position:
            self.hint = hint
            self.arrived.emit()
