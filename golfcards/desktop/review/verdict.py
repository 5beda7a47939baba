"""What the coach says about a step, and the ways to practise it if it was a mistake."""

from collections.abc import Sequence
from html import escape

from PySide6.QtWidgets import QHBoxLayout, QTextBrowser, QVBoxLayout, QWidget

from golfcards.desktop.review.badges import grade_colour, grade_sign
from golfcards.desktop.review.controls import plain_button
from golfcards.desktop.widgets import theme
from golfcards.desktop.wording.advice import grade_text
from golfcards.engine.view import View
from golfcards.players.coach.advice import move_text, plan_text, remembering
from golfcards.players.coach.grades import Decision, Grade
from golfcards.players.coach.principles import principle_lesson, principle_name
from golfcards.players.coach.reasons import reason_text
from golfcards.text import sentences, tr


class Verdict(QWidget):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names, self._html = names, ""
        self.text = QTextBrowser()
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName(tr("What the coach says"))
        self.text.document().setDocumentMargin(6)
        self.try_again, self.play_on = plain_button(tr("Try again")), plain_button(tr("Play on from here"))
        self.try_again.setToolTip(tr("Choose this move again, with the answer hidden."))
        self.play_on.setToolTip(tr("Go back to this move, and play on as a practice game."))
        buttons = QHBoxLayout()
        buttons.addWidget(self.try_again, 2)
        buttons.addWidget(self.play_on, 3)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.text, 1)
        column.addLayout(buttons)

    def show_story(self, headline: str, *notes: str) -> None:
        html = f"<p><b>{escape(headline)}</b></p>" + "".join(f"<p>{escape(note)}</p>" for note in notes)
        self._show(html, is_mistake=False)

    def show_decision(self, decision: Decision, view: View) -> None:
        played, better, reason = self._words(decision, view)
        html = (
            f"<table width=100% cellspacing=0 cellpadding=4 bgcolor='{grade_colour(decision.grade)}'><tr>"
            f"<td style='color:{theme.DARK_TEXT}'><b>{grade_sign(decision.grade)}&nbsp; "
            f"{escape(grade_text(decision))}</b></td></tr></table>"
        )
        html += _line(f"<b>{escape(played)}</b>", theme.GOLD)
        html += _line(f"<b>{escape(better)}</b>", theme.HINT) if better else ""
        html += _line(escape(reason), theme.TEXT)
        if principle := decision.principle:
            name = tr("{principle}.").format(principle=principle_name(principle))
            html += _line(f"<b>{escape(name)}</b> {escape(principle_lesson(principle))}", theme.QUIET_TEXT)
        self._show(html, is_mistake=bool(decision.cost))

    def spoken(self, decision: Decision, view: View) -> str:
        _, better, reason = self._words(decision, view)
        grade = tr("{grade}.").format(grade=grade_text(decision))
        return sentences(grade, tr("{move}.").format(move=better), reason) if better else grade

    def _words(self, decision: Decision, view: View) -> tuple[str, str, str]:
        """The move played, any better one, and why. Remembered cards are on show here, so are named."""
        view, best = remembering(view), decision.best
        played = tr("Played: {move}").format(move=move_text(decision.move, view))
        if decision.lesson:
            better = tr("Better: {move}").format(move=plan_text(best.move, best.then, view))
            return played, better, reason_text(decision.lesson, self._names)
        if decision.grade is Grade.FORCED and all(each.equal for each in decision.advice):
            return played, "", tr("Any move would have done as well here.")
        if best is decision.advice[0] or decision.grade is Grade.FORCED:
            return played, "", reason_text(best.reason, self._names)
        first = decision.advice[0]
        as_good = tr("That is as good as the coach's choice: {move}.")
        return played, "", as_good.format(move=plan_text(first.move, first.then, view))

    def _show(self, html: str, is_mistake: bool) -> None:
        for button in (self.try_again, self.play_on):
            if button.hasFocus() and not is_mistake:
                self.text.setFocus()
            button.setVisible(is_mistake)
        if html != self._html:  # else another hole's grades would scroll it back
            self._html = html
            self.text.setHtml(html)


def _line(html: str, colour: str) -> str:
    return f"<p style='color:{colour}; margin-top:5px; margin-bottom:0'>{html}</p>"
