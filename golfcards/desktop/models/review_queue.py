"""Has the coach review stored games in the background, one seat at a time, into the store's cache."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.worker.client import Worker
from golfcards.desktop.worker.progress_jobs import review_stored_game
from golfcards.storage.reviews import Reviews, SeatReview
from golfcards.storage.summary import Summary


class ReviewQueue(QObject):
    reviewed = Signal()  # the cache has one more
    finished = Signal()

    def __init__(self, reviews: Reviews, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._reviews, self._worker = reviews, worker
        self._seats: Iterator[tuple[Summary, int]] = iter(())

    def start(self, seats: Iterable[tuple[Summary, int]]) -> None:
        """These replace any that were waiting. Those already in the cache are passed over."""
        self._seats = (each for each in seats if not self._reviews.get(*each))
        if not self.busy:
            self._ask_next()

    def stop(self) -> None:
        self._worker.forget(self)
        self.busy = False

    def _ask_next(self) -> None:
        wanted = next(self._seats, None)
        self.busy = wanted is not None
        if wanted is None:
            self.finished.emit()
            return
        game, seat = wanted
        self._worker.ask(
            partial(review_stored_game, game.path, seat),
            partial(self._keep, game, seat),
            owner=self,
            failed=self._give_up,
            background=True,
        )

    def _keep(self, game: Summary, seat: int, review: SeatReview | None) -> None:
        if review:
            self._reviews.add(game, seat, review)
            self.reviewed.emit()
        self._ask_next()

    def _give_up(self) -> None:
        """A fault of ours is reported once, and not for every game."""
        self.start(())
        self._ask_next()
