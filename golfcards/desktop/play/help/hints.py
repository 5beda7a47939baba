"""Asking the coach for a hint, and keeping it for as long as its position lasts."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.play.help.hint_page import ShownHint, show_hint
from golfcards.desktop.play.session import Session
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.worker import coach_jobs
from golfcards.engine.view import View
from golfcards.players.coach.advice import Hint, remembering


class Hints(QObject):
    arrived = Signal()  # also when the coach starts thinking, and when the other moves are folded or unfolded
    given = Signal()  # for the position on the table

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._asked: tuple[int, bool] | None = None
        self._answer: tuple[Hint, View] | None = None
        self._unfolded = False
        self._first: int | None = None  # the position of the game's first hint that had a worse move to show

    @property
    def waiting(self) -> bool:
        return self._is_current and self._answer is None

    def ask(self, lifted: bool = False) -> None:
        """One hint serves a position, whether or not the discard is picked up."""
        if self._is_current:
            self.arrived.emit()
        else:
            self._session.consult(self._ask)

    def shown(self, lights: Lights, lifted: bool) -> ShownHint | None:
        if not (self._is_current and self._answer):
            return None
        session = self._session
        is_first = self._first == session.position
        return show_hint(
            *self._answer, session.names, lights, lifted=lifted, unfolded=self._unfolded, is_first=is_first
        )

    def follow(self, _link: str) -> None:
        self._unfolded = not self._unfolded
        self.arrived.emit()

    @property
    def _moment(self) -> tuple[int, bool]:
        """The memory aid decides which cards a hint may name."""
        session = self._session
        return session.position, session.turn is not None and session.has_memory_aid(session.turn)

    @property
    def _is_current(self) -> bool:
        """Not once the position has passed, nor while its person is away from the screen."""
        return self._asked == self._moment and bool(self._session.view.legal)

    def _ask(self, view: View) -> None:
        moment = self._asked = self._moment
        self._answer = None
        self.given.emit()
        if moment[1]:
            view = remembering(view)

        def hear(hint: Hint) -> None:
            if self._asked == moment:
                self._answer = hint, view
                if self._first is None and not hint.advice[-1].equal:
                    self._first = moment[0]
                self.arrived.emit()

        def fail() -> None:
            if self._asked == moment:
                self._asked = None
                self.arrived.emit()

        self._session.worker.ask(partial(coach_jobs.hint, view), hear, owner=self, failed=fail)
        self.arrived.emit()
