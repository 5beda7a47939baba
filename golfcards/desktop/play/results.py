"""The page after a hole: the score card and how each score was made up, and after a match the places."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.models.score_card import ScoreCardModel
from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.desktop.play.accuracy_box import AccuracyBox
from golfcards.desktop.play.prompts import Command, Prompt
from golfcards.desktop.play.score_view import ScoreView
from golfcards.desktop.play.session import Session
from golfcards.desktop.play.state import FinishedHole
from golfcards.desktop.table.painting import svg_pixmap
from golfcards.desktop.widgets.fitted import ButtonRow
from golfcards.desktop.widgets.scrolling import scrolling
from golfcards.desktop.widgets.theme import GOLD, QUIET_TEXT, TEXT, Words
from golfcards.desktop.wording.events import tell
from golfcards.desktop.wording.results import hole_headline, listed, reasons
from golfcards.desktop.wording.standings import match_headline, place_name, places
from golfcards.desktop.wording.table import heading
from golfcards.desktop.worker import coach_jobs
from golfcards.engine.view import View
from golfcards.resources import asset
from golfcards.text import number, sentences, tr


def a_person_won(sheet: ScoreSheet) -> bool:
    return any(sheet.players[seat].belongs_to_person for seat in sheet.winners)


def closing_prompt(sheet: ScoreSheet, view: View, guided: bool) -> Prompt:
    """For the bar, once a hole is over."""
    commands = [(Command.REVIEW, tr("Review"))]
    if not sheet.over:
        text, primary = hole_headline(view, sheet.names), (Command.NEXT_HOLE, tr("Next hole"))
        if sheet.in_extra_holes:
            leaders = [
                name for name, place in zip(sheet.names, places(sheet.totals), strict=True) if place == 1
            ]
            text = tr("{names} are tied, so everyone plays an extra hole.").format(names=listed(leaders))
            primary = Command.NEXT_HOLE, tr("Extra hole")
        if not (sheet.daily or sheet.practice):
            commands += [(Command.CHANGE_MATCH, tr("Change or end the match…"))]
    else:
        text, primary = sentences(*_headline(sheet)), (Command.PLAY_AGAIN, tr("Play again"))
        if guided:
            text = sentences(_headline(sheet)[0], tr("That was one hole; a match is nine."))
            primary = Command.PLAY_AGAIN, tr("Play a match")
        elif sheet.daily:
            primary = Command.DAILY_CARD, tr("See your card")
        else:
            commands += [(Command.SAME_DEAL, tr("Same deal again"))] if sheet.deal_number else []
            commands += [(Command.NEW_GAME, tr("New game…"))]
    return Prompt(text, commands=(*commands, primary), primary=primary[0])


class Results(QWidget):
    review_asked = Signal(int, int, int)  # a hole, an entry of it, and the seat
    stepped = Signal()

    def __init__(self, session: Session, scores: ScoreCardModel, guided: bool) -> None:
        super().__init__()
        self._session, self._guided = session, guided
        self._shown: ScoreSheet | None = None
        self.trophy = Words()
        self.title = Words(style="heading", scale=1.45, bold=True)
        self.subtitle = Words(scale=1.1)
        self.par_note = Words(style="heading", scale=1.1, bold=True)
        self.standings, self.explanation = Words(scale=1.1), Words()
        for words in (self.standings, self.explanation):
            words.setTextFormat(Qt.TextFormat.RichText)
        self.step_words = Words()
        self._step_row = ButtonRow(1)
        self.step_button = self._step_row.add()
        self.step_button.clicked.connect(self.stepped)
        self.accuracy: list[AccuracyBox] = []
        self.score_view = ScoreView(scores, holes_to_come=False)
        self._coach = QWidget()
        self._boxes = QVBoxLayout(self._coach)
        self._boxes.setContentsMargins(0, 0, 0, 0)
        self._step = _stack(self.step_words, self._step_row)
        top = QWidget()
        row = QHBoxLayout(top)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.trophy)
        row.addWidget(_stack(self.title, self.subtitle, spacing=2), 1)
        first = [top, self.par_note, self.standings, self._step]
        # One person reads about their own play first; a family wants the scores.
        middle = [self.score_view, self._coach] if session.is_shared else [self._coach, self.score_view]
        self._scroll = scrolling(*first, *middle, self.explanation)
        self._scroll.setAccessibleName(tr("Result"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._scroll)
        for widget in (self.par_note, self._step, self._coach):
            widget.hide()

    def show_outcome(self, outcome: FinishedHole, sheet: ScoreSheet) -> None:
        if sheet == self._shown:
            return
        self.forget()
        self._shown = sheet
        view, names = outcome.view, sheet.names
        ending = tell(view.history[-1], names)
        title, subtitle = _headline(sheet) if sheet.over else (heading(view), ending)
        if sheet.stopped:
            subtitle = sentences(subtitle, tr("The match was ended early."))
        self.title.setText(title)
        self.subtitle.setText(subtitle)
        self.trophy.setVisible(a_person_won(sheet))
        if a_person_won(sheet):
            size = min(self.fontMetrics().height() * 4, self.width() // 4)
            self.trophy.setPixmap(svg_pixmap(asset("icons", "trophy.svg"), size, self.devicePixelRatioF()))
        self.standings.setVisible(sheet.over and len(names) > 2)
        self.standings.setText(_standings(sheet) if sheet.over else "")
        last = tr("Last hole: {ending}").format(ending=ending) if sheet.over else ""
        self.explanation.setText(_explanation(view, names, last))
        if sheet.over and not self._guided:  # nobody is graded for following the lesson
            self._ask_the_coach(outcome, sheet)
        self._scroll.verticalScrollBar().setValue(0)

    def forget(self) -> None:
        """The outcome has passed, by a deal or a move taken back."""
        if self._shown is None:
            return
        self._shown = None
        self._session.worker.forget(self)
        for box in self.accuracy:
            box.hide()
            box.deleteLater()
        self.accuracy = []
        for widget in (self._coach, self._step):
            widget.hide()

    def set_par_note(self, words: str) -> None:
        self.par_note.setText(words)
        self.par_note.setVisible(bool(words))

    def offer_step(self, up: bool, games: int) -> None:
        won, lost = tr("You have won {n} matches in a row."), tr("The last {n} matches have been hard ones.")
        self.step_words.setText((won if up else lost).format(n=games))
        self.step_button.set_words(tr("Try stronger opponents") if up else tr("Try easier opponents"))
        self._step_row.fit(self.width() - self._scroll.verticalScrollBar().sizeHint().width())
        self._step.show()

    def _ask_the_coach(self, outcome: FinishedHole, sheet: ScoreSheet) -> None:
        for seat in self._session.people:
            box = AccuracyBox(seat, sheet.names[seat] if self._session.is_shared else None)
            box.review_asked.connect(self.review_asked)
            self.accuracy.append(box)
            self._boxes.addWidget(box)
            self._coach.show()
            job = partial(coach_jobs.summarise, outcome.game.match, seat)
            self._session.worker.ask(
                job, box.show_summary, owner=self, failed=box.show_failure, background=True, seconds=120
            )


def _stack(*widgets: QWidget, spacing: int = 6) -> QWidget:
    stack = QWidget()
    column = QVBoxLayout(stack)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(spacing)
    for widget in widgets:
        column.addWidget(widget)
    return stack


def _headline(sheet: ScoreSheet) -> tuple[str, str]:
    people = [seat for seat, player in enumerate(sheet.players) if player.belongs_to_person]
    return match_headline(sheet.names, sheet.totals, people[0] if len(people) == 1 else None)


def _standings(sheet: ScoreSheet) -> str:
    rows = []
    for place, total, name in sorted(zip(places(sheet.totals), sheet.totals, sheet.names, strict=True)):
        behind = tr("{n} behind").format(n=total - min(sheet.totals)) if place > 1 else ""
        rows.append(
            f"<tr style='color:{GOLD if place == 1 else TEXT}; white-space:pre'>"
            f"<td>{escape(place_name(place))}  </td><td width=100%>{escape(_short(name))}</td>"
            f"<td align=right><b>{number(total)}</b></td>"
            f"<td align=right style='color:{QUIET_TEXT}'><small>  {escape(behind)}</small></td></tr>"
        )
    return f"<table width=100% cellspacing=0>{''.join(rows)}</table>"


def _short(name: str, limit: int = 10) -> str:
    return name if len(name) <= limit else f"{name[: limit - 1]}…"


def _explanation(view: View, names: tuple[str, ...], preface: str) -> str:
    assert view.result
    rows = [f"<tr><td colspan=2>{escape(preface)}</td></tr>"] if preface else []
    for seat in sorted(range(len(names)), key=view.result.scores.__getitem__):
        lines = "<br>".join(map(escape, reasons(view, seat)))
        rows.append(
            f"<tr><td style='padding-top:6px'><b>{escape(names[seat])}</b></td>"
            f"<td align=right style='padding-top:6px'><b>{number(view.result.scores[seat])}</b></td></tr>"
            f"<tr><td colspan=2 style='color:{QUIET_TEXT}'>{lines}</td></tr>"
        )
    return f"<table width=100% cellspacing=0>{''.join(rows)}</table>"
