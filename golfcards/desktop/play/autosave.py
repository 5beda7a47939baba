"""Keeps a game's files up to date, and goes on trying while it cannot."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from golfcards.errors import GolfError
from golfcards.records.game import Game
from golfcards.storage.evening_files import EveningFiles
from golfcards.storage.library import Library
from golfcards.text import sentences, tr

RETRY_MS = 2000


class Autosave(QObject):
    trouble_changed = Signal()
    kept_both = Signal(str)  # another program had replaced the file: sentences that say so

    def __init__(
        self, library: Library, game: Game, path: Path | None, parent: QObject | None = None
    ) -> None:
        """`game` is as it was read from `path`. With no path, it gets one when it is first saved."""
        super().__init__(parent)
        self.files = EveningFiles(library, game, path)
        self.trouble = ""  # why the files are out of date
        self._unsaved: Game | None = None
        self._times_told = 0
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._timer.timeout.connect(self.retry)

    @property
    def path(self) -> Path | None:
        return self.files.path

    def save(self, game: Game) -> None:
        try:
            self.files.save(game)
        except GolfError as error:
            self._unsaved, trouble = game, str(error)
            self._timer.start()
        else:
            self._unsaved, trouble = None, ""
            self._timer.stop()
        if trouble != self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit()
        if not trouble and self._times_told < self.files.times_replaced:
            self._times_told = self.files.times_replaced
            self.kept_both.emit(
                sentences(
                    tr("This game was changed somewhere else while you were playing it."),
                    tr("Both are kept: you are still playing yours, and the other is in “Your games”."),
                )
            )

    def retry(self) -> None:
        if self._unsaved:
            self.save(self._unsaved)

    def give_up(self) -> None:
        self._unsaved = None
        self._timer.stop()
