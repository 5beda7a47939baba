"""The user's own named house rules."""

import contextlib
from functools import cached_property
from typing import Any

from golfcards.errors import GolfError, quoted
from golfcards.records.game import check_name
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict, rules_to_dict
from golfcards.storage.document import Document
from golfcards.text import tr

FORMAT = 1


class Presets:
    def __init__(self, document: Document) -> None:
        self._document = document

    def names(self) -> list[str]:
        return sorted(self._rules, key=str.casefold)

    def get(self, name: str) -> Rules:
        if name not in self._rules:
            raise GolfError(tr("There are no house rules named {name}.").format(name=quoted(name)))
        return self._rules[name]

    def name_of(self, rules: Rules) -> str | None:
        return next((name for name in self.names() if self._rules[name] == rules), None)

    def save(self, name: str, rules: Rules) -> None:
        """Replaces any of the same name. Only a bad name raises; the disk's troubles go to the store."""
        name = name.strip()
        if not name:
            raise GolfError(tr("House rules need a name."))
        check_name(name)
        self._rules[name] = rules
        self._write(name, [{"name": name, "rules": rules_to_dict(rules)}])

    def delete(self, name: str) -> None:
        if self._rules.pop(name, None):
            self._write(name, [])

    def _write(self, name: str, entries: list[dict[str, object]]) -> None:
        self._data["presets"] = [entry for entry in self._data["presets"] if entry["name"] != name] + entries
        self._document.write(self._data)

    @cached_property
    def _data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"presets": []} | self._document.read()
        entries = data["presets"]
        data["presets"] = [
            entry
            for entry in (entries if isinstance(entries, list) else [])
            if isinstance(entry, dict) and isinstance(entry.get("name"), str)
            if isinstance(entry.get("rules"), dict)
        ]
        if data["presets"] != entries:
            self._document.salvage(data)
        return data

    @cached_property
    def _rules(self) -> dict[str, Rules]:
        """A preset with an option that this version lacks is not offered, but stays in the file."""
        known = {}
        for entry in self._data["presets"]:
            with contextlib.suppress(GolfError):
                known[entry["name"]] = rules_from_dict(entry["rules"])
        return known
