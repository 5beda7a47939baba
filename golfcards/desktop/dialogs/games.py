"""The stored games: those to carry on with, and the history of finished ones."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.library_views import CatchingUp, RowsView, collector_paused, size_to_screen
from golfcards.desktop.models.game_loader import GameLoader
from golfcards.desktop.models.games import DEAL, PLAYERS, RULES, WHEN, GameSearch, GamesModel
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.desktop.widgets.message_box import ask, warn
from golfcards.desktop.widgets.theme import Words, apply_theme
from golfcards.desktop.wording.stored_games import RuleNames
from golfcards.errors import GolfError
from golfcards.records.game import Game
from golfcards.storage.evenings import StoredEvening, with_names_of_today
from golfcards.storage.score_csv import write_score_csv
from golfcards.storage.store import Store
from golfcards.text import tr

UNFINISHED, FINISHED = range(2)


class GamesDialog(QDialog):
    """It closes, then emits the chosen game's path. The game on the table cannot be deleted."""

    resume = Signal(object)
    replay = Signal(object)
    play_again = Signal(object)
    card_asked = Signal(object)  # a Game; this one leaves the dialog open

    @collector_paused()
    def __init__(self, store: Store, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Your games"))
        self._store = store
        self.model = GamesModel(store.people, self)
        self.found = GameSearch(self.model)
        self._reader = GameLoader(self, store.library)
        self._reader.read_done.connect(lambda _, game: self._then(with_names_of_today(game, store.people)))
        self._reader.failed.connect(lambda _, cause: self._warn(cause))
        self._then: Callable[[Game], object] = lambda _: None

        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Unfinished or finished games"))
        self.tabs.addTab("")
        self.tabs.addTab("")
        self.search = QLineEdit(
            placeholderText=tr("Search by player, rules or deal"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(self.search.placeholderText())
        self.view = RowsView(self.found, tr("Stored games"), stretch=PLAYERS)
        self.catching_up = CatchingUp(store.library)
        self.saved = Words(style="quiet")
        self.saved.hide()
        self.open_button = self._button("", self._open)
        self.open_button.setObjectName("primary")
        self.card_button = self._button(tr("See the score card"), self._see_card)
        self.replay_button = self._button(tr("Watch the replay"), lambda: self._leave(self.replay))
        self.again_button = self._button(tr("Play this deal again"), lambda: self._leave(self.play_again))
        self.export_button = self._button(tr("Export scores…"), self._export)
        self.delete_button = self._button(tr("Delete…"), self._ask_to_delete)
        self._lay_out()

        self._load()
        if not self._games[UNFINISHED] and self._games[FINISHED]:
            self.tabs.setCurrentIndex(FINISHED)
            self._show()
        self.tabs.currentChanged.connect(self._show)
        self.search.textChanged.connect(self._search)
        self.catching_up.changed.connect(self._load)
        self.view.selectionModel().selectionChanged.connect(self._enable)
        self.view.opened.connect(self._open)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.view, self.delete_button.click)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.view.setFocus()

    @property
    def chosen(self) -> StoredEvening | None:
        row = self.view.chosen_row()
        return None if row is None else self.found.game(row)

    def done(self, result: int) -> None:
        self.catching_up.stop()
        super().done(result)

    def _button(self, text: str, action: Callable[[], None]) -> QPushButton:
        button = QPushButton(text)
        button.clicked.connect(action)
        return button

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.tabs)
        top.addStretch(1)
        top.addWidget(self.search, 2)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        close.rejected.connect(self.reject)
        buttons = QHBoxLayout()
        for button in (
            self.open_button,
            self.card_button,
            self.replay_button,
            self.again_button,
            self.export_button,
            self.delete_button,
        ):
            buttons.addWidget(button)
        buttons.addWidget(close, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.view, 1)
        layout.addWidget(self.catching_up)
        layout.addWidget(self.saved)
        layout.addLayout(buttons)
        self.open_button.setDefault(True)
        size_to_screen(self, lines=34, across=74)

    def _load(self) -> None:
        evenings = self._store.library.evenings()
        self._games = [[each for each in evenings if each.last.over == over] for over in (False, True)]
        oldest_first = [part for each in reversed(evenings) for part in each.parts]
        self._names = RuleNames(oldest_first, self._store.presets)
        self.tabs.setTabText(UNFINISHED, tr("Unfinished ({n})").format(n=len(self._games[UNFINISHED])))
        self.tabs.setTabText(FINISHED, tr("Finished ({n})").format(n=len(self._games[FINISHED])))
        self._show()

    def _show(self) -> None:
        before, tab = self.chosen, self.tabs.currentIndex()
        self.model.show(self._games[tab], tab == FINISHED, self._names)
        self.view.setColumnHidden(DEAL, tab != FINISHED)
        self.card_button.setVisible(tab != FINISHED)
        self.replay_button.setVisible(tab == FINISHED)
        self.again_button.setVisible(tab == FINISHED)
        self._choose(before)

    def _search(self, text: str) -> None:
        before = self.chosen
        self.found.search(text)
        self._choose(before)

    def _choose(self, game: StoredEvening | None) -> None:
        self.view.refreshed((game and self.found.row_of(game.last.file_name)) or 0, *self._why_empty())
        self._enable()

    def _why_empty(self) -> tuple[str, str]:
        if self.model.games:
            return tr("No game matches the search"), tr("Try a player's name, the rules or a deal number.")
        if failure := self._store.library.failure():
            return tr("Your games cannot be read"), failure
        if self.model.over:
            return tr("No finished games yet"), tr("Every game that you finish is kept here.")
        return tr("No unfinished games"), tr("A game that you leave waits here until you come back.")

    def _enable(self) -> None:
        game = self.chosen
        in_play = game is not None and game.last.file_name == self._store.settings.playing
        self.open_button.setEnabled(game is not None)
        self.open_button.setText(tr("See the score card") if self.model.over else tr("Carry on playing"))
        self.card_button.setEnabled(bool(game and game.holes))
        self.replay_button.setEnabled(game is not None and not self._is_all_written)
        self.again_button.setEnabled(bool(game and game.last.over and game.parts[0].deal_number))
        self.export_button.setEnabled(bool(game and game.holes))
        self.delete_button.setEnabled(game is not None and not in_play)
        self.delete_button.setToolTip(tr("This game is on the table now.") if in_play else "")

    @property
    def _is_all_written(self) -> bool:
        """Whether the chosen game was played with real cards, and so has no moves to watch."""
        game = self.chosen
        return game is not None and all(part.written_holes == part.holes for part in game.parts)

    def _open(self) -> None:
        """A match with real cards goes back on the pad, where its figures can still be corrected."""
        if self.model.over and not self._is_all_written:
            self._see_card()
        else:
            self._leave(self.resume)

    def _see_card(self) -> None:
        if game := self.chosen:
            self._read(game, self.card_asked.emit)

    def _leave(self, signal: SignalInstance) -> None:
        if game := self.chosen:
            self.accept()
            signal.emit(game.last.path)

    def _export(self) -> None:
        if not (game := self.chosen):
            return
        name = f"golf-{time.strftime('%Y-%m-%d', time.localtime(max(game.last.played, 0)))}.csv"
        kinds = tr("Spreadsheets (*.csv)")
        ask_for_file(
            self,
            tr("Export scores"),
            kinds,
            lambda path: self._read(game, partial(self._write_csv, path)),
            name,
        )

    def _read(self, game: StoredEvening, then: Callable[[Game], object]) -> None:
        self._then = then
        self._reader.read(game.last.path)

    def _write_csv(self, target: Path, game: Game) -> None:
        try:
            write_score_csv(target, game)
        except GolfError as error:
            self._warn(str(error))
        else:
            self.saved.setText(tr("Saved as {path}.").format(path=target))
            self.saved.show()
            announce(self, self.saved.text())

    def _ask_to_delete(self) -> None:
        if not (game := self.chosen):
            return
        lines = (self.model.text(game, column) for column in (WHEN, RULES, PLAYERS))
        question = "\n".join([tr("Delete this game? It cannot be brought back."), "", *lines])
        ask(self, self.windowTitle(), question, {tr("Delete the game"): lambda: self._delete(game)})

    def _delete(self, game: StoredEvening) -> None:
        row = self.view.chosen_row() or 0
        try:
            self._store.library.delete_evening(game)
        except GolfError as error:
            self._warn(str(error))
            return
        self._load()
        self.view.selectRow(min(row, self.found.rowCount() - 1))

    def _warn(self, sentence: str) -> None:
        warn(self, self.windowTitle(), sentence)
