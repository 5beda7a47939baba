"""The Tour: the map, the course that is chosen on it, and the way into a match."""

from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.library_views import CatchingUp, size_to_screen
from golfcards.desktop.models.review_queue import ReviewQueue
from golfcards.desktop.tour.course_page import CoursePage
from golfcards.desktop.tour.ending import EndingDialog
from golfcards.desktop.tour.map import TourMap
from golfcards.desktop.tour.prizes import PrizesDialog
from golfcards.desktop.widgets.announcements import muffled
from golfcards.desktop.widgets.focus_reading import skip_labels
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.widgets.person_picker import PersonPicker
from golfcards.desktop.widgets.portraits import portrait_of
from golfcards.desktop.widgets.pronouncing import pronounced
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Button, Words, apply_theme
from golfcards.desktop.wording.tour import marks_so_far, record_words
from golfcards.desktop.worker.client import Worker
from golfcards.players.coach.accuracy import Accuracy
from golfcards.storage.rival_records import RivalRecords
from golfcards.storage.store import Store
from golfcards.storage.summary import Summary
from golfcards.storage.tour.attempts import new_attempt
from golfcards.storage.tour.courses import COURSES, SEAT
from golfcards.text import tr

_SIDE = 22  # the width beside the map, in lines' heights
_LARGEST_SHARE = 0.42  # of the dialog's width


