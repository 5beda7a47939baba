"""The dialog of today's round, and of any day before it."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget
from shiboken6 import isValid

from golfcards.desktop.dialogs.daily.calendar import Calendar, from_qt, to_qt
from golfcards.desktop.dialogs.daily.card import RoundCard
from golfcards.desktop.dialogs.library_views import size_to_screen
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.portraits import portrait_of, portrait_pixmap
from golfcards.desktop.widgets.theme import Button, Words, apply_theme, restyle
from golfcards.desktop.wording.daily import result_line, round_sentence
from golfcards.desktop.worker.client import Request, Worker
from golfcards.desktop.worker.progress_jobs import play_out
from golfcards.players.levels import level_name
from golfcards.records.game import Game, Player
from golfcards.storage.daily import schedule
from golfcards.storage.daily.log import round_day
from golfcards.storage.store import Store
from golfcards.text import plural, sentences, tr

_PAR_SECONDS = 60


def current_date() -> date:
    return date.today()


class DailyDialog(QDialog):
    """It closes before it emits `play` or `resume`, and stays open for `watch`."""

    play = Signal(object)  # a new Game
    resume = Signal(object)  # the Path of an unfinished attempt
    watch = Signal(object)  # the Expert's Game

    def __init__(
        self, store: Store, worker: Worker, parent: QWidget | None = None, day: str | None = None
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Today's round"))
        self._store, self._log, self._worker = store, store.daily, worker
        self._today = max(current_date(), schedule.FIRST_DAY)
        self._asked: Request | None = None
        self._expert_game: Game | None = None
        oldest_first = reversed(store.library.unfinished())
        self._unfinished = {round_day(game): game for game in oldest_first if game.daily}
        self._log.record(store.library.known(over=True))  # any that a lost `daily.json` held

        self.date_words, self.name = Words(style="heading", bold=True), Words(scale=1.7, bold=True)
        self.introduction = Words(scale=1.1)
        self._opponents = [(QLabel(), Words(style="quiet")) for _ in schedule.LEVELS]
        self.card, self.status = RoundCard(), Words(style="quiet")
        self.streak, self.longest = Words(scale=1.25, bold=True), Words(style="quiet")
        self.calendar = Calendar(self._log, self._today)
        self.play_button, self.watch_button = Button(), Button(tr("Watch the Expert"))
        self.copy_button, self.close_button = Button(tr("Copy result")), Button(tr("Close"))
        self._lay_out()

        self.play_button.clicked.connect(self._play)
        self.watch_button.clicked.connect(lambda: self.watch.emit(self._expert_game))
        self.copy_button.clicked.connect(self._copy)
        self.close_button.clicked.connect(self.reject)
        month = self.calendar.month
        month.setSelectedDate(to_qt(schedule.day_of(day) or self._today))
        month.selectionChanged.connect(self._day_chosen)
        month.activated.connect(self.play_button.setFocus)
        self._show_streak()
        self._day_chosen()
        (self.close_button if self._log.result(self.day) else self.play_button).setFocus()

    @property
    def day(self) -> date:
        return from_qt(self.calendar.month.selectedDate())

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
        left.setSpacing(line * 2 // 3)
        for words in (self.date_words, self.name, self.introduction):
            left.addWidget(words)
        left.addLayout(opponents)
        left.addWidget(self.card, 1)
        left.addWidget(self.status)
        right = QVBoxLayout()
        right.addWidget(self.streak)
        right.addWidget(self.longest)
        right.addWidget(self.calendar, 1)
        right.addWidget(Words(tr("Green: played. Gold: par or better. Dot: helped."), "quiet", 0.9))
        page = QWidget()
        page.setObjectName("page")
        columns = QHBoxLayout(page)
        columns.setContentsMargins(line // 2, line // 2, line // 2, 0)
        columns.addLayout(left, 5)
        columns.addSpacing(line)
        columns.addLayout(right, 3)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(page)
        scroller.setFocusProxy(self.calendar.month)
        buttons = QHBoxLayout()
        for button in (self.play_button, self.watch_button, self.copy_button):
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.close_button)
        layout = QVBoxLayout(self)
        layout.addWidget(scroller, 1)
        layout.addLayout(buttons)
        size_to_screen(self, lines=30, across=62)

    def _show_streak(self) -> None:
        streak, longest = self._log.streak(self._today), self._log.longest_streak()
        days = plural(streak, tr("{n} day in a row"), tr("{n} days in a row"))
        self.streak.setText(days if streak else tr("A new round every day"))
        best = tr("Your longest run is {n} days.").format(n=longest) if longest > max(streak, 1) else ""
        self.longest.setText(sentences(best, tr("Pick any earlier day to play it. It counts too.")))

    def _day_chosen(self) -> None:
        day = self.day
        if self._asked:
            self._asked.drop()
        self._asked, self._expert_game = None, self._log.expert_game(day) if self._log.result(day) else None
        wants_game = self._log.result(day) and not self._expert_game
        if (day <= self._today and not self._log.par(day)) or wants_game:
            # The worker owns the request, so that par is still kept if the round starts at once.
            self._asked = self._worker.ask(
                partial(play_out, schedule.new_round(day, Player(level_name("expert"), "expert"))),
                partial(self._par_found, day),
                owner=self._worker,
                background=True,
                seconds=_PAR_SECONDS,
            )
        self._show()
        announce(self, self.accessibleDescription())

    def _par_found(self, day: date, game: Game) -> None:
        self._log.keep_par(day, game)
        if isValid(self):
            self._asked, self._expert_game = None, self._log.expert_game(day)
            self.calendar.month.updateCells()
            self._show()

    def _show(self) -> None:
        day, game = self.day, schedule.game_on(self.day)
        result, par, attempt = self._log.result(day), self._log.par(day), self._unfinished.get(day)
        when = QLocale().toString(to_qt(day), QLocale.FormatType.LongFormat)
        self.date_words.setText(tr("Today, {date}").format(date=when) if day == self._today else when)
        self.name.setText(tr(game.name))
        self.introduction.setText("\n".join(map(tr, game.introduction)))
        size = self.fontMetrics().height() * 3
        for (portrait, words), player in zip(self._opponents, schedule.opponents(day), strict=True):
            portrait.setPixmap(portrait_pixmap(portrait_of(player), size, self.devicePixelRatioF()))
            words.setText(
                tr("{name} ({level})").format(name=player.name, level=level_name(player.computer or ""))
            )
        self.card.show_round(result.scores if result else attempt.round_scores if attempt else (), par or ())
        self.status.setText(self._status())
        if attempt:
            self.play_button.set_words(tr("Carry on playing"))
        elif result:
            self.play_button.set_words(tr("Play it again"))
        else:
            self.play_button.set_words(
                tr("Play today's round") if day == self._today else tr("Play this round")
            )
        self.play_button.setEnabled(day <= self._today or bool(result or attempt))
        restyle(self.play_button, "" if result else "primary")
        for button, is_ready in ((self.watch_button, self._expert_game), (self.copy_button, par)):
            button.setVisible(result is not None)  # the Expert's play would give the cards away
            button.setEnabled(is_ready is not None)
        said = (self.date_words, self.name, self.introduction, self.status)
        self.setAccessibleDescription("\n".join(words.text() for words in said))

    def _status(self) -> str:
        result, par = self._log.result(self.day), self._log.par(self.day)
        meaning = tr("Par is what the Expert scores in your seat, with the same deck.")
        if result is None and self.day > self._today:
            return tr("This day has not come yet.")
        if result is None:
            same = tr("Three holes, with the same cards for everyone. Your first finished try counts.")
            return sentences(same, meaning)
        if par is None:
            return tr("The Expert is playing the round, to set par…")
        helped = tr("You had help: a hint, an undo or the memory aid.") if result.helped else ""
        lost = "" if self._expert_game or self._asked else tr("The Expert's play of this day was not kept.")
        return sentences(round_sentence(result.scores, par), helped, meaning, lost)

    def _play(self) -> None:
        day, attempt = self.day, self._unfinished.get(self.day)
        self.accept()
        if attempt:
            self.resume.emit(attempt.path)
        else:
            self.play.emit(schedule.new_round(day, self._person()))

    def _person(self) -> Player:
        """Whoever last chose a game to play alone."""
        setup = self._store.settings.last_setup
        people = [player for player in setup.players if player.played_by_person] if setup else []
        return replace(people[0], start=0) if len(people) == 1 else Player(tr("You"))

    def _copy(self) -> None:
        if (result := self._log.result(self.day)) and (par := self._log.par(self.day)):
            line = result_line(self.day, result, par)
            QGuiApplication.clipboard().setText(line)
            self.status.setText(tr("Copied, ready to paste: {line}").format(line=line))
            announce(self, self.status.text())
