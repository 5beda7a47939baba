"""How the match went: everyone's accuracy, and one seat's luck, decisions and costliest mistakes."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHeaderView, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from golfcards.desktop.review.badges import badge
from golfcards.desktop.review.figures_table import FiguresTable, RowOpener
from golfcards.desktop.review.grading import Grading
from golfcards.desktop.widgets.theme import Words
from golfcards.desktop.wording.advice import ScoreParts, accuracy_text, grade_text, part_names
from golfcards.players.coach.grades import Mistake
from golfcards.players.coach.principles import principle_lesson, principle_name
from golfcards.text import number, sentences, tr

_MISTAKES_LISTED = 10
_PLAYERS_IN_SIGHT = 4


class SummaryPage(QWidget):
    seat_chosen = Signal(int)
    hole_chosen = Signal(int)
    mistake_chosen = Signal(object)

    def __init__(self, grading: Grading, names: tuple[str, ...]) -> None:
        super().__init__()
        self._grading, self._names = grading, names
        self._listed: tuple[Mistake, ...] = ()
        self.sentence, self.lesson = Words(scale=1.15, bold=True), Words()
        self.players = FiguresTable(
            tr("Each player's accuracy"), (tr("Player"), tr("Accuracy"), tr("Score")), len(names)
        )
        self.table = FiguresTable(
            tr("Luck and decisions, hole by hole"),
            (tr("Hole"), *part_names(), tr("Accuracy")),
            len(grading.holes) + 1,
        )
        self.mistakes = QListWidget()
        self.mistakes.setWordWrap(True)
        self.mistakes.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.mistakes.setSpacing(2)
        self.mistakes.setAccessibleName(tr("Costliest mistakes"))
        self.mistakes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.mistakes.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._lay_out()
        self.players.opener.opened.connect(self.seat_chosen)
        self.table.opener.opened.connect(self._choose_hole)
        RowOpener(self.mistakes).opened.connect(self._choose_mistake)

    def show_grading(self) -> None:
        grading, name = self._grading, self._names[self._grading.seat]
        summary, parts = grading.summary(grading.seat), ScoreParts.of(grading.reviews.values())
        if not grading.reviews:
            words = tr("The coach is thinking…") if grading.busy else tr("No hole is graded yet.")
        elif grading.complete:
            words = parts.sentence(name)
        else:
            words = tr("In the holes graded so far: {summary}").format(summary=parts.sentence(name))
        self.sentence.setText(words)
        lesson = tr("The coach found no mistakes.") if grading.complete else ""
        for principle, _ in summary.by_principle.most_common(1):
            tip = tr("Most worth working on: {principle}.").format(principle=principle_name(principle))
            lesson = sentences(tip, principle_lesson(principle))
        self.lesson.setText(lesson)
        self._write_players()
        self._write_holes()
        self._list(summary.mistakes[:_MISTAKES_LISTED])

    def _lay_out(self) -> None:
        header, rows = self.players.horizontalHeader(), min(len(self._names), _PLAYERS_IN_SIGHT)
        for column in (1, 2):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        line = self.fontMetrics().height()
        self.players.setFixedHeight(rows * self.players.verticalHeader().defaultSectionSize() + line * 2 + 14)
        left = QVBoxLayout()
        left.addWidget(self.players)
        left.addWidget(Words(tr("Costliest mistakes"), "heading", bold=True))
        left.addWidget(self.mistakes, 1)
        key = tr(
            "Expected + luck + decisions = score, and lower is better. Expected is what an expert would make "
            "of the deal. Decisions count any help given to the others too, and luck is whatever is left. "
            "Accuracy is 100 when every move is as good as the coach's."
        )
        right = QVBoxLayout()
        right.addWidget(self.table, 1)
        right.addWidget(Words(key, "quiet", scale=0.9))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, line // 3, 0, 0)
        grid.setSpacing(line * 2 // 3)
        grid.addWidget(self.sentence, 0, 0, 1, 2)
        grid.addWidget(self.lesson, 1, 0, 1, 2)
        grid.addLayout(left, 2, 0)
        grid.addLayout(right, 2, 1)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)

    def _write_players(self) -> None:
        grading = self._grading
        for seat, name in enumerate(self._names):
            accuracy = accuracy_text(grading.summary(seat).accuracy) if grading.has_graded(seat) else "…"
            score = sum(grading.holes.score(hole, seat) for hole in range(len(grading.holes)))
            self.players.write_row(seat, (name, accuracy, number(score)), bold=seat == grading.seat)

    def _write_holes(self) -> None:
        grading, holes = self._grading, len(self._grading.holes)
        scores = [grading.holes.score(hole, grading.seat) for hole in range(holes)]
        for hole, score in enumerate(scores):
            review = grading.reviews.get(hole)
            cells = (*ScoreParts.of([review]).figures, accuracy_text(review.accuracy)) if review else None
            self.table.write_row(hole, (str(hole + 1), *(cells or ("", "", "", number(score), ""))))
        total = ("", "", "", number(sum(scores)), "")
        if grading.complete:
            accuracy = accuracy_text(grading.summary(grading.seat).accuracy)
            total = (*ScoreParts.of(grading.reviews.values()).figures, accuracy)
        self.table.write_row(holes, (tr("Total"), *total), bold=True)

    def _list(self, mistakes: tuple[Mistake, ...]) -> None:
        if mistakes == self._listed:
            return
        self._listed = mistakes
        self.mistakes.clear()
        for mistake in mistakes:
            heading = tr("Hole {n}, {grade}").format(n=mistake.hole + 1, grade=grade_text(mistake))
            sign = badge(mistake.grade, round(self.fontMetrics().height() * 1.15), self.devicePixelRatioF())
            item = QListWidgetItem(f"{heading}\n{principle_name(mistake.principle)}")
            item.setData(Qt.ItemDataRole.DecorationRole, sign)
            self.mistakes.addItem(item)

    def _choose_mistake(self, row: int) -> None:
        self.mistake_chosen.emit(self._listed[row])

    def _choose_hole(self, row: int) -> None:
        if row < len(self._grading.holes):
            self.hole_chosen.emit(row)
