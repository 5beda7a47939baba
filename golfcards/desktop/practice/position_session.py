"""A session that stays at one position. A move is reported and never made, so it turns up no card."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.picture import Picture, picture_of
from golfcards.desktop.play.history import History
from golfcards.desktop.play.session import Session
from golfcards.desktop.worker.client import Worker
from golfcards.desktop.worker.practice_jobs import Position
from golfcards.engine.moves import Move
from golfcards.engine.view import View, view_of
from golfcards.records.game import Game


class PositionSession(Session):
    chose = Signal(object)  # a `Choice`

    def __init__(self, position: Position, worker: Worker, parent: QObject) -> None:
        match, seat = position.exercise.match, position.exercise.seat
        # With one person at it, the table needs no handover.
        alone = tuple(
            replace(each, computer=None if at == seat else "expert", stand_in=False)
            for at, each in enumerate(position.players)
        )
        super().__init__(History(Game(match, alone), lambda _: None, is_kept=False), worker, parent)
        self._seated, self._seat = position.players, seat
        view = view_of(match, seat)
        # All that the seat has seen is on show, so there is nothing to look at again.
        layouts = tuple(tuple(each._replace(reviewable=False) for each in row) for row in view.layouts)
        self._view = view._replace(layouts=layouts)
        self.settle()

    @property
    def view(self) -> View:
        return self._view

    def picture(self, lifted: bool = False) -> Picture:
        return picture_of(self._view, self._seated, front=self._seat, memory_aid=True, lifted=lifted)

    def play(self, *moves: Move) -> None:
        self.position += 1
        self.chose.emit(moves)
