"""The review's window: whose play, over three pages."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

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

from golfcards.desktop.review.controls import KeepArrows, Progress, plain_button
from golfcards.desktop.review.figures_page import FiguresPage
from golfcards.desktop.review.finished_holes import FinishedHoles
from golfcards.desktop.review.grading import Answers, Findings, Grading
from golfcards.desktop.review.moves_page import MovesPage
from golfcards.desktop.review.story_page import StoryPage
from golfcards.desktop.widgets.announcements import muffled
from golfcards.desktop.widgets.empty_state import EmptyState
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.players.coach.exercise import Choice
from golfcards.players.coach.grades import HoleReview
from golfcards.players.levels import level_name
from golfcards.records.game import Game, Player
from golfcards.rules.score_words import points_text
from golfcards.storage.practice_log import LEAST_COST
from golfcards.storage.settings import Settings
from golfcards.text import tr

STORY, MOVES, FIGURES = range(3)


class Bookmark(NamedTuple):
    """Where a review was left, and what had been graded in it."""

    page: int
    player: int
    hole: int
    entry: int
    reviews: list[dict[int, HoleReview]]  # by player and hole


class ReviewDialog(QDialog):
    """It opens on the story, with `hole` ready behind it; or, given `index`, at that entry of the hole.

    `learners` are the players whose mistakes a round of practice can serve. Guesses are added to `answers`.
    """

    # Each gives a move: the record that holds it, and the seat, the hole and the entry there.
    guess_asked = Signal(object, int, int, int)
    play_on = Signal(object, int, int, int, object, object)  # and a `Bookmark`, and a `Choice` to make there
    practice_asked = Signal(int)  # for a player

    @muffled()
    def __init__(
        self,
        holes: FinishedHoles,
        hole: int,
        settings: Settings,
        parent: QWidget | None = None,
        *,
        player: int | None = None,
        index: int = -1,
        learners: Collection[int] = (),
        bookmark: Bookmark | None = None,
        answers: Answers | None = None,
        think_here: bool = False,
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Review with the coach"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._holes, self._learners = holes, learners
        self._players = [each for each in range(len(holes.players)) if holes.played_by(each)]
        self._guessing = (0, 0)
        self.close_button = plain_button(tr("Close"))
        self.close_button.clicked.connect(self.reject)
        if not self._players:
            column = QVBoxLayout(self)
            advice = tr("Finish a hole on this table, and the coach will go through it with you.")
            column.addWidget(EmptyState(tr("There is nothing to review yet"), advice))
            column.addWidget(self.close_button, 0, Qt.AlignmentFlag.AlignRight)
            return
        reviews = bookmark.reviews if bookmark else [{} for _ in holes.players]
        self.grading = Grading(holes, self, think_here, Findings(reviews, {} if answers is None else answers))
        self.practise_button = plain_button(tr("Practise your mistakes"))
        self.story, self.moves = StoryPage(self.grading, settings), MovesPage(self.grading, settings)
        self.figures, self.progress = FiguresPage(self.grading), Progress(self.grading)
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._pages = QStackedWidget()
        self.player_box, self.hole_box = _box(tr("Whose play to review")), _box(tr("Hole to review"))
        for each in self._players:
            self.player_box.addItem(_player_text(holes.players[each], holes.names[each]), each)
        if player not in self._players:
            people = (each for each in self._players if holes.players[each].belongs_to_person)
            player = next(people, self._players[0])
        self.player_box.setCurrentIndex(self.player_box.findData(player))
        self._name_holes()
        self._lay_out()
        self._connect()
        self.moves.open_move(hole, self._player, index)
        self.tabs.setCurrentIndex(bookmark.page if bookmark else STORY if index < 0 else MOVES)
        self._turn_page(self.tabs.currentIndex())
        self._focus_page()

    def show_guess(self, found: bool) -> None:
        """The answer to the moment last asked about has been found, or shown."""
        self.grading.reveal(*self._guessing, found)
        self._focus_page()

    def play_on_from_guess(self, choice: Choice) -> None:
        self._play_on(*self._guessing, choice)

    def done(self, result: int) -> None:
        if self._players:
            self.moves.pause()
            self.moves.table.clear_away()
            self.grading.stop()
        super().done(result)

    @property
    def _player(self) -> int:
        return self._players[self.player_box.currentIndex()]

    def _lay_out(self) -> None:
        self.tabs.setAccessibleName(tr("Pages of the review"))
        titles = tr("&Story"), tr("Every &move"), tr("&Luck and skill")
        for page, title in zip((self.story, self.moves, self.figures), titles, strict=True):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        whose = QLabel(tr("&Player:"))
        whose.setBuddy(self.player_box)
        top = QHBoxLayout()
        top.addWidget(self.tabs)
        top.addStretch(1)
        for widget in (self.hole_box, whose, self.player_box):
            top.addWidget(widget)
        bottom = QHBoxLayout()
        bottom.addWidget(self.progress, 1)
        bottom.addStretch(1)
        bottom.addWidget(self.practise_button)
        bottom.addWidget(self.close_button)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self._pages, 1)
        column.addLayout(bottom)
        for first, second in pairwise((self.tabs, self.hole_box, self.player_box)):
            self.setTabOrder(first, second)
        line, room = self.fontMetrics().height(), self.screen().availableGeometry()
        self.resize(min(line * 80, room.width() - 24), min(line * 50, room.height() - 48))

    def _connect(self) -> None:
        KeepArrows(self.tabs)
        self.tabs.currentChanged.connect(self._turn_page)
        self.player_box.currentIndexChanged.connect(self._change_player)
        self.hole_box.currentIndexChanged.connect(self._open_hole)
        self.moves.hole_changed.connect(self._follow_hole)
        self.grading.changed.connect(self._show_grading)
        self.story.guess_asked.connect(self._ask_for_guess)
        self.story.move_chosen.connect(self._go_to_move)
        self.figures.hole_chosen.connect(self._go_to_move)
        self.figures.player_chosen.connect(self._choose_player)
        verdict = self.moves.verdict
        verdict.guess.clicked.connect(lambda: self._ask_for_guess(*self._paused_at()))
        verdict.reveal.clicked.connect(lambda: self.grading.reveal(*self._paused_at()))
        verdict.play_on.clicked.connect(lambda: self._play_on(*self._paused_at()))
        self.practise_button.clicked.connect(lambda: self.practice_asked.emit(self._player))

    def _play_on(self, hole: int, index: int, choice: Choice = ()) -> None:
        bookmark = Bookmark(
            self.tabs.currentIndex(), self._player, hole, index, self.grading.findings.reviews
        )
        self.play_on.emit(*self._recorded(hole, index), bookmark, choice)

    def _ask_for_guess(self, hole: int, index: int) -> None:
        self._guessing = hole, index
        self.guess_asked.emit(*self._recorded(hole, index))

    def _recorded(self, hole: int, index: int) -> tuple[Game, int, int, int]:
        recorded = self._holes[hole]
        return recorded.game, recorded.seat(self._player), recorded.at, index

    def _paused_at(self) -> tuple[int, int]:
        self.moves.pause()
        return self.moves.hole, self.moves.timeline.steps[self.moves.row].played

    def _name_holes(self) -> None:
        with QSignalBlocker(self.hole_box):
            self.hole_box.clear()
            for hole in self._holes.played_by(self._player):
                score = points_text(self._holes.score(hole, self._player))
                self.hole_box.addItem(tr("Hole {n} ({points})").format(n=hole + 1, points=score), hole)

    def _turn_page(self, page: int) -> None:
        self.moves.pause()
        self._pages.setCurrentIndex(page)
        self.hole_box.setVisible(page == MOVES)
        self._show_grading()

    def _choose_player(self, player: int) -> None:
        if player in self._players:
            self.player_box.setCurrentIndex(self._players.index(player))

    def _change_player(self) -> None:
        self._name_holes()
        self.moves.change_player(self._player)

    def _open_hole(self) -> None:
        self.moves.open_move(self.hole_box.currentData(), self._player)

    def _follow_hole(self, hole: int) -> None:
        with QSignalBlocker(self.hole_box):
            self.hole_box.setCurrentIndex(self.hole_box.findData(hole))
        self.grading.attend(self._player, hole)

    def _go_to_move(self, hole: int, index: int = -1) -> None:
        self.tabs.setCurrentIndex(MOVES)
        self.moves.open_move(hole, self._player, index)
        self._focus_page()

    def _focus_page(self) -> None:
        if self.tabs.currentIndex() == STORY:
            self.story.take_focus()
        else:
            (self.moves.list if self.tabs.currentIndex() == MOVES else self.figures.table).setFocus()

    def _show_grading(self) -> None:
        done, due = self.grading.progress
        is_waiting = not self.grading.complete if self.tabs.currentIndex() == STORY else done < due
        if not is_waiting and self.progress.button.hasFocus():  # else it would fall on Close
            self._focus_page()
        self.progress.refresh(is_waiting)
        self.practise_button.setVisible(self._has_mistakes_to_practise())
        (self.story, self.moves, self.figures)[self.tabs.currentIndex()].show_grading()

    def _has_mistakes_to_practise(self) -> bool:
        grading = self.grading
        if not (grading.complete and grading.player in self._learners):
            return False
        return any(each.whole_cost >= LEAST_COST for each in grading.summary(grading.player).to_try_again)


def _box(name: str) -> QComboBox:
    box = QComboBox(minimumContentsLength=13)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumWidth(box.fontMetrics().height() * 4)  # it gives way under a large font
    box.setAccessibleName(name)
    return box


def _player_text(player: Player, name: str) -> str:
    if player.belongs_to_person or not player.computer or name == level_name(player.computer):
        return name
    return tr("{name} ({level})").format(name=name, level=level_name(player.computer))
