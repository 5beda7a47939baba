"""What the worker does for the daily rounds: the Expert sets par, and the coach gives the awards."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from golfcards.desktop.worker.client import Request, Worker
from golfcards.desktop.worker.progress_jobs import grade_stored_round, play_out
from golfcards.players.coach.accuracy import Accuracy
from golfcards.players.levels import level_name
from golfcards.records.game import Game, Player
from golfcards.storage.daily import schedule
from golfcards.storage.people.person import Person
from golfcards.storage.store import Store


class RoundWork(QObject):
    done = Signal()  # the log may know more

    def __init__(self, store: Store, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._worker = store, worker
        self._par: tuple[date, Request] | None = None
        self._grading: set[str] = set()  # the records that have been asked about, by name
        self._graded: set[str] = set()

    @property
    def is_setting_par(self) -> bool:
        return self._par is not None

    def is_grading(self, file_name: str) -> bool:
        return file_name in self._grading - self._graded

    def set_par(self, day: date) -> None:
        """In place of any other day's. The worker owns the request, so that it outlives a dialog."""
        if self._par:
            if self._par[0] == day:
                return
            self._par[1].drop()
        job = partial(play_out, schedule.new_round(day, Player(level_name("expert"), "expert")))
        self._par = (
            day,
            self._worker.ask(job, partial(self._keep_par, day), owner=self._worker, background=True),
        )

    def give_awards(self, person: Person) -> None:
        """To the rounds that have none yet, newest first, such as one that was copied in."""
        log = self._store.daily
        for day in reversed(log.days_played(person)):
            result = log.result(day, person)
            if not (result and result.awaits_award) or result.file_name in self._grading:
                continue
            if path := self._store.library.find(result.file_name):
                self._grading.add(result.file_name)
                keep = partial(self._keep_award, day, person, result.file_name)
                job = partial(grade_stored_round, path)
                self._worker.ask(job, keep, owner=self, failed=partial(keep, None), background=True)

    def _keep_par(self, day: date, game: Game) -> None:
        self._store.daily.keep_par(day, game)
        if isValid(self):
            self._par = None
            self.done.emit()

    def _keep_award(self, day: date, person: Person, name: str, by_hole: tuple[Accuracy, ...] | None) -> None:
        self._graded.add(name)
        if by_hole:
            self._store.daily.keep_award(day, person, name, by_hole)
        self.done.emit()
