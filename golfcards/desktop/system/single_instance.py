"""One copy of the program for each store, so that two never write one file.

A later copy drops a note in the first copy's inbox, and exits. A note holds a path, or nothing.
"""

import contextlib
import ctypes
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, QTimer, Signal

from golfcards.errors import GolfError
from golfcards.records.files import write_atomically

_SUFFIX = ".open-1"  # the note's version
_NOTE_LIFE = 60  # seconds; an older note found at start-up was meant for a copy that has gone
_NOTE_LIMIT = 65536
_ASFW_ANY = -1


class Instance(QObject):
    asked = Signal(object)  # the Path to open, or None just to come to the front

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self._inbox = folder / "inbox"
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)
        self._watcher: QFileSystemWatcher | None = None

    def claim(self) -> bool:
        """Whether this copy may run. Where no lock can be written no game can be either, so it may."""
        with contextlib.suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        if self._lock.isLocked():
            return True
        if not self._lock.tryLock(0) and not self._take_over():
            return self._lock.error() != QLockFile.LockError.LockFailedError or not self._is_writable()
        if self._inbox.is_dir():
            self._take_notes(older_than=time.time() - _NOTE_LIFE)
            self._watcher = QFileSystemWatcher([str(self._inbox)], self)
            self._watcher.directoryChanged.connect(self._deliver)
            QTimer.singleShot(0, self, self._deliver)
        return True

    def hand_over(self, file: Path | None) -> bool:
        """Ask the running copy to show itself and open `file`. False if the note could not be left."""
        if sys.platform == "win32":
            # Windows lets only this copy, which the user has just started, take the front or pass it on.
            ctypes.windll.user32.AllowSetForegroundWindow(_ASFW_ANY)
        note = self._inbox / f"{time.time_ns():020}-{os.urandom(4).hex()}{_SUFFIX}"
        try:
            write_atomically(note, os.fsencode(file.absolute()) if file else b"")
        except GolfError:
            return False
        return True

    def release(self) -> None:
        if self._watcher:
            self._watcher.deleteLater()
            self._watcher = None
        self._lock.unlock()

    def _take_over(self) -> bool:
        """Qt trusts a lock that is empty, or whose process id is in use again; the system knows better.

        It refuses this removal for as long as the lock's owner is alive.
        """
        return (
            self._lock.error() == QLockFile.LockError.LockFailedError
            and self._lock.removeStaleLockFile()
            and self._lock.tryLock(0)
        )

    def _is_writable(self) -> bool:
        probe = self._folder / f".probe-{os.getpid()}"
        try:
            probe.touch()
            probe.unlink()
        except OSError:
            return False
        return True

    def _deliver(self) -> None:
        if self._watcher:
            for note in self._take_notes():
                self.asked.emit(Path(os.fsdecode(note)) if note else None)

    def _take_notes(self, older_than: float = float("inf")) -> list[bytes]:
        notes = []
        for path in sorted(self._inbox.glob(f"*{_SUFFIX}")):
            with contextlib.suppress(OSError):
                if path.is_file() and path.stat().st_mtime < older_than:
                    with path.open("rb") as file:
                        note = file.read(_NOTE_LIMIT)
                    path.unlink()
                    notes.append(note)
        return notes
