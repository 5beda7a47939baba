"""Everyone who has played here, in `people.json`.

A seat in a stored game is a person's by its key or, if it has none, by its name. A name stays with whoever
had it first, even once they are renamed or removed, so someone new who takes it starts with no history.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from golfcards.errors import GolfError
from golfcards.records.game import Player, check_name, clean_name, shown_name
from golfcards.storage.document import Document
from golfcards.storage.people.names import folded, is_numbered
from golfcards.storage.people.person import EARLIER, Person, person_from_dict, person_to_dict
from golfcards.storage.summary import Summary
from golfcards.text import tr

FORMAT = 1


class People:
    """`earlier` gives the players of a store that has no such file yet, whoever played alone first."""

    def __init__(self, document: Document, earlier: Callable[[], Iterable[Player]]) -> None:
        self._document = document
        self._data: dict[str, Any] = document.read()
        self._people: dict[str, Person] = {}
        self._by_key: dict[str, Person] = {}
        self._by_name: dict[str, Person] = {}
        self._read()
        if not self._people:
            self._list(earlier())

    def everyone(self, with_guests: bool = False) -> list[Person]:
        """By name, without those removed. It is never empty: at first there is "You"."""
        listed = [each for each in self._people.values() if not each.removed]
        named = [each for each in listed if not each.is_guest] or [self._unlisted(tr("You"))]
        guests = [each for each in listed if each.is_guest and with_guests]
        return sorted(named + guests, key=lambda each: (each.is_guest, folded(each.name)))

    def removed(self) -> list[Person]:
        return [each for each in self._people.values() if each.removed]

    @property
    def current(self) -> Person:
        """Whoever plays alone: theirs are today's round, the streak and practice."""
        everyone = self.everyone()
        chosen = (self.get(self._data.get("current")), self.get(EARLIER), *self._people.values())
        return next((each for each in chosen if each and each in everyone), everyone[0])

    def choose(self, person: Person) -> None:
        if self._data.get("current") != person.key:
            self._data["current"] = person.key
            self._keep(self._latest(person))

    def get(self, key: str | None) -> Person | None:
        """Whoever has this key now, even if they have been removed."""
        return self._by_key.get(key or "")

    def called(self, name: str) -> Person | None:
        """Whoever goes by this name today. It is for a name that is typed; `find` is for a stored one."""
        wanted = folded(name)
        return next((p for p in self._people.values() if not p.removed and folded(p.typed) == wanted), None)

    def find(self, name: str, key: str | None = None) -> Person:
        """Whom a stored seat means. They may have been removed, or not be listed yet."""
        return self.get(key) or self._by_name.get(folded(name)) or self._unlisted(name)

    def of(self, player: Player, seat: int = 0) -> Person | None:
        """None for a computer player."""
        return self.find(shown_name(player.name, seat), player.person) if player.belongs_to_person else None

    def in_game(self, game: Summary) -> list[Person | None]:
        """By seat. Two seats can be one person, after a merge."""
        return [self.of(game.player(seat), seat) for seat in range(len(game.names))]

    def names_in(self, game: Summary) -> list[str]:
        return [each.name for each in self.up_to_date(map(game.player, range(len(game.names))))]

    def up_to_date(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """Stored seats with today's names and portraits, to show. Two seats never get the same name."""
        seats = [replace(each, name=shown_name(each.name, seat)) for seat, each in enumerate(players)]
        for seat, player in enumerate(seats):
            if person := self.of(player):
                seats[seat] = player = replace(player, person=person.key)
                others = (folded(each.name) for at, each in enumerate(seats) if at != seat)
                if not person.removed and folded(person.name) not in others:
                    seats[seat] = replace(
                        player, name=person.name, portrait=person.portrait or player.portrait
                    )
        return tuple(seats)

    def meet(self, games: Iterable[Summary]) -> None:
        """List anyone in these games who is not listed yet. Give the newest first, for its spelling."""
        tables = {(*game.names, *game.levels, *game.people): game for game in reversed(list(games))}
        seats = (game.player(seat) for game in reversed(tables.values()) for seat in range(len(game.names)))
        self._list(replace(each, start=0) for each in seats)  # it may be a total that was carried over

    def seat(self, players: Sequence[Player], with_help: bool = True) -> tuple[Player, ...]:
        """Remember a table that has been chosen, and give each person's seat its key.

        A seat with no key is whoever goes by its name today, or else someone new. Head starts are remembered
        only `with_help`, since in mid-match `start` is a total.
        """
        seats = list(players)
        for seat, player in enumerate(players):
            if player.belongs_to_person:
                name, known = shown_name(player.name, seat), self.get(player.person)
                person = known or self.called(name) or self._new(name)
                person = replace(person, portrait=player.portrait or person.portrait)
                if with_help:
                    person = replace(person, start=player.start, memory_aid=player.memory_aid)
                self._put(person)
                seats[seat] = replace(player, person=person.key)
        present = [found for each in seats if (found := self.get(each.person)) and not found.is_guest]
        # "You" is nobody once the family has names, unless they are still at the table.
        if len(present) == 1 or (present and self.current not in present and not self.current.is_named):
            self._data["current"] = present[0].key
        self._write()
        return tuple(seats)

    def rename_seats(self, players: Sequence[Player], names: Sequence[str]) -> tuple[Player, ...]:
        """In mid-game. Someone else's name hands a seat to them, and any other renames the person in it."""
        seats = []
        for seat, (player, name) in enumerate(zip(players, names, strict=True)):
            person = self.of(player, seat)
            if person and name != shown_name(player.name, seat):
                now = self.called(name) or person
                if now != person:
                    player = replace(player, portrait=now.portrait)
                elif person.is_guest or person.removed or is_numbered(name):
                    now = self.called(name) or self.add(name)
                else:
                    self.update(self.rename(person, name), portrait=player.portrait or person.portrait)
                player = replace(player, person=now.key)
            seats.append(replace(player, name=name))
        return tuple(seats)

    def add(self, name: str) -> Person:
        return self._keep(self._new(self._checked(name)))

    def update(self, person: Person, **changes: Any) -> Person:
        """Their `portrait`, `start` or `memory_aid`."""
        return self._keep(replace(self._latest(person), **changes))

    def rename(self, person: Person, name: str) -> Person:
        person, name = self._latest(person), self._checked(name, person)
        claimed = () if folded(name) in (*self._by_name, *person.names) else (folded(name),)
        return self._keep(replace(person, typed=name, names=(*person.names, *claimed)))

    def merge(self, person: Person, into: Person) -> Person:
        """They are one person, who keeps the name, portrait and help of `into`."""
        person, into = self._latest(person), self._latest(into)
        if person == into:
            return into
        self._people.pop(person.key, None)
        merged, names = (*into.merged, *person.keys), (*into.names, *person.names)
        return self._keep(
            replace(into, merged=merged, names=names, portrait=into.portrait or person.portrait)
        )

    def remove(self, person: Person) -> None:
        """They are no longer offered or counted. What was theirs stays theirs, so `restore` loses nothing."""
        self._put(replace(self._latest(person), removed=True))
        self._keep(self.current)

    def restore(self, person: Person) -> Person:
        """Under a numbered name, if someone else has theirs by now."""
        person = self._latest(person)
        numbered = (tr("{name} ({n})").format(name=person.typed[:34], n=n) for n in count(2))
        name = next(n for n in numbered if not self.called(n)) if self.called(person.typed) else person.typed
        return self._keep(replace(person, typed=name, removed=False))

    def _checked(self, name: str, owner: Person | None = None) -> str:
        if not (name := clean_name(name)):
            raise GolfError(tr("A person needs a name."))
        check_name(name)
        if (other := self.called(name)) and other != owner:
            raise GolfError(tr("There is already someone called {name}.").format(name=other.name))
        return name

    def _latest(self, person: Person) -> Person:
        return self.get(person.key) or person

    def _unlisted(self, name: str) -> Person:
        """The key comes from the name, so it is the same before they are listed, or if the file is lost."""
        plain = folded(name)
        stem = f"{zlib.crc32(plain.encode(errors='replace')):08x}"
        key = next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in self._by_key)
        merged = () if EARLIER in self._by_key or is_numbered(name) else (EARLIER,)
        return Person(key, name, merged=merged, names=() if plain in self._by_name else (plain,))

    def _new(self, name: str) -> Person:
        """The first to give a name has been "You" so far, and keeps whatever "You" has begun."""
        person, you = self._unlisted(name), self._unlisted(tr("You"))
        if EARLIER in self._by_key or not person.is_named:
            return person
        return replace(person, merged=you.keys, names=(*person.names, *you.names))

    def _list(self, players: Iterable[Player]) -> None:
        before = len(self._people)
        for player in players:
            if player.belongs_to_person and clean_name(player.name):
                person = self.find(clean_name(player.name), player.person)
                if person.key not in self._people:
                    self._list_one(person, player)
        if len(self._people) > before:
            self._write()

    def _list_one(self, person: Person, player: Player) -> None:
        if namesake := self.called(person.typed):  # they came back under a numbered name
            self._put(replace(namesake, names=(*namesake.names, *person.names)))
            return
        if not person.is_guest:
            self._data.setdefault("current", person.key)
        self._put(replace(person, portrait=player.portrait, start=player.start, memory_aid=player.memory_aid))

    def _keep(self, person: Person) -> Person:
        self._put(person)
        self._write()
        return person

    def _put(self, person: Person) -> None:
        self._people[person.key] = person
        self._by_key |= dict.fromkeys(person.keys, person)
        self._by_name |= dict.fromkeys(person.names, person)

    def _read(self) -> None:
        entries = self._data.get("people", [])
        for entry in entries if isinstance(entries, list) else ():
            if (person := person_from_dict(entry)) and person.key not in self._by_key:
                self._put(person)
        if not isinstance(self._data.get("current", ""), str):
            del self._data["current"]
        if not isinstance(entries, list) or len(entries) != len(self._people):
            self._document.salvage(self._contents(), ["people"])

    def _write(self) -> None:
        self._document.write(self._contents())

    def _contents(self) -> dict[str, Any]:
        return self._data | {"people": [person_to_dict(each) for each in self._people.values()]}
