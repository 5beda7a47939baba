"""How the match went for one seat: its score split into luck and decisions, and its costliest mistakes."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from golfcards.desktop.review.badges import badge
from golfcards.desktop.review.chart import TotalChart
from golfcards.desktop.review.grading import Grading, Mistake
from golfcards.desktop.review.holes_table import HolesTable
from golfcards.desktop.review.split import Split
from golfcards.desktop.review.verdict import grade_text, move_name
from golfcards.desktop.widgets.theme import Words
from golfcards.text import tr

_MISTAKES_LISTED = 10


class LuckPage(QWidget):
    hole_chosen = Signal(int)
    mistake_chosen = Signal(object)

    def __init__(self, grading: Grading, names: tuple[str, ...]) -> None:
        super().__init__()
        self._grading, self._names = grading, names
        self._listed: list[Mistake] = []
        self.sentence = Words(scale=1.15, bold=True)
        self.chart = TotalChart()
        self.mistakes = QListWidget()
        self.mistakes.setWordWrap(True)
        self.mistakes.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.mistakes.setSpacing(2)
        self.mistakes.setAccessibleName(tr("Costliest mistakes"))
        self.mistakes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.mistakes.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.table = HolesTable(grading)
        self._lay_out()
        for signal in (self.mistakes.clicked, self.mistakes.activated):
            signal.connect(self._choose_mistake)
        for signal in (self.table.clicked, self.table.activated):
            signal.connect(self._choose_hole)

    def show_grading(self) -> None:
        grading, name = self._grading, self._names[self._grading.seat]
        split = Split.of(grading.reviews.values()) if grading.reviews else None
        if split is None:
            words = tr("The coach is thinking…") if grading.busy else tr("No hole is graded yet.")
        elif grading.complete:
            words = split.sentence(name)
        else:
            words = tr("In the holes graded so far: {summary}").format(summary=split.sentence(name))
        self.sentence.setText(words)
        self.chart.show_split(split)
        self.table.holes.refresh(name)
        self._list(grading.costliest(_MISTAKES_LISTED))

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        left.addWidget(self.chart)
        left.addWidget(Words(tr("Costliest mistakes: click one to see it")))
        left.addWidget(self.mistakes, 1)
        key = tr(
            "Lower is better, so an arrow to the left saved points. Expected is what an expert would make of "
            "the deal; luck is the cards that came and what the others did."
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, self.fontMetrics().height() // 3, 0, 0)
        grid.addWidget(self.sentence, 0, 0, 1, 2)
        grid.addWidget(Words(key), 1, 0, 1, 2)
        grid.addWidget(QLabel(tr("In total")), 2, 0)
        grid.addWidget(QLabel(tr("Hole by hole: click one to step through it")), 2, 1)
        grid.addLayout(left, 3, 0)
        grid.addWidget(self.table, 3, 1)
        grid.setRowStretch(3, 1)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)

    def _list(self, mistakes: list[Mistake]) -> None:
        if mistakes == self._listed:
            return
        self._listed = mistakes
        self.mistakes.clear()
        holes, seat = self._grading.holes, self._grading.seat
        timelines = {hole: holes.timeline(hole, seat) for hole in {each.hole for each in mistakes}}
        for hole, decision in mistakes:
            view = timelines[hole].view(timelines[hole].decisions[decision.index])
            heading = tr("Hole {n}, {grade}").format(n=hole + 1, grade=grade_text(decision))
            moves = tr("Played: {played}. Best: {best}.").format(
                played=move_name(decision.move, view), best=move_name(decision.advice[0].move, view)
            )
            sign = badge(decision.grade, round(self.fontMetrics().height() * 1.15), self.devicePixelRatioF())
            item = QListWidgetItem(f"{heading}\n{moves}")
            item.setData(Qt.ItemDataRole.DecorationRole, sign)
            self.mistakes.addItem(item)

    def _choose_mistake(self, index: QModelIndex) -> None:
        self.mistake_chosen.emit(self._listed[index.row()])

    def _choose_hole(self, index: QModelIndex) -> None:
        self.hole_chosen.emit(index.row())
