"""JSON files as editors save them, read within limits and written all or nothing."""

import codecs
import contextlib
import errno
import json
import os
import re
import stat
from pathlib import Path
from typing import Any

from golfcards.errors import GolfError, quoted
from golfcards.rules.spelling import plain
from golfcards.text import tr

SIZE_LIMIT = 10 * 1024 * 1024
# Far above any real file, and low enough that parsing a 10 MB file of brackets takes little memory.
_BRACKET_LIMIT = 100_000
# Unknown keys are written back, which must not run out of stack however deep the caller is.
_DEPTH_LIMIT = 50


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
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").rstrip().removesuffix("\x1a")
    if not text.strip():
        raise GolfError(tr("The file is empty."))
    too_deep = tr("The file is nested too deeply, or has too many parts, to be a Golf file.")
    if text.count("[") + text.count("{") > _BRACKET_LIMIT:
        raise GolfError(too_deep)
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_float=_number, strict=False)
    except RecursionError:
        raise GolfError(too_deep) from None
    except json.JSONDecodeError as error:
        raise GolfError(_syntax_problem(text, error)) from None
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
    draft = path.parent / f".{path.name[:50]}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()
        sentence = tr("{name} could not be saved: {cause}.")
        raise GolfError(sentence.format(name=quoted(path.name, 80), cause=cause_of(error))) from error


def cause_of(error: Exception) -> str:
    known = {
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


def _syntax_problem(text: str, error: json.JSONDecodeError) -> str:
    rest = text[error.pos :]
    unfinished = error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+\\-]{0,12}", rest, re.ASCII)
    if unfinished and error.msg != "Extra data" and text.lstrip()[0] in "[{":
        return tr("The file is cut off before its end.")
    if rest.startswith(("//", "/*", "#")):
        return tr("Line {line} has a comment, which JSON does not allow.").format(line=error.lineno)
    if rest.startswith(tuple("'‘’“”„")):
        return tr('Line {line} needs straight double quotation marks (").').format(line=error.lineno)
    # Python 3.13 points at such a comma, and earlier versions at the bracket after it.
    before = text[: error.pos + rest.startswith(",")].rstrip()
    if before.endswith(",") and text[len(before) :].lstrip().startswith(("]", "}")):
        sentence = tr("Line {line} has a comma after the last item of a list or object; remove it.")
        return sentence.format(line=before.count("\n") + 1)
    sentence = tr("The file is not valid JSON at line {line}, column {column}, near {text}.")
    return sentence.format(line=error.lineno, column=error.colno, text=quoted(rest[:20].partition("\n")[0]))


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value] if isinstance(value, dict | list) else []
    for _ in range(_DEPTH_LIMIT):
        parts = (each.values() if type(each) is dict else each for each in level)
        level = [inner for part in parts for inner in part if type(inner) in (dict, list)]
    return bool(level)


def _decoded(data: bytes) -> str:
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif len(data) > 1 and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    with contextlib.suppress(UnicodeDecodeError):
        # Not final: a file cut in the middle of a character is then refused for being cut off.
        text = codecs.getincrementaldecoder(encoding)().decode(data, final=False)
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise GolfError(tr("The file is not text in UTF-8 or UTF-16."))


def _number(text: str) -> float:
    """To JSON, 2.0 is the whole number 2."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated key would silently lose one of its values."""
    seen = set()
    for key, _ in pairs:
        if plain(key) in seen:
            raise GolfError(tr("The file gives {key} twice.").format(key=quoted(key)))
        seen.add(plain(key))
    return dict(pairs)
