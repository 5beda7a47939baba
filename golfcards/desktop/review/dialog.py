"""The review's window: whose play and which hole, over two pages."""

from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.review.controls import KeepArrows, MistakeButtons, Progress, plain_button
from golfcards.desktop.review.grading import Grading
from golfcards.desktop.review.moves_page import MovesPage
from golfcards.desktop.review.summary_page import SummaryPage
from golfcards.desktop.review.timeline import FinishedHoles
from golfcards.desktop.widgets.empty_state import EmptyState
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.players.coach.grades import Mistake
from golfcards.players.levels import level_name
from golfcards.records.game import Game, Player
from golfcards.rules.score_words import points_text
from golfcards.storage.settings import Settings
from golfcards.text import tr

MOVES, SUMMARY = range(2)


class ReviewDialog(QDialog):
    """It opens at a hole's deal or, given `index`, at that entry of the hole. Both count from 0."""

    # Each gives the seat, the hole and the entry of the mistake on show.
    try_again = Signal(int, int, int)
    play_on = Signal(int, int, int)

    def __init__(
        self,
        game: Game,
        hole: int,
        settings: Settings,
        parent: QWidget | None = None,
        *,
        seat: int | None = None,
        index: int = -1,
        think_here: bool = False,
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Review with the coach"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._holes = FinishedHoles(game.match)
        self.close_button = plain_button(tr("Close"))
        self.close_button.clicked.connect(self.reject)
        if not self._holes:
            column = QVBoxLayout(self)
            advice = tr("Finish a hole, and the coach will go through it with you.")
            column.addWidget(EmptyState(tr("There is nothing to review yet"), advice))
            column.addWidget(self.close_button, 0, Qt.AlignmentFlag.AlignRight)
            return
        self.grading = Grading(self._holes, self, think_here)
        self.moves = MovesPage(self.grading, game.players, game.names, settings)
        self.summary = SummaryPage(self.grading, game.names)
        self.progress, self.mistakes = Progress(self.grading), MistakeButtons()
        self.tabs, self._pages = (
            QTabBar(drawBase=False, expanding=False, usesScrollButtons=False),
            QStackedWidget(),
        )
        self.seat_box = _box(tr("Whose play to review"), list(map(_seat_text, game.players, game.names)))
        self.hole_box = _box(tr("Hole to review"), [""] * len(self._holes))
        if seat is None:
            seat = next((seat for seat, player in enumerate(game.players) if player.belongs_to_person), 0)
        self.seat_box.setCurrentIndex(seat)
        self._name_holes(seat)
        self._lay_out()
        self._connect()
        self.moves.open_move(max(0, min(hole, len(self._holes) - 1)), seat, index)
        self.moves.list.setFocus()

    def done(self, result: int) -> None:
        if self._holes:
            self.moves.pause()
            self.moves.table.clear_away()
            self.grading.stop()
        super().done(result)

    def _lay_out(self) -> None:
        for page, title in ((self.moves, tr("&Moves")), (self.summary, tr("&Summary"))):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        self.seat_box.setMinimumWidth(self.fontMetrics().height() * 4)  # it gives way under a large font
        whose = QLabel(tr("&Player:"))
        whose.setBuddy(self.seat_box)
        top = QHBoxLayout()
        top.addWidget(whose)
        top.addWidget(self.seat_box)
        top.addWidget(self.hole_box)
        top.addSpacing(self.fontMetrics().height())
        top.addWidget(self.tabs)
        top.addStretch(1)
        top.addWidget(self.progress, 2)
        bottom = QHBoxLayout()
        bottom.addWidget(self.mistakes, 1)
        bottom.addWidget(self.close_button)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self._pages, 1)
        column.addLayout(bottom)
        for first, second in pairwise((self.seat_box, self.hole_box, self.tabs)):
            self.setTabOrder(first, second)
        line, room = self.fontMetrics().height(), self.screen().availableGeometry()
        self.resize(min(line * 80, room.width() - 24), min(line * 50, room.height() - 48))

    def _connect(self) -> None:
        KeepArrows(self.tabs)
        self.tabs.currentChanged.connect(self._turn_page)
        self.seat_box.currentIndexChanged.connect(self._change_seat)
        self.hole_box.currentIndexChanged.connect(self._open_hole)
        self.moves.hole_changed.connect(self._follow_hole)
        self.grading.changed.connect(self._show_grading)
        self.mistakes.chosen.connect(self._go_to_mistake)
        self.summary.mistake_chosen.connect(self._go_to_mistake)
        self.summary.hole_chosen.connect(self._go_to_hole)
        self.summary.seat_chosen.connect(self.seat_box.setCurrentIndex)
        self.moves.verdict.try_again.clicked.connect(self._try_again)
        self.moves.verdict.play_on.clicked.connect(self._play_on)

    def _try_again(self) -> None:
        self.try_again.emit(*self._paused_at())

    def _play_on(self) -> None:
        self.play_on.emit(*self._paused_at())

    def _paused_at(self) -> tuple[int, int, int]:
        self.moves.pause()
        timeline = self.moves.timeline
        return timeline.seat, timeline.hole, timeline.steps[self.moves.row].played

    def _name_holes(self, seat: int) -> None:
        for hole in range(len(self._holes)):
            score = points_text(self._holes.score(hole, seat))
            self.hole_box.setItemText(hole, tr("Hole {n} ({points})").format(n=hole + 1, points=score))

    def _turn_page(self, page: int) -> None:
        self.moves.pause()
        self._pages.setCurrentIndex(page)
        self._show_grading()

    def _change_seat(self, seat: int) -> None:
        self._name_holes(seat)
        self.moves.change_seat(seat)

    def _open_hole(self, hole: int) -> None:
        self.moves.open_hole(hole, self.seat_box.currentIndex())

    def _follow_hole(self, hole: int) -> None:
        with QSignalBlocker(self.hole_box):
            self.hole_box.setCurrentIndex(hole)
        self.summary.table.selectRow(hole)
        self.grading.attend(self.seat_box.currentIndex(), hole)

    def _go_to_hole(self, hole: int) -> None:
        self._show_moves()
        self._open_hole(hole)

    def _go_to_mistake(self, mistake: Mistake) -> None:
        self._show_moves()
        self.moves.open_move(mistake.hole, self.seat_box.currentIndex(), mistake.index)

    def _show_moves(self) -> None:
        if self.tabs.currentIndex() != MOVES:
            self.tabs.setCurrentIndex(MOVES)
            self.moves.list.setFocus()

    def _show_grading(self) -> None:
        done, due = self.grading.progress
        if done == due and self.progress.button.hasFocus():  # else it would fall on Close
            (self.summary.table if self.tabs.currentIndex() == SUMMARY else self.moves.list).setFocus()
        self.progress.refresh()
        self.mistakes.show_grading(self.grading)
        self.moves.show_grading()
        if self.tabs.currentIndex() == SUMMARY:
            self.summary.show_grading()


def _box(name: str, items: list[str]) -> QComboBox:
    box = QComboBox(minimumContentsLength=13)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    box.addItems(items)
    return box


def _seat_text(player: Player, name: str) -> str:
    if player.belongs_to_person or not player.computer:
        return name
    return tr("{name} ({level})").format(name=name, level=level_name(player.computer))
