"""Turns chosen spots and buttons into moves, or says why not."""

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.play.prompts import (
    Command,
    PendingMove,
    Prompt,
    look_again,
    looking_prompt,
    reviewable,
    turn_prompt,
)
from golfcards.desktop.play.session import Session
from golfcards.desktop.spots import HAND, STOCK, Kind, Spot
from golfcards.engine import moves
from golfcards.engine.hole import Phase
from golfcards.engine.moves import Move, Verb
from golfcards.rules.differences import gives_one_look
from golfcards.text import tr

_MOVES = {
    Command.KNOCK: moves.KNOCK,
    Command.REVEAL: moves.REVEAL,
    Command.DISCARD: moves.DISCARD,
    Command.READY: moves.READY,
    Command.PASS: moves.PASS,
}


class MoveInput(QObject):
    refused = Signal(str)
    changed = Signal()  # the prompt, with nothing to animate

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._pending, self._position = PendingMove(), session.position

    @property
    def pending(self) -> PendingMove:
        """It lapses with the position that it was begun in."""
        return self._pending if self._position == self._session.position else PendingMove()

    def prompt(self) -> Prompt:
        """While a hole is in play."""
        session, prompt = self._session, self._prompt()
        # Beside the button that ends a look, it would seem to be the way to finish.
        if session.can_cover and not session.must_put_back and session.shows_secret:
            return prompt._replace(commands=((Command.COVER, tr("Cover my cards")), *prompt.commands))
        return prompt

    def choose(self, spot: Spot) -> None:
        session = self._session
        if session.turn is None:
            self.refused.emit(tr("The hole is over."))
        elif spot.kind is Kind.PLATE or session.awaited is not None:
            return
        elif session.must_put_back and spot in session.looking:
            session.put_back()
        elif spot in reviewable(session.view) and spot not in self._prompt().lights.targets:
            self.look_at(spot)
        elif not self._may_move():
            return
        elif spot.kind is not Kind.PLACE:
            self._choose_pile(spot)
        elif spot.seat != session.turn:
            sentence = tr("That card is not yours; it belongs to {name}.")
            self.refused.emit(sentence.format(name=session.names[spot.seat]))
        else:
            self._choose_place(spot)

    def look_at(self, spot: Spot) -> None:
        """A click on a card's eye. Whatever is being held, it makes no move."""
        session = self._session
        if session.awaited is not None:
            return
        if spot in session.looking:
            session.put_back()
        elif spot in reviewable(session.view):
            session.privately(lambda: session.look_at(frozenset({spot})))

    def pick_up(self, spot: Spot) -> None:
        if spot.kind is Kind.PLACE:
            self._begin(PendingMove(chosen=spot))
        elif spot != HAND:
            self.choose(spot)

    def command(self, command: Command) -> None:
        session = self._session
        if session.awaited is not None:
            return
        if command is Command.PUT_BACK or (command is Command.CANCEL and session.must_put_back):
            session.put_back()
        elif command is Command.CANCEL:
            self._begin(PendingMove())
        elif command is Command.LOOK_AGAIN:
            if reviewable(session.view):
                session.privately(lambda: session.look_at(reviewable(session.view)))
            else:
                self.refused.emit(tr("There is no card that you may look at again."))
        elif command is Command.CONFIRM:
            if self.pending.verb in (Verb.KNOCK, Verb.REVEAL):
                self._play(Move(self.pending.verb))
        elif self._may_move():
            self._move_by_button(command)

    def _prompt(self) -> Prompt:
        session = self._session
        view, names = session.view, session.names
        assert view.turn is not None
        if session.awaited is not None:
            return Prompt(tr("Waiting for {name}.").format(name=names[session.awaited]))
        if session.must_put_back:
            is_aided = view.seat is not None and session.has_memory_aid(view.seat)
            return looking_prompt(
                session.looking, session.reminding, gives_one_look(view.rules) and not is_aided
            )
        if session.may_move:
            prompt = turn_prompt(view, self.pending)
            text = tr("{name}: {prompt}").format(name=names[view.turn], prompt=prompt.text)
            return prompt._replace(text=text) if session.is_shared else prompt
        if session.paused:
            resume = ((Command.RESUME, tr("Carry on")),)
            return Prompt(tr("The computer players are paused."), commands=resume, primary=Command.RESUME)
        return Prompt(tr("Playing now: {name}").format(name=names[view.turn]), commands=look_again(view))

    def _may_move(self) -> bool:
        """Says why, if not."""
        if self._session.must_put_back:
            self.refused.emit(tr("Put back what you are looking at first."))
        elif not self._session.may_move:
            self.refused.emit(tr("It is not your turn yet."))
        elif self.pending.verb in (Verb.KNOCK, Verb.REVEAL):
            self.refused.emit(tr("Answer the question first."))
        else:
            return True
        return False

    def _move_by_button(self, command: Command) -> None:
        view = self._session.view
        if self.pending.lifted and command is Command.DISCARD:
            self._begin(PendingMove())
        elif self.pending.lifted:
            self.refused.emit(tr("Swap the discard in, or put it back, first."))
        elif command is Command.PEEK:
            looks = [moves.peek(place) for place in range(view.rules.grid.size)]
            if self._allows(next((each for each in looks if each in view.legal), looks[0])):
                if view.phase is Phase.OPENING:  # these looks are free
                    self.refused.emit(self._prompt().text)
                else:
                    self._session.privately(lambda: self._begin(PendingMove(verb=Verb.PEEK)))
        elif command in (Command.KNOCK, Command.REVEAL) and view.phase is not Phase.KNOCKING:
            if self._allows(_MOVES[command]):
                self._begin(PendingMove(verb=_MOVES[command].verb))
        else:
            self._play(_MOVES[command])

    def _choose_pile(self, spot: Spot) -> None:
        lifted = self.pending.lifted
        if spot == STOCK and lifted:
            self.refused.emit(tr("Put the discard back first, if you would rather draw."))
        elif spot == STOCK:
            self._play(moves.DRAW)
        elif spot == HAND:
            self.refused.emit(self._prompt().text)
        elif lifted:
            self._begin(PendingMove())
        elif self._session.view.holding:
            self._play(moves.DISCARD)
        elif self._allows(moves.TAKE):
            self._begin(PendingMove(lifted=True))

    def _choose_place(self, spot: Spot) -> None:
        view, pending = self._session.view, self.pending
        if pending.lifted:
            self._play(moves.TAKE, moves.swap(spot.place))
        elif pending.verb or (view.phase is Phase.OPENING and view.rules.opens_by_peeking):
            self._play(moves.peek(spot.place))
        elif view.phase is Phase.REARRANGING:
            if pending.chosen and pending.chosen != spot:
                self._play(moves.trade(pending.chosen.place, spot.place))
            else:
                self._begin(PendingMove(chosen=None if pending.chosen else spot))
        elif view.holding or (view.phase is Phase.CHOOSING and not view.rules.flip_turn):
            self._play(moves.swap(spot.place))
        else:
            self._play(moves.flip(spot.place))

    def _begin(self, pending: PendingMove) -> None:
        was = self.pending
        self._pending, self._position = pending, self._session.position
        if was.lifted != pending.lifted:
            self._session.gesture()
        else:
            self.changed.emit()

    def _allows(self, *wanted: Move) -> bool:
        if reason := self._session.refusal(*wanted):
            self.refused.emit(reason)
        return not reason

    def _play(self, *wanted: Move) -> None:
        if self._allows(*wanted):
            self._session.play(*wanted)
