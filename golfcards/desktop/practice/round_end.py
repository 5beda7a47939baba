"""The page at the end of a round: what there was to learn from it, each lesson with its cards."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.review.captioned_picture import CaptionedPicture
from golfcards.desktop.review.layout_picture import LayoutPicture, ShownCards
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.fitted import FittedWords
from golfcards.desktop.widgets.theme import Button, Words
from golfcards.desktop.wording.practice import choice_text, what_returns
from golfcards.desktop.worker.practice_jobs import Position
from golfcards.engine.view import view_of
from golfcards.players.coach.advice import remembering
from golfcards.players.coach.principles import Principle, principle_lesson, principle_name
from golfcards.records.game import shown_name
from golfcards.storage.settings import Settings
from golfcards.text import sentences, tr

_MOST_LESSONS = 3


class Attempt(NamedTuple):
    position: Position
    principle: Principle
    is_right: bool
    is_from_a_game: bool


def lessons_of(attempts: Sequence[Attempt]) -> list[Attempt]:
    """One for each principle that was missed; or, if none was, for those that were got right."""
    found: dict[Principle, Attempt] = {}
    for attempt in [each for each in attempts if not each.is_right] or attempts:
        found.setdefault(attempt.principle, attempt)
    return list(found.values())[:_MOST_LESSONS]


class Lesson(CaptionedPicture):
    """A principle, with the cards that it is about and the best move."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, title_lines=2, caption_lines=3)
        self.answer, self.next_name = FittedWords(bold=True), FittedWords("quiet")
        self.next_cards = LayoutPicture(settings)
        line = self.fontMetrics().height()
        self.answer.setFixedHeight(round(line * 2.2))
        self.next_name.setFixedHeight(round(line * 1.2))
        self.column.insertWidget(2, self.next_name)
        self.column.insertWidget(3, self.next_cards, 1)
        self.column.insertWidget(4, self.answer)

    def teach(self, position: Position, principle: Principle) -> None:
        best, view = position.exercise.best, view_of(position.exercise.match, position.exercise.seat)
        cards = ShownCards.of(view, best)._replace(is_numbered=any(move.places for move in best))
        self.show_cards(principle_name(principle), cards, principle_lesson(principle))
        self.answer.write(tr("Best: {move}").format(move=choice_text(best, remembering(view))))
        following = (position.exercise.seat + 1) % view.players
        name = shown_name(position.players[following].name, following)
        self.next_name.write(tr("Next player: {name}").format(name=name))
        self.next_cards.show_cards(ShownCards.of_another(view, following))
        for widget in (self.next_name, self.next_cards):
            widget.setVisible(principle is Principle.NEXT_PLAYER)


class RoundEnd(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.title, self.note = Words(style="heading", scale=1.7, bold=True), Words(scale=1.1)
        self.lessons = [Lesson(settings) for _ in range(_MOST_LESSONS)]
        self.again = Button(tr("Another round"), scale=1.15)
        self.done_button = Button(tr("Done"), "primary", 1.15)
        line = self.fontMetrics().height()
        lessons, buttons = QHBoxLayout(), QHBoxLayout()
        for row, widgets, share in (
            (lessons, self.lessons, 100),
            (buttons, (self.again, self.done_button), 0),
        ):
            row.addStretch(1)
            for widget in widgets:
                row.addWidget(widget, share)
            row.addStretch(1)
        for lesson in self.lessons:
            lesson.setMaximumSize(line * 23, line * 27)
        for button in (self.again, self.done_button):
            button.setAutoDefault(False)
            button.setMinimumWidth(line * 10)
        for words in (self.title, self.note):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(self)
        column.setSpacing(line * 2 // 3)
        column.addStretch(1)
        column.addWidget(self.title)
        column.addLayout(lessons, 100)
        column.addWidget(self.note)
        column.addLayout(buttons)
        column.addStretch(1)

    def show_round(self, attempts: Sequence[Attempt]) -> None:
        missed, lessons = [each for each in attempts if not each.is_right], lessons_of(attempts)
        self.title.setText(tr("What you learnt") if missed else tr("You got every one right!"))
        said = []
        for at, box in enumerate(self.lessons):
            box.setVisible(at < len(lessons))
        for box, (position, principle, *_) in zip(self.lessons, lessons, strict=False):
            box.teach(position, principle)
            said += [
                tr("{principle}.").format(principle=principle_name(principle)),
                principle_lesson(principle),
            ]
        from_games = sum(each.is_from_a_game for each in missed)
        self.note.setText(what_returns(from_games, len(missed) - from_games))
        self.note.setVisible(bool(missed))
        self.done_button.setFocus()
        announce(self, "\n".join((self.title.text(), sentences(*said, self.note.text()))))
