"""The folder of stored games as files: which there are, which are marked unfinished, and who wrote them.

An empty file of the same name in `unfinished/` marks each game that is not over, so that start-up need not
look through them all. Marks are only hints, which the library puts right.
"""

import contextlib
import os
import time
from pathlib import Path

from golfcards.errors import GolfError, NewerFormat
from golfcards.records.files import read_json
from golfcards.rules.serialise import FORMAT, stored_rules
from golfcards.rules.spelling import plain
from golfcards.storage.summary import Stamp

_DRAFT_AGE = 3600  # seconds after which a half-written file can only be a killed program's


class Marks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self) -> set[str]:
        try:
            return {mark.name for mark in self._folder.iterdir()}
        except OSError:
            return set()

    def put(self, name: str, unfinished: bool) -> None:
        mark = self._folder / name
        with contextlib.suppress(OSError):
            if not unfinished:
                mark.unlink()
            elif not mark.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                mark.touch()


def check_readable(folder: Path) -> None:
    """Raises `OSError` if the folder is there and cannot be listed, or its files cannot be reached."""
    with contextlib.suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            entry.stat(follow_symlinks=False)
            break


def stamps_in(folder: Path) -> dict[str, Stamp]:
    """Of every record, sweeping up old drafts on the way."""
    stamps = {}
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                status = entry.stat()
                if entry.name.endswith(".golf") and entry.is_file():
                    stamps[entry.name] = (status.st_mtime_ns, status.st_size)
                elif _is_draft(entry.name) and time.time() - status.st_mtime > _DRAFT_AGE:
                    Path(entry).unlink()
            except OSError:
                continue
    return stamps


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def unchecked_record(path: Path) -> dict[str, object]:
    try:
        record = read_json(path)
    except GolfError:
        return {}
    return {plain(key): value for key, value in record.items()} if isinstance(record, dict) else {}


def is_from_newer_version(record: dict[str, object]) -> bool:
    version = record.get("format")
    try:
        stored_rules(record.get("rules"))
    except NewerFormat:
        return True
    except GolfError:
        pass
    return isinstance(version, int) and version > FORMAT


def _is_draft(name: str) -> bool:
    return name.startswith(".") and ".golf." in name and name.endswith(".tmp")
