"""Writing files so that they survive a power cut, and putting damaged ones out of harm's way."""

import contextlib
import itertools
import json
import os
from pathlib import Path

from golfcards.errors import GolfError
from golfcards.records.files import SIZE_LIMIT, cause_of, replace_file, write_atomically
from golfcards.text import tr


def json_bytes(data: object, indent: int | None = None) -> bytes:
    # A file name that is not Unicode reaches us with lone surrogates: they become JSON escapes.
    return (json.dumps(data, ensure_ascii=False, indent=indent) + "\n").encode(errors="backslashreplace")


def write_durably(path: Path, data: bytes) -> None:
    """Raises `GolfError`, for `cause_behind` to put into words."""
    if len(data) > SIZE_LIMIT:  # it could never be read again
        raise GolfError(tr("it would be larger than the limit of 10 MB"))
    write_atomically(path, data)
    # The rename is on disk only once the folder is. Windows cannot open a folder, and journals renames.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def cause_behind(error: GolfError) -> str:
    return cause_of(error.__cause__) if isinstance(error.__cause__, Exception) else str(error)


def move_aside(path: Path, folder: Path) -> Path:
    """Move a file into `folder`, beside any that had the same name. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    names = itertools.chain([path.name], (f"{path.stem}-{n}{path.suffix}" for n in itertools.count(2)))
    target = next(folder / name for name in names if not os.path.lexists(folder / name))
    replace_file(path, target)
    return target
