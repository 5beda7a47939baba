"""One game as the screen may know it: the view, what may be done, the score sheet and the outcome.

A move is applied and saved, then shown, and only then is the next one sought. The record, which holds the
deck, stays behind this front.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog

from golfcards.desktop.models.score_sheet import ScoreSheet, sheet_of
from golfcards.desktop.picture import Picture, picture_of
from golfcards.desktop.play.computer_turn import ComputerTurn
from golfcards.desktop.play.history import History
from golfcards.desktop.play.privacy import Privacy
from golfcards.desktop.spots import Spot
from golfcards.desktop.worker.client import Worker
from golfcards.engine.events import Event
from golfcards.engine.legal import refusal
from golfcards.engine.moves import TAKE, Move
from golfcards.engine.view import View, view_of
from golfcards.records.game import Game, Player
from golfcards.storage.settings import Settings


class Outcome(NamedTuple):
    """A hole that has ended, and with it every secret."""

    view: View  # an onlooker's, with its `result`
    match_over: bool
    winners: tuple[int, ...]  # of the match
    game: Game  # for the coach to grade


class Session(QObject):
    shown = Signal(object)  # events to act out, already saved; answer with `settle`
    changed = Signal()  # the table is at rest

    def __init__(self, history: History, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = worker
        self.acting = False
        self.paused = False
        self.position = 0  # a new number after each move, deal, undo or change of who plays
        self._history, self._privacy = history, Privacy()
        self._holds = 0
        self._on_admission: Callable[[], None] | None = None
        self._computer = ComputerTurn(worker, self)
        self._computer.ready.connect(self._move_if_ready)

    # What may be seen

    @property
    def view(self) -> View:
        """That of whoever is at the machine; an onlooker's while it is being passed."""
        return self._privacy.view(self._game)

    def picture(self, lifted: bool = False) -> Picture:
        view = self.view
        aided = view.seat is not None and self.has_memory_aid(view.seat)
        return picture_of(view, self.players, looking=self.looking, memory_aid=aided, lifted=lifted)

    @property
    def sheet(self) -> ScoreSheet:
        return sheet_of(self._game)

    @property
    def outcome(self) -> Outcome | None:
        """None while a hole is in play."""
        match = self._game.match
        if not match.results or match.in_play:
            return None
        return Outcome(view_of(match, None), match.over, match.winners, self._game)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._game.players

    @property
    def names(self) -> tuple[str, ...]:
        return self._game.names

    @property
    def people(self) -> tuple[int, ...]:
        return self._game.people

    @property
    def is_shared(self) -> bool:
        return self._game.is_shared

    @property
    def solo_seat(self) -> int | None:
        """The seat of the only person, whoever plays it just now."""
        seats = [seat for seat, player in enumerate(self.players) if player.is_persons]
        return seats[0] if len(seats) == 1 else None

    @property
    def in_play(self) -> bool:
        return self._game.match.in_play

    @property
    def turn(self) -> int | None:
        return self._game.match.turn

    @property
    def awaited(self) -> int | None:
        """The person to whom the machine must be handed before play can go on."""
        return self._privacy.awaited(self._game)

    @property
    def looking(self) -> frozenset[Spot]:
        """The face-down cards that are held up."""
        return self._privacy.looking

    @property
    def reminding(self) -> bool:
        """Whether those are held up because the game has been resumed."""
        return self._privacy.reminding

    def has_memory_aid(self, seat: int) -> bool:
        return self.players[seat].memory_aid

    # What may be done

    @property
    def may_move(self) -> bool:
        return self.turn in self.people and self.awaited is None and not self.must_put_back

    @property
    def must_put_back(self) -> bool:
        return self._privacy.must_put_back(self._game)

    @property
    def can_cover(self) -> bool:
        return self._privacy.can_cover(self._game)

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def undo_seat(self) -> int | None:
        """Whose move `undo` would take back."""
        earlier = self._history.last_decision
        return earlier.turn if earlier else None

    @property
    def undo_needs_consent(self) -> bool:
        """Whether other people must agree, because the move has shown somebody a card."""
        earlier = self._history.last_decision
        return earlier is not None and self.is_shared and self._privacy.shown_since(self._game, earlier)

    def refusal(self, *moves: Move) -> str | None:
        """Why these moves may not be made one after another, or None if they may."""
        match = self._game.match
        for move in moves:
            if reason := refusal(match.hole, move):
                return reason
            match, _ = match.play(move)
        return None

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

    def consult(self, then: Callable[[View], None], lifted: bool = False) -> None:
        """Count a hint, and pass on all that the mover knows: after a handover, if that holds a secret.

        `lifted` gives the view as it would be once the top discard was taken.
        """

        def give() -> None:
            self._history.note(hints=self._game.hints + 1)
            match = self._game.match.play(TAKE)[0] if lifted else self._game.match
            then(view_of(match, match.turn))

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
        """Give a person's seat to the computer or, with None, to a person."""
        was = self.players[seat]
        if self._game.match.over or level == was.computer:
            return
        self._change_player(seat, computer=level, stand_in=level is not None and was.is_persons)
        if level is None:
            self._privacy.owed.add(seat)
        self._jump(keep_looking=self._privacy.admitted != seat)

    def rename(self, names: Sequence[str]) -> None:
        players = (replace(player, name=name) for player, name in zip(self.players, names, strict=True))
        self._history.note(players=tuple(players))
        self.redraw()

    def set_players(self, players: Sequence[Player]) -> None:
        """Between holes: the same seats and starts, with other names, portraits, levels or memory aids."""
        seats = zip(self.players, players, strict=True)
        self._history.note(
            players=tuple(replace(new, start=old.start, other=old.other) for old, new in seats)
        )
        self._jump()

    def set_memory_aid(self, seat: int, on: bool) -> None:
        self._change_player(seat, memory_aid=on)
        self.redraw()

    # Pace

    def start(self, fresh: bool) -> None:
        """A fresh game has its deal acted out; any other is found as it was left."""
        if not self._game.match.holes:
            self.next_hole()
        elif fresh:
            self._history.keep()
            self._privacy.follow(self._game)
            self._show(self._game.match.hole.history)
        else:
            self._privacy.owed = set(self.people)
            self._jump()

    def carry_on(self) -> None:
        """From the game's state alone, whatever was half done."""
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
        if not self._game.memory_aid and self._privacy.is_aiding(self._game):
            self._history.note(memory_aid=True)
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

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.redraw()

    @property
    def _game(self) -> Game:
        return self._history.game

    def _change_player(self, seat: int, **changes: Any) -> None:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        self._history.note(players=tuple(players))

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
            self._computer.think(level, view_of(self._game.match, self.turn), self._history.number)

    def _move_if_ready(self) -> None:
        held_up = self.acting or self.paused or self._holds or self.looking or self.awaited is not None
        if (move := self._computer.move) and not held_up:
            self.play(move)
