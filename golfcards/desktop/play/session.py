"""The flow of one game: a move is applied and saved, then shown, and only then is the next one sought."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from golfcards.desktop.picture import Picture, picture_of
from golfcards.desktop.play.history import History
from golfcards.desktop.play.privacy import Privacy
from golfcards.desktop.spots import Spot
from golfcards.desktop.worker import jobs
from golfcards.desktop.worker.client import Request, Worker
from golfcards.engine.events import Event
from golfcards.engine.hole import Phase
from golfcards.engine.moves import Move
from golfcards.engine.view import View, view_of
from golfcards.players.levels import playable_level
from golfcards.records.game import Game
from golfcards.storage.settings import Settings

_PAUSES = {"slow": 1100, "normal": 380, "quick": 120, "instant": 0}  # milliseconds before a computer's move


class Session(QObject):
    shown = Signal(object)  # events to act out, already saved; answer with `settle`
    changed = Signal()  # the table is at rest

    def __init__(self, ledger: History, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.ledger, self.worker = ledger, worker
        self.privacy = Privacy()
        self.acting = False
        self.paused = False
        self._pause = _PAUSES["normal"]
        self._request: Request | None = None
        self._move: Move | None = None  # the computer's, waiting for its moment
        self._on_admission: Callable[[], None] | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._move_if_ready)

    @property
    def game(self) -> Game:
        return self.ledger.game

    @property
    def view(self) -> View:
        return self.privacy.view(self.game)

    @property
    def awaited(self) -> int | None:
        return self.privacy.awaited(self.game)

    def picture(self, lifted: bool = False) -> Picture:
        looking, memory_aid = self.privacy.looking, self.privacy.memory_aid
        return picture_of(self.view, self.game.players, looking=looking, memory_aid=memory_aid, lifted=lifted)

    def start(self, fresh: bool) -> None:
        """A fresh game has its deal acted out; any other is found as it was left."""
        if not self.game.match.holes:
            self.next_hole()
        elif fresh:
            self.ledger.save()
            self.privacy.follow(self.game)
            self._show(self.game.match.hole.history)
        else:
            self.privacy.owed = set(self.game.people)
            self._jump()

    def carry_on(self) -> None:
        """From the game's state alone, whatever was half done."""
        self._jump(keep_looking=True)

    def close(self) -> None:
        self.blockSignals(True)
        self.worker.forget(self)
        self._forget_thought()
        self._wait.stop()

    def set_settings(self, settings: Settings) -> None:
        self._pause = _PAUSES[settings.pace]
        self.privacy.memory_aid = settings.memory_aid

    def play(self, *moves: Move) -> None:
        turn = self.game.match.turn
        person = turn if turn in self.game.people else None
        self._show(self.privacy.witness(self.ledger.play(*moves), person))

    def next_hole(self) -> None:
        events = self.ledger.deal()
        self.privacy.follow(self.game)
        self._show(events)

    def gesture(self) -> None:
        """Show something that is no move, such as a discard picked up or a card put back."""
        self.acting = True
        self.shown.emit(())

    def settle(self) -> None:
        self.acting = False
        self.privacy.follow(self.game)
        if self.privacy.memory_aid and not self.game.memory_aid and self._aid_is_helping():
            self.ledger.note(memory_aid=True)
        if self._request:
            opening = self.game.match.hole.phase in (Phase.OPENING, Phase.REARRANGING)
            self._wait.start(self._pause // 4 if opening else self._pause)
        self.changed.emit()

    def hurry(self) -> None:
        if self._wait.isActive():
            self._wait.start(0)

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        if not self.acting:
            self.settle()

    def look_at(self, spots: frozenset[Spot]) -> None:
        self.privacy.looking |= spots
        self.gesture()

    def put_back(self) -> None:
        self.privacy.put_back()
        self.gesture()

    def privately(self, action: Callable[[], None]) -> None:
        """Do something for the mover's eyes only, after a handover if others may be watching."""
        if self.privacy.admitted is not None:
            action()
        else:
            self.privacy.wants_privacy, self._on_admission = True, action
            self.changed.emit()

    def admit(self) -> None:
        action, self._on_admission = self._on_admission, None
        self.privacy.admit(self.game)
        self.privacy.follow(self.game)
        (action or self.gesture)()

    def undo(self) -> None:
        self.ledger.undo()
        self._jump()

    def redo(self) -> None:
        self.ledger.redo()
        self._jump()

    def set_stand_in(self, seat: int, level: str | None) -> None:
        """Give a person's seat to the computer or, with None, to a person."""
        players = list(self.game.players)
        was = players[seat]
        players[seat] = replace(was, computer=level, stand_in=level is not None and was.is_persons)
        self.ledger.note(players=tuple(players))
        if level is None:
            self.privacy.owed.add(seat)
        self._jump(keep_looking=self.privacy.admitted != seat)

    def _aid_is_helping(self) -> bool:
        return any(place.known and not place.shown for layout in self.view.layouts for place in layout)

    def _jump(self, keep_looking: bool = False) -> None:
        if not keep_looking:
            self.privacy.put_back()
        self.privacy.wants_privacy, self._on_admission = False, None
        self._think()
        self.settle()

    def _show(self, events: tuple[Event, ...]) -> None:
        self.acting = True
        self._think()  # while the cards fly
        self.shown.emit(events)

    def _think(self) -> None:
        self._forget_thought()
        match = self.game.match
        if match.turn is not None and (level := self.game.players[match.turn].computer):
            job = partial(
                jobs.choose_move, playable_level(level), view_of(match, match.turn), self.ledger.number
            )
            self._request = self.worker.ask(job, self._hear, owner=self, failed=self._use_yardstick)

    def _forget_thought(self) -> None:
        if self._request:
            self._request.drop()
        self._request = self._move = None

    def _hear(self, move: Move) -> None:
        if move not in self.game.match.legal:
            self._use_yardstick()
            raise RuntimeError(f"A computer player chose {move}, which is not legal.")
        self._move = move
        self._move_if_ready()

    def _use_yardstick(self) -> None:
        """A fault in a computer player is reported, but must not end the game."""
        from golfcards.players.yardstick import yardstick

        match = self.game.match
        self._move = yardstick(view_of(match, match.turn))
        self._wait.start(0)

    def _move_if_ready(self) -> None:
        if self._move and not (self.acting or self.paused or self.privacy.looking or self._wait.isActive()):
            self.play(self._move)
