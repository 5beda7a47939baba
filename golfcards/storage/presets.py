"""The user's own named house rules."""

from functools import cached_property
from typing import Any

from golfcards.errors import GolfError, NewerFormat, quoted
from golfcards.records.game import check_name, clean_name
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import format_needed, rules_to_dict, stored_rules
from golfcards.storage.document import Document
from golfcards.storage.problems import Problems
from golfcards.text import tr


class Presets:
    """One with an option that this version lacks is not offered, but stays in the file as it is."""

    def __init__(self, document: Document, problems: Problems) -> None:
        self._document = document
        self._problems = problems
        self._data: dict[str, Any] = {}
        self._newer: set[str] = set()

    def names(self) -> list[str]:
        return sorted(self._rules, key=str.casefold)

    def get(self, name: str) -> Rules:
        if name not in self._rules:
            raise GolfError(tr("There are no house rules named {name}.").format(name=quoted(name)))
        return self._rules[name]

    def name_of(self, rules: Rules) -> str | None:
        """The number of holes is no part of a way of playing, but one that has the same is preferred."""
        from golfcards.rules.presets import same_way  # late, since it loads every variant

        alike = [name for name in self.names() if same_way(rules, self._rules[name])]
        return min(alike, key=lambda name: self._rules[name] != rules, default=None)

    def save(self, name: str, rules: Rules) -> None:
        """Replaces any of the same name. Only a bad name raises; the disk's troubles go to the store."""
        name = clean_name(name)
        if not name:
            raise GolfError(tr("House rules need a name."))
        check_name(name)
        known = self._rules
        if name in self._newer:
            sentence = tr("The name {name} belongs to house rules from a newer version; choose another.")
            raise GolfError(sentence.format(name=quoted(name)))
        known[name] = rules
        self._write(name, [{"name": name, "rules": rules_to_dict(rules)}])

    def delete(self, name: str) -> None:
        if self._rules.pop(name, None):
            self._write(name, [])

    def _write(self, name: str, entries: list[dict[str, object]]) -> None:
        others = [entry for entry in self._data["presets"] if clean_name(entry["name"]) != name]
        least = self._data["format"] if self._newer else 1
        self._data["presets"] = others + entries
        self._data["format"] = max([least, *map(format_needed, self._rules.values())])
        self._document.write(self._data)

    @cached_property
    def _rules(self) -> dict[str, Rules]:
        self._data = {"format": 1, "presets": []} | self._document.read()
        entries, known, sound, lost = self._data["presets"], {}, [], []
        for entry in entries if isinstance(entries, list) else []:
            if not (name := _name_in(entry)):
                continue
            try:
                known[name] = stored_rules(entry.get("rules"))
            except NewerFormat:
                self._note_newer(name)
            except GolfError:
                lost.append(name)
                continue
            sound.append(entry)
        if sound != entries:
            self._data["presets"] = sound
            self._document.salvage(self._data, lost or ["presets"])
        return known

    def _note_newer(self, name: str) -> None:
        self._newer.add(name)
        self._problems.note(
            ("newer preset", name),
            lambda: tr(
                "The house rules {name} need a newer version of Golf Cards. They are kept as they are."
            ).format(name=quoted(name)),
        )


def _name_in(entry: object) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    if not isinstance(name, str):
        return ""
    try:
        check_name(name)
    except GolfError:
        return ""
    return clean_name(name) or quoted(name)
