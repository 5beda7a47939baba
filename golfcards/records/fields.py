"""Checks on the keys and values of stored objects."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any, TypeVar
from unicodedata import category

from golfcards.errors import GolfError
from golfcards.records.game import NAME_LIMIT, clean_name
from golfcards.rules.spelling import plain
from golfcards.text import QT_TR_NOOP, tr

_KINDS: dict[type, str] = {
    int: QT_TR_NOOP('"{key}" must be a whole number.'),
    str: QT_TR_NOOP('"{key}" must be text, in quotation marks.'),
    list: QT_TR_NOOP('"{key}" must be a list, in square brackets.'),
    dict: QT_TR_NOOP('"{key}" must be an object, in curly brackets.'),
}

T = TypeVar("T")


def tidied(data: dict[str, Any], known: set[str]) -> dict[str, Any]:
    """Known keys in their one spelling; the others untouched, to be written back."""
    return {plain(key) if plain(key) in known else key: value for key, value in data.items()}


def required(data: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise GolfError(tr('"{key}" is missing.').format(key=key))
    value = data[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise GolfError(tr(_KINDS[kind]).format(key=key))
    return value


def still_unknown(other: Mapping[str, object], keys: set[str], are_known: bool) -> dict[str, object]:
    """An older format keeps a newer one's keys as unknown ones, which must never gain a meaning."""
    return {name: value for name, value in other.items() if not (are_known and plain(name) in keys)}


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def is_date(value: object) -> bool:
    try:
        # The first and last years overflow when they are moved to another time zone.
        return isinstance(value, str) and value.isascii() and 1 < datetime.fromisoformat(value).year < 9999
    except ValueError:
        return False


def is_day(value: object) -> bool:
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def is_flag(value: object) -> bool:
    return isinstance(value, bool)


def is_label(value: object) -> bool:
    """Text for one line. Presets are named as players are, but the built-in names run longer."""
    return (
        isinstance(value, str)
        and 0 < len(value) <= 3 * NAME_LIMIT
        and value == clean_name(value)
        and not any(category(char) in ("Cc", "Cs") for char in value)
    )


def is_file_name(value: object) -> bool:
    return (
        isinstance(value, str) and value.isprintable() and bool(re.fullmatch(r"[^/\\:]{1,200}\.golf", value))
    )