class TourDialog(QDialog):
    play = Signal(object)  # a new attempt, as a Game
    resume = Signal(Path)
    family = Signal(object)  # a course's Rules, for New Game
    setting_changed = Signal(str, object)
    sounded = Signal(str)

    @muffled()
    def __init__(self, store: Store, worker: Worker, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("The Tour"))
        self._store = store
        self._games: list[Summary] = []
        self._records = RivalRecords((), store.people)
        self.map = TourMap()
        self.picker = PersonPicker(store.people)
        self.total = Words(style="heading", scale=1.15, bold=True)
        self.total.setWordWrap(False)
        self.page: CoursePage | None = None
        self.closed_note = Words()
        self.play_button = Button(style="primary", scale=1.2)
        self.again_button = Button(tr("Start again"))
        self.family_button = Button(tr("Play these rules with my family"))
        self.prizes_button = Button()
        self.ending_button = Button(tr("See the ending"))
        self.close_button = Button(tr("Close"))
        self.catching_up = CatchingUp(store.library)
        self.grading = ReviewQueue(store.reviews, worker, self)
        size_to_screen(self, 42, 74)
        self._lay_out()
        self._connect()
        self._read_games()
        self._choose_next()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.map.take_focus()
        QTimer.singleShot(0, self, self._end_if_due)

    def done(self, result: int) -> None:
        self.catching_up.stop()
        self.grading.stop()
        super().done(result)

    def _lay_out(self) -> None:
        self._page_holder = QWidget()
        self._page_column = QVBoxLayout(self._page_holder)
        self._page_column.setContentsMargins(0, 0, 0, 0)
        self._scroll = scrolling(self._page_holder)
        starts = QHBoxLayout()
        starts.addWidget(self.play_button, 1)
        starts.addWidget(self.again_button)
        side = QWidget()
        width = int(min(self.fontMetrics().height() * _SIDE, self.width() * _LARGEST_SHARE))
        side.setFixedWidth(max(width, self.family_button.sizeHint().width()))
        column = QVBoxLayout(side)
        column.setContentsMargins(6, 0, 0, 0)
        column.addWidget(self._scroll, 1)
        column.addWidget(self.closed_note)
        column.addLayout(starts)
        column.addWidget(self.family_button)
        middle, foot = QHBoxLayout(), QHBoxLayout()
        middle.addWidget(self.map, 1)
        middle.addWidget(side)
        foot.setSpacing(12)
        for widget in (self.picker, self.total, self.prizes_button, self.ending_button):
            foot.addWidget(widget)
        foot.addStretch()
        foot.addWidget(self.close_button)
        whole = QVBoxLayout(self)
        whole.addLayout(middle, 1)
        whole.addWidget(self.catching_up)
        whole.addLayout(foot)
        order = [*self.map.buttons.values(), self._scroll, self.play_button, self.again_button]
        order += [self.family_button, self.picker, self.prizes_button, self.ending_button, self.close_button]
        for at in range(1, len(order)):
            self.setTabOrder(order[at - 1], order[at])
        for button in self.findChildren(Button):
            button.setAutoDefault(False)
        self.play_button.setDefault(True)

    def _connect(self) -> None:
        self.map.chosen.connect(self._show_course)
        self.map.opened.connect(self.play_button.click)
        self.picker.changed.connect(self._choose_next)
        self.picker.changed.connect(self._end_if_due)
        self.catching_up.changed.connect(self._catch_up)
        self.grading.reviewed.connect(self._catch_up)
        self.play_button.clicked.connect(self._play)
        self.again_button.clicked.connect(self._start)
        self.family_button.clicked.connect(self._play_with_family)
        self.prizes_button.clicked.connect(self._show_prizes)
        self.ending_button.clicked.connect(self._show_ending)
        self.close_button.clicked.connect(self.reject)

    def _read_games(self) -> None:
        """They bring any marks that are not kept yet: after a quit in mid-grading, or from copied games."""
        store = self._store
        self._games = [*store.library.known(over=True), *store.library.known(over=False)]
        self._records = RivalRecords(self._games, store.people)
        store.tour.record(self._games)
        for game in store.tour.worth_grading(self._games):
            if review := store.reviews.get(game, SEAT):
                store.tour.grade(game, Accuracy(review.marks, review.holes).percent)
        if not self.grading.busy:
            self.grading.start((game, SEAT) for game in store.tour.worth_grading(self._games))

    def _catch_up(self) -> None:
        self._read_games()
        self._show_progress()

    def _choose_next(self) -> None:
        progress = self._store.tour.progress(self._store.people.current)
        with_marks_left = min(COURSES.values(), key=lambda course: len(progress.marks(course)))
        self.map.choose(progress.next_course or with_marks_left)
        self._show_progress()

    def _show_progress(self) -> None:
        person = self._store.people.current
        progress = self._store.tour.progress(person)
        self.map.show_progress(progress, portrait_of(person.player()))
        self.total.setText(marks_so_far(progress))
        prize = progress.next_prize
        words = tr("Prizes (next at {n} marks)").format(n=prize.marks) if prize else tr("Prizes")
        self.prizes_button.set_words(words)
        self.ending_button.setVisible(progress.next_course is None)
        self._show_course()

    def _show_course(self) -> None:
        course, person = self.map.course, self._store.people.current
        progress = self._store.tour.progress(person)
        records = {rival: record_words(self._records.of(person, rival)) for rival in course.rivals}
        if self.page:
            self.page.hide()
            self.page.deleteLater()
        self.page = CoursePage(course, progress, records)
        self._page_column.addWidget(self.page)
        self._scroll.setAccessibleName(self.page.title.text())
        skip_labels(self.page)
        is_open, is_waiting = progress.is_open(course), self._unfinished() is not None
        words = tr("Play it again") if progress.marks(course) else tr("Play this course")
        self.play_button.set_words(tr("Carry on") if is_waiting else words)
        self.play_button.setEnabled(is_open)
        self.play_button.setVisible(is_open)
        self.again_button.setVisible(is_open and is_waiting)
        self.closed_note.setText(tr("Finish course {n} to open this one.").format(n=course.number - 1))
        self.closed_note.setVisible(not is_open)
        goals = [] if progress.total else [line.words.accessibleName() for line in self.page.marks.values()]
        enter = tr("{key}: {use}").format(key="Enter", use=self.play_button.text())
        keys = enter if is_open else self.closed_note.text(), self.map.accessibleDescription()
        self.map.buttons[course.key].setAccessibleDescription(pronounced(self.page.spoken, *goals, *keys))

    def _unfinished(self) -> Summary | None:
        return self._store.tour.unfinished(self._games, self._store.people.current, self.map.course)

    def _play(self) -> None:
        if game := self._unfinished():
            self.accept()
            self.resume.emit(game.path)
        else:
            self._start()

    def _start(self) -> None:
        people = self._store.people
        people.choose(people.current)
        self.accept()
        self.play.emit(new_attempt(self.map.course, people.current.player()))

    def _play_with_family(self) -> None:
        self.accept()
        self.family.emit(self.map.course.rules)

    def _show_prizes(self) -> None:
        dialog = PrizesDialog(self._store, self)
        dialog.setting_changed.connect(self.setting_changed)
        dialog.finished.connect(self.picker.refresh)
        dialog.finished.connect(self._show_progress)
        show_modal(dialog)

    def _end_if_due(self) -> None:
        progress = self._store.tour.progress(self._store.people.current)
        if progress.next_course is None and not progress.saw_ending:
            self._show_ending()

    def _show_ending(self) -> None:
        store, person = self._store, self._store.people.current
        store.tour.note_ending_seen(person)
        show_modal(EndingDialog(person, store.tour.progress(person), store.settings.animation != "off", self))
        self.sounded.emit("win")
