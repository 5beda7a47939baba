"""The side of the first screen: short games, and every way to a family's own rules."""

from datetime import date
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, Qt
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.models.usual_setup import usual_setup
from golfcards.desktop.widgets.theme import STRIPE, Button, Panel, Words
from golfcards.records.game import shown_name
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GAME_NAMES, GRIDS, MIN_PLAYERS
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from golfcards.text import tr

_STYLE = f"""
QPushButton#choice {{ text-align: left; padding: 6px 9px; }}
QPushButton#choice:!hover {{ background: {STRIPE}; }}
QPushButton#choice:!hover:!focus {{ border-color: {STRIPE}; }}
QPushButton#game {{ padding: 6px 0; }}
"""
_BUTTON_EDGES = 34
_STREAK_SHOWN_FROM = 2


class ShortenedButton(Button):
    """For words with a name in them: it takes the width that it is given, and cuts the words to fit."""

    def __init__(self, text: str = "", style: str = "", scale: float = 1) -> None:
        super().__init__(text, style, scale)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_words(self, text: str) -> None:
        self.setAccessibleName(text)
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width() - _BUTTON_EDGES)
        self.setToolTip(Qt.convertFromPlainText(text) if shown != text else "")
        super().set_words(shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_words(self.accessibleName())


class StartChoices(Panel):
    rules_chosen = Signal(Rules, str)  # with the preset's name, if they are the user's own

    def __init__(self) -> None:
        super().__init__("side")
        self.setStyleSheet(_STYLE)
        self.buttons = {
            "quick": Button(tr("Quick game: three holes"), "choice", 1.1),
            "daily": Button(tr("Today's round"), "choice", 1.1),
            "practice": Button(tr("Practise"), "choice", 1.1),
            "questions": Button(tr("How does your family play?"), "choice", 1.1),
            "choose": Button(tr("Choose the game and players…"), "choice", 1.1),
        }
        self.buttons["daily"].setToolTip(tr("Three holes, with the same cards for everyone today"))
        self.buttons["practice"].setToolTip(tr("Find the best move"))
        self.buttons["questions"].setToolTip(tr("Answer a few questions to find your rules"))
        self.games = {game: Button(str(grid.size), "game", 1.1) for game, grid in GRIDS.items()}
        self.presets: list[Button] = []
        self.streak, self.players = _caption(""), _caption("")
        self.players.setMinimumWidth(1)  # a long name with no spaces must not widen the page
        self._preset_column = QVBoxLayout()
        self._lay_out()

    def refresh(self, store: Store) -> None:
        days, is_played = store.daily.streak(date.today()), store.daily.result(date.today()) is not None
        self.buttons["daily"].set_words(tr("Today's round: played") if is_played else tr("Today's round"))
        self.streak.setText(tr("{n} days in a row").format(n=days) if days >= _STREAK_SHOWN_FROM else "")
        self.streak.setVisible(bool(self.streak.text()))
        self.buttons["daily"].setAccessibleDescription(self.streak.text())
        players = usual_setup(store.settings, Rules(), alone=False).players
        names = tr(", ").join(shown_name(player.name, seat) for seat, player in enumerate(players))
        self.players.setText(tr("Playing: {names}").format(names=names))
        for button in self.presets:
            button.hide()
            button.deleteLater()
        self.presets = []
        for name in store.presets.names():
            if conflicts(store.presets.get(name), MIN_PLAYERS):  # New Game explains what is wrong with it
                continue
            button = ShortenedButton(name, scale=1.1)
            button.clicked.connect(partial(self._choose, store.presets.get(name), name))
            self._preset_column.addWidget(button)
            self.presets.append(button)
        for before, after in pairwise([self.buttons["choose"], *self.presets, *self.games.values()]):
            QWidget.setTabOrder(before, after)

    def _lay_out(self) -> None:
        page = Panel("page")
        column = QVBoxLayout(page)
        column.setContentsMargins(16, 0, 16, 8)
        column.setSpacing(5)
        column.addStretch()
        for part in (
            _heading(tr("A few minutes")),
            self.buttons["quick"],
            self.buttons["daily"],
            self.streak,
            self.buttons["practice"],
            _heading(tr("Your own way")),
            self.buttons["questions"],
            self.buttons["choose"],
            _heading(tr("Start with one click")),
        ):
            column.addWidget(part)
        column.addLayout(self._preset_column)
        row = QHBoxLayout()
        column.addLayout(row)
        for game, button in self.games.items():
            button.setAccessibleName(tr(GAME_NAMES[game]))
            button.setToolTip(tr(GAME_NAMES[game]))
            button.clicked.connect(partial(self._choose, Rules.standard(game), ""))
            row.addWidget(button, 1)
        row.addWidget(Words(tr("cards")))
        column.addWidget(self.players)
        column.addStretch()
        area = QScrollArea(widgetResizable=True)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(page)
        page.setAutoFillBackground(False)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(area)
        longest = max(
            button.fontMetrics().horizontalAdvance(button.text()) for button in self.buttons.values()
        )
        self.setFixedWidth(max(longest + 72, 17 * self.fontMetrics().height()))

    def _choose(self, rules: Rules, name: str) -> None:
        self.rules_chosen.emit(rules, name)


def _heading(text: str) -> Words:
    words = Words(text, "heading", bold=True)
    words.setContentsMargins(2, 12, 0, 0)
    return words


def _caption(text: str) -> Words:
    words = Words(text, "quiet", 0.9)
    words.setContentsMargins(2, 0, 2, 2)
    return words
