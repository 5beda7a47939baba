"""The first screen: one click to a game."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.models.usual_setup import usual_setup
from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.widgets.theme import STYLE, Button, Words
from golfcards.desktop.window.start_choices import ShortenedButton, StartChoices
from golfcards.records.setup import Setup
from golfcards.resources import asset
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from golfcards.text import tr

_FAN = ("2D", "AC", "KH", "2S", "KS")  # the cards that everyone hopes for
_QUICK_HOLES = 3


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
    choose_requested = Signal()
    questions_requested = Signal()
    learn_requested = Signal()
    daily_requested = Signal()
    practice_requested = Signal()
    games_requested = Signal()
    statistics_requested = Signal()
    settings_requested = Signal()
    painted = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.setStyleSheet(STYLE)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.choices = StartChoices()
        self._again = ShortenedButton(scale=1.15)
        self.buttons = {
            "play": Button(tr("Play six-card Golf"), "primary", 1.35),
            "continue": Button(tr("Continue your last game"), scale=1.15),
            "again": self._again,
            "learn": Button(scale=1.15),
            "games": Button(tr("Your games"), "quiet"),
            "statistics": Button(tr("Statistics"), "quiet"),
            "settings": Button(tr("Settings"), "quiet"),
            **self.choices.buttons,
        }
        for name, then in {
            "play": partial(self._start_alone, Rules()),
            "quick": partial(self._start_alone, Rules(holes=_QUICK_HOLES)),
            "again": self._start_again,
            "continue": self.continue_requested,
            "learn": self.learn_requested,
            "daily": self.daily_requested,
            "practice": self.practice_requested,
            "choose": self.choose_requested,
            "questions": self.questions_requested,
            "games": self.games_requested,
            "statistics": self.statistics_requested,
            "settings": self.settings_requested,
        }.items():
            self.buttons[name].clicked.connect(then)
        self.choices.rules_chosen.connect(self._start_together)
        self._lay_out()

    def refresh(self) -> None:
        settings = self._store.settings
        self.buttons["continue"].setVisible(bool(self._store.library.latest_unfinished()))
        self._again.setVisible(settings.last_setup is not None)
        if last := settings.last_setup:
            from golfcards.rules.presets import rules_name

            name = last.preset or rules_name(last.rules)
            self._again.set_words(tr("Play as last time: {rules}").format(rules=name))
        self.buttons["learn"].set_words(
            tr("Learn to play") if settings.tutorial_offered else tr("New to Golf? Learn in one hole")
        )
        self.choices.refresh(self._store)
        self.update()

    def showEvent(self, _event: QShowEvent) -> None:
        self.buttons["play"].setFocus()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            cloth = QRectF(0, 0, self.choices.x(), self.height())
            painter.setClipRect(cloth)
            paint_felt(painter, cloth, self._store.settings.table_colour)
        self.painted.emit()

    def _lay_out(self) -> None:
        halves = QHBoxLayout(self)
        halves.setContentsMargins(0, 0, 0, 0)
        halves.setSpacing(0)
        column = QVBoxLayout()
        halves.addLayout(column, 1)
        column.setContentsMargins(12, 12, 12, 8)
        column.setSpacing(8)
        column.addStretch(1)
        column.addWidget(_Fan(), 8)
        for words in (
            Words(tr("Golf Cards"), scale=3, bold=True),
            Words(tr("The card game in which the lowest score wins"), scale=1.15),
        ):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addSpacing(10)
        main, links = QVBoxLayout(), QHBoxLayout()
        for inner, names, share in (
            (main, ("play", "continue", "again", "learn"), 100),
            (links, ("games", "statistics", "settings"), 0),
        ):
            row = QHBoxLayout()
            column.addLayout(row)
            row.addStretch(1)
            row.addLayout(inner, share)
            row.addStretch(1)
            for name in names:
                inner.addWidget(self.buttons[name])
                self.buttons[name].setMaximumWidth(self.fontMetrics().height() * 26)
        column.addStretch(1)
        halves.addWidget(self.choices)

    def _start_alone(self, rules: Rules) -> None:
        self.start_requested.emit(usual_setup(self._store.settings, rules))

    def _start_together(self, rules: Rules, preset: str) -> None:
        self.start_requested.emit(usual_setup(self._store.settings, rules, preset or None, alone=False))

    def _start_again(self) -> None:
        last = self._store.settings.last_setup
        if last and any(player.played_by_person for player in last.players):
            self._start_together(last.rules, last.preset or "")
        elif last:
            self.start_requested.emit(last)
