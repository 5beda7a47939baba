"""JSON files as editors save them, read within limits and written all or nothing."""

import codecs
import contextlib
import errno
import json
import os
import stat
from pathlib import Path

from golfcards.errors import GolfError, quoted
from golfcards.text import tr

SIZE_LIMIT = 10 * 1024 * 1024
# Far above any real file, and low enough that parsing a 10 MB file of brackets takes little memory.
_BRACKET_LIMIT = 100_000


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
    text = _decoded(data).strip()
    if not text:
        raise GolfError(tr("The file is empty."))
    too_deep = tr("The file is nested too deeply, or has too many parts, to be a Golf file.")
    if text.count("[") + text.count("{") > _BRACKET_LIMIT:
        raise GolfError(too_deep)
    try:
        return json.loads(text, object_pairs_hook=_object, strict=False)
    except RecursionError:
        raise GolfError(too_deep) from None
    except json.JSONDecodeError as error:
        if text[0] in "[{" and (error.pos >= len(text) or text[-1] not in "]}"):
            raise GolfError(tr("The file is cut off before its end.")) from None
        sentence = tr("The file is not valid JSON at line {line}, column {column}, near {text}.")
        near = quoted(text[error.pos : error.pos + 20].splitlines()[0])
        raise GolfError(sentence.format(line=error.lineno, column=error.colno, text=near)) from None
    except ValueError:
        raise GolfError(tr("The file holds a number that is far too long.")) from None


def write_json(path: Path, data: object) -> None:
    write_atomically(path, (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode())


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the program stops, the file holds either all of the old data or all of the new."""
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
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


def _decoded(data: bytes) -> str:
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif len(data) > 1 and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    with contextlib.suppress(UnicodeDecodeError):
        text = data.decode(encoding)
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise GolfError(tr("The file is not text in UTF-8 or UTF-16."))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated key would silently lose one of its values."""
    seen = set()
    for key, _ in pairs:
        if key.strip().lower() in seen:
            raise GolfError(tr("The file gives {key} twice.").format(key=quoted(key)))
        seen.add(key.strip().lower())
    return dict(pairs)
