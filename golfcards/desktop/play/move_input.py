"""The person's hand: it turns chosen spots and buttons into moves, or says why not."""

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.play.prompts import (
    Command,
    Intent,
    Offer,
    look_again,
    looking_offer,
    reviewable,
    turn_offer,
)
from golfcards.desktop.play.session import Session
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Kind, Spot
from golfcards.engine import moves
from golfcards.engine.hole import Phase
from golfcards.engine.legal import refusal
from golfcards.engine.moves import Move, Verb
from golfcards.text import tr

_ARMED = {Command.KNOCK: moves.KNOCK, Command.REVEAL: moves.REVEAL}


class MoveInput(QObject):
    refused = Signal(str)
    changed = Signal()  # the offer, with nothing to animate

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self._intent = Intent()
        self._game = session.game

    @property
    def intent(self) -> Intent:
        """It lapses with the position and the seats that it was formed in."""
        game = self.session.game
        if game.match is not self._game.match or game.players != self._game.players:
            self._game, self._intent = game, Intent()
        return self._intent

    @property
    def may_move(self) -> bool:
        session = self.session
        return (
            session.game.match.turn in session.game.people and session.awaited is None and not self._is_held
        )

    @property
    def _is_held(self) -> bool:
        """Cards that are held up must go back first, unless more of the opening's are to join them."""
        privacy, match = self.session.privacy, self.session.game.match
        more_to_see = match.hole.phase is Phase.OPENING and match.turn == privacy.admitted
        return bool(privacy.looking) and (privacy.reminding or not more_to_see)

    def offer(self) -> Offer:
        """While a hole is in play."""
        session = self.session
        view, names = session.view, session.game.names
        assert view.turn is not None
        if self._is_held:
            return looking_offer(view, session.privacy.looking, session.privacy.reminding)
        if self.may_move:
            offer = turn_offer(view, self.intent)
            prompt = tr("{name}: {prompt}").format(name=names[view.turn], prompt=offer.prompt)
            return offer._replace(prompt=prompt) if session.game.is_shared else offer
        if session.awaited is not None:
            return Offer(tr("Waiting for {name}.").format(name=names[view.turn]))
        if session.paused:
            resume = ((Command.RESUME, tr("Carry on")),)
            return Offer(tr("The computer players are paused."), commands=resume, primary=Command.RESUME)
        return Offer(tr("Playing now: {name}").format(name=names[view.turn]), commands=look_again(view))

    def choose(self, spot: Spot) -> None:
        session = self.session
        view = session.view
        if view.turn is None:
            self.refused.emit(tr("The hole is over."))
        elif spot.kind is Kind.PLATE or session.awaited is not None:
            return
        elif self._is_held:
            if spot in session.privacy.looking:
                session.put_back()
            else:
                self.refused.emit(tr("Put back what you are looking at first."))
        elif spot in reviewable(view) and self._is_free_to_look(spot):
            session.privately(lambda: session.look_at(frozenset({spot})))
        elif not self.may_move:
            self.refused.emit(tr("It is not your turn yet."))
        elif self.intent.armed in (Verb.KNOCK, Verb.REVEAL):
            self.refused.emit(tr("Answer the question first."))
        elif spot.kind is not Kind.PLACE:
            self._choose_pile(spot)
        elif spot.seat != view.turn:
            self.refused.emit(
                tr("That card is not yours; it belongs to {name}.").format(name=session.game.names[spot.seat])
            )
        else:
            self._choose_place(spot)

    def pick_up(self, spot: Spot) -> None:
        if spot.kind is Kind.PLACE:
            self._intend(Intent(chosen=spot))
        elif spot != HAND:
            self.choose(spot)

    def command(self, command: Command) -> None:
        session = self.session
        if command is Command.PUT_BACK or (command is Command.CANCEL and self._is_held):
            session.put_back()
        elif command is Command.CANCEL:
            self._intend(Intent())
        elif command is Command.LOOK_AGAIN:
            if look_again(session.view):
                session.privately(lambda: session.look_at(reviewable(session.view)))
            else:
                self.refused.emit(tr("There is no card that you may look at again."))
        elif not self.may_move:
            self.choose(STOCK)  # for its reason
        elif command is Command.PEEK:
            looks = [moves.peek(place) for place in range(session.view.rules.grid.size)]
            if self._allows(next((each for each in looks if each in session.view.legal), looks[0])):
                session.privately(lambda: self._intend(Intent(armed=Verb.PEEK)))
        elif command in _ARMED:
            if self._allows(_ARMED[command]):
                self._intend(Intent(armed=_ARMED[command].verb))
        elif command is Command.CONFIRM and self.intent.armed:
            self._play(Move(self.intent.armed))
        elif command is Command.DISCARD and self.intent.lifted:
            self._intend(Intent())
        else:
            self._play({Command.DISCARD: moves.DISCARD, Command.READY: moves.READY}[command])

    def _is_free_to_look(self, spot: Spot) -> bool:
        """Whether a click on this card can mean nothing else."""
        view = self.session.view
        return view.phase is not Phase.OPENING and spot not in self.offer().lights.targets

    def _choose_pile(self, spot: Spot) -> None:
        view = self.session.view
        if spot == STOCK:
            if self.intent.lifted:
                self.refused.emit(tr("Put the discard back first, if you would rather draw."))
            else:
                self._play(moves.DRAW)
        elif self.intent.lifted and spot == DISCARDS:
            self._intend(Intent())
        elif spot == HAND:
            self.refused.emit(self.offer().prompt)
        elif view.holding:
            self._play(moves.DISCARD)
        elif self._allows(moves.TAKE):
            self._intend(Intent(lifted=True))

    def _choose_place(self, spot: Spot) -> None:
        view, intent = self.session.view, self.intent
        if intent.lifted:
            self._play(moves.TAKE, moves.swap(spot.place))
        elif intent.armed or (view.phase is Phase.OPENING and view.rules.opens_by_peeking):
            self._play(moves.peek(spot.place))
        elif view.phase is Phase.REARRANGING:
            if intent.chosen and intent.chosen != spot:
                self._play(moves.trade(intent.chosen.place, spot.place))
            else:
                self._intend(Intent(chosen=None if intent.chosen else spot))
        elif view.holding or (view.phase is Phase.CHOOSING and not view.rules.flip_turn):
            self._play(moves.swap(spot.place))
        else:
            self._play(moves.flip(spot.place))

    def _intend(self, intent: Intent) -> None:
        was, self._intent = self.intent, intent
        if was.lifted != intent.lifted:
            self.session.gesture()
        else:
            self.changed.emit()

    def _allows(self, *wanted: Move) -> bool:
        match = self.session.game.match
        for move in wanted:
            if reason := refusal(match.hole, move):
                self.refused.emit(reason)
                return False
            match, _ = match.play(move)
        return True

    def _play(self, *wanted: Move) -> None:
        if self._allows(*wanted):
            self.session.play(*wanted)
