"""The stored games: those to carry on with, and the history of finished ones."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.library_views import CatchingUp, RowsView, size_to_screen
from golfcards.desktop.models.game_loader import GameLoader
from golfcards.desktop.models.games import PLAYERS, RULES, WHEN, GamesModel, rule_names
from golfcards.errors import GolfError
from golfcards.records.game import Game
from golfcards.storage.score_csv import write_score_csv
from golfcards.storage.store import Store
from golfcards.storage.summary import Summary
from golfcards.text import tr

UNFINISHED, FINISHED = range(2)


class GamesDialog(QDialog):
    """It closes, then emits the chosen game's path. The game on the table cannot be deleted."""

    resume = Signal(object)
    replay = Signal(object)
    play_again = Signal(object)

    def __init__(self, store: Store, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your games"))
        self._store = store
        self.model = GamesModel(False, self)
        self._reader = GameLoader(self)
        self._reader.read_done.connect(self._write_csv)
        self._reader.failed.connect(lambda _, cause: self._warn(cause))
        self._csv = Path()

        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Unfinished or finished games"))
        self.tabs.addTab("")
        self.tabs.addTab("")
        self.search = QLineEdit(
            placeholderText=tr("Search by player, rules or deal"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(self.search.placeholderText())
        self.view = RowsView(self.model, tr("Stored games"), stretch=PLAYERS)
        self.catching_up = CatchingUp(store.library)
        self.open_button = self._button("", self._open)
        self.again_button = self._button(tr("Play this deal again"), lambda: self._leave(self.play_again))
        self.export_button = self._button(tr("Export scores…"), self._export)
        self.delete_button = self._button(tr("Delete…"), self._ask_to_delete)
        self._lay_out()

        self._load()
        if not self._games[UNFINISHED] and self._games[FINISHED]:
            self.tabs.setCurrentIndex(FINISHED)
            self._show()
        self.tabs.currentChanged.connect(self._show)
        self.search.textChanged.connect(self._show)
        self.catching_up.changed.connect(self._load)
        self.view.selectionModel().selectionChanged.connect(self._enable)
        self.view.doubleClicked.connect(self._open)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.view, self.delete_button.click)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.view.setFocus()

    @property
    def chosen(self) -> Summary | None:
        row = self.view.chosen_row()
        return None if row is None else self.model.games[row]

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
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        buttons = QHBoxLayout()
        for button in (self.open_button, self.again_button, self.export_button, self.delete_button):
            buttons.addWidget(button)
        buttons.addWidget(close, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.view, 1)
        layout.addWidget(self.catching_up)
        layout.addLayout(buttons)
        self.open_button.setDefault(True)
        size_to_screen(self, lines=30)

    def _load(self) -> None:
        self._games = [self._store.library.known(over) for over in (False, True)]
        oldest_first = [*reversed(self._games[FINISHED]), *reversed(self._games[UNFINISHED])]
        self._names = rule_names((game.rules for game in oldest_first), self._store.presets)
        self.tabs.setTabText(UNFINISHED, tr("Unfinished ({n})").format(n=len(self._games[UNFINISHED])))
        self.tabs.setTabText(FINISHED, tr("Finished ({n})").format(n=len(self._games[FINISHED])))
        self._show()

    def _show(self) -> None:
        before, tab = self.chosen, self.tabs.currentIndex()
        self.model.over = tab == FINISHED
        self.model.show(self._games[tab], self._names, self.search.text())
        if self._games[tab]:
            nothing = tr("No game matches the search.")
        elif tab == FINISHED:
            nothing = tr("No finished games yet. Every game that you finish is kept here.")
        else:
            nothing = tr("No unfinished games. A game that you leave waits here until you come back.")
        name = before and before.file_name
        row = next((row for row, game in enumerate(self.model.games) if game.file_name == name), 0)
        self.view.refreshed(row, nothing)
        self.open_button.setText(tr("Watch the replay") if tab == FINISHED else tr("Carry on playing"))
        self._enable()

    def _enable(self) -> None:
        game = self.chosen
        in_play = game is not None and game.file_name == self._store.settings.playing
        self.open_button.setEnabled(game is not None)
        self.again_button.setEnabled(bool(game and game.deal_number))
        self.export_button.setEnabled(bool(game and game.holes))
        self.delete_button.setEnabled(game is not None and not in_play)
        self.delete_button.setToolTip(tr("This game is on the table now.") if in_play else "")

    def _open(self) -> None:
        self._leave(self.replay if self.model.over else self.resume)

    def _leave(self, signal: SignalInstance) -> None:
        if game := self.chosen:
            self.accept()
            signal.emit(game.path)

    def _export(self) -> None:
        if not (game := self.chosen):
            return
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        picker = QFileDialog(self, tr("Export scores"), folder, tr("Spreadsheet files (*.csv)"))
        picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        picker.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        picker.setDefaultSuffix("csv")
        picker.selectFile(f"golf-{time.strftime('%Y-%m-%d', time.localtime(max(game.played, 0)))}.csv")
        picker.fileSelected.connect(lambda name: self._read_for_csv(game, Path(name)))
        picker.open()

    def _read_for_csv(self, game: Summary, target: Path) -> None:
        self._csv = target
        self._reader.read(game.path)

    def _write_csv(self, _: Path, game: Game) -> None:
        try:
            write_score_csv(self._csv, game)
        except GolfError as error:
            self._warn(str(error))

    def _ask_to_delete(self) -> None:
        if not (game := self.chosen):
            return
        box = self._box(QMessageBox.Icon.Question, tr("Delete this game? It cannot be brought back."))
        box.setText(
            "\n".join([box.text(), "", *(self.model.text(game, at) for at in (WHEN, RULES, PLAYERS))])
        )
        delete = box.addButton(tr("Delete the game"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.finished.connect(lambda: self._delete(game) if box.clickedButton() is delete else None)
        box.open()

    def _delete(self, game: Summary) -> None:
        row = self.view.chosen_row() or 0
        try:
            self._store.library.delete(game.path)
        except GolfError as error:
            self._warn(str(error))
            return
        self._load()
        self.view.selectRow(min(row, self.model.rowCount() - 1))

    def _warn(self, sentence: str) -> None:
        self._box(QMessageBox.Icon.Warning, sentence).open()

    def _box(self, icon: QMessageBox.Icon, text: str) -> QMessageBox:
        box = QMessageBox(icon, self.windowTitle(), "", parent=self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        return box
