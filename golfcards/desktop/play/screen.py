"""The screen of a game: it shows a session on the table, and hands the person's input to it.

The table has the same room from the first deal to the last result. Everything else takes turns in the
column beside it and the bar beneath it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QGridLayout, QWidget

from golfcards.desktop.keys import Topic
from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.picture import Picture, before_turning_up
from golfcards.desktop.play.bar import Bar
from golfcards.desktop.play.cues import Cues
from golfcards.desktop.play.flying_score import FlyingScore
from golfcards.desktop.play.handover import Handover, LastMove
from golfcards.desktop.play.help.panel import HelpPanel
from golfcards.desktop.play.hole_over import a_person_won, closing_prompt, honours
from golfcards.desktop.play.move_input import MoveInput
from golfcards.desktop.play.narrator import Narrator
from golfcards.desktop.play.prompts import Command, Prompt
from golfcards.desktop.play.repeating import Repeater
from golfcards.desktop.play.results import Results
from golfcards.desktop.play.session import Session
from golfcards.desktop.play.side_column import SideColumn
from golfcards.desktop.play.table_keys import obey_key
from golfcards.desktop.spots import Spot
from golfcards.desktop.system.fonts import plain_line
from golfcards.desktop.system.sound import Sounds
from golfcards.desktop.table.lights import DARK
from golfcards.desktop.table.table import Table
from golfcards.desktop.widgets.announcements import announce, focus_and_speak, is_heard, muffled
from golfcards.desktop.widgets.theme import STYLE
from golfcards.desktop.wording.events import tell_all
from golfcards.desktop.wording.news import how_it_ended, last_moves, places_named, table_news
from golfcards.desktop.wording.risk import closing_risk, going_out_stake, stake
from golfcards.engine.events import Dealt, Event, HoleEnded
from golfcards.engine.hole import Phase
from golfcards.engine.moves import Verb
from golfcards.storage.settings import Settings
from golfcards.text import tr

_FOR_THE_WINDOW = {
    Command.REVIEW,
    Command.SAME_DEAL,
    Command.CHANGE_MATCH,
    Command.RESUME,
    Command.PLAY_AGAIN,
    Command.DAILY_CARD,
    Command.TOUR_MAP,
    Command.NEW_ATTEMPT,
}


class _Unturned(NamedTuple):
    """A hole that has ended unseen, and waits for everyone to look."""

    position: int
    picture: Picture
    ending: Event


class PlayScreen(QWidget):
    commanded = Signal(object)  # a command that is for the window to carry out
    review_asked = Signal(int, int, int)  # at a hole and an entry of it, for a seat
    home_asked = Signal()
    way_back_asked = Signal()  # to the review that it came from
    rested = Signal()  # everything on show is up to date
    gathered = Signal()  # in place of that, while the end of a hole waits for everyone to look

    @muffled()
    def __init__(self, session: Session, sounds: Sounds, guided: bool = False) -> None:
        super().__init__()
        self.setStyleSheet(STYLE)
        self.session = session
        session.setParent(self)
        self.scores = ScoreCardModel(self)
        self.scores.set_sheet(session.sheet)
        self.input = MoveInput(session)
        self.table, self.bar = Table(counts=True), Bar()
        self.handover = Handover()
        self.results = Results(session, self.scores, guided)
        self.help = HelpPanel(session, self.input, guided)
        self.column = SideColumn(
            self.scores, session.sheet.rules, len(session.players), self.help, self.results
        )
        self.prompt = Prompt("")
        self.from_review = False  # a practice game, with a review to go back to
        self._cues = Cues(session, sounds)
        self._narrator, self._repeater = Narrator(session, self), Repeater(session)
        self._just_ended = False
        self._told: tuple[int, bool] | None = None  # the bar's note is for a position, or for its handover
        self._are_looking_away = False  # the others, since the last handover
        self._unturned: _Unturned | None = None
        self.find_bests: Callable[[], frozenset[int]] = frozenset  # whose best hole ever has just ended
        self._mover: int | None = None
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.table, 0, 0)
        grid.addWidget(self.column, 0, 1)
        grid.addWidget(self.handover, 0, 0, 1, 2)
        grid.addWidget(self.bar, 1, 0, 1, 2)
        self._flying = FlyingScore(self.table, self.column.score_view, self)
        self._connect()
        self.table.sounded.connect(sounds.play)

    def set_settings(self, settings: Settings) -> None:
        self.table.set_looks(settings)
        self.session.set_settings(settings)

    def add_tool(self, action: QAction, words: str) -> None:
        self.column.add_tool(action, words)

    def say(self, words: str) -> None:
        self.bar.say(words)
        announce(self, words)

    def repeat(self, topic: Topic) -> None:
        """For a screen reader."""
        self.table.hurry()
        if picture := self.table.picture:
            announce(self, self._repeater.answer(topic, picture, self.prompt))
            if topic is Topic.SCORES:
                announce(self, self.results.par_note.text())
            # Orca 43 says nothing while the focus is in a list, and Enter must do what has been said of it.
            if topic is Topic.PROMPT or isinstance(QApplication.focusWidget(), QAbstractItemView):
                self._take_focus_back()

    def introduce(self, title: str, lines: Sequence[str]) -> None:
        """Words for the column, until they are closed or a hole ends."""
        self.help.introduce(title, lines)
        self.column.show_page(self.help)

    def offer_step(self, up: bool, games: int) -> None:
        self.results.offer_step(up, games)

    def refresh(self) -> None:
        session = self.session
        if session.acting:
            return
        self._flying.end()
        if self._unturned and self._unturned.position == session.position:
            self._gather(self._unturned.picture)
            return
        self._unturned = None
        sheet, outcome, picture = session.sheet, session.outcome, self._picture()
        self.scores.set_sheet(sheet)
        self.prompt = (
            closing_prompt(sheet, outcome.view, self.help.guided, self.from_review)
            if outcome
            else self.input.prompt()
        )
        self.bar.show_prompt(self.prompt if session.awaited is None else Prompt(""))
        self._mover = session.turn
        self._are_looking_away &= session.in_play and (session.can_cover or not session.may_move)
        self._tell(picture)
        self._narrator.tell_news(picture)
        lights = self.help.write(picture, self.prompt.lights)
        if outcome:
            self.results.show_outcome(outcome, sheet)
        else:
            self.results.forget()
        self.column.show_page(self.results if outcome else self.help if self.help.is_wanted else None)
        risk = self._risk(picture)
        self.bar.show_alert(risk)
        named = self._show_handover(picture)
        self.table.show_picture(picture, lights._replace(numbers=lights.numbers | named))
        self._place_handover()
        if self._just_ended and outcome:
            self._celebrate(picture)
        self._just_ended = False
        self._cues.rest()
        self.rested.emit()
        self._narrator.tell_prompt(picture, self.prompt, risk)
        self._place_focus()

    def leave(self) -> None:
        self.session.close()
        self.table.clear_away()

    def command(self, command: Command) -> None:
        session = self.session
        if self.table.hurry() and session.in_play and command not in (Command.LOOK_AGAIN, Command.COVER):
            return
        if command is Command.BACK_TO_REVIEW:
            self.way_back_asked.emit()
        elif command in _FOR_THE_WINDOW:
            self.commanded.emit(command)
        elif command is Command.HOME:
            self.home_asked.emit()
        elif command is Command.COVER:
            if session.can_cover:
                session.cover()
            elif session.awaited is None:
                self._refuse(tr("No secret card is on show."))
        elif session.in_play:
            self.input.command(command)
        elif command is Command.NEXT_HOLE:
            session.next_hole()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        obey_key(event, self.table, self.session.view, self.command)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """From the window's size, so that a dock only makes the table smaller."""
        window = self.window()
        self.column.plan_for(window.width())
        self.bar.plan_for(window.width())
        menus = self.fontMetrics().height() + plain_line() // 2
        height = window.height() - menus - self.bar.maximumHeight()
        self.table.plan_for(QSize(window.width() - self.column.maximumWidth(), height))
        self._settle_layout()
        self._place_handover()

    def _connect(self) -> None:
        session, table = self.session, self.table
        session.shown.connect(self._act)
        session.changed.connect(self.refresh)
        table.settled.connect(session.settle)
        table.hurried.connect(session.hurry)
        for signal in (table.chosen, table.dropped):
            signal.connect(self.input.choose)
        table.looked_at.connect(self.input.look_at)
        table.picked_up.connect(self.input.pick_up)
        table.missed.connect(self._miss)
        self.input.changed.connect(self.refresh)
        self.input.refused.connect(self._refuse)
        self.help.changed.connect(self.refresh)
        self.bar.commanded.connect(self.command)
        self.handover.accepted.connect(self._admit)
        table.count_began.connect(self._begin_count)
        self.results.review_asked.connect(self.review_asked)
        self.results.commanded.connect(self.commanded)

    def _picture(self) -> Picture:
        picture = self.session.picture(self.input.pending.lifted)
        if picture.view.result is None:
            awaited = self.session.awaited  # not the next to move, if they covered up after their last look
            return picture if awaited is None else picture._replace(handing_over=True, active=awaited)
        return picture._replace(honours=honours(self.session.sheet, picture.view, self.find_bests()))

    def _act(self, events: tuple[Event, ...]) -> None:
        before, picture = self.table.picture, self._picture()
        events, picture = self._stage(events, before, picture)
        self._just_ended = any(isinstance(event, HoleEnded) for event in events)
        self.bar.show_prompt(self._prompt_meanwhile(events))
        self.handover.hide()
        self._flying.end()
        self.bar.show_alert("")
        if (
            self.bar.is_refusing
            or not self.session.in_play
            or any(isinstance(each, Dealt) for each in events)
        ):
            self.bar.say("")
        self._told = None
        if self.session.in_play:
            self.results.forget()
            self.help.write(picture, DARK)
        self.column.show_page(self.help if self.help.is_wanted and self.session.in_play else None)
        self._settle_layout()
        self.table.act(events, picture)
        if self.session.acting and self._has_focus_to_give():
            self.table.spots.setFocus()  # where Enter hurries the cards, and presses nothing

    def _stage(
        self, events: tuple[Event, ...], before: Picture | None, picture: Picture
    ) -> tuple[tuple[Event, ...], Picture]:
        """What to act out now. The end of a hole is held back from people who are looking away."""
        unturned, self._unturned = self._unturned, None
        if unturned and unturned.position == self.session.position:
            return (unturned.ending,), picture
        if before and events and isinstance(events[-1], HoleEnded) and self._are_looking_away:
            self._unturned = _Unturned(self.session.position, before_turning_up(picture, before), events[-1])
            return events[:-1], self._unturned.picture
        return events, picture

    def _gather(self, picture: Picture) -> None:
        self.prompt = Prompt(tr("Everyone, look!"))
        self.bar.show_prompt(Prompt(""))
        self.table.show_picture(picture)
        self.handover.gather()
        self._place_handover()
        self.gathered.emit()
        self._narrator.tell_news(picture)
        self.handover.take_focus()

    def _admit(self) -> None:
        if self._unturned:
            self._are_looking_away = False
            self.session.gesture()
        else:
            self._are_looking_away = len(self.session.people) > 1
            self.session.admit()

    def _begin_count(self) -> None:
        self.column.score_view.withhold(range(len(self.session.players)))
        self.scores.set_sheet(self.session.sheet)
        self.bar.show_prompt(Prompt(tr("Counting…")))
        self._narrator.tell_ending(self._picture())
        self.bar.say(how_it_ended(self._picture()))

    def cheer(self) -> None:
        self._cues.hole_ended(won=True)
        self.table.celebrate()

    def _celebrate(self, picture: Picture) -> None:
        if picture.honours.places and a_person_won(self.session.sheet):
            self.cheer()
        else:
            self._cues.hole_ended(won=False)

    def _risk(self, picture: Picture) -> str:
        if not self.session.may_move:
            return ""
        view, verb = picture.view, self.input.pending.verb
        if verb is Verb.KNOCK or view.phase is Phase.KNOCKING:
            return stake(view)
        if verb is Verb.REVEAL:
            return going_out_stake(view) if view.closer is None else ""
        return closing_risk(picture, self.prompt.lights.targets)

    def _prompt_meanwhile(self, events: tuple[Event, ...]) -> Prompt:
        """While the cards move: never an instruction that has just been carried out."""
        session = self.session
        if any(isinstance(event, Dealt) for event in events):
            return Prompt(tr("Dealing…"))
        if not session.in_play:
            return Prompt(tr("The hole is over."))
        if self._mover is not None and self._mover != session.turn and not session.looking:
            return Prompt(tr("Playing now: {name}").format(name=session.names[self._mover]))
        return self.input.prompt()

    def _tell(self, picture: Picture) -> None:
        """Once for each position, so that a refusal or a message stays until something happens."""
        if (moment := (self.session.position, picture.handing_over)) != self._told:
            self._told = moment
            stopped = tr("The match was ended early.") if self.session.sheet.stopped else ""
            self.bar.say(stopped or table_news(picture, with_move=self.table.scene.art.large_print))

    def _show_handover(self, picture: Picture) -> frozenset[Spot]:
        """Returns the cards that it calls by number."""
        session = self.session
        if (seat := session.awaited) is None:
            self.handover.hide()
            return frozenset()
        turns = last_moves(picture.view.history, seat)
        news = [LastMove(picture.players[who], tell_all(turn, picture.names)) for who, turn in turns.items()]
        self.handover.greet(session.players[seat], session.names[seat], news, picture.view.turns[seat] > 0)
        return places_named(event for turn in turns.values() for event in turn)

    def _place_handover(self) -> None:
        if self.table.scene.is_laid and not self.handover.isHidden():
            self._settle_layout()
            row = self.column.tools  # only its buttons are spared the dimming
            tools = row.childrenRegion().translated(row.pos() + self.column.pos())
            self.handover.keep_clear(QRect(*map(int, self.table.scene.seating.piles)), tools)

    def _miss(self, _spot: Spot) -> None:
        self._refuse(tr("It cannot go there. {prompt}").format(prompt=self.prompt.text))

    def _refuse(self, reason: str) -> None:
        self.bar.say(reason, refusal=True)
        self._cues.refusal()
        announce(self, reason)

    def _settle_layout(self) -> None:
        """Now, because a resize that came later would cut the next animation short."""
        if layout := self.layout():
            layout.activate()

    def _has_focus_to_give(self) -> bool:
        """Not while someone is reading a dock."""
        focused = QApplication.focusWidget()
        return not focused or focused.window() is not self.window() or self.isAncestorOf(focused)

    def _take_focus_back(self) -> None:
        if not is_heard() or self.handover.isVisible():
            return
        if self.prompt.primary:
            focus_and_speak(self.bar.buttons[self.prompt.primary])
        else:
            self.table.take_focus()

    def _place_focus(self) -> None:
        focused = QApplication.focusWidget()
        if not self._has_focus_to_give():
            return
        if self.session.awaited is not None:
            self.handover.take_focus()
        elif self.prompt.primary:
            focus_and_speak(self.bar.buttons[self.prompt.primary])
        elif (
            self.session.may_move or not focused or not focused.isVisible() or self.bar.isAncestorOf(focused)
        ):
            self.table.take_focus()
