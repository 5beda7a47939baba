"""The page after a hole: the score card and, when asked, how each score was made up."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QTextDocumentFragment
from PySide6.QtWidgets import QVBoxLayout, QWidget

from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.desktop.play.accuracy_box import AccuracyBox
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.play.score_view import ScoreView
from golfcards.desktop.play.session import Session
from golfcards.desktop.play.state import FinishedHole
from golfcards.desktop.system.fonts import is_large_print
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.fitted import ButtonRow
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import QUIET_TEXT, Words
from golfcards.desktop.wording.results import reasons
from golfcards.desktop.worker import coach_jobs
from golfcards.engine.view import View
from golfcards.players.coach.grades import MatchSummary
from golfcards.rules.standings import Standings
from golfcards.text import number, tr


class Results(QWidget):
    review_asked = Signal(int, int, int)  # a hole, an entry of it, and the seat
    graded = Signal(int, object)  # a seat, and the coach's summary of its match
    commanded = Signal(object)

    def __init__(self, session: Session, scores: ScoreCardModel, guided: bool) -> None:
        super().__init__()
        self._session, self._guided = session, guided
        self._shown: ScoreSheet | None = None
        self.lead: QWidget | None = None
        self.par_note = Words(style="heading", scale=1.1, bold=True)
        self.score_view = ScoreView(scores)
        self._buttons = ButtonRow(1, may_stack=True)
        self.pencil_button = self._buttons.add(tr("Adjust a score…"), "quiet")
        self.pencil_button.clicked.connect(lambda: self.commanded.emit(Command.ADJUST))
        self.sums_button = self._buttons.add(tr("Show the sums"), "quiet")
        self.sums_button.clicked.connect(self._switch_sums)
        self.explanation = Words(scale=1.2 if is_large_print() else 1)
        self.explanation.setTextFormat(Qt.TextFormat.RichText)
        self.step_words = Words()
        self._step_row = ButtonRow(1)
        self.step_button = self._step_row.add()
        self.step_button.clicked.connect(lambda: self.commanded.emit(Command.STEP))
        self.accuracy: list[AccuracyBox] = []
        self._top, self._leads = _stack()
        self._coach, self._boxes = _stack()
        self._step, _ = _stack(self.step_words, self._step_row)
        title = Words(tr("Score card"), "heading", 1.15, bold=True)
        card = title, self.score_view, self.par_note, self._buttons, self.explanation
        self._scroll = scrolling(self._top, *card, self._step, self._coach)
        self._scroll.setAccessibleName(tr("Result"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._scroll)
        for widget in (
            self._top,
            self.par_note,
            self.pencil_button,
            self.explanation,
            self._step,
            self._coach,
        ):
            widget.hide()

    def show_outcome(self, outcome: FinishedHole, sheet: ScoreSheet) -> None:
        if sheet == self._shown:
            return
        self.forget()
        self._shown = sheet
        self.explanation.setText(_explanation(outcome.view, sheet.names))
        # Nobody is graded for following the lesson, or a second time for the moves before a practice game.
        if sheet.over and not (self._guided or sheet.practice):
            self._ask_the_coach(outcome)
        self._scroll.verticalScrollBar().setValue(0)

    def forget(self) -> None:
        """The outcome has passed, by a deal or a move taken back."""
        if self._shown is None:
            return
        self._shown = None
        self._session.worker.forget(self)
        self.lead_with(None)
        for box in self.accuracy:
            box.hide()
            box.deleteLater()
        self.accuracy = []
        for widget in (self._coach, self._step):
            widget.hide()

    def lead_with(self, widget: QWidget | None) -> None:
        """Put it at the top, in place of any other, until the outcome passes. The page then deletes it."""
        if widget is self.lead:
            return
        if self.lead:
            self.lead.hide()
            self.lead.deleteLater()
        self.lead = widget
        if widget:
            self._leads.addWidget(widget)
        self._top.setVisible(widget is not None)

    def set_par_note(self, words: str) -> None:
        self.par_note.setText(words)
        self.par_note.setVisible(bool(words))

    def offer_pencil(self, is_offered: bool) -> None:
        self.pencil_button.setVisible(is_offered)
        if self._shown is not None:
            self._fit()

    def offer_step(self, up: bool, games: int) -> None:
        won, lost = tr("You have won {n} matches in a row."), tr("The last {n} matches have been hard ones.")
        self.step_words.setText((won if up else lost).format(n=games))
        self.step_button.set_words(tr("Try stronger opponents") if up else tr("Try easier opponents"))
        self._fit()
        self._step.show()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for row in (self._buttons, self._step_row):
            row.fit(self.width() - self._scroll.verticalScrollBar().sizeHint().width())

    def _switch_sums(self) -> None:
        """The choice lasts from hole to hole."""
        shown = self.explanation.isHidden()
        self.explanation.setVisible(shown)
        self.sums_button.set_words(tr("Hide the sums") if shown else tr("Show the sums"))
        if shown:
            announce(self, QTextDocumentFragment.fromHtml(self.explanation.text()).toPlainText())

    def _ask_the_coach(self, outcome: FinishedHole) -> None:
        """In a shared game nobody's accuracy is put up: it is in the review, for whoever asks."""
        if self._session.is_shared:
            return
        for seat in self._session.people:
            box = AccuracyBox(seat)
            box.review_asked.connect(self.review_asked)
            self.accuracy.append(box)
            self._boxes.addWidget(box)
            self._coach.show()
            job = partial(coach_jobs.summarise, outcome.game, seat)
            then = partial(self._show_summary, box, seat)
            self._session.worker.ask(job, then, owner=self, failed=box.show_failure, background=True)

    def _show_summary(self, box: AccuracyBox, seat: int, summary: MatchSummary) -> None:
        box.show_summary(summary)
        self.graded.emit(seat, summary)


def _stack(*widgets: QWidget) -> tuple[QWidget, QVBoxLayout]:
    stack = QWidget()
    column = QVBoxLayout(stack)
    column.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        column.addWidget(widget)
    return stack, column


def _explanation(view: View, names: tuple[str, ...]) -> str:
    assert view.result
    rows = []
    for seat in Standings(view.result.scores).order:
        lines = "<br>".join(map(escape, reasons(view, seat)))
        rows.append(
            f"<tr><td style='padding-top:6px'><b>{escape(names[seat])}</b></td>"
            f"<td align=right style='padding-top:6px'><b>{number(view.result.scores[seat])}</b></td></tr>"
            f"<tr><td colspan=2 style='color:{QUIET_TEXT}'>{lines}</td></tr>"
        )
    return f"<table width=100% cellspacing=0>{''.join(rows)}</table>"
