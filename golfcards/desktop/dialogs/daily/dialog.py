"""The dialog of today's round, and of any day before it."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.daily.calendar import Calendar
from golfcards.desktop.dialogs.daily.card import RoundCard
from golfcards.desktop.dialogs.library_views import FIRST_SLICE, collector_paused, size_to_screen
from golfcards.desktop.dialogs.medal import AwardBanner
from golfcards.desktop.models.round_finder import RoundFinder
from golfcards.desktop.models.round_work import RoundWork
from golfcards.desktop.system.today import Today
from golfcards.desktop.widgets.announcements import announce, muffled
from golfcards.desktop.widgets.focus_reading import skip_labels
from golfcards.desktop.widgets.person_picker import PersonPicker
from golfcards.desktop.widgets.portraits import portrait_of, portrait_pixmap
from golfcards.desktop.widgets.pronouncing import pronounced
from golfcards.desktop.widgets.theme import Button, Words, apply_theme, restyle
from golfcards.desktop.wording.daily import day_text, next_award, result_name, shared_result, streak_text
from golfcards.desktop.wording.results import listed
from golfcards.desktop.worker.client import Worker
from golfcards.players.levels import level_name
from golfcards.records.game import Game
from golfcards.storage.daily import schedule
from golfcards.storage.daily.log import round_day
from golfcards.storage.daily.result import RoundResult, award_shown
from golfcards.storage.people.person import Person
from golfcards.storage.store import Store
from golfcards.storage.summary import Summary
from golfcards.text import number, sentences, tr


class DailyDialog(QDialog):
    """It closes before it emits `play` or `resume`, and stays open for `watch`."""

    play = Signal(object)  # a new Game
    resume = Signal(object)  # the Path of an unfinished attempt
    watch = Signal(object, object)  # the Expert's Game, and the Path of the person's own if it is still there

    @muffled()
    @collector_paused()
    def __init__(
        self, store: Store, worker: Worker, parent: QWidget | None = None, day: str | None = None
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Today's round"))
        self._store, self._log, self._worker = store, store.daily, worker
        surveyed = store.library.survey()
        self.clock, self.finder = Today(self), RoundFinder(store, self, surveyed=surveyed)
        self._work = RoundWork(store, worker, self)
        self._expert_game: Game | None = None
        self._lines: tuple[str, ...] = ()
        self._unfinished = [game for game in store.library.unfinished(surveyed) if game.daily]
        self.finder.work(FIRST_SLICE)

        self.date_words, self.name = Words(style="heading", bold=True), Words(scale=1.7, bold=True)
        self.introduction = Words(scale=1.1)
        self._opponents = [(QLabel(), Words(style="quiet")) for _ in schedule.LEVELS]
        self.banner, self.card, self.status = AwardBanner(), RoundCard(), Words(style="quiet")
        self.person_picker = PersonPicker(store.people)
        self.streak, self.longest = Words(scale=1.25, bold=True), Words(style="quiet")
        self.calendar = Calendar(self._log, self._person, self._today)
        self.play_button, self.watch_button = Button(), Button(tr("Watch the Expert"))
        self.copy_button, self.close_button = Button(tr("Copy result")), Button(tr("Close"))
        self._lay_out()
        self.calendar.days.choose(schedule.day_of(day) or self._today)
        self._connect()
        self._day_chosen()
        self._look_again()
        skip_labels(self)
        (self.copy_button if self._result else self.play_button).setFocus()

    @property
    def day(self) -> date:
        return self.calendar.days.day

    def done(self, result: int) -> None:
        self._worker.forget(self)
        super().done(result)

    @property
    def _today(self) -> date:
        return max(self.clock.date, schedule.FIRST_DAY)

    @property
    def _person(self) -> Person:
        return self._store.people.current

    @property
    def _result(self) -> RoundResult | None:
        return self._log.result(self.day, self._person)

    @property
    def _attempt(self) -> Summary | None:
        """The person's latest unfinished try."""
        tries = (game for game in self._unfinished if round_day(game) == self.day)
        return next((each for each in tries if self._store.people.in_game(each)[0] == self._person), None)

    def _lay_out(self) -> None:
        line = self.fontMetrics().height()
        opponents = QHBoxLayout()
        for portrait, words in self._opponents:
            words.setWordWrap(False)
            opponents.addWidget(portrait)
            opponents.addWidget(words)
            opponents.addSpacing(line)
        opponents.addStretch()
        left = QVBoxLayout()
        left.setSpacing(line // 2)
        for widget in (self.date_words, self.name, self.banner, self.introduction):
            left.addWidget(widget)
        left.addLayout(opponents)
        left.addWidget(self.card, 1)
        left.addWidget(self.status)
        right = QVBoxLayout()
        for each in (self.person_picker, self.streak, self.longest):
            right.addWidget(each)
        right.addWidget(self.calendar, 1)
        right.addWidget(Words(tr("Pick any earlier day to play it. It counts too."), "quiet", 0.9))
        page = QWidget()
        page.setObjectName("page")
        columns = QHBoxLayout(page)
        columns.setContentsMargins(line // 2, line // 2, line // 2, 0)
        columns.addLayout(left, 5)
        columns.addSpacing(line)
        columns.addLayout(right, 3)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(page)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        buttons = QHBoxLayout()
        for button in (self.copy_button, self.watch_button, self.play_button):
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.close_button)
        layout = QVBoxLayout(self)
        layout.addWidget(scroller, 1)
        layout.addLayout(buttons)
        self.close_button.setAutoDefault(False)  # or Enter on the card would close the dialog
        size_to_screen(self, lines=31, across=62)

    def _connect(self) -> None:
        self.play_button.clicked.connect(self._play)
        self.watch_button.clicked.connect(self._watch)
        self.copy_button.clicked.connect(self._copy)
        self.close_button.clicked.connect(self.reject)
        self.calendar.days.chosen.connect(self._day_chosen)
        self.calendar.days.opened.connect(self.play_button.setFocus)
        self.person_picker.changed.connect(self._look_again)
        self.finder.found.connect(self._look_again)
        self.clock.changed.connect(self._follow_the_clock)
        self._work.done.connect(self._show)

    def _follow_the_clock(self) -> None:
        """Someone who was about to play today's round still is."""
        was_waiting = self.day == self.calendar.days.month.today and not (self._result or self._attempt)
        self._look_again()
        if was_waiting:
            self.calendar.days.choose(self._today)

    def _look_again(self) -> None:
        self._work.give_awards(self._person)
        self._day_chosen()

    def _day_chosen(self) -> None:
        day = self.day
        wants_game = self._result and not self._log.expert_game(day)
        if (day <= self._today and not self._log.par(day)) or wants_game:
            self._work.set_par(day)
        self._show()

    def _show(self) -> None:
        day, game, result, attempt = self.day, schedule.game_on(self.day), self._result, self._attempt
        par = self._log.par(day)
        self._expert_game = self._log.expert_game(day) if result else None
        self.calendar.days.month.show_rounds(self._person, self._today)
        when = day_text(day)
        self.date_words.setText(tr("Today, {date}").format(date=when) if day == self._today else when)
        self.name.setText(tr(game.name))
        self.introduction.setText("\n".join(map(tr, game.introduction)))
        self.introduction.setVisible(result is None)
        self.banner.setVisible(result is not None)
        if result:
            self.banner.show_award(
                award_shown(result, par), result_name(result, par), self._about_the_award(result)
            )
        scores = result.scores if result else attempt.round_scores if attempt else ()
        self.card.show_round(scores, par or (), result.grade if result else None)
        self.status.setText(self._status())
        self._show_streak()
        self._show_buttons(result, attempt)
        par_words = tr("Par, the Expert's score, is {par}.").format(par=number(sum(par))) if par else ""
        if result and par:
            words = tr("You scored {score} in the round. Par, the Expert's score, is {par}.")
            par_words = words.format(score=number(sum(result.scores)), par=number(sum(par)))
        shown = (self.banner.words,) if result else (self.introduction,)
        said = (self.calendar.words, self.name.text(), *(each.text() for each in shown))
        self._speak(*said, self._show_opponents(), par_words, "" if result else self.status.text())

    def _speak(self, *lines: str) -> None:
        """All of it at the button that has the focus first, and from then on what has changed."""
        if self.isVisible():
            announce(self, "\n".join(line for line in lines if line not in self._lines))
        self._lines = lines
        with muffled():
            for button in (self.copy_button, self.play_button):
                button.setAccessibleDescription(pronounced(*lines) * (button.objectName() == "primary"))

    def _show_opponents(self) -> str:
        """Returns who they are, as a sentence."""
        size = self.fontMetrics().height() * 5 // 2
        for (portrait, words), player in zip(self._opponents, schedule.opponents(self.day), strict=True):
            portrait.setPixmap(portrait_pixmap(portrait_of(player), size, self.devicePixelRatioF()))
            words.setText(
                tr("{name} ({level})").format(name=player.name, level=level_name(player.computer or ""))
            )
            words.setAccessibleName(tr("Opponent: {name}").format(name=words.text()))
            portrait.setAccessibleName(tr("Picture of {name}").format(name=player.name))
        return tr("You play against {names}.").format(
            names=listed([words.text() for _, words in self._opponents])
        )

    def _show_streak(self) -> None:
        streak, longest = self._log.streak(self._today, self._person), self._log.longest_streak(self._person)
        self.streak.setText(streak_text(streak) if streak else tr("A new round every day"))
        self.longest.setText(tr("Your longest run is {n} days.").format(n=longest))
        self.longest.setVisible(longest > max(streak, 1))

    def _show_buttons(self, result: RoundResult | None, attempt: Summary | None) -> None:
        if attempt:
            self.play_button.set_words(tr("Carry on playing"))
        elif result:
            self.play_button.set_words(tr("Play it again"))
        else:
            is_today = self.day == self._today
            self.play_button.set_words(tr("Play today's round") if is_today else tr("Play this round"))
        self.play_button.setEnabled(self.day <= self._today or bool(result or attempt))
        restyle(self.play_button, "" if result else "primary")
        restyle(self.copy_button, "primary")
        self.copy_button.setVisible(result is not None)
        self.watch_button.setVisible(result is not None)  # the Expert's play would give the cards away
        self.watch_button.setEnabled(self._expert_game is not None)

    def _about_the_award(self, result: RoundResult) -> str:
        helped = tr("You had help, such as a hint. The round still counts.") if result.helped else ""
        if result.grade:
            return sentences(next_award(result.grade.award), helped)
        return tr("The coach is going over the round…") if self._work.is_grading(result.file_name) else helped

    def _status(self) -> str:
        if self._result is None and self.day > self._today:
            return tr("This day has not come yet.")
        if self._result is None:
            return sentences(
                tr("Three holes, dealt the same on every computer. Your first finished try counts."),
                tr("The medal is for how well you play, whatever cards you get."),
                tr("Hints are allowed, but the result then says “with help”."),
            )
        if self._expert_game:
            return ""
        if self._work.is_setting_par:
            return tr("The Expert is playing the round…")
        return tr("The Expert's play of this day was not kept.")

    def _play(self) -> None:
        day, attempt = self.day, self._attempt
        self.accept()
        if attempt:
            self.resume.emit(attempt.path)
        else:
            self.play.emit(schedule.new_round(day, replace(self._person.player(), start=0)))

    def _watch(self) -> None:
        if result := self._result:
            self.watch.emit(self._expert_game, self._store.library.find(result.file_name))

    def _copy(self) -> None:
        if result := self._result:
            streak = self._log.streak(self._today, self._person) if self.day == self._today else 0
            QGuiApplication.clipboard().setText(
                shared_result(self.day, result, self._log.par(self.day), streak)
            )
            self.status.setText(tr("Copied. Paste it into a message: it gives no card away."))
            announce(self, self.status.text())
