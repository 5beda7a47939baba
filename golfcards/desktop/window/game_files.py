"""Opening, saving and exporting games. A file is checked aside, and takes the table only if all is well."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from golfcards.errors import GolfError, quoted
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.models.game_loader import GameLoader
    from golfcards.desktop.window.main_window import Window
    from golfcards.records.game import Game

_RECENT = 8


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self._reader: GameLoader | None = None
        self._then: Callable[[Game], None] = lambda _: None

    @property
    def busy(self) -> bool:
        return self._reader is not None and self._reader.busy

    def read(self, path: Path, then: "Callable[[Game], None]") -> None:
        if self._reader is None:
            from golfcards.desktop.models.game_loader import GameLoader

            self._reader = GameLoader(self._window)
            self._reader.read_done.connect(self._done)
            self._reader.failed.connect(self._failed)
            self._reader.cancelled.connect(self._window.fall_back)
        self._then = then
        self._reader.read(path)

    def open(self, path: Path) -> None:
        """A stored game goes on in its own file. Any other is copied at its first move, and never written."""
        window, path = self._window, path.absolute()
        stored = window.store.library.holds(path)
        if window.play and window.play.session.ledger.path == path:
            return

        def take_the_table(game: "Game") -> None:
            window.begin(game, path if stored else None)
            if not stored:
                self._remember(path)

        self.read(path, take_the_table)

    def choose_to_open(self) -> None:
        self._choose(tr("Open a game"), tr("Golf games (*.golf)"), self.open)

    def save_as(self) -> None:
        from golfcards.records.golf_file import write_game

        def save(path: Path) -> None:
            if self._write(path, write_game):
                self._remember(path)

        self._choose(tr("Save the game"), tr("Golf games (*.golf)"), save, "golf")

    def export_scores(self) -> None:
        from golfcards.storage.score_csv import write_score_csv

        kind = tr("Spreadsheets (*.csv)")
        self._choose(
            tr("Export the score card"), kind, lambda path: self._write(path, write_score_csv), "csv"
        )

    def _choose(self, title: str, kind: str, then: Callable[[Path], object], suffix: str = "") -> None:
        recent = self._window.store.settings.recent
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self._window, title, str(Path(recent[0]).parent) if recent else documents, kind)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if suffix:
            from datetime import date

            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(suffix)
            dialog.selectFile(tr("Golf") + f" {date.today()}.{suffix}")
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        dialog.open()

    def _write(self, path: Path, write: "Callable[[Path, Game], None]") -> bool:
        if self._window.play is None:
            return False
        try:
            write(path, self._window.play.session.game)
        except GolfError as error:
            self._warn(tr("{name} was not saved."), path, str(error))
            return False
        self._window.play.bar.say(tr("Saved as {name}.").format(name=path.name))
        return True

    def _remember(self, path: Path) -> None:
        others = (each for each in self._window.store.settings.recent if each != str(path))
        self._window.change_settings(recent=(str(path), *others)[:_RECENT])

    def _done(self, _path: Path, game: "Game") -> None:
        self._then(game)

    def _failed(self, path: Path, cause: str) -> None:
        self._window.store.library.set_aside(path)
        self._window.fall_back()
        self._warn(tr("{name} cannot be opened."), path, cause)

    def _warn(self, sentence: str, path: Path, cause: str) -> None:
        from golfcards.desktop.widgets.message_box import warn

        warn(self._window, tr("Golf Cards"), f"{sentence.format(name=quoted(path.name, 60))}\n\n{cause}")
