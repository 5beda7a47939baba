"""A computer player's move: thought out while the cards fly, and held back until people can follow it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from golfcards.desktop.worker import jobs
from golfcards.desktop.worker.client import Request, Worker
from golfcards.engine.hole import Phase
from golfcards.engine.moves import Move
from golfcards.engine.view import View
from golfcards.players.levels import playable_level

_PAUSES = {"slow": 1100, "normal": 380, "quick": 120, "instant": 0}  # milliseconds before a move


class ComputerTurn(QObject):
    ready = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = "normal"
        self._worker = worker
        self._request: Request | None = None
        self._move: Move | None = None
        self._opening = False
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self.ready)

    @property
    def move(self) -> Move | None:
        """None until it has been chosen and its pause is over."""
        return None if self._wait.isActive() else self._move

    def think(self, level: str, view: View, seed: int, people: tuple[int, ...]) -> None:
        self.forget()
        self._opening = view.phase in (Phase.OPENING, Phase.REARRANGING)
        self._request = self._worker.ask(
            partial(jobs.choose_move, playable_level(level), view, seed, people),
            partial(self._hear, view),
            owner=self,
            failed=partial(self._use_yardstick, view),
        )

    def forget(self) -> None:
        if self._request:
            self._request.drop()
        self._request = self._move = None
        self._wait.stop()

    def start_pause(self) -> None:
        if self._request:
            self._wait.start(_PAUSES[self.pace] // (4 if self._opening else 1))

    def hurry(self) -> None:
        if self._wait.isActive():
            self._wait.start(0)

    def _hear(self, view: View, move: Move) -> None:
        if move not in view.legal:
            self._use_yardstick(view)
            raise RuntimeError(f"A computer player chose {move}, which is not legal.")
        self._move = move
        self.ready.emit()

    def _use_yardstick(self, view: View) -> None:
        """A fault in a computer player is reported, but must not end the game."""
        from golfcards.players.yardstick import yardstick

        self._move = yardstick(view)
        self._wait.start(0)
