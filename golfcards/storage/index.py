"""A cache of summaries, so that no game is played through twice just to be listed.

The records are the truth: a row counts only while its record has the same time and size. The version is in
the file's name, so each version of the program keeps an index of its own.
"""

import contextlib
import json
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from golfcards.errors import GolfError
from golfcards.records.files import write_atomically
from golfcards.rules.catalogue import changes
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict
from golfcards.storage import cache_file
from golfcards.storage.summary import Summary

FILE_NAME = "index-3.jsonl"
_FORMER_NAMES = ("index-2.jsonl", "index-1.jsonl")  # their rows are the first fields of ours
_DEFAULTS = list(Summary._field_defaults.values())
_REQUIRED = len(Summary._fields) - len(_DEFAULTS) - 4  # of the fields after the rules


def read_index(path: Path, games: Path, last_bytes: int | None = None) -> tuple[dict[str, Summary], int]:
    """The last sound row for each record, and how many lines there were."""
    _inherit(path)
    rows, lines = cache_file.read_rows(path, last_bytes)
    summaries = {}
    for row in rows:
        try:
            name, changed, size, rules, *rest = row
            rest[_REQUIRED:] = [() if each == [] else each for each in rest[_REQUIRED:]]
            summaries[name] = Summary(games, name, (changed, size), _rules_from(rules), *rest)
        except (GolfError, ValueError, TypeError):
            continue
    return summaries, lines


def add_to_index(path: Path, summary: Summary) -> None:
    _inherit(path)
    cache_file.append_row(path, _row(summary))


def write_index(path: Path, summaries: Iterable[Summary]) -> None:
    cache_file.write_rows(path, map(_row, sorted(summaries, key=lambda summary: summary.stamp)))


def _inherit(path: Path) -> None:
    """Start from the last release's index, since rebuilding a large one takes minutes."""
    for name in _FORMER_NAMES:
        if not os.path.lexists(path):
            with contextlib.suppress(OSError, GolfError):
                write_atomically(path, path.with_name(name).read_bytes())


def _row(summary: Summary) -> list[object]:
    row: list[object] = [summary.file_name, *summary.stamp, _rules_text(summary.rules), *summary[4:]]
    for default in reversed(_DEFAULTS):
        if row[-1] != default:
            break
        row.pop()
    return row


@lru_cache(maxsize=1024)
def _rules_text(rules: Rules) -> str:
    """Only what differs from the standard game. If a standard game ever changes, so must `FILE_NAME`."""
    options = {key: rules.get(key) for key in ("holes", *changes(rules))}
    return json.dumps({"game": rules.game, **options}, separators=(",", ":"))


@lru_cache(maxsize=1024)
def _rules_from(text: str) -> Rules:
    return rules_from_dict(json.loads(text))
