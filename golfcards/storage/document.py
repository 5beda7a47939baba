"""A small versioned JSON file of ours, which is never written over unless it was understood."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from golfcards.errors import GolfError, quoted
from golfcards.records.files import SIZE_LIMIT, cause_of, parse_json
from golfcards.storage.disk import cause_behind, json_bytes, move_aside, write_durably
from golfcards.storage.problems import Problems, Sentence
from golfcards.text import sentences, tr


class Document:
    def __init__(self, path: Path, version: int, problems: Problems) -> None:
        self.path = path
        self._version = version
        self._problems = problems
        self._writable = True

    def read(self) -> dict[str, Any]:
        """The file's keys, or none if it is missing, damaged, unreadable or from a newer version."""
        try:
            if not self.path.exists():
                return {}
            if not self.path.is_file():
                return self._damaged(lambda: tr("That is a folder or a device, not a file."))
            with self.path.open("rb") as file:
                content = file.read(SIZE_LIMIT + 1)
            data = parse_json(content)
        except GolfError:
            return self._damaged(lambda: _parsing_problem(content))
        except OSError as error:
            cause = error
            return self._leave_alone(
                lambda: tr(
                    "The file {path} cannot be read: {cause}. "
                    "It is left as it is, and changes last only until you quit."
                ).format(path=self.path, cause=cause_of(cause))
            )
        if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
            return self._damaged(lambda: _unreadable(["format"]))
        if data["format"] > self._version:
            self.leave_to_newer_version()
            return {}
        return data

    def write(self, data: dict[str, Any]) -> None:
        """In the newest format, unless `data` names its own."""
        if not self._writable:
            return
        try:
            write_durably(self.path, json_bytes({"format": self._version, **data}, indent=1))
        except GolfError as error:
            failure = error
            self._problems.note(
                (self.path, "write"),
                lambda: tr(
                    "The file {path} could not be saved: {cause}. Changes last only until you quit."
                ).format(path=self.path, cause=cause_behind(failure)),
            )
        else:
            self._problems.solved((self.path, "write"))

    def leave_to_newer_version(self) -> None:
        self._leave_alone(
            lambda: tr(
                "The file {path} was saved by a newer version of Golf Cards. "
                "It is left as it is, and changes last only until you quit."
            ).format(path=self.path)
        )

    def salvage(self, sound: dict[str, Any], lost: Sequence[str]) -> None:
        """Set a partly damaged file aside, and carry on with the part that made sense."""
        self._damaged(lambda: _unreadable(lost))
        self.write(sound)

    def _damaged(self, cause: Sentence) -> dict[str, Any]:
        try:
            kept = move_aside(self.path, self.path.parent / "damaged")
        except OSError:
            return self._leave_alone(
                lambda: tr(
                    "The file {path} is damaged. It is left as it is, and changes last only until you quit."
                ).format(path=self.path)
            )
        self._problems.note(
            kept,
            lambda: sentences(
                tr(
                    "The file {name} was damaged, so Golf Cards carries on without what it could not read. "
                    "The damaged file is kept as {path}."
                ).format(name=self.path.name, path=kept),
                cause(),
            ),
        )
        return {}

    def _leave_alone(self, sentence: Sentence) -> dict[str, Any]:
        self._writable = False
        self._problems.note(self.path, sentence)
        return {}


def _parsing_problem(content: bytes) -> str:
    """Parsed again, so that it is said in the language that has been chosen since."""
    try:
        parse_json(content)
    except GolfError as error:
        return str(error)
    return ""


def _unreadable(parts: Sequence[str]) -> str:
    return tr("The trouble is in {parts}.").format(parts=", ".join(map(quoted, parts[:5])))
