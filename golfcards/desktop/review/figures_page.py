"""The match in figures: everyone's accuracy, and one player's luck and decisions, hole by hole."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHeaderView, QVBoxLayout, QWidget

from golfcards.desktop.review.figures_table import FiguresTable
from golfcards.desktop.review.grading import Grading
from golfcards.desktop.widgets.theme import Words
from golfcards.desktop.wording.advice import ScoreParts, accuracy_text, part_names
from golfcards.players.coach.principles import principle_lesson, principle_name
from golfcards.text import number, sentences, tr


class FiguresPage(QWidget):
    """Scores here are what the cards came to: whatever is written by hand is neither luck nor skill."""

    player_chosen = Signal(int)
    hole_chosen = Signal(int)

    def __init__(self, grading: Grading) -> None:
        super().__init__()
        self._grading, self._names = grading, grading.holes.names
        self.sentence, self.lesson = Words(scale=1.15, bold=True), Words()
        self.players = FiguresTable(
            tr("Each player's accuracy"), (tr("Player"), tr("Accuracy")), len(self._names)
        )
        self.table = FiguresTable(
            tr("Luck and decisions, hole by hole"),
            (tr("Hole"), *part_names(), tr("Accuracy")),
            len(grading.holes) + 1,
        )
        self._lay_out()
        self.players.opener.opened.connect(self.player_chosen)
        self.table.opener.opened.connect(self._choose_hole)

    def show_grading(self) -> None:
        grading, name = self._grading, self._names[self._grading.player]
        summary, parts = grading.summary(grading.player), ScoreParts.of(grading.reviews.values())
        if not grading.reviews:
            words = tr("The coach is thinking…") if grading.busy else tr("No hole is graded yet.")
        elif grading.complete:
            words = parts.sentence(name)
        else:
            words = tr("In the holes graded so far: {summary}").format(summary=parts.sentence(name))
        self.sentence.setText(words)
        lesson = ""
        for principle, _ in summary.by_principle.most_common(1):
            tip = tr("Most worth working on: {principle}.").format(principle=principle_name(principle))
            lesson = sentences(tip, principle_lesson(principle))
        self.lesson.setText(lesson)
        self._write_players()
        self._write_holes()

    def _lay_out(self) -> None:
        self.players.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        key = tr(
            "Expected + luck + decisions = score, and lower is better. Expected is what an expert would make "
            "of the deal. Decisions count any help given to the others too, and luck is whatever is left. "
            "Accuracy is 100 when every move is as good as the coach's."
        )
        results = (hole.game.match.results[hole.at] for hole in self._grading.holes.all)
        by_hand = any(each.is_written or each.by_hand for each in results)
        left_out = tr("Scores that were written or changed by hand are left out.") if by_hand else ""
        right = QVBoxLayout()
        right.addWidget(self.table, 1)
        right.addWidget(Words(sentences(key, left_out), "quiet", scale=0.9))
        grid, line = QGridLayout(self), self.fontMetrics().height()
        grid.setContentsMargins(0, line // 3, 0, 0)
        grid.setSpacing(line * 2 // 3)
        grid.addWidget(self.sentence, 0, 0, 1, 2)
        grid.addWidget(self.lesson, 1, 0, 1, 2)
        grid.addWidget(self.players, 2, 0)
        grid.addLayout(right, 2, 1)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 3)

    def _write_players(self) -> None:
        grading = self._grading
        for player, name in enumerate(self._names):
            accuracy = accuracy_text(grading.summary(player).accuracy) if grading.has_graded(player) else "…"
            self.players.write_row(player, (name, accuracy), bold=player == grading.player)

    def _write_holes(self) -> None:
        grading, holes = self._grading, self._grading.holes
        scores = {hole: holes.score(hole, grading.player) for hole in holes.played_by(grading.player)}
        for hole in range(len(holes)):
            self.table.setRowHidden(hole, hole not in scores)
        for hole, score in scores.items():
            review = grading.reviews.get(hole)
            cells = (*ScoreParts.of([review]).figures, accuracy_text(review.accuracy)) if review else None
            self.table.write_row(hole, (str(hole + 1), *(cells or ("", "", "", number(score), ""))))
        total = ("", "", "", number(sum(scores.values())), "")
        if grading.complete:
            accuracy = accuracy_text(grading.summary(grading.player).accuracy)
            total = (*ScoreParts.of(grading.reviews.values()).figures, accuracy)
        self.table.write_row(len(holes), (tr("Total"), *total), bold=True)
        self.table.setRowHidden(len(holes), len(scores) == 1)

    def _choose_hole(self, row: int) -> None:
        if row < len(self._grading.holes):
            self.hole_chosen.emit(row)
