"""A file of summaries, one a line, so that no game is played through twice just to be listed.

The records are the truth: a line counts only while its record has the same time and size, and any line
may be lost. The version is in the file's name, so each version of the program keeps an index of its own.
"""

import contextlib
import json
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from golfcards.errors import GolfError
from golfcards.records.files import write_atomically
from golfcards.rules.catalogue import changes
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict
from golfcards.storage.summary import Summary

FILE_NAME = "index-1.jsonl"


def read_index(path: Path, games: Path) -> tuple[dict[str, Summary], int]:
    """The last sound line for each record, and how many lines there were."""
    try:
        lines = path.read_bytes().splitlines()
    except OSError:
        return {}, 0
    # A line is `[checksum, row]`. If it was cut off or altered it drops out, and its game is read again.
    rows = [line[12:-1] for line in lines if line[:12] == b"[%10d," % crc32(line[12:-1]) and line[12:-1]]
    try:
        summaries = {
            name: Summary(games, name, (changed, size), _rules_from(rules), *rest)
            for name, changed, size, rules, *rest in json.loads(b"[" + b",".join(rows) + b"]")
        }
    except (GolfError, ValueError, TypeError):
        summaries = {}
    return summaries, sum(map(bool, lines))


def add_to_index(path: Path, summary: Summary) -> None:
    # The line starts with a line end, in case the one before it was cut off.
    with contextlib.suppress(OSError), path.open("ab") as file:
        file.write(b"\n" + _line(summary))


def write_index(path: Path, summaries: Collection[Summary]) -> None:
    with contextlib.suppress(GolfError):
        write_atomically(path, b"\n".join(_line(summary) for summary in summaries))


def _line(summary: Summary) -> bytes:
    fields = [summary.file_name, *summary.stamp, _rules_text(summary.rules), *summary[4:]]
    row = json.dumps(fields, separators=(",", ":")).encode()
    return b"[%10d,%s]" % (crc32(row), row)


@lru_cache(maxsize=1024)
def _rules_text(rules: Rules) -> str:
    """Only what differs from the standard game. If a standard game ever changes, so must `FILE_NAME`."""
    return json.dumps({"game": rules.game, **changes(rules)}, separators=(",", ":"))


@lru_cache(maxsize=1024)
def _rules_from(text: str) -> Rules:
    return rules_from_dict(json.loads(text))
