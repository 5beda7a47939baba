"""Checks a `.golf` file aside, in slices short enough that the window stays alive."""

import time
from collections.abc import Generator
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QProgressBar, QVBoxLayout, QWidget

from golfcards.errors import GolfError, quoted
from golfcards.records.game import Game
from golfcards.storage.evening_files import reading_evening
from golfcards.storage.library import Library
from golfcards.text import tr

SLICE = 0.01  # seconds of work between visits to the event loop
PATIENCE = 0.5  # seconds before the progress is shown


class GameLoader(QObject):
    """A `read` ends in one of three signals, after it has returned, unless another read replaces it."""

    read_done = Signal(object, object)  # Path, Game
    failed = Signal(object, str)  # Path, a sentence that names the cause
    cancelled = Signal(object)  # Path

    def __init__(self, parent: QWidget | None = None, library: Library | None = None) -> None:
        """A game's earlier parts are looked for beside its file, and then in `library`."""
        super().__init__(parent)
        self._library = library
        self.progress: _Progress | None = None
        self._window = parent
        self._path = Path()
        self._steps: Generator[float, None, Game] | None = None
        self._started: float | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def read(self, path: Path) -> None:
        self.stop()
        self._path, self._steps, self._started = path, _reading(path, self._library), None
        self._timer.start()

    def cancel(self) -> None:
        if self.busy:
            self.stop()
            self.cancelled.emit(self._path)

    def _work(self) -> None:
        assert self._steps is not None
        began = time.monotonic()
        self._started = self._started or began
        try:
            share = next(self._steps)
            while time.monotonic() - began < SLICE:
                share = next(self._steps)
        except StopIteration as end:
            self.stop()
            self.read_done.emit(self._path, end.value)
        except GolfError as error:
            self.stop()
            self.failed.emit(self._path, str(error))
        except Exception:
            self.cancel()  # a fault of ours must not leave the window behind a progress bar
            raise
        else:
            if time.monotonic() - self._started >= PATIENCE:
                self._show(share)
            self._timer.start()

    def _show(self, share: float) -> None:
        if self.progress is None:
            self.progress = _Progress(self._path, self._window)
            self.progress.rejected.connect(self.cancel)
            self.progress.open()
        self.progress.bar.setValue(round(share * 100))

    def stop(self) -> None:
        """With no signal."""
        self._timer.stop()
        self._steps = None
        if self.progress:
            self.progress.hide()
            self.progress.deleteLater()
            self.progress = None


class _Progress(QDialog):
    """Not a QProgressDialog, whose `setValue` runs the event loop and so could start a read within a read."""

    def __init__(self, path: Path, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Opening a game"))
        text = tr("Checking every move of {name}…").format(name=quoted(path.name, 50))
        label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
        self.bar = QProgressBar()
        self.bar.setAccessibleName(text)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (label, self.bar, self.buttons):
            layout.addWidget(widget)


def _reading(path: Path, library: Library | None) -> Generator[float, None, Game]:
    try:
        is_pipe = path.is_fifo()
    except OSError:
        is_pipe = False  # `read_json` names the cause
    if is_pipe:  # the commands may wait on a pipe, but the window may not
        raise GolfError(tr("That is a folder or a device, not a file."))
    return (yield from reading_evening(path, library))
