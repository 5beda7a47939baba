"""JSON files as editors save them, read within limits and written all or nothing."""

import contextlib
import errno
import json
import os
import re
import stat
import sys
import time
from pathlib import Path
from typing import Any

from golfcards.errors import GolfError, quoted
from golfcards.rules.spelling import plain
from golfcards.text import QT_TR_NOOP, tr

SIZE_LIMIT = 10 * 1024 * 1024
# Far above any real file, and low enough that parsing a 10 MB file of brackets takes little memory.
_BRACKET_LIMIT = 100_000
# Unknown keys are written back, which must not run out of stack however deep the caller is.
_DEPTH_LIMIT = 50
# Windows cannot replace a file that another program has open, as a virus scanner does for a moment.
_RETRY_SECONDS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2)
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33

_CUT_OFF = QT_TR_NOOP("The file is cut off before its end.")
_NOT_TEXT = QT_TR_NOOP("The file is not text in UTF-8 or UTF-16.")


def read_json(path: Path) -> object:
    try:
        if not stat.S_ISREG(path.stat().st_mode) and not path.is_fifo():
            raise GolfError(tr("That is a folder or a device, not a file."))
        with path.open("rb") as file:
            return parse_json(file.read(SIZE_LIMIT + 1))
    except FileNotFoundError:
        raise GolfError(tr("There is no such file.")) from None
    except (OSError, ValueError) as error:
        raise GolfError(tr("The file cannot be read: {cause}.").format(cause=cause_of(error))) from None


def parse_json(data: bytes) -> object:
    if len(data) > SIZE_LIMIT:
        raise GolfError(tr("The file is larger than the limit of 10 MB."))
    too_deep = tr("The file is nested too deeply, or has too many parts, to be a Golf file.")
    if data.count(b"[") + data.count(b"{") > _BRACKET_LIMIT:
        raise GolfError(too_deep)
    try:
        value = json.loads(
            data.removesuffix(b"\x1a"),
            object_pairs_hook=_object,
            parse_float=_number,
            parse_constant=_number,
            strict=False,
        )
    except UnicodeDecodeError as error:
        raise GolfError(tr(_CUT_OFF if error.end == len(error.object) else _NOT_TEXT)) from None
    except RecursionError:
        raise GolfError(too_deep) from None
    except json.JSONDecodeError as error:
        raise GolfError(_syntax_problem(error)) from None
    except ValueError:
        raise GolfError(tr("The file holds a number that is far too long.")) from None
    if _is_too_deep(value):
        raise GolfError(too_deep)
    return value


def write_json(path: Path, data: object) -> None:
    """Laid out for reading, unless that would make a file too large to open again."""
    encoded = _encoded(json.dumps(data, ensure_ascii=False, separators=(",", ":")))
    if len(encoded) > SIZE_LIMIT:
        sentence = tr("{name} could not be saved: {cause}.")
        cause = tr("it would be larger than the limit of 10 MB")
        raise GolfError(sentence.format(name=quoted(path.name, 80), cause=cause))
    if len(encoded) < SIZE_LIMIT // (_DEPTH_LIMIT + 2):
        encoded = _encoded(json.dumps(data, ensure_ascii=False, indent=1) + "\n")
    write_atomically(path, encoded)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the program stops, the file holds either all of the old data or all of the new."""
    temporary = path.parent / f".{path.name[:50]}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_file(temporary, path)
    except (OSError, ValueError) as error:
        with contextlib.suppress(OSError, ValueError):
            temporary.unlink()
        sentence = tr("{name} could not be saved: {cause}.")
        raise GolfError(sentence.format(name=quoted(path.name, 80), cause=cause_of(error))) from error


def replace_file(source: Path, target: Path) -> None:
    """`Path.replace`, with a moment's patience for another program that holds either file."""
    for pause in (*_RETRY_SECONDS, None):
        try:
            source.replace(target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in (_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION):
                raise
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise  # a folder or a read-only file is denied in the same words, and waiting will not help
            if pause is None:
                raise OSError(errno.EBUSY, error.strerror) from error
            time.sleep(pause)


def cause_of(error: Exception) -> str:
    in_use = tr("it is open in another program")
    if getattr(error, "winerror", None) in (_SHARING_VIOLATION, _LOCK_VIOLATION):
        return in_use
    known = {
        errno.EBUSY: in_use,
        errno.ENOSPC: tr("the disk is full"),
        errno.EROFS: tr("the folder is read-only"),
        errno.EACCES: tr("you do not have permission to use it or its folder"),
        errno.EPERM: tr("you do not have permission to use it or its folder"),
    }
    if isinstance(error, OSError) and error.errno in known:
        return known[error.errno]
    return str(getattr(error, "strerror", None) or error).lower()


def _encoded(text: str) -> bytes:
    # Half of a surrogate pair, read from an escape, goes back out as that escape.
    return text.encode(errors="backslashreplace")


def _syntax_problem(error: json.JSONDecodeError) -> str:
    text, rest = error.doc, error.doc[error.pos :].rstrip()
    if "\0" in text:
        return tr(_NOT_TEXT)
    if not text.strip():
        return tr("The file is empty.")
    line, column = _line_and_column(text[: error.pos])
    unfinished = error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+\\-]{0,12}", rest, re.ASCII)
    if unfinished and error.msg != "Extra data" and text.lstrip()[0] in "[{":
        return tr(_CUT_OFF)
    if rest.startswith(("//", "/*", "#")):
        return tr("Line {line} has a comment, which JSON does not allow.").format(line=line)
    if rest.startswith(tuple("'‘’“”„")):
        return tr('Line {line} needs straight double quotation marks (").').format(line=line)
    # Python 3.13 points at such a comma, and earlier versions at the bracket after it.
    before = text[: error.pos + rest.startswith(",")].rstrip()
    if before.endswith(",") and text[len(before) :].lstrip().startswith(("]", "}")):
        sentence = tr("Line {line} has a comma after the last item of a list or object; remove it.")
        return sentence.format(line=_line_and_column(before)[0])
    sentence = tr("The file is not valid JSON at line {line}, column {column}, near {text}.")
    return sentence.format(line=line, column=column, text=quoted(re.split("[\r\n]", rest[:20])[0]))


def _line_and_column(before: str) -> tuple[int, int]:
    """Where this text ends, with any kind of line end."""
    before = before.replace("\r\n", "\n").replace("\r", "\n")
    return before.count("\n") + 1, len(before) - before.rfind("\n")


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value] if isinstance(value, dict | list) else []
    for _ in range(_DEPTH_LIMIT):
        parts = (each.values() if type(each) is dict else each for each in level)
        level = [inner for part in parts for inner in part if type(inner) in (dict, list)]
    return bool(level)


def _number(text: str) -> float | str:
    """To JSON, 2.0 is the whole number 2. It has no infinity or NaN, so those could not be written back."""
    if text == "NaN":
        return text
    number = max(-sys.float_info.max, min(float(text), sys.float_info.max))
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated key would silently lose one of its values."""
    seen = set()
    for key, _ in pairs:
        if plain(key) in seen:
            raise GolfError(tr("The file gives {key} twice.").format(key=quoted(key)))
        seen.add(plain(key))
    return dict(pairs)
