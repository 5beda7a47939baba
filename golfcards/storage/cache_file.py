"""A cache as a file of JSON rows, one a line, each with a checksum. Any line may be lost."""

import contextlib
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from zlib import crc32

from golfcards.errors import GolfError
from golfcards.records.files import write_atomically

SPARE_LINES = 500  # outdated lines that a cache may hold before it is written afresh


def read_rows(path: Path, last_bytes: int | None = None) -> tuple[list[Any], int]:
    """The sound rows, oldest first, and how many lines there were."""
    lines = read_end(path, last_bytes).splitlines()
    # A line is `[checksum, row]`. If it was cut off or altered it drops out.
    sound = [row for line in lines if (row := line[12:-1]) and line[:12] == b"[%10d," % crc32(row)]
    try:
        rows = json.loads(b"[" + b",".join(sound) + b"]")
    except ValueError:
        rows = []
    return rows, sum(map(bool, lines))


def read_end(path: Path, last_bytes: int | None) -> bytes:
    """All of it, with no limit; nothing if it cannot be read."""
    try:
        with path.open("rb") as file:
            if last_bytes:
                file.seek(max(0, os.fstat(file.fileno()).st_size - last_bytes))
            return file.read()
    except OSError:
        return b""


def append_row(path: Path, row: object) -> None:
    # The line starts with a line end, in case the one before it was cut off.
    with contextlib.suppress(OSError), path.open("ab") as file:
        file.write(b"\n" + _line(row))


def write_rows(path: Path, rows: Iterable[object]) -> None:
    with contextlib.suppress(GolfError):
        write_atomically(path, b"\n".join(map(_line, rows)))


def _line(row: object) -> bytes:
    text = json.dumps(row, separators=(",", ":")).encode()
    return b"[%10d,%s]" % (crc32(text), text)
