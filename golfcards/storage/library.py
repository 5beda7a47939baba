"""Every game played here, each an ordinary `.golf` record that keeps one path for life.

An empty file of the same name in `unfinished/` marks each game that is not over, so that start-up need not
look through them all. Marks are only hints: `survey` and `catching_up` put them right.
"""

import contextlib
import os
import time
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from golfcards.errors import GolfError
from golfcards.records.files import cause_of, read_json
from golfcards.records.game import FORMAT, Game
from golfcards.records.setup import now
from golfcards.storage import index
from golfcards.storage.disk import cause_behind, json_bytes, move_aside, write_durably
from golfcards.storage.problems import Problems
from golfcards.storage.summary import Stamp, Summary, summary_of
from golfcards.text import tr

_DRAFT_AGE = 3600  # seconds after which a half-written file can only be a killed program's
_SPARE_LINES = 500  # outdated lines that the index may hold before it is written afresh


class Library:
    def __init__(self, folder: Path, problems: Problems) -> None:
        self.folder = folder / "games"
        self._marks = folder / "unfinished"
        self._damaged = folder / "damaged"
        self._index = folder / index.FILE_NAME
        self._problems = problems
        self._summaries: dict[str, Summary] | None = None
        self._unreadable: dict[str, Stamp] = {}

    def new_path(self) -> Path:
        return self.folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}.golf"

    def holds(self, path: Path) -> bool:
        return path.suffix == ".golf" and os.path.realpath(path.parent) == os.path.realpath(self.folder)

    def save(self, path: Path, game: Game) -> None:
        """On return the game is on disk; if this raises `GolfError`, the file is as it was."""
        from golfcards.records.golf_file import game_to_dict  # late, since it loads the engine

        over = game.match.over
        game = replace(game, finished=(game.finished or now()) if over else None)
        held = self.holds(path)
        if held and not over:
            self._mark(path.name, True)  # first, so that no kill leaves an unfinished game unmarked
        try:
            write_durably(path, json_bytes(game_to_dict(game)))
        except GolfError as error:
            sentence = tr("The game could not be saved in {folder}: {cause}.")
            raise GolfError(sentence.format(folder=path.parent, cause=cause_behind(error))) from error
        if held and self._summaries:
            self._summaries.pop(path.name, None)
        if held and over and (stamp := _stamp(path)):
            self._learn(summary_of(self.folder / path.name, stamp, game))

    def latest_unfinished(self) -> Path | None:
        """The unfinished game last played. It may be damaged: reading it will tell."""
        stamps = {name: stamp for name in self._marked() if (stamp := _stamp(self.folder / name))}
        for name in sorted(stamps, key=lambda name: (stamps[name][0], name), reverse=True):
            path = self.folder / name
            record = _glance(path)
            if record.get("finished"):
                self._mark(name, False)
            elif not self._is_newer(path, record):
                return path
        return None

    def unfinished(self) -> list[Summary]:
        """Newest first. It reads the games that the index lacks, which are few."""
        stale = self.survey()
        marked = self._marked()
        for _ in self.catching_up([name for name in stale if name in marked]):
            pass
        return self.known(over=False)

    def finished(self) -> list[Summary]:
        """Newest first. It reads every game that the index lacks, so a window uses `catching_up`."""
        for _ in self.catching_up(self.survey()):
            pass
        return self.known(over=True)

    def known(self, over: bool) -> list[Summary]:
        """Newest first: the games that were up to date at the last `survey`, and those read since."""
        found = [summary for summary in (self._summaries or {}).values() if summary.over == over]
        return sorted(found, key=lambda summary: (summary.played, summary.stamp), reverse=True)

    @property
    def unreadable(self) -> int:
        """How many records `catching_up` found damaged or too new. They are left where they are."""
        return len(self._unreadable)

    def survey(self) -> list[str]:
        """Compare the index with the folder, and name the records still to read: unfinished ones first."""
        lines = 0
        if self._summaries is None:
            self._summaries, lines = index.read_index(self._index, self.folder)
        stamps = self._stamps()
        known = {name: each for name, each in self._summaries.items() if stamps.get(name) == each.stamp}
        self._summaries = known
        self._unreadable = {name: at for name, at in self._unreadable.items() if stamps.get(name) == at}
        if lines > len(known) + _SPARE_LINES:
            index.write_index(self._index, known.values())
        marked = self._marked()
        for name in marked - stamps.keys():
            self._mark(name, False)
        for name, summary in known.items():
            if summary.over == (name in marked):
                self._mark(name, not summary.over)
        stale = stamps.keys() - known.keys() - self._unreadable.keys()
        return sorted(stale, key=lambda name: (name in marked, stamps[name]), reverse=True)

    def catching_up(self, names: Collection[str]) -> Iterator[int]:
        """Read these records into the index. It yields, at every move, how many are done; stop at will."""
        from golfcards.records.golf_file import replaying

        for done, name in enumerate(names):
            yield done
            path = self.folder / name
            if not (stamp := _stamp(path)):
                continue
            try:
                steps = replaying(read_json(path))
                while True:
                    next(steps)
                    yield done
            except StopIteration as end:
                if _stamp(path) == stamp:  # the game in play may have moved on meanwhile
                    self._learn(summary_of(path, stamp, end.value))
            except GolfError:
                self._unreadable[name] = stamp

    def delete(self, path: Path) -> None:
        if not self.holds(path):
            raise GolfError(tr("That file is not one of the stored games."))
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            sentence = tr("The game could not be deleted: {cause}.")
            raise GolfError(sentence.format(cause=cause_of(error))) from error
        self._forget(path.name)

    def set_aside(self, path: Path) -> Path | None:
        """Move a damaged game out of the library, and say where to. Any other file is left alone."""
        if not self.holds(path) or self._is_newer(path, _glance(path)):
            return None
        try:
            path.open("rb").close()  # one that is only locked or forbidden may be sound
        except OSError:
            return None
        self._forget(path.name)
        try:
            kept = move_aside(path, self._damaged)
        except OSError:
            return None
        self._problems.note(kept, lambda: tr("The damaged game is kept as {path}.").format(path=kept))
        return kept

    def _is_newer(self, path: Path, record: dict[str, object]) -> bool:
        version = record.get("format")
        if not isinstance(version, int) or version <= FORMAT:
            return False
        self._problems.note(
            "newer game",
            lambda: tr(
                "The game {path} was saved by a newer version of Golf Cards, and is left as it is."
            ).format(path=path),
        )
        return True

    def _learn(self, summary: Summary) -> None:
        if self._summaries is not None:
            self._summaries[summary.file_name] = summary
        self._mark(summary.file_name, not summary.over)
        index.add_to_index(self._index, summary)

    def _forget(self, name: str) -> None:
        self._mark(name, False)
        if self._summaries:
            self._summaries.pop(name, None)

    def _marked(self) -> set[str]:
        try:
            return {mark.name for mark in self._marks.iterdir()}
        except OSError:
            return set()

    def _mark(self, name: str, unfinished: bool) -> None:
        mark = self._marks / name
        with contextlib.suppress(OSError):
            if not unfinished:
                mark.unlink()
            elif not mark.exists():
                self._marks.mkdir(parents=True, exist_ok=True)
                mark.touch()

    def _stamps(self) -> dict[str, Stamp]:
        stamps = {}
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                try:
                    status = entry.stat()
                    if entry.name.endswith(".golf") and entry.is_file():
                        stamps[entry.name] = (status.st_mtime_ns, status.st_size)
                    elif _is_draft(entry.name) and time.time() - status.st_mtime > _DRAFT_AGE:
                        Path(entry).unlink()
                except OSError:
                    continue
        return stamps


def _is_draft(name: str) -> bool:
    return name.startswith(".") and ".golf." in name and name.endswith(".tmp")


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _glance(path: Path) -> dict[str, object]:
    """A record's keys, unchecked."""
    try:
        record = read_json(path)
    except GolfError:
        return {}
    return record if isinstance(record, dict) else {}
