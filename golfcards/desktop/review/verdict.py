"""What the coach says about a step, which at a mistake waits for a guess."""

from collections.abc import Sequence
from html import escape

from PySide6.QtWidgets import QHBoxLayout, QTextBrowser, QVBoxLayout, QWidget

from golfcards.desktop.review.badges import grade_banner
from golfcards.desktop.review.controls import plain_button
from golfcards.desktop.widgets import theme
from golfcards.desktop.wording.advice import cost_key, grade_text
from golfcards.engine.view import View
from golfcards.players.coach.advice import move_text, plan_text, remembering
from golfcards.players.coach.grades import Decision, Grade
from golfcards.players.coach.principles import principle_lesson, principle_name
from golfcards.players.coach.reasons import reason_text
from golfcards.text import sentences, tr


class Verdict(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.names: Sequence[str] = ()
        self._html = ""
        self.text = QTextBrowser()
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(tr("What the coach says"))
        self.text.document().setDocumentMargin(6)
        self.guess, self.reveal = plain_button(tr("Have a guess"), "primary"), plain_button(tr("Show me"))
        self.reveal.setAccessibleName(tr("Show me the answer"))
        self.play_on = plain_button(tr("Play on from here"))
        self.play_on.setToolTip(tr("Go back to this move, and play on as a practice game."))
        buttons = QHBoxLayout()
        for button in (self.guess, self.reveal, self.play_on):
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.text, 1)
        column.addLayout(buttons)

    def show_story(self, headline: str, *notes: str) -> None:
        html = f"<p><b>{escape(headline)}</b></p>" + "".join(f"<p>{escape(note)}</p>" for note in notes)
        self._show(html)

    def show_decision(self, decision: Decision, view: View, is_hidden: bool, note: str = "") -> None:
        played, better, reason = self._words(decision, view, is_hidden)
        html = (f"<p style='margin-bottom:8px'>{escape(note)}</p>" if note else "") + grade_banner(decision)
        html += _line(f"<b>{escape(played)}</b>", theme.GOLD)
        html += _line(f"<b>{escape(better)}</b>", theme.HINT) if better else ""
        html += _line(escape(reason), theme.TEXT)
        if is_hidden:
            self._show(html, self.guess, self.reveal)
            return
        if principle := decision.principle:
            name = tr("{principle}.").format(principle=principle_name(principle))
            html += _line(f"<b>{escape(name)}</b> {escape(principle_lesson(principle))}", theme.QUIET_TEXT)
        if decision.grade is not Grade.FORCED:  # so a move that is worse has its cost on the table
            html += _line(f"<small>{escape(cost_key())}</small>", theme.QUIET_TEXT)
        self._show(html, *([self.play_on] if decision.cost else []))

    def spoken(self, decision: Decision, view: View, is_hidden: bool) -> str:
        _, better, reason = self._words(decision, view, is_hidden)
        grade = tr("{grade}.").format(grade=grade_text(decision))
        if is_hidden:
            return sentences(grade, reason)
        return sentences(grade, tr("{move}.").format(move=better), reason) if better else grade

    def _words(self, decision: Decision, view: View, is_hidden: bool) -> tuple[str, str, str]:
        """The move played, any better one, and why. Remembered cards are on show here, so are named."""
        view, best = remembering(view), decision.best
        played = tr("Played: {move}").format(move=move_text(decision.move, view))
        if is_hidden:
            return played, "", tr("There was a better move. Can you find it?")
        if decision.lesson:
            better = tr("Better: {move}").format(move=plan_text(best.move, best.then, view))
            return played, better, reason_text(decision.lesson, self.names)
        if decision.grade is Grade.FORCED and all(each.equal for each in decision.advice):
            return played, "", tr("Any move would have done as well here.")
        if decision.reason_for_it or decision.grade is Grade.FORCED:
            return played, "", reason_text(decision.reason_for_it or best.reason, self.names)
        first = decision.advice[0]
        as_good = tr("That is as good as the coach's choice: {move}.")
        return played, "", as_good.format(move=plan_text(first.move, first.then, view))

    def _show(self, html: str, *offered: QWidget) -> None:
        for button in (self.guess, self.reveal, self.play_on):
            if button.hasFocus() and button not in offered:
                self.text.setFocus()
            button.setVisible(button in offered)
        if html != self._html:  # else another hole's grades would scroll it back
            self._html = html
            self.text.setHtml(html)


def _line(html: str, colour: str) -> str:
    return f"<p style='color:{colour}; margin-top:5px; margin-bottom:0'>{html}</p>"
