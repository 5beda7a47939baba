"""What an attempt has earned, at the top of its result."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.tour.marks import MarkLine
from golfcards.desktop.tour.prizes import prize_pixmap
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.desktop.wording.tour import attempt_line, course_title, what_is_next
from golfcards.storage.summary import Summary
from golfcards.storage.tour.attempts import Mark, marks_of
from golfcards.storage.tour.courses import Course
from golfcards.storage.tour.progress import Progress
from golfcards.text import sentences, tr


class AttemptBox(Panel):
    def __init__(self, course: Course, game: Summary, before: Progress) -> None:
        """`before` is the player's progress when the game came to the table."""
        super().__init__("box")
        self._course, self._game, self._before = course, game, before
        self.marks = {mark: MarkLine(mark) for mark in Mark}
        self.prize_words, self._prize_picture = Words(bold=True), Words()
        self.next_words, self._prize = Words(), QWidget()
        row = QHBoxLayout(self._prize)
        row.setContentsMargins(0, 4, 0, 0)
        row.addWidget(self._prize_picture)
        row.addWidget(self.prize_words, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 8)
        column.setSpacing(3)
        for widget in (
            Words(course_title(course), "heading", 1.2, bold=True),
            *self.marks.values(),
            self.next_words,
            self._prize,
        ):
            column.addWidget(widget)

    def show_marks(self, now: Progress, accuracy: int | None = None) -> None:
        earned, had = marks_of(self._game, accuracy), self._before.marks(self._course)
        news = []
        for mark, line in self.marks.items():
            words = attempt_line(mark, self._game, accuracy, earned, had)
            news += [words] if mark in earned - had and not line.is_earned else []
            line.write(words, mark in earned or mark in had)
        prizes = now.prizes[len(self._before.prizes) :]
        if prizes:
            words = tr("New prize: {prize}! You can use it from the map.").format(prize=prizes[-1].name)
            news += [words] if words != self.prize_words.text() else []
            self.prize_words.setText(words)
            side = self.fontMetrics().height() * 3
            self._prize_picture.setPixmap(prize_pixmap(prizes[-1], side, self.devicePixelRatioF()))
        self._prize.setVisible(bool(prizes))
        words = what_is_next(self._before, now)
        news += [] if self.next_words.text() else [words]
        self.next_words.setText(words)
        self.next_words.setVisible(bool(words))
        announce(self, sentences(*news))
