"""Finding the rounds that `daily.json` lacks: it may have been lost, or a game copied in from elsewhere."""

from collections.abc import Iterator
from pathlib import Path

from golfcards.records.files import SIZE_LIMIT
from golfcards.storage.daily.log import DailyLog
from golfcards.storage.library import Library


def finding_rounds(library: Library, log: DailyLog, surveyed: list[str] | None = None) -> Iterator[bool]:
    """Work in small steps, each saying whether the log or the library knows more. Stop at will.

    Of the games that the index lacks it plays through only the rounds, newest first.
    """
    unread = library.survey() if surveyed is None else surveyed
    logged, read = log.file_names(), 0
    yield log.record(library.known(over=True))
    for name in unread:
        if name not in logged and _mentions_a_round(library.folder / name):
            for _ in library.catching_up([name]):
                yield False
            read += 1
            if read.bit_count() == 1:  # ever more rarely, since each time writes the file
                log.record(library.known(over=True))
                yield True
        yield False
    yield log.record(library.known(over=True))


def _mentions_a_round(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return b'"daily"' in file.read(SIZE_LIMIT)
    except OSError:
        return False
