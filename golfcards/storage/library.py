"""Every game played here, as ordinary `.golf` records. Each keeps one path for life."""

import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from golfcards.errors import GolfError
from golfcards.records.files import cause_of, read_json
from golfcards.records.game import Game
from golfcards.records.setup import now
from golfcards.storage import game_folder, index
from golfcards.storage.cache_file import SPARE_LINES
from golfcards.storage.disk import cause_behind, json_bytes, move_aside, write_durably
from golfcards.storage.evenings import StoredEvening, stored_evenings, unfinished_evenings, without_copies
from golfcards.storage.game_folder import stamp_of, unchecked_record
from golfcards.storage.problems import Problems
from golfcards.storage.summary import Stamp, Summary, summary_of
from golfcards.text import tr

_RECENT_BYTES = 30_000  # of the index: about a hundred games
_FEW = 20  # games


class Library:
    def __init__(
        self, folder: Path, problems: Problems, on_finished: Callable[[list[Summary]], None]
    ) -> None:
        self.folder = folder / "games"
        self._marks = game_folder.Marks(folder / "unfinished")
        self._damaged = folder / "damaged"
        self._index = folder / index.FILE_NAME
        self._problems = problems
        self._on_finished = on_finished
        self._summaries: dict[str, Summary] | None = None
        self._inherited: dict[str, Summary] = {}  # rows of an earlier release's index, still to complete
        self._unreadable: dict[str, Stamp] = {}

    def new_path(self) -> Path:
        return self.folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}.golf"

    def holds(self, path: Path) -> bool:
        return path.suffix == ".golf" and os.path.realpath(path.parent) == os.path.realpath(self.folder)

    def find(self, name: str) -> Path | None:
        """The stored game with this file name, if it is there and within reach."""
        path = self.folder / Path(name).name
        return path if name and stamp_of(path) and self.holds(path) else None

    def save(self, path: Path, game: Game) -> None:
        """On return the game's last part is on disk; if this raises `GolfError`, the file is as it was."""
        from golfcards.records.golf_file import game_to_dict  # late, since it loads the engine

        over = game.match.over
        game = replace(game, finished=(game.finished or now()) if over else None, earlier=())
        held = self.holds(path)
        if held and not over:
            self._marks.put(path.name, True)  # first, so that no kill leaves an unfinished game unmarked
        try:
            write_durably(path, json_bytes(game_to_dict(game)))
        except GolfError as error:
            sentence = tr("The game could not be saved in {folder}: {cause}.")
            raise GolfError(sentence.format(folder=path.parent, cause=cause_behind(error))) from error
        if held and self._summaries:
            self._summaries.pop(path.name, None)
        if held and over and (stamp := stamp_of(path)):
            summary = summary_of(self.folder / path.name, stamp, game)
            self._learn(summary)
            self._on_finished([summary])

    def failure(self) -> str:
        """Why the folder cannot be read, or nothing if it can."""
        try:
            game_folder.check_readable(self.folder)
        except OSError as error:
            sentence = tr("Your games in {folder} cannot be read: {cause}.")
            return sentence.format(folder=self.folder, cause=cause_of(error))
        return ""

    def latest_unfinished(self) -> Path | None:
        """The unfinished game last played, but for practice. It may be damaged: reading it will tell."""
        if self.failure():
            self._problems.note("unreadable games", self.failure)
        stamps = {name: stamp for name in self._marks.names() if (stamp := stamp_of(self.folder / name))}
        for name in sorted(stamps, key=lambda name: (stamps[name][0], name), reverse=True):
            path = self.folder / name
            record = unchecked_record(path)
            if self._is_newer(path, record) or record.get("practice") is True:
                continue
            if not ((record.get("finished") and _is_over(path)) or self._is_overtaken(path, record)):
                return path
            self._marks.put(name, False)
        return None

    def unfinished(self, surveyed: list[str] | None = None) -> list[Summary]:
        """Their last parts, newest first. It reads the games that the index lacks, which are few."""
        stale = self.survey() if surveyed is None else surveyed
        marked = self._marks.names()
        carried_on = [name for name in stale if name in self._inherited and self._inherited[name].continues]
        for _ in self.catching_up({*carried_on, *marked.intersection(stale)}):
            pass
        return [evening.last for evening in unfinished_evenings(self._rows)]

    def evenings(self) -> list[StoredEvening]:
        """Newest first, finished or not: the whole games that the `known` records make up."""
        return stored_evenings(self._rows)

    def last_part(self, path: Path) -> Path:
        """The file to open for the game that this one is a part of."""
        if self.holds(path) and unchecked_record(path).get("stopped") is True:
            records = ((name, unchecked_record(self.folder / name)) for name in self.survey())
            linked = [name for name, record in records if record.get("stopped") or record.get("continues")]
            for _ in self.catching_up(linked):
                pass
            for evening in self.evenings():
                if any(each.file_name == path.name for each in evening.parts):
                    return evening.last.path
        return path

    def copies_of(self, identity: str) -> Iterator[Path]:
        """The stored records with this identity, whatever their files are called."""
        unread = self.survey()
        yield from [each.path for each in self._rows if each.identity == identity]
        paths = (self.folder / name for name in unread)
        yield from (path for path in paths if unchecked_record(path).get("game_id") == identity)

    def known(self, over: bool) -> list[Summary]:
        """Newest first: the records that were up to date at the last `survey` or read since, less copies."""
        return _newest_first(each for each in without_copies(self._rows) if each.over == over)

    def recently_finished(self) -> list[Summary]:
        """Newest first, from the end of the index alone, so it is quick however many games there are."""
        found = []
        for row in self._recent_rows():
            if row.identity:
                found.append(row)
            elif summary := index.completed(row, unchecked_record(row.path)):
                self._learn(summary)
                found.append(summary)
        return _newest_first(each for each in without_copies(found) if each.over)

    @property
    def unreadable(self) -> int:
        """How many records `catching_up` found damaged or too new. They are left where they are."""
        return len(self._unreadable)

    def survey(self) -> list[str]:
        """Compare the index with the folder, and name the records still to read: unfinished ones first."""
        if self.failure():  # the games are out of reach, not gone, so their marks and rows must stay
            self._summaries = None
            return []
        lines = 0
        if self._summaries is None:
            self._summaries, lines = index.read_index(self._index, self.folder)
        stamps = game_folder.stamps_in(self.folder)
        rows = {**self._inherited, **self._summaries}
        rows = {name: each for name, each in rows.items() if stamps.get(name) == each.stamp}
        self._inherited = {name: each for name, each in rows.items() if not each.identity}
        known = self._summaries = {name: each for name, each in rows.items() if each.identity}
        self._unreadable = {name: at for name, at in self._unreadable.items() if stamps.get(name) == at}
        if lines > len(rows) + SPARE_LINES:
            index.write_index(self._index, rows.values())
        marked = self._marks.names()
        for name in marked - stamps.keys():
            self._marks.put(name, False)
        self._mend_marks()
        stale = stamps.keys() - known.keys() - self._unreadable.keys()
        return sorted(stale, key=lambda name: (name in marked, stamps[name]), reverse=True)

    def catching_up(self, names: Collection[str]) -> Iterator[int]:
        """Read these records into the index. It yields, at every move, how many are done; stop at will."""
        for done, name in enumerate(names):
            from golfcards.records.golf_file import replaying  # late, since it loads the engine

            yield done
            path = self.folder / name
            if not (stamp := stamp_of(path)):
                continue
            row = self._inherited.pop(name, None)
            if row and row.stamp == stamp and (summary := index.completed(row, unchecked_record(path))):
                self._learn(summary)
                continue
            try:
                steps = replaying(read_json(path))
                while True:
                    next(steps)
                    yield done
            except StopIteration as end:
                if stamp_of(path) == stamp:  # the game in play may have moved on meanwhile
                    self._learn(summary_of(path, stamp, end.value))
            except GolfError:
                self._unreadable[name] = stamp
        if names:
            self._mend_marks()
        if len(names) > _FEW and self._summaries:  # they were read newest first, and the newest belong last
            index.write_index(self._index, [*self._inherited.values(), *self._rows])

    def delete(self, path: Path) -> None:
        if not self.holds(path):
            raise GolfError(tr("That file is not one of the stored games."))
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            sentence = tr("The game could not be deleted: {cause}.")
            raise GolfError(sentence.format(cause=cause_of(error))) from error
        self._forget(path.name)

    def delete_evening(self, evening: StoredEvening) -> None:
        """With its copies, but not a part that another game carries on too."""
        others = (each for each in self.evenings() if each.last.file_name != evening.last.file_name)
        needed = {part.file_name for each in others for part in each.parts}
        for part in (*evening.copies, *evening.parts):
            if part.file_name not in needed:
                self.delete(part.path)

    def set_aside(self, path: Path) -> Path | None:
        """Move a damaged game out of the library, and say where to. Any other file is left alone."""
        if not self.holds(path) or self._is_newer(path, unchecked_record(path)):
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

    @property
    def _rows(self) -> Collection[Summary]:
        return (self._summaries or {}).values()

    def _recent_rows(self) -> list[Summary]:
        summaries, _ = index.read_index(self._index, self.folder, _RECENT_BYTES)
        return [each for each in summaries.values() if stamp_of(each.path) == each.stamp]

    def _is_overtaken(self, path: Path, record: dict[str, object]) -> bool:
        """Whether a game lately finished carries this one on, or is a copy of it that was played further."""
        if not index.lately_mentions(self._index, (path.name, str(record.get("game_id"))), _RECENT_BYTES):
            return False
        rows = [each for each in self._recent_rows() if each.over]
        if not any(each.continues == path.name or each.key == record.get("game_id") for each in rows):
            return False
        return all(each.file_name != path.name for each in self.unfinished())

    def _mend_marks(self) -> None:
        marked = self._marks.names()
        going = {evening.last.file_name for evening in unfinished_evenings(self._rows)}
        for name in (marked & (self._summaries or {}).keys()) ^ going:
            self._marks.put(name, name in going)

    def _is_newer(self, path: Path, record: dict[str, object]) -> bool:
        if not game_folder.is_from_newer_version(record):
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
        self._marks.put(summary.file_name, not summary.over)
        index.add_to_index(self._index, summary)

    def _forget(self, name: str) -> None:
        self._marks.put(name, False)
        if self._summaries:
            self._summaries.pop(name, None)


def _newest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: (summary.played, summary.stamp), reverse=True)


def _is_over(path: Path) -> bool:
    """Only the moves can say. This loads the engine, but a marked game seldom claims to be finished."""
    from golfcards.records.golf_file import read_game

    try:
        return read_game(path).match.over
    except GolfError:
        return False
