"""Reading and writing a whole evening, which the library keeps as one file for each part."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from pathlib import Path

from golfcards.engine.match import HOLE_LIMIT
from golfcards.errors import GolfError
from golfcards.records.evening import joined
from golfcards.records.files import SIZE_LIMIT, read_json
from golfcards.records.game import Game
from golfcards.records.golf_file import replaying, run_through
from golfcards.records.identity import new_identity
from golfcards.storage.evenings import carries_on
from golfcards.storage.game_folder import stamp_of
from golfcards.storage.library import Library
from golfcards.storage.summary import Stamp, summary_of


def read_evening(path: Path, library: Library | None = None) -> Game:
    return run_through(reading_evening(path, library))


def reading_evening(path: Path, library: Library | None = None) -> Generator[float, None, Game]:
    """The record at `path` with the parts before it, as far back as they can be found. It yields progress."""
    game = yield from replaying(read_json(path))
    parts, seen = list(game.parts), {part.identity for part in game.parts}
    while parts[0].is_carried_on and len(parts) <= HOLE_LIMIT:
        found = yield from _reading_before(parts[0], path, library)
        if found is None or found[1].identity in seen:
            break
        path, before = found
        seen.update(part.identity for part in before.parts)
        parts[:1] = [*before.parts, replace(parts[0], continues=path.name)]
    return joined([replace(part, game_id=part.identity) for part in parts])  # so that it outlasts a renaming


def _reading_before(
    part: Game, path: Path, library: Library | None
) -> Generator[float, None, tuple[Path, Game] | None]:
    def places() -> Generator[Path | None, None, None]:
        yield path.with_name(part.continues) if part.continues else None
        if library:
            yield library.find(part.continues or "")
            yield from library.copies_of(part.continues_id) if part.continues_id else ()

    later = summary_of(path, stamp_of(path) or (0, 0), part)
    for place in places():
        if place and (stamp := stamp_of(place)) and stamp[1]:  # a pipe has no size, and must not be waited on
            try:
                before = yield from replaying(read_json(place))
            except GolfError:
                continue
            is_named = part.continues_id in (None, before.identity)
            if is_named and carries_on(later, summary_of(place, stamp, before)):
                return place, before
    return None


@dataclass
class _File:
    path: Path
    identity: str  # as it is stored: not the part's own, once another copy has taken its first file
    part: Game | None = None  # what the file holds
    after: Path | None = None  # the file that it was stored as carrying on
    stamp: Stamp | None = None
    data: bytes | None = None

    def note_contents(self) -> None:
        self.stamp, self.data = stamp_of(self.path), _contents(self.path)

    def is_replaced(self) -> bool:
        """Whether another program has put something else there. A new time alone does not count."""
        stamp = stamp_of(self.path)
        if stamp is None or stamp == self.stamp or not self.path.is_file():
            return False
        return self.data is None or _contents(self.path) != self.data


class EveningFiles:
    """The files of the game on the table. Saving brings them all into line with it, whatever has changed."""

    def __init__(self, library: Library, game: Game, path: Path | None = None) -> None:
        """`game` is as it was read from `path`. With no path, it gets its files when it is first saved."""
        self._library = library
        self._files: dict[str, _File] = {}
        self._last = game.identity
        self.times_replaced = 0
        for part in reversed(game.parts):
            if path is None:
                break
            before = library.find(part.continues or "")
            file = self._files[part.identity] = _File(path, part.identity, replace(part, earlier=()), before)
            file.note_contents()
            path = before

    @property
    def path(self) -> Path | None:
        """That of the last part, which is the one to open."""
        return file.path if (file := self._files.get(self._last)) else None

    def is_replaced(self) -> bool:
        return bool((file := self._files.get(self._last)) and file.is_replaced())

    def save(self, game: Game) -> None:
        """If this raises `GolfError`, saving again does what is left."""
        parts, self._last = [replace(part, earlier=()) for part in game.parts], game.identity
        due: list[tuple[_File, Game, _File | None]] = []
        before = None
        for part in parts:
            if part.identity not in self._files:
                self._files[part.identity] = _File(self._library.new_path(), part.identity)
            file = self._files[part.identity]
            is_stored = file.part == part and (before is None or file.after == before.path)
            if part is parts[-1] or not (is_stored and stamp_of(file.path)):
                self._step_aside_if_replaced(file)
                due.append((file, part, before))
            before = file
        # A new part goes first: a stopped part that nothing carries on would be a match that was ended early.
        for file, part, before in sorted(due, key=lambda each: each[0].stamp is not None):
            self._write(file, part, before)
        for identity in self._files.keys() - {part.identity for part in parts}:
            if not self._files[identity].is_replaced():
                self._library.delete(self._files[identity].path)
            del self._files[identity]

    def _step_aside_if_replaced(self, file: _File) -> None:
        """Both are kept: the other where it is, and ours as a game of its own."""
        if file.is_replaced():
            file.path, file.identity = self._library.new_path(), new_identity()
            file.part = file.stamp = file.data = None
            self.times_replaced += 1

    def _write(self, file: _File, part: Game, before: _File | None) -> None:
        stored = replace(part, game_id=file.identity)
        if before:
            stored = replace(stored, continues=before.path.name, continues_id=before.identity)
        self._library.save(file.path, stored)
        file.part, file.after = part, before.path if before else None
        file.note_contents()


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
    except OSError:
        return None
