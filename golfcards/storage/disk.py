"""Writing files so that they survive a power cut, and putting damaged ones out of harm's way."""

import contextlib
import itertools
import json
import os
from pathlib import Path

from golfcards.records.files import write_atomically


def json_bytes(data: object, indent: int | None = None) -> bytes:
    # A file name that is not Unicode reaches us with lone surrogates: they become JSON escapes.
    return (json.dumps(data, ensure_ascii=False, indent=indent) + "\n").encode(errors="backslashreplace")


def write_durably(path: Path, data: bytes) -> None:
    write_atomically(path, data)
    # The rename is on disk only once the folder is. Windows cannot open a folder, and journals renames.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def move_aside(path: Path, folder: Path) -> Path:
    """Move a file into `folder`, beside any that had the same name. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    names = itertools.chain([path.name], (f"{path.stem}-{n}{path.suffix}" for n in itertools.count(2)))
    return path.rename(next(folder / name for name in names if not os.path.lexists(folder / name)))
