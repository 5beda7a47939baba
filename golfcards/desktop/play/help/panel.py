"""The page of help beside the table: a hint, or else the lesson or an introduction."""

from collections.abc import Sequence
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.picture import Picture
from golfcards.desktop.play.card_values import CardValues
from golfcards.desktop.play.help.hints import Hints
from golfcards.desktop.play.move_input import MoveInput
from golfcards.desktop.play.session import Session
from golfcards.desktop.spots import DISCARDS
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Button, Words
from golfcards.text import sentences, tr

if TYPE_CHECKING:
    from golfcards.desktop.play.help.second_opinion import SecondOpinion


class HelpPanel(QWidget):
    changed = Signal()

    def __init__(self, session: Session, move_input: MoveInput, guided: bool) -> None:
        super().__init__()
        self.guided = guided
        self.hints = Hints(session)
        self.is_wanted = guided
        self.title = Words(style="heading", scale=1.3, bold=True)
        self.body = Words(scale=1.12)
        self.body.setTextFormat(Qt.TextFormat.RichText)
        self.body.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.close_button = Button(tr("Close"), "quiet")
        self._session, self._input = session, move_input
        self._hint_closed = self._is_coaching = False
        self._said = self._said_before_hint = ""
        self._introduction: tuple[str, Sequence[str]] | None = None
        self._values = CardValues(session.sheet.rules, len(session.players))
        self._scroll = scrolling(self.body, self._values)
        top = QHBoxLayout()
        top.addWidget(self.title, 1)
        top.addWidget(self.close_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self._scroll, 1)
        self.body.linkActivated.connect(self.hints.follow)
        self.hints.arrived.connect(self.changed)
        self.close_button.clicked.connect(self._close)

    def introduce(self, title: str, paragraphs: Sequence[str]) -> None:
        self._introduction = title, paragraphs
        self._show_paragraphs(title, paragraphs)

    def ask(self) -> None:
        if self._session.may_move:
            self._hint_closed, self._said = False, ""
            self.hints.ask(self._input.pending.lifted)

    def write(self, picture: Picture, lights: Lights) -> Lights:
        """Write the page for this moment, and add what it points at to the lights."""
        lifted = self._input.pending.lifted
        hint = None if self._hint_closed else self.hints.shown(lights, lifted)
        thinking = self.hints.waiting and not self._hint_closed
        if picture.view.result:
            self._introduction = None
        introduction = self._introduction_for(picture.view.seat)
        self._is_coaching = bool(hint or thinking)
        self.close_button.setVisible(self._is_coaching or bool(introduction))
        self.is_wanted = self._is_coaching or bool(introduction) or self.guided
        if hint:
            self._show(tr("Coach"), hint.html, hint.spoken)
            return hint.lights
        if thinking:
            self._show(tr("Coach"), escape(tr("Thinking…")))
        elif introduction:
            self._show_paragraphs(*introduction)
        elif self.guided and picture.view.result is None:
            from golfcards.desktop.play.help.tutorial import lesson_step

            step = self.second_opinion.checked(lesson_step(picture), lifted)
            self._show_paragraphs(step.title, step.paragraphs)
            # On the pile, "Try" would seem to mean its top card.
            mark = tr("Put it here") if picture.view.holding and DISCARDS in step.marked else tr("Try")
            return lights._replace(marked=step.marked, numbers=lights.numbers | step.numbered, mark=mark)
        else:
            self._show("", "")  # a hint may be private
        return lights

    @cached_property
    def second_opinion(self) -> "SecondOpinion":
        from golfcards.desktop.play.help.second_opinion import SecondOpinion

        opinion = SecondOpinion(self._session)
        opinion.arrived.connect(self.changed)
        return opinion

    def _introduction_for(self, seat: int | None) -> tuple[str, Sequence[str]] | None:
        """Someone with the memory aid is not told to remember their cards."""
        if not self._introduction or seat is None or not self._session.has_memory_aid(seat):
            return self._introduction
        from golfcards.rules.differences import one_look

        title, paragraphs = self._introduction
        kept = [each for each in paragraphs if each != one_look(self._session.sheet.rules)]
        return (title, kept) if kept else None

    def _show_paragraphs(self, title: str, paragraphs: Sequence[str]) -> None:
        html = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
        self._show(title, html, sentences(f"{title}.", *paragraphs))
        self._values.leave_out(paragraphs)

    def _show(self, title: str, html: str, spoken: str = "") -> None:
        if title != self.title.text():
            self._scroll.verticalScrollBar().setValue(0)
        self.title.setText(title)
        self.body.setText(html)
        self._scroll.setAccessibleName(title or tr("Coach"))
        if spoken not in (self._said, self._said_before_hint):
            announce(self, spoken)
        self._said = spoken
        if not self._is_coaching:
            self._said_before_hint = spoken

    def _close(self) -> None:
        if self._is_coaching:
            self._hint_closed = True
        else:
            self._introduction = None
        self.changed.emit()
