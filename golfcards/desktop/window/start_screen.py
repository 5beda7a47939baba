"""The first screen: one click to a game, and never more than eight things to click."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.keys import window_keys
from golfcards.desktop.models.round_finder import RoundFinder
from golfcards.desktop.models.usual_setup import last_table
from golfcards.desktop.system.today import Today
from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.widgets.theme import COLOURS, STYLE, Words
from golfcards.desktop.window.start_button import StartButton
from golfcards.desktop.wording.daily import button_caption
from golfcards.records.game import shown_name
from golfcards.records.setup import Setup
from golfcards.resources import asset
from golfcards.storage.store import Store
from golfcards.text import tr

_FAN = ("2D", "AC", "KH", "2S", "KS")  # the cards that everyone hopes for
_FIND_AFTER_MS = 700  # so that looking for rounds from elsewhere does not slow the start
_ROWS = (
    ("play",),
    ("continue", "learn", "games"),  # only one at a time
    ("choose", "questions"),
    ("daily", "tour", "practice", "score_pad"),
)


class _Fan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(330)

    def paintEvent(self, _event: QPaintEvent) -> None:
        height = min(self.height() * 0.8, self.width() / 2.5)
        card = QRectF(-height / 2.8, -height * 1.9, height / 1.4, height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QPointF(self.width() / 2, self.height() + height * 0.67))
            painter.rotate(-24)
            for name in _FAN:
                QSvgRenderer(str(asset("cards", "full", f"{name}.svg"))).render(painter, card)
                painter.rotate(12)


class StartScreen(QWidget):
    start_requested = Signal(Setup)
    continue_requested = Signal()
    games_requested = Signal()
    choose_requested = Signal()
    questions_requested = Signal()
    learn_requested = Signal()
    daily_requested = Signal()
    tour_requested = Signal()
    practice_requested = Signal()
    score_pad_requested = Signal()
    painted = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.setStyleSheet(STYLE)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.buttons = {
            "play": StartButton(style="primary", scale=1.6),
            "continue": StartButton(tr("Continue an unfinished game")),
            "learn": StartButton(tr("New to Golf? Learn in one hole")),
            "games": StartButton(tr("Your games and their score cards")),
            "choose": StartButton(tr("Choose the game and players")),
            "questions": StartButton(tr("How does your family play?")),
            "daily": StartButton(),
            "tour": StartButton(),
            "practice": StartButton(tr("Practise"), tr("Find the best move")),
            "score_pad": StartButton(tr("Keep score"), tr("For real cards")),
        }
        for name, button in self.buttons.items():
            button.clicked.connect(self._play if name == "play" else getattr(self, f"{name}_requested"))
        self._lay_out()
        self.clock = Today(self)
        self.clock.changed.connect(self._write_daily)
        RoundFinder(store, self, _FIND_AFTER_MS).found.connect(self._write_daily)

    def refresh(self) -> None:
        store, setup = self._store, last_table(self._store)
        seats = [shown_name(player.name, seat) for seat, player in enumerate(setup.players)]
        names = tr(", ").join([tr("You"), *seats[1:]] if self._must_ask_who else seats)
        aim, tab = tr("The card game in which the lowest score wins"), tr("Tab reaches the other choices.")
        self.buttons["play"].write(self._play_words(setup), names, aim, tab, window_keys())
        is_unfinished = bool(store.library.latest_unfinished())
        settings = store.settings
        is_new = not (settings.tutorial_offered or settings.last_setup or settings.last_shared_setup)
        offered = "continue" if is_unfinished else "learn" if is_new else "games"
        for name in _ROWS[1]:
            self.buttons[name].setVisible(name == offered)
        self._write_daily()
        self.buttons["tour"].write(tr("The Tour"), self._tour_caption())
        self.update()

    def showEvent(self, _event: QShowEvent) -> None:
        self.buttons["play"].setFocus()
        self.clock.check()
        self.clock.timer.start()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.clock.timer.stop()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if COLOURS.is_high_contrast:
                painter.fillRect(self.rect(), COLOURS.background)
            else:
                paint_felt(painter, QRectF(self.rect()), self._store.settings.table_colour)
        self.painted.emit()

    def _lay_out(self) -> None:
        page = QWidget()
        page.setMaximumWidth(self.fontMetrics().height() * 42)
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addStretch(1)
        column.addWidget(_Fan(), 12)
        for words in (
            Words(tr("Golf Cards"), scale=2.6, bold=True),
            Words(tr("The card game in which the lowest score wins"), scale=1.15),
        ):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addSpacing(6)
        for names in _ROWS:
            row = QHBoxLayout()
            column.addLayout(row)
            for name in names:
                row.addWidget(self.buttons[name], 1)
        column.addStretch(1)
        middle = QHBoxLayout(self)
        middle.addStretch(1)
        middle.addWidget(page, 1000)
        middle.addStretch(1)

    @property
    def _must_ask_who(self) -> bool:
        """A family has given its names, as on the score pad, and has never chosen a table on the screen."""
        return self._store.settings.last_setup is None and len(self._store.people.everyone()) > 1

    def _play(self) -> None:
        if not self._must_ask_who:
            self.start_requested.emit(last_table(self._store))
            return
        from golfcards.desktop.widgets.modal import show_modal
        from golfcards.desktop.widgets.person_dialog import PersonDialog

        dialog = PersonDialog(self._store.people, self)
        dialog.accepted.connect(self._remember_and_play)
        dialog.rejected.connect(self.refresh)
        show_modal(dialog)

    def _remember_and_play(self) -> None:
        self._store.update(last_setup=last_table(self._store))
        self._play()

    def _play_words(self, setup: Setup) -> str:
        if self._store.settings.last_setup is None:
            return tr("Play Six-card Golf")
        from golfcards.rules.presets import rules_name

        if setup.preset:
            return tr("Play “{name}”").format(name=setup.preset)
        return tr("Play {rules}").format(rules=rules_name(setup.rules))

    def _write_daily(self) -> None:
        daily, people, today = self._store.daily, self._store.people, self.clock.date
        result, streak = daily.result(today, people.current), daily.streak(today, people.current)
        caption = button_caption(result, streak)
        if len(people.everyone()) > 1 and (result or streak or not self._must_ask_who):
            caption = tr("{name}: {words}").format(name=people.current.name, words=caption)
        self.buttons["daily"].write(tr("Today's round"), caption)

    def _tour_caption(self) -> str:
        store = self._store
        progress = store.tour.progress(store.people.current) if store.may_have_toured else None
        if not (progress and progress.total):
            return tr("Courses and rivals")
        if course := progress.next_course:
            return tr("Course {n} is next").format(n=course.number)
        return tr("Finished: {n} marks").format(n=progress.total)
