"""One person, and how `people.json` writes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from golfcards.records.fields import is_flag, is_label
from golfcards.records.game import START_LIMIT, Player, clean_name
from golfcards.storage.people.names import YOU, folded, in_this_language, is_numbered, typed_name

EARLIER = "earlier"  # the key of whatever was stored before the program told people apart

T = TypeVar("T")


@dataclass(frozen=True)
class Person:
    """Two are equal if they are the same person, even if one was read before a change."""

    key: str  # never changes, and is never given to anyone else
    typed: str = field(compare=False)  # the name as it is stored
    portrait: str | None = field(default=None, compare=False)
    start: int = field(default=0, compare=False)  # as a `Player`'s, so a head start is below 0
    memory_aid: bool = field(default=False, compare=False)
    merged: tuple[str, ...] = field(default=(), compare=False)  # the keys of those who turned out to be them
    names: tuple[str, ...] = field(default=(), compare=False)  # folded: a seat with no key is theirs by these
    removed: bool = field(default=False, compare=False)
    other: Mapping[str, object] = field(default_factory=dict, compare=False)  # unknown to this version

    @property
    def name(self) -> str:
        return in_this_language(self.typed)

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key, *self.merged)

    @property
    def is_guest(self) -> bool:
        """A seat that nobody named, such as "Player 2"."""
        return is_numbered(self.typed)

    @property
    def is_named(self) -> bool:
        return not self.is_guest and folded(self.typed) != YOU

    def own(self, by_key: Mapping[str, T]) -> list[T]:
        """Their entries in a table that another store files under `key`: several, after a merge."""
        return [by_key[key] for key in self.keys if key in by_key]

    def player(self) -> Player:
        """As they sit down to a new game."""
        return Player(
            self.name, start=self.start, memory_aid=self.memory_aid, portrait=self.portrait, person=self.key
        )


def _are_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


_NOTES = {
    "portrait": is_label,
    "start": lambda value: type(value) is int and abs(value) <= START_LIMIT,
    "memory_aid": is_flag,
    "merged": _are_texts,
    "names": _are_texts,
    "removed": is_flag,
}


def person_from_dict(data: object) -> Person | None:
    """None if there is no telling who it is. A note that makes no sense is left out."""
    if not (isinstance(data, dict) and is_label(data.get("key")) and isinstance(data.get("name"), str)):
        return None
    if not (name := clean_name(typed_name(data["name"].strip()))):
        return None
    notes: dict[str, Any] = {
        key: tuple(data[key]) if isinstance(data[key], list) else data[key]
        for key, fits in _NOTES.items()
        if fits(data.get(key))
    }
    other = {key: value for key, value in data.items() if key not in ("key", "name", *_NOTES)}
    return Person(data["key"], name, other=other, **notes)


def person_to_dict(person: Person) -> dict[str, object]:
    notes = {key: value for key in _NOTES if (value := getattr(person, key))}
    return {"key": person.key, "name": person.typed, **notes, **person.other}
