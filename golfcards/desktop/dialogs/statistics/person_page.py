"""One person's progress: a chart over time, and three boxes under it."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.library_views import collector_paused
from golfcards.desktop.dialogs.statistics.boxes import BestsBox, LevelsBox, MistakeBox
from golfcards.desktop.dialogs.statistics.trend import Trend
from golfcards.desktop.models.review_queue import ReviewQueue
from golfcards.desktop.widgets.portraits import portrait_of, portrait_pixmap
from golfcards.desktop.widgets.theme import Words
from golfcards.desktop.wording.stored_games import RuleNames, decimal
from golfcards.desktop.worker.client import Worker
from golfcards.storage import statistics
from golfcards.storage.people.person import Person
from golfcards.storage.player_results import PlayerResult, Results
from golfcards.storage.store import Store
from golfcards.text import plural, tr

MANY_GAMES = 2000  # with more, the window opens first and their reviews are loaded just after
_AFTER_OPENING_MS = 50
_REFRESH_MS = 700  # reviews arrive faster than anyone can read


class PersonPage(QScrollArea):
    def __init__(self, store: Store, worker: Worker) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._reviews = store.reviews
        self._people: Results = {}
        self._offered: list[Person] = []
        self._own: list[PlayerResult] = []
        self._to_review = 0
        self._reviewed: list[statistics.ReviewedGame] = []
        self.queue = ReviewQueue(store.reviews, worker, self)
        self.portrait, self.name, self.figures = QLabel(), Words(scale=1.5, bold=True), Words(style="quiet")
        self.person_box = QComboBox(minimumContentsLength=14)
        self.person_box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.person_box.setFont(self.name.font())
        self.person_box.setAccessibleName(tr("Whose progress"))
        self.trend, self.levels, self.bests, self.mistake = Trend(), LevelsBox(), BestsBox(), MistakeBox()
        self._lay_out()
        self._refresh = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._refresh.timeout.connect(self._take_reviews)
        self._first_reviews = QTimer(self, singleShot=True, interval=_AFTER_OPENING_MS)
        self._first_reviews.timeout.connect(self._start_reviews)
        self.queue.reviewed.connect(self._refresh_soon)
        self.queue.finished.connect(self._take_reviews)
        self.person_box.currentIndexChanged.connect(self._show)

    def show_people(self, people: Results, names: RuleNames) -> None:
        """It starts with whoever played last, and stays with the one chosen."""
        self._people, self._names = people, names
        box = self.person_box
        ordered = sorted(people, key=lambda key: (-people[key][-1].game.played, -len(people[key])))
        chosen = self._offered[box.currentIndex()] if self._offered else None
        self._offered = ordered
        if [each.name for each in ordered] != [box.itemText(row) for row in range(box.count())]:
            with QSignalBlocker(box):
                box.clear()
                box.addItems([each.name for each in ordered])
                box.setCurrentIndex(ordered.index(chosen) if chosen in ordered else 0)
        box.setVisible(len(ordered) > 1)  # it stands in for the name
        self.name.setVisible(len(ordered) == 1)
        self._show()

    def stop(self) -> None:
        self._first_reviews.stop()
        self.queue.stop()

    def _lay_out(self) -> None:
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.name)
        words.addWidget(self.person_box, alignment=Qt.AlignmentFlag.AlignLeft)
        words.addWidget(self.figures)
        top = QHBoxLayout()
        top.addWidget(self.portrait)
        top.addLayout(words, 1)
        boxes = QHBoxLayout()
        for box in (self.levels, self.bests, self.mistake):
            boxes.addWidget(box, 1)
        page = QWidget()
        page.setObjectName("page")
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(top)
        column.addWidget(self.trend, 1)
        column.addLayout(boxes)
        self.setWidget(page)

    def _show(self) -> None:
        key = self._offered[self.person_box.currentIndex()]
        self._own = own = self._people[key]
        self._to_review = sum(bool(result.to_review) for result in own)
        figures = statistics.totals(own)
        size = self.fontMetrics().height() * 3
        self.portrait.setPixmap(portrait_pixmap(portrait_of(key.player()), size, self.devicePixelRatioF()))
        self.name.setText(key.name)
        parts = (
            plural(figures.games, tr("{n} game"), tr("{n} games")),
            plural(figures.wins, tr("{n} win"), tr("{n} wins")),
            tr("{points} points a hole on average").format(points=decimal(figures.average_hole)),
        )
        self.figures.setText(" · ".join(parts))
        records = statistics.against_levels(own)
        self.levels.show_records(records)
        self.levels.setVisible(bool(records))
        self._bests = statistics.bests(own)
        if len(own) > MANY_GAMES and not self.isVisible():
            self.bests.show_bests(self._bests, [], self._names)
            self._first_reviews.start()
        else:
            self._start_reviews()

    @collector_paused()
    def _start_reviews(self) -> None:
        self._reviewed = statistics.reviewed_games(self._own, self._reviews)
        if len(self._reviewed) < self._to_review:
            self.queue.start(part for result in reversed(self._own) for part in reversed(result.to_review))
        else:
            self.queue.stop()
        self._show_reviewed()

    def _refresh_soon(self) -> None:
        if not self._refresh.isActive():
            self._refresh.start()

    def _take_reviews(self) -> None:
        self._refresh.stop()
        self._reviewed = statistics.reviewed_games(self._own, self._reviews)
        self._show_reviewed()

    def _show_reviewed(self) -> None:
        reviewed = self._reviewed
        waiting = self._to_review - len(reviewed) if self.queue.busy else 0
        self.trend.offer_accuracy(self._to_review > 0)
        self.mistake.setVisible(self._to_review > 0)
        self.trend.show_games(self._own, reviewed, waiting)
        self.bests.show_bests(self._bests, reviewed, self._names)
        self.mistake.show_mistakes(reviewed, self.queue.busy)
