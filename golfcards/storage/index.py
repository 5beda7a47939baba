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
from golfcards.records.fields import is_date
from golfcards.records.files import write_atomically
from golfcards.records.identity import derived_identity
from golfcards.rules.cards import parse_cards, write_cards
from golfcards.rules.catalogue import changes
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict
from golfcards.storage import cache_file
from golfcards.storage.summary import Summary

FILE_NAME = "index-3.jsonl"
_FORMER_NAMES = ("index-2.jsonl", "index-1.jsonl")  # their rows are the first fields of ours
_NOTES_SINCE_1_0 = ("preset", "daily", "practice", "continues")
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


def lately_mentions(path: Path, texts: Iterable[str], last_bytes: int) -> bool:
    """Far quicker than reading the rows."""
    _inherit(path)
    end = cache_file.read_end(path, last_bytes)
    return any(json.dumps(text).encode() in end for text in texts)


def add_to_index(path: Path, summary: Summary) -> None:
    _inherit(path)
    cache_file.append_row(path, _row(summary))


def write_index(path: Path, summaries: Iterable[Summary]) -> None:
    cache_file.write_rows(path, map(_row, sorted(summaries, key=lambda summary: summary.stamp)))


def completed(row: Summary, record: dict[str, object]) -> Summary | None:
    """An inherited row with its identity, from its record's keys alone. None if the record must be played.

    A release passes over the keys that it does not know, so its row may lack what a later one had stored.
    """
    seats, holes, started = record.get("players"), record.get("holes"), record.get("started")
    if not (isinstance(seats, list) and isinstance(holes, list) and holes and is_date(started)):
        return None
    if any(record.get(key) and not getattr(row, key) for key in _NOTES_SINCE_1_0) or "game_id" in record:
        return None
    for key, kept in (("portrait", row.portraits), ("memory_aid", row.aided_seats), ("person", row.people)):
        if not kept and any(isinstance(seat, dict) and seat.get(key) for seat in seats):
            return None
    try:
        deck = write_cards(parse_cards(holes[0]["deck"]))
    except (GolfError, KeyError, TypeError, AttributeError):
        return None
    return row._replace(identity=derived_identity(str(started), row.names, deck))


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
