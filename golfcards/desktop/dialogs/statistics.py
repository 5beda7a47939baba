"""Wins, averages and the trend, for each player and set of rules."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.library_views import CatchingUp, RowsView, size_to_screen
from golfcards.desktop.dialogs.trend_chart import TrendChart
from golfcards.desktop.models.games import rule_names, rules_tip
from golfcards.desktop.models.statistics import RULES, StatisticsModel, player_text
from golfcards.rules.rules import Rules
from golfcards.storage.statistics import Career, careers
from golfcards.storage.store import Store
from golfcards.text import tr

ALL_GAMES, WITHOUT_HELP, WITH_HELP = range(3)


class StatisticsDialog(QDialog):
    def __init__(self, store: Store, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Statistics"))
        self._store = store
        self._names: dict[Rules, str] = {}
        self._offered: list[Rules | None] = [None]  # in the order of the box
        self.model = StatisticsModel(self)
        self.rules_box = QComboBox(minimumContentsLength=12)
        self.rules_box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.rules_box.setAccessibleName(tr("Rules to count"))
        self.rules_box.addItem(tr("All rules"))
        self.help_box = QComboBox()
        self.help_box.setAccessibleName(tr("Games to count"))
        self.help_box.addItems([tr("All games"), tr("Games without help"), tr("Games with help")])
        self.view = RowsView(self.model, tr("Figures for each player"), stretch=RULES)
        self.view.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.view.setSortingEnabled(True)
        self.caption = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.chart = TrendChart()
        self.catching_up = CatchingUp(store.library)
        self._lay_out()
        self._load()
        self.catching_up.changed.connect(self._load)
        self.rules_box.currentIndexChanged.connect(self._show)
        self.help_box.currentIndexChanged.connect(self._show)
        self.view.selectionModel().selectionChanged.connect(self._plot)
        self.view.setFocus()

    @property
    def chosen(self) -> Career | None:
        row = self.view.chosen_row()
        return None if row is None else self.model.careers[row]

    def done(self, result: int) -> None:
        self.catching_up.stop()
        super().done(result)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.rules_box, 2)
        top.addWidget(self.help_box, 1)
        top.addStretch(1)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        bottom = QHBoxLayout()
        bottom.addWidget(QLabel(tr("Help means undo, hints or the memory aid."), wordWrap=True), 1)
        bottom.addWidget(close)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.view, 1)
        layout.addWidget(self.caption)
        layout.addWidget(self.chart, 1)
        layout.addWidget(self.catching_up)
        layout.addLayout(bottom)
        size_to_screen(self, lines=40)

    def _load(self) -> None:
        self._games = self._store.library.known(over=True)
        self._names = rule_names((game.rules for game in reversed(self._games)), self._store.presets)
        ordered = sorted(self._names, key=lambda rules: self._names[rules].casefold())
        if ordered != self._offered[1:]:  # else a rebuild would disturb the box while it is open
            self._offer(ordered)
        self._show()

    def _offer(self, rule_sets: list[Rules]) -> None:
        box = self.rules_box
        chosen, self._offered = self._offered[box.currentIndex()], [None, *rule_sets]
        with QSignalBlocker(box):
            box.model().removeRows(1, box.count() - 1)
            for row, rules in enumerate(rule_sets, 1):
                box.addItem(self._names[rules])
                box.setItemData(row, rules_tip(rules, self._names[rules]), Qt.ItemDataRole.ToolTipRole)
            box.setCurrentIndex(self._offered.index(chosen) if chosen in self._offered else 0)

    def _show(self) -> None:
        before, games = self.chosen, self._games
        if rules := self._offered[self.rules_box.currentIndex()]:
            games = [game for game in games if game.rules == rules]
        if (kind := self.help_box.currentIndex()) != ALL_GAMES:
            games = [game for game in games if game.assisted == (kind == WITH_HELP)]
        self.model.show(careers(games), self._names)
        players = [(career.name, career.level, career.rules) for career in self.model.careers]
        player = before and (before.name, before.level, before.rules)
        if self._games:
            nothing = tr("No finished game fits these choices.")
        else:
            nothing = tr("Finish a game, and each player's wins and averages will show here.")
        self.view.refreshed(players.index(player) if player and player in players else 0, nothing)
        self._plot()

    def _plot(self) -> None:
        career = self.chosen
        self.chart.show_career(career)
        self.chart.setHidden(career is None)
        self.caption.setHidden(career is None)
        if career:
            sentence = tr("{name}, {rules}: the average hole in each game. Lower is better.")
            self.caption.setText(sentence.format(name=player_text(career), rules=self._names[career.rules]))
