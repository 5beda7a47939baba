"""How well one person played a match, with the move most worth seeing. The coach fills it in when it can."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.fitted import FittedWords
from golfcards.desktop.widgets.theme import Button, Panel
from golfcards.desktop.wording.advice import accuracy_sentence, best_moves_text, mistake_sentence
from golfcards.players.coach.grades import MatchSummary, Mistake
from golfcards.text import sentences, tr


class AccuracyBox(Panel):
    """Its size is the same before and after, so that nothing below it moves."""

    review_asked = Signal(int, int, int)  # a hole, an entry of it, and the seat

    def __init__(self, seat: int) -> None:
        super().__init__("box")
        self._seat = seat
        self._mistake: Mistake | None = None
        self.title = FittedWords(scale=1.15, bold=True)
        self.words = FittedWords("quiet")
        self.button = Button(tr("See that move"))
        self.button.clicked.connect(self._ask_for_review)
        policy = self.button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.button.setSizePolicy(policy)
        self.button.hide()
        line = self.fontMetrics().height()
        self.title.setFixedHeight(round(line * 1.5))
        self.words.setFixedHeight(round(line * 3.3))
        row = QHBoxLayout()
        row.addWidget(self.button)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 8)
        column.setSpacing(2)
        column.addWidget(self.title)
        column.addWidget(self.words)
        column.addLayout(row)
        self._write(tr("Accuracy"), tr("The coach is going over the match…"))

    def show_summary(self, summary: MatchSummary) -> None:
        percent, self._mistake = summary.accuracy.percent, summary.most_worth_seeing
        if percent is None:
            self._write(tr("Accuracy"), tr("No choice made any difference in this match."))
        else:
            words = mistake_sentence(self._mistake) if self._mistake else tr("The coach found no mistakes.")
            self._write(best_moves_text(summary), sentences(accuracy_sentence(percent), words))
        self.button.setVisible(self._mistake is not None)
        announce(self, sentences(f"{self.title.text()}.", self.words.text()))

    def show_failure(self) -> None:
        self._write(tr("Accuracy"), tr("The coach could not go over this match."))

    def _write(self, title: str, words: str) -> None:
        self.title.write(title)
        self.words.write(words)

    def _ask_for_review(self) -> None:
        if self._mistake:
            self.review_asked.emit(self._mistake.hole, self._mistake.index, self._seat)
