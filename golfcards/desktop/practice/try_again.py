"""A moment of a reviewed game as a puzzle: the answer stays hidden until it is found or asked for."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from golfcards.desktop.practice.base_dialog import PositionDialog
from golfcards.desktop.worker.client import Worker
from golfcards.desktop.worker.practice_jobs import Position, position_in
from golfcards.records.game import Game
from golfcards.storage.settings import Settings
from golfcards.text import tr


class TryAgainDialog(PositionDialog):
    answered = Signal(bool)  # the answer is on show; whether the person found it
    play_on = Signal(object)  # once it has closed, with the `Choice` that was found, or an empty one

    def __init__(
        self,
        game: Game,
        seat: int,
        hole: int,
        index: int,
        settings: Settings,
        worker: Worker,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(tr("Have a guess"), settings, worker, parent)
        is_own = game.players[seat].belongs_to_person and not game.is_shared
        self._source = "" if is_own else tr("You play this move for {name}.").format(name=game.names[seat])
        self.page.keeps_the_answer = True
        self.once_more = self.page.add_button(tr("Try again"), "primary", under_the_verdict=True)
        self.play_on_button = self.page.add_button(tr("Play on from here"), under_the_verdict=True)
        self.back = self.page.add_button(tr("Back to the review"))
        self.once_more.clicked.connect(lambda: self._ask(self.page.position))
        self.play_on_button.clicked.connect(self._play_on)
        self.back.clicked.connect(self.accept)
        self.page.missed.connect(self._offer_another_try)
        self.page.answered.connect(self._offer_to_play_on)
        self.tell(tr("Thinking…"))
        worker.ask(partial(position_in, game, hole, index), self._ask, owner=self, failed=self.tell_failure)

    def _ask(self, position: Position) -> None:
        self.pages.setCurrentWidget(self.page)
        self.page.ask(position, self.windowTitle(), self._source)
        self.once_more.hide()
        self.play_on_button.hide()

    def _offer_another_try(self) -> None:
        self.once_more.show()
        self.once_more.setFocus()

    def _offer_to_play_on(self, is_right: bool) -> None:
        self.back.setFocus()
        self.once_more.hide()
        self.play_on_button.show()
        self.answered.emit(is_right)

    def _play_on(self) -> None:
        self.accept()
        self.play_on.emit(self.page.chosen)
