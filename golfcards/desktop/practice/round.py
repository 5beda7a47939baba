"""Gathers a round's positions in the worker: a person's past mistakes first, and then made-up ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.models.review_queue import ReviewQueue
from golfcards.desktop.models.usual_setup import usual_setup
from golfcards.desktop.worker.client import Worker
from golfcards.desktop.worker.practice_jobs import Position, stored_position, teaching_positions
from golfcards.engine.dealing import random_deal_number
from golfcards.players.coach.principles import Principle
from golfcards.records.setup import Setup
from golfcards.rules.rules import Rules
from golfcards.storage.practice_log import LEAST_COST, Outcome
from golfcards.storage.reviews import PastMistake
from golfcards.storage.store import Store
from golfcards.storage.summary import Summary

Found = TypeVar("Found")

LENGTH = 5
_GAMES_REVIEWED = 4  # in a round, of the newest that the coach has not seen
_MOST_OPPONENTS = 3
_FIRST_TRIES, _TRIES = 12, 45  # made-up positions to choose from; someone is waiting for the first


class Served(NamedTuple):
    position: Position
    past: PastMistake | None


def teaching_setup(store: Store) -> Setup:
    """The rules last played, at a table small enough to take in at a glance, with the person first."""
    last = store.settings.last_setup
    rules = store.settings.last_rules or (last.rules if last else Rules())
    setup = usual_setup(store, rules, last.preset if last and last.rules == rules else None)
    seated = sorted(setup.players, key=lambda player: not player.played_by_person)
    return setup._replace(players=tuple(replace(each, start=0) for each in seated[: _MOST_OPPONENTS + 1]))


class Round(QObject):
    changed = Signal()  # there is one more position, or there will be no more

    def __init__(
        self, store: Store, worker: Worker, parent: QObject, only: Sequence[PastMistake] | None = None
    ) -> None:
        """Given some mistakes as `only`, it has those and nothing else."""
        super().__init__(parent)
        self.served: list[Served] = []
        self.length = LENGTH  # less, once it is known that no more can be found
        self.failed = False
        self._person = store.people.current
        self._store, self._log, self._worker = store, store.practice, worker
        self._games = [
            game for game in store.library.known(over=True) if self._person in store.people.in_game(game)
        ]
        missing = (each for each in store.reviews.missing(self._games) if self._is_theirs(*each))
        self._to_review = list(islice(missing, _GAMES_REVIEWED))
        self._made_up: dict[Principle, Position] = {}  # found, and not yet served
        self._gone: set[str] = set()
        self._planned: list[PastMistake] | None = None
        if only is not None:
            costly = (each for each in only if each.mistake.cost >= LEAST_COST)
            self._planned = self._log.round_of(costly, LENGTH)
            self.length, self._to_review = len(self._planned), []
        self._queue = ReviewQueue(store.reviews, worker, self)
        self._queue.finished.connect(self.gather)

    def gather(self) -> None:
        if len(self.served) == self.length:
            return
        past = self._next_mistake()
        if self._to_review and (self.served or past is None):  # but never keep a first position waiting
            self._queue.start([self._to_review.pop(0)])
        elif past:
            where = past.game.path, past.seat, past.mistake.hole, past.mistake.entry
            self._ask(partial(stored_position, *where), partial(self._hear_mistake, past))
        else:
            setup = teaching_setup(self._store)
            tries = _TRIES if self.served else _FIRST_TRIES
            job = partial(teaching_positions, setup, random_deal_number(), tries, self._taught)
            self._ask(job, self._hear_made_up)

    def record(self, served: Served, is_right: bool) -> None:
        position, past = served
        outcome = Outcome.RIGHT if is_right else Outcome.MISSED
        if past:
            self._log.note_mistake(past, outcome)
        else:
            self._log.note_principle(position.exercise.principle, outcome)

    @property
    def _taught(self) -> list[Principle]:
        return [each.position.exercise.principle for each in self.served]

    def _is_theirs(self, game: Summary, seat: int) -> bool:
        return self._store.people.in_game(game)[seat] == self._person

    def _mistakes(self) -> list[PastMistake]:
        return [
            each
            for each in self._store.reviews.mistakes(self._games)
            if each.mistake.cost >= LEAST_COST
            and each.game.file_name not in self._gone
            and self._is_theirs(each.game, each.seat)
        ]

    def _next_mistake(self) -> PastMistake | None:
        if self._planned is not None:
            return self._planned.pop(0)
        return self._log.next_mistake(self._mistakes(), [each.past for each in self.served if each.past])

    def _ask(self, job: Callable[[], Found], then: Callable[[Found], None]) -> None:
        self._worker.ask(job, then, owner=self, failed=self._fail)

    def _hear_mistake(self, past: PastMistake, position: Position | None) -> None:
        if position is None:
            self._gone.add(past.game.file_name)
        elif position.was_a_mistake:
            self.served.append(Served(position, past))
        else:
            self._log.note_mistake(past, Outcome.UNCLEAR)
        if self._planned is not None:
            self.length = len(self.served) + len(self._planned)
        self.changed.emit()
        self.gather()

    def _hear_made_up(self, found: list[Position]) -> None:
        self._made_up |= {each.exercise.principle: each for each in found}
        due = self._log.principles_due(self._taught)
        if principle := next((each for each in due if each in self._made_up), None):
            self.served.append(Served(self._made_up.pop(principle), None))
        else:
            self.length = len(self.served)
        self.changed.emit()
        self.gather()

    def _fail(self) -> None:
        self.length, self.failed = len(self.served), True
        self.changed.emit()
