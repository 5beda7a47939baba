"""Keeps a game's file up to date, and goes on trying while it cannot."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from golfcards.errors import GolfError
from golfcards.records.game import Game
from golfcards.storage.library import Library

RETRY_MS = 2000


class Autosave(QObject):
    trouble_changed = Signal()

    def __init__(self, library: Library, path: Path | None, parent: QObject | None = None) -> None:
        """With no path, the game gets one when it is first saved."""
        super().__init__(parent)
        self.path = path
        self.trouble = ""  # why the file is out of date
        self._library = library
        self._unsaved: Game | None = None
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._timer.timeout.connect(self.retry)

    def save(self, game: Game) -> None:
        self.path = self.path or self._library.new_path()
        try:
            self._library.save(self.path, game)
        except GolfError as error:
            self._unsaved, trouble = game, str(error)
            self._timer.start()
        else:
            self._unsaved, trouble = None, ""
            self._timer.stop()
        if trouble != self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit()

    def retry(self) -> None:
        if self._unsaved:
            self.save(self._unsaved)

    def give_up(self) -> None:
        self._unsaved = None
        self._timer.stop()
