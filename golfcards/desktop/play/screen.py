"""The screen of a game: it shows a session on the table, and hands the person's input to it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.play.bar import Bar
from golfcards.desktop.play.handover import Handover
from golfcards.desktop.play.help.panel import HelpPanel
from golfcards.desktop.play.move_input import MoveInput
from golfcards.desktop.play.prompts import Command, Offer
from golfcards.desktop.play.results import Results
from golfcards.desktop.play.session import Session
from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Spot, place_of
from golfcards.desktop.system.sound import Sounds
from golfcards.desktop.table.scene import room_for
from golfcards.desktop.table.seating import Seating, seating_for
from golfcards.desktop.table.table import Table
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.theme import STYLE
from golfcards.desktop.wording.events import since_last_turn, tell, tell_all
from golfcards.desktop.wording.results import hole_headline, winners_headline
from golfcards.desktop.wording.table import spot_facts, spot_name
from golfcards.engine.events import Dealt, Event, HoleEnded
from golfcards.engine.match import Match
from golfcards.storage.settings import Settings
from golfcards.text import tr

_COMMAND_KEYS = {
    Qt.Key.Key_X: Command.DISCARD,
    Qt.Key.Key_K: Command.KNOCK,
    Qt.Key.Key_R: Command.REVEAL,
    Qt.Key.Key_L: Command.PEEK,
    Qt.Key.Key_A: Command.LOOK_AGAIN,
    Qt.Key.Key_Escape: Command.CANCEL,
}
_FOR_THE_WINDOW = (Command.REVIEW, Command.SAME_DEAL, Command.NEW_GAME, Command.PLAY_AGAIN, Command.RESUME)
_READABLE_CARD = 42  # pixels; with smaller cards than this, the table and the score card take turns


class PlayScreen(QWidget):
    commanded = Signal(object)  # a command that is for the window to carry out
    rested = Signal()  # everything on show is up to date

    def __init__(
        self, session: Session, scores: ScoreCardModel, sounds: Sounds, guided: bool = False
    ) -> None:
        super().__init__()
        self.session, self._scores, self._sounds = session, scores, sounds
        session.setParent(self)
        self.hand = MoveInput(session)
        self.table, self.bar, self.handover = Table(), Bar(), Handover()
        self.results = Results(scores)
        self.helping = HelpPanel(self.hand, guided)
        self.offer = Offer("")
        self._reading_scores = False
        self._just_ended = False
        self._acted_on: Seating | None = None
        self._was_waiting = False
        self._said = ""
        self._told: Match | None = None
        self.setStyleSheet(STYLE)
        self._lay_out()
        self._connect()

    def set_settings(self, settings: Settings) -> None:
        self.table.set_looks(settings)
        self.session.set_settings(settings)

    def refresh(self) -> None:
        session = self.session
        if session.acting:
            return
        game, picture = session.game, session.picture(self.hand.intent.lifted)
        self._scores.set_game(game)
        self.offer = self.hand.offer() if game.match.in_play else self._closing_offer()
        self.bar.show_offer(self.offer)
        if game.match is not self._told:  # a resume or an undo, which is not acted out
            self._told = game.match
            self.bar.say(tell(picture.view.history[-1], game.names))
        self._show_panels()
        self.table.show_picture(picture, self.helping.update(picture, self.offer.lights))
        self._place_focus()
        if self.offer.prompt != self._said and (
            self.hand.may_move or self.offer.primary or session.awaited is not None
        ):
            announce(self, self.offer.prompt)
        self._said = self.offer.prompt
        self._mark_the_moment()
        self.rested.emit()

    def leave(self) -> None:
        self.session.close()
        self.table.clear_away()

    def command(self, command: Command) -> None:
        if self.table.hurry() and self.session.game.match.in_play and command is not Command.LOOK_AGAIN:
            return
        if command in _FOR_THE_WINDOW:
            self.commanded.emit(command)
        elif self.session.game.match.in_play:
            self.hand.command(command)
        elif command is Command.TURN_PAGE:
            self._reading_scores = not self._reading_scores
            self.refresh()
        elif command is Command.NEXT_HOLE:
            self.session.next_hole()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view = event.key(), self.session.view
        spots = {Qt.Key.Key_D.value: STOCK} | ({} if view.holding else {Qt.Key.Key_T.value: DISCARDS})
        if view.seat is not None:
            spots |= {
                Qt.Key.Key_0 + (at + 1) % 10: place_of(view.seat, at) for at in range(view.rules.grid.size)
            }
        held = event.modifiers() & ~(Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier)
        if held or event.isAutoRepeat() or not (key in spots or key in _COMMAND_KEYS):
            event.ignore()
            return
        self.table.spots.keyboard_used = True
        if key in spots:
            self.table.choose(spots[key])
        else:
            self.command(_COMMAND_KEYS[Qt.Key(key)])

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self.table.picture and not self.session.game.match.in_play:
            self.refresh()

    def _lay_out(self) -> None:
        stack = QGridLayout()
        for widget in (self.table, self.handover):
            stack.addWidget(widget, 0, 0)
        row = QHBoxLayout()
        row.addLayout(stack, 1)
        row.addWidget(self.helping.panel)
        row.addWidget(self.results)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(row, 1)
        column.addWidget(self.bar)
        self.handover.hide()
        self.results.hide()

    def _connect(self) -> None:
        session, table = self.session, self.table
        session.shown.connect(self._act)
        session.changed.connect(self.refresh)
        table.settled.connect(session.settle)
        table.hurried.connect(session.hurry)
        table.sounded.connect(self._sounds.play)
        for signal in (table.chosen, table.dropped):
            signal.connect(self.hand.choose)
        table.picked_up.connect(self.hand.pick_up)
        table.missed.connect(self._miss)
        self.hand.changed.connect(self.refresh)
        self.hand.refused.connect(self._refuse)
        self.helping.changed.connect(self.refresh)
        self.bar.commanded.connect(self.command)
        self.handover.accepted.connect(session.admit)

    def _act(self, events: tuple[Event, ...]) -> None:
        session, before = self.session, self.table.picture
        picture = session.picture(self.hand.intent.lifted)
        self._reading_scores, self._told = False, session.game.match
        if dealing := any(isinstance(event, Dealt) for event in events):
            self.bar.show_offer(Offer(tr("Dealing…")))
        self.handover.hide()
        self.results.hide()
        self.table.show()
        self._just_ended = any(isinstance(event, HoleEnded) for event in events)
        if events or self.bar.note.objectName() == "refusal":
            self.bar.say(
                tell_all((each for each in events if not isinstance(each, HoleEnded)), picture.names)
            )
        spoken = [tell_all(events, picture.names, spoken=True)]
        if before and not self._just_ended:
            # What only this person has just been shown: a drawn card, or a peek.
            fresh = [HAND, *sorted(session.privacy.looking, key=lambda spot: (spot.seat, spot.place))]
            spoken += [
                f"{spot_name(picture, spot)}: {spot_facts(picture, spot)[0]}."
                for spot in fresh
                if picture.face_at(spot).card and picture.face_at(spot) != before.face_at(spot)
            ]
        announce(self, " ".join(spoken).strip())
        self._settle_layout()
        self._acted_on = self.table.scene.seating if before and not dealing else None
        self.table.act(events, picture)
        if self.bar.isAncestorOf(QApplication.focusWidget() or self) and session.acting:
            self.table.take_focus()  # where Enter hurries the cards, and presses nothing

    def _miss(self, _spot: Spot) -> None:
        self._refuse(tr("It cannot go there. {prompt}").format(prompt=self.offer.prompt))

    def _refuse(self, reason: str) -> None:
        self.bar.say(reason, refusal=True)
        self._sounds.play("refuse")
        announce(self, reason)

    def _closing_offer(self) -> Offer:
        game = self.session.game
        commands = [(Command.REVIEW, tr("Review"))]
        if game.match.over:
            prompt = winners_headline([game.names[seat] for seat in game.match.winners])
            primary, words = Command.PLAY_AGAIN, tr("Play again")
            commands += [(Command.SAME_DEAL, tr("Same deal again"))] if game.deal_number else []
            commands += [(Command.NEW_GAME, tr("New game…"))]
            if self.helping.guided:
                prompt = tr("{result} That was one hole; a match is nine.").format(result=prompt)
                commands, words = commands[:1], tr("Play a match")
        else:
            prompt = hole_headline(self.session.view, game.names)
            primary, words = Command.NEXT_HOLE, tr("Next hole")
        if not self._is_cramped():
            return Offer(prompt, commands=(*commands, (primary, words)), primary=primary)
        if self._reading_scores:
            commands += [(Command.TURN_PAGE, tr("See the cards")), (primary, words)]
            return Offer(prompt, commands=tuple(commands), primary=primary)
        return Offer(prompt, commands=((Command.TURN_PAGE, tr("Score card")),), primary=Command.TURN_PAGE)

    def _is_cramped(self) -> bool:
        width, height = self.width() - self.results.good_width, self.height() - self.bar.height()
        room = room_for(self.session.picture(), width, height)
        return width < self.table.minimumWidth() or seating_for(room).smallest_card < _READABLE_CARD

    def _show_panels(self) -> None:
        session, over = self.session, not self.session.game.match.in_play
        alone = over and self._reading_scores and self._is_cramped()
        if over:
            self.results.show_game(session.game)
            self.results.take_width(self.width() if alone else 0)
        self.results.setVisible(alone or (over and not self._is_cramped()))
        self.table.setVisible(not alone)
        if (seat := session.awaited) is None:
            self.handover.hide()
        else:
            history, names = session.view.history, session.game.names
            self.handover.greet(
                names[seat], [tell(history[at], names) for at in since_last_turn(history, seat)]
            )
        self.helping.place()
        self._settle_layout()

    def _settle_layout(self) -> None:
        """Now, because a resize that came later would cut the next animation short."""
        if layout := self.layout():
            layout.activate()

    def _place_focus(self) -> None:
        focused = QApplication.focusWidget()
        if focused and focused.window() is self.window() and not self.isAncestorOf(focused):
            return  # someone is reading a dock
        if self.session.awaited is not None:
            self.handover.button.setFocus()
        elif self.offer.primary:
            self.bar.buttons[self.offer.primary].setFocus()
        elif self.hand.may_move or not focused or not focused.isVisible() or self.bar.isAncestorOf(focused):
            self.table.take_focus()

    def _mark_the_moment(self) -> None:
        game, ended, before = self.session.game, self._just_ended, self._acted_on
        self._just_ended, self._acted_on = False, None
        won = ended and bool(set(game.match.winners) & set(game.people))
        if before:
            self.table.make_room(before, celebrate=won)
        if ended:
            self._sounds.play("win" if won else "hole")
        elif self._was_waiting and game.match.turn in game.people:
            self._sounds.play("turn")
        self._was_waiting = game.match.in_play and game.match.turn not in game.people
