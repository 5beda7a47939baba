"""Opening, saving and exporting games. A file is checked aside, and takes the table only if all is well."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.desktop.widgets.message_box import warn
from golfcards.errors import quoted
from golfcards.records.game import Game
from golfcards.storage.store import Store
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.models.game_loader import GameLoader

_RECENT = 8


class GameFiles(QObject):
    opened = Signal(object, object)  # a Game, and its Path if it is one of the stored games
    gave_up = Signal()  # a file could not be read, or its reading was cancelled
    written = Signal(str)  # a sentence that says where
    recent_changed = Signal()

    def __init__(self, store: Store, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._window = store, window
        self._loader: GameLoader | None = None
        self._then: Callable[[Game], object] = lambda _: None

    @property
    def busy(self) -> bool:
        return self._loader is not None and self._loader.busy

    def read(self, path: Path, then: Callable[[Game], object]) -> None:
        if self._loader is None:
            from golfcards.desktop.models.game_loader import GameLoader

            self._loader = GameLoader(self._window, self._store.library)
            self._loader.read_done.connect(self._done)
            self._loader.failed.connect(self._failed)
            self._loader.cancelled.connect(self.gave_up)
        self._then = then
        self._loader.read(path)

    def stop_reading(self) -> None:
        """The person has gone on to something else."""
        if self._loader:
            self._loader.stop()

    def open(self, path: Path) -> None:
        """A stored game goes on in its own file. Any other is copied at its first move, and never written."""
        path = self._store.library.last_part(path.absolute())

        def announce(game: Game) -> None:
            is_stored = self._store.library.holds(path)
            if not is_stored:
                self._remember(path)
            self.opened.emit(game, path if is_stored else None)

        self.read(path, announce)

    def choose_to_open(self) -> None:
        kinds = tr("Golf games (*.golf)")
        ask_for_file(self._window, tr("Open a game"), kinds, self.open, folder=self._folder())

    def choose_to_save(self, then: Callable[[Path], object]) -> None:
        kinds = tr("Golf games (*.golf)")
        ask_for_file(self._window, tr("Save the game"), kinds, then, _suggestion("golf"), self._folder())

    def save(self, path: Path, game: Game) -> None:
        from golfcards.records.golf_file import write_game

        write_game(path, game)
        self._remember(path)
        self._say_where(path)

    def export_scores(self, game: Game) -> None:
        from golfcards.storage.score_csv import write_score_csv

        def write(path: Path) -> None:
            write_score_csv(path, game)
            self._say_where(path)

        title, kinds = tr("Export the score card"), tr("Spreadsheets (*.csv)")
        ask_for_file(self._window, title, kinds, write, _suggestion("csv"), self._folder())

    def _folder(self) -> Path | None:
        recent = self._store.settings.recent
        return Path(recent[0]).parent if recent else None

    def _say_where(self, path: Path) -> None:
        self.written.emit(tr("Saved as {name} in {folder}.").format(name=path.name, folder=path.parent))

    def _remember(self, path: Path) -> None:
        others = (each for each in self._store.settings.recent if each != str(path))
        self._store.update(recent=(str(path), *others)[:_RECENT])
        self.recent_changed.emit()

    def _done(self, _path: Path, game: Game) -> None:
        self._then(game)

    def _failed(self, path: Path, cause: str) -> None:
        self._store.library.set_aside(path)
        self.gave_up.emit()
        sentence = tr("{name} cannot be opened.").format(name=quoted(path.name, 60))
        warn(self._window, tr("Golf Cards"), f"{sentence}\n\n{cause}")


def _suggestion(suffix: str) -> str:
    from datetime import date

    return tr("Golf") + f" {date.today()}.{suffix}"
