"""Printing that survives any console: none at all, one that is not UTF-8, or a pipe that has closed."""

import contextlib
import io
import os
import sys
from collections.abc import Container, Sequence

from golfcards.errors import GolfError


class HelpShown(Exception):
    """`--help` or `--version` has been answered, and there is nothing more to do."""


class UsageError(GolfError):
    """The command itself is mistyped."""


def prepare() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build on Windows
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def complain(sentence: object) -> None:
    with contextlib.suppress(OSError):
        sys.stdout.flush()  # so that the two streams stay in order
    with contextlib.suppress(OSError):
        print(printable(str(sentence)), file=sys.stderr, flush=True)


def abandon_output() -> None:
    """If what is buffered cannot be written, drop it: Python would try again at exit, and print the error."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def printable(text: str) -> str:
    """One line that cannot drive the terminal."""
    return "".join("?" if char < " " or "\x7f" <= char < "\xa0" else char for char in text.replace("\n", " "))


def table(rows: Sequence[Sequence[object]], left: Container[int] = (0,)) -> str:
    """Columns that line up, to the right but for those in `left`."""
    cells = [[_as_printed(str(cell)) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = (row[at] + gap if at in left else gap + row[at] for at, gap in enumerate(gaps))
        lines.append("  ".join(padded).rstrip())
    return "\n".join(lines)


def _as_printed(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _width(text: str) -> int:
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(char) else 2 if east_asian_width(char) in "WF" else 1 for char in text)
