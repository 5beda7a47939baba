"""Plays one game. A move is applied and saved, then shown, and only then is the next one sought."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog

from golfcards.desktop.play.computer_turn import ComputerTurn
from golfcards.desktop.play.history import History
from golfcards.desktop.play.state import PlayState
from golfcards.desktop.spots import Spot
from golfcards.desktop.worker.client import Worker
from golfcards.engine.events import Event
from golfcards.engine.moves import Move
from golfcards.engine.view import View, view_of
from golfcards.records.game import Game, Player
from golfcards.records.rivals import free_opponent, rival_of
from golfcards.storage.settings import Settings


class Session(PlayState):
    shown = Signal(object)  # events to act out, already saved; answer with `settle`
    changed = Signal()  # the table is at rest

    def __init__(self, history: History, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(history, parent)
        self.worker = worker
        self.acting = False
        self.position = 0  # a new number after each move, deal, undo or change of who plays
        self._holds = 0
        self._on_admission: Callable[[], None] | None = None
        self._computer = ComputerTurn(worker, self)
        self._computer.ready.connect(self._move_if_ready)

    # Playing

    def play(self, *moves: Move) -> None:
        person = self.turn if self.turn in self.people else None
        self._show(self._privacy.witness(self._history.play(*moves), person))

    def next_hole(self) -> None:
        events = self._history.deal()
        self._privacy.follow(self._game)
        self._show(events)

    def undo(self) -> None:
        if self.can_undo:
            self._history.undo()
            self._jump()

    def redo(self) -> None:
        if self.can_redo:
            self._history.redo()
            self._jump()

    def stop(self) -> None:
        """End the match on its finished holes."""
        self._history.stop()
        self._jump()

    def keep(self) -> None:
        self._history.keep()

    def correct(self, game: Game) -> None:
        """Go on with the same game, in which a score has been changed by hand."""
        self._history.correct(game)
        self._jump(keep_looking=game.match.in_play)

    def consult(self, then: Callable[[View], None]) -> None:
        """Count a hint, and pass on all that the mover knows: after a handover, if that holds a secret."""

        def give() -> None:
            self._history.count_hint()
            then(view_of(self._game.match, self.turn))

        if self._privacy.has_secrets(self._game):
            self.privately(give)
        else:
            give()

    # Looking, and passing the machine

    def look_at(self, spots: frozenset[Spot]) -> None:
        self._privacy.looking |= spots
        self.gesture()

    def put_back(self) -> None:
        self._privacy.put_back()
        self.gesture()

    def privately(self, action: Callable[[], None]) -> None:
        """Do something for the mover's eyes only, after a handover if others may be watching."""
        if self._privacy.admitted is not None:
            action()
        else:
            self._privacy.wants_privacy, self._on_admission = True, action
            self.changed.emit()

    def admit(self) -> None:
        """The awaited person has the machine."""
        if self.awaited is None:
            return
        action, self._on_admission = self._on_admission, None
        self._privacy.admit(self._game)
        self._privacy.follow(self._game)
        (action or self.gesture)()

    def cover(self) -> None:
        """Hide a person's cards at once. They are awaited again, and then find all as they left it."""
        if self.can_cover:
            self._privacy.cover()
            self.settle()

    # The seats

    def set_stand_in(self, seat: int, level: str | None) -> None:
        """Give a seat to the computer or, with None, to a person. A rival gives way to one of that level."""
        was = self.players[seat]
        if self._game.match.over or level == was.computer:
            return
        name = free_opponent(level, self.names).name if level and rival_of(was) else was.name
        self._history.change_player(
            seat, name=name, computer=level, stand_in=level is not None and was.belongs_to_person
        )
        if level is None:
            self._privacy.owed.add(seat)
        self._jump(keep_looking=self._privacy.admitted != seat)

    def rename(self, players: Sequence[Player]) -> None:
        """At any moment: the same players, with other names, portraits or keys."""
        self._history.note(players=tuple(players))
        self.redraw()

    def set_players(self, players: Sequence[Player]) -> None:
        """The same seats and starts, with other names, portraits, levels or memory aids."""
        before = self.people
        self._history.note(players=tuple(players))
        self._privacy.owed |= set(self.people) - set(before)
        self._jump()

    def set_memory_aid(self, seat: int, on: bool) -> None:
        self._history.change_player(seat, memory_aid=on)
        self.redraw()

    # Pace

    def start(self, fresh: bool) -> None:
        """A fresh game has its deal acted out; any other is found as it was left."""
        if not self._game.match.has_cards:
            self.next_hole()
        elif fresh:
            self._history.keep()
            self._privacy.follow(self._game)
            self._show(self._game.match.hole.history)
        else:
            self._privacy.owed = set(self.people)
            self._jump()

    def restore(self) -> None:
        """Show the game again from its state alone, whatever was half done."""
        self._jump(keep_looking=True)

    def successor(self) -> "Session":
        """The same game for a new screen, with the same person admitted and the same moves to redo."""
        session = Session(self._history, self.worker)
        session._privacy, session.paused = self._privacy, self.paused
        return session

    def close(self) -> None:
        self.blockSignals(True)
        self._computer.forget()
        self.worker.forget(self.parent() or self)

    def set_settings(self, settings: Settings) -> None:
        self._computer.pace = settings.pace

    def gesture(self) -> None:
        """Show something that is no move, such as a discard picked up or a card put back."""
        self.acting = True
        self.shown.emit(())

    def settle(self) -> None:
        self.acting = False
        self._privacy.follow(self._game)
        if (seat := self._privacy.admitted) is not None and self._privacy.is_aiding(self._game):
            self._history.note_aided(seat)
        self._computer.start_pause()
        self.changed.emit()

    def redraw(self) -> None:
        if not self.acting:
            self.settle()

    def hold_for(self, question: QDialog) -> None:
        """The computer players wait until it is answered."""
        self._holds += 1
        question.finished.connect(self._release)

    def hurry(self) -> None:
        self._computer.hurry()

    def switch_pause(self) -> None:
        self.paused = not self.paused
        self.redraw()

    def _release(self) -> None:
        self._holds -= 1
        self._computer.start_pause()

    def _jump(self, keep_looking: bool = False) -> None:
        self._privacy.interrupt(keep_looking)
        self._on_admission = None
        self._new_position()
        self.settle()

    def _show(self, events: tuple[Event, ...]) -> None:
        self.acting = True
        self._new_position()  # the computer thinks while the cards fly
        self.shown.emit(events)

    def _new_position(self) -> None:
        self.position += 1
        self._computer.forget()
        if self.turn is not None and (level := self.players[self.turn].computer):
            view = view_of(self._game.match, self.turn)
            self._computer.think(level, view, self._history.number, self._game.people)

    def _move_if_ready(self) -> None:
        held_up = self.acting or self.paused or self._holds or self.looking or self.awaited is not None
        if (move := self._computer.move) and not held_up:
            self.play(move)
