"""The real table and its bar, at a position: it takes one move, and then shows what each would have cost."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from golfcards.desktop.play.bar import Bar
from golfcards.desktop.play.move_input import MoveInput
from golfcards.desktop.play.prompts import Command, PendingMove, Prompt
from golfcards.desktop.play.table_keys import obey_key
from golfcards.desktop.practice.position_session import PositionSession
from golfcards.desktop.review.marked_table import MarkedTable
from golfcards.desktop.spots import Spot
from golfcards.desktop.system.sound import Sounds
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.wording.advice import cost_key
from golfcards.desktop.wording.risk import closing_risk
from golfcards.desktop.worker.client import Worker
from golfcards.desktop.worker.practice_jobs import Position
from golfcards.engine.moves import TAKE
from golfcards.players.coach.exercise import Choice
from golfcards.storage.settings import Settings
from golfcards.text import tr


class Board(QWidget):
    chose = Signal(object)  # a `Choice`

    def __init__(self, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self.table, self.bar = MarkedTable((tr("You chose"), tr("You chose: {move}"))), Bar()
        self.table.tags_the_best = False
        self.table.set_looks(settings)
        self.session: PositionSession | None = None
        self.is_asking = False
        self._worker = worker
        self._sounds = Sounds(self)
        self._sounds.muted = settings.muted
        for button in self.bar.buttons.values():
            button.setAutoDefault(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.table, 1)
        column.addWidget(self.bar)
        self.table.chosen.connect(self._choose)
        self.table.dropped.connect(self._choose)
        self.table.picked_up.connect(self._pick_up)
        self.table.missed.connect(self._miss)
        self.table.settled.connect(self._refresh)
        self.table.sounded.connect(self._sounds.play)
        self.bar.commanded.connect(self._command)

    @property
    def prompt(self) -> Prompt:
        return self._input.prompt()

    def ask(self, position: Position) -> None:
        if self.session:
            self.session.deleteLater()
        self._exercise, self.is_asking = position.exercise, True
        self.session = session = PositionSession(position, self._worker, self)
        self._input = MoveInput(session)
        self._input.changed.connect(self._refresh_and_say)
        self._input.refused.connect(self._refuse)
        session.shown.connect(self._lift)
        session.chose.connect(self.chose)
        self.table.clear_away()  # the last position may have had other rules and players
        self.table.show_moves(session.picture(), None, None)
        self._refresh()

    def show_miss(self, choice: Choice, words: str) -> None:
        """Only the move that was chosen is marked."""
        assert self.session
        self.is_asking = False
        self.table.show_moves(self.session.picture(len(choice) > 1), choice[-1], None)
        self.bar.show_prompt(Prompt(words))
        self.bar.show_alert("")
        self.bar.say("")
        self._sounds.play("place")

    def show_answer(self, choice: Choice | None, words: str) -> None:
        assert self.session
        self.is_asking, exercise = False, self._exercise
        answer = exercise.answers[choice or exercise.best]
        decision, lifted = answer.decision, answer.about_the_place
        if lifted and choice in (None, exercise.best):  # the marks on the pile say more
            decision, lifted = replace(decision, move=TAKE, advice=exercise.advice), False
        picture = self.session.picture(lifted)
        self.table.show_moves(picture, decision.move if choice else None, decision)
        self.bar.show_prompt(Prompt(words))
        self.bar.show_alert("")
        self.bar.say(cost_key())
        if choice:
            self._sounds.play("turn" if answer.is_right else "place")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        closes = event.key() == Qt.Key.Key_Escape and self.is_asking and self._input.pending == PendingMove()
        if self.session and self.is_asking and not closes:
            obey_key(event, self.table, self.session.view, self._command)
        else:
            event.ignore()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.bar.plan_for(self.window().width())
        self.table.plan_for(QSize(self.width(), self.height() - self.bar.maximumHeight()))

    def _choose(self, spot: Spot) -> None:
        if self.is_asking:
            self._input.choose(spot)

    def _pick_up(self, spot: Spot) -> None:
        if self.is_asking:
            self._input.pick_up(spot)

    def _command(self, command: Command) -> None:
        if self.is_asking and command is not Command.COVER:
            self.table.hurry()
            self._input.command(command)

    def _lift(self) -> None:
        assert self.session
        self.bar.show_prompt(self.prompt)
        self.table.act((), self.session.picture(self._input.pending.lifted))
        announce(self, self.prompt.text)

    def _refresh_and_say(self) -> None:
        self._refresh()
        announce(self, self.prompt.text)

    def _refresh(self) -> None:
        if not (self.session and self.is_asking):
            return
        prompt = self.prompt
        self.bar.show_prompt(prompt)
        picture = self.session.picture(self._input.pending.lifted)
        self.bar.say("")
        self.bar.show_alert(closing_risk(picture, prompt.lights.targets))
        self.table.show_picture(picture, prompt.lights)
        if prompt.primary:
            self.bar.buttons[prompt.primary].setFocus()
        else:
            self.table.take_focus()

    def _miss(self) -> None:
        self._refuse(tr("It cannot go there. {prompt}").format(prompt=self.prompt.text))

    def _refuse(self, reason: str) -> None:
        self.bar.say(reason, refusal=True)
        self._sounds.play("refuse")
        announce(self, reason)
