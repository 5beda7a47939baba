"""Who sits where in a game that is being set up."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from statistics import mean
from typing import Any

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.widgets.portraits import ANIMALS, portrait_of
from golfcards.players.levels import level_name, playable_level
from golfcards.records.game import Player, clean_name
from golfcards.records.rivals import free_opponent, is_given_name, rival_named, rival_of, with_rivals
from golfcards.rules.games import MAX_PLAYERS, MIN_PLAYERS
from golfcards.storage.people.names import YOU, folded, is_numbered, typed_name
from golfcards.storage.people.person import Person
from golfcards.storage.people.register import People
from golfcards.text import tr


def played_by(level: str | None) -> str:
    return tr("Person") if level is None else tr("Computer: {level}").format(level=level_name(level))


def same_name_problem(names: Sequence[str]) -> str | None:
    plain = [folded(name) for name in names]
    twice = next((name for name in names if plain.count(folded(name)) > 1), None)
    return twice and tr("Two players are called {name}: give one of them another name.").format(name=twice)


class SeatsModel(QObject):
    """The seats in the order of play. With `carry_on`, each player's `start` is their total so far.

    A seat in `typed` keeps whoever sat down in it while a name is typed over theirs, so that passing through
    "Ann" on the way to "Anna" changes nothing. `players` says who the name makes it.
    """

    changed = Signal()

    def __init__(
        self, players: Sequence[Player], people: People, parent: QObject | None = None, carry_on: bool = False
    ) -> None:
        super().__init__(parent)
        self.people, self.carry_on = people, carry_on
        self.earned_portraits: Sequence[str] = ()
        self.set_table(players)

    @property
    def count(self) -> int:
        return len(self.typed)

    @property
    def can_add(self) -> bool:
        return self.count < MAX_PLAYERS

    @property
    def can_remove(self) -> bool:
        return self.count > MIN_PLAYERS

    def set_table(self, players: Sequence[Player]) -> None:
        seats = [replace(each, computer=each.computer and playable_level(each.computer)) for each in players]
        self.typed = list(self.people.up_to_date(seats if self.carry_on else with_rivals(seats)))
        self._sat_down_as = {seat.person: seat.name for seat in self.typed}
        self._renaming: dict[Person, bool] = {}
        # Opponents whom nobody has asked for here, and the levels of those being typed over, by row.
        self._offered = {seat.name for seat in self.typed if rival_of(seat) and not self.carry_on}
        self._displaced: dict[int, str] = {}
        self._unseated: dict[
            Person, tuple[int, Player]
        ] = {}  # in mid-match: the where they sat, and their total
        self._changed()

    def players(self) -> tuple[Player, ...]:
        """The seats as they will play: names tidied, a blank one filled in, and known people recognised."""
        seats = [replace(seat, name=clean_name(seat.name)) for seat in self.typed]
        for row, seat in enumerate(seats):
            seats[row] = seat = replace(seat, name=seat.name or _free_name(seats, row, seat.computer))
            if seat.played_by_person:
                seats[row] = self._recognised(seats, row)
            elif not self.carry_on and (rival := rival_named(seat.name)):
                seats[row] = replace(seat, computer=rival.level)
        return tuple(seats)

    def remember(self) -> None:
        """Once the table is settled: the people at it are kept for next time, and each seat gets its key."""
        players = self.players()
        for row, player in enumerate(players):
            if (person := self.typed_over(row)) and self.is_renaming(person):
                self.people.rename(person, player.name)
        self.set_table(self.people.seat(players, with_help=not self.carry_on))

    def problem(self) -> str | None:
        return same_name_problem([seat.name for seat in self.players()])

    def row_of(self, person: Person) -> int | None:
        seats = enumerate(self.players())
        return next((row for row, seat in seats if self.people.get(seat.person) == person), None)

    def typed_over(self, row: int) -> Person | None:
        """Whoever sat here, if a name that nobody has is now typed over theirs: it may be their new one."""
        seat = self.typed[row]
        person, name = self.people.get(seat.person), clean_name(seat.name)
        if not person or person.is_guest or not name or _is_ours(name) or self.people.called(name):
            return None
        elsewhere = any(folded(each.name) == folded(person.name) for each in self.typed)
        return None if elsewhere or self._is_untouched(seat) else person

    def is_renaming(self, person: Person) -> bool:
        return self._renaming.get(person, self.carry_on or not person.is_named)

    def set_renaming(self, person: Person, on: bool) -> None:
        self._renaming[person] = on
        self.changed.emit()

    def add(self, level: str | None) -> None:
        if self.can_add:
            self.typed.append(
                Player(_free_name(self.typed, self.count, level), level, start=self._late_start())
            )
            self._offered.discard(self.typed[-1].name)
            self._changed()

    def seat(self, person: Person) -> None:
        """In the first seat that waits for a name, or else at the end. In mid-match, a slip can be undone."""
        player = replace(person.player(), start=self._late_start()) if self.carry_on else person.player()
        at, player = self._unseated.pop(person, (self.count, player))
        for row, seat in enumerate(self.players()):
            if seat.played_by_person and _is_ours(seat.name) and seat.seat_before is None:
                self.typed[row] = player
                break
        else:
            self.typed[at:at] = [player] if self.can_add else []
        self._changed()

    def unseat(self, row: int) -> None:
        """A table needs two seats, so one of those is left waiting for a name."""
        self._displaced.clear()
        seat = self.players()[row]
        if self.carry_on and (person := self.people.get(seat.person)):
            self._unseated[person] = row, seat
        if self.can_remove:
            del self.typed[row]
        else:
            self.typed[row] = Player(_free_name(self.typed, row, None), start=self._late_start())
        self._changed()

    def remove(self, row: int) -> None:
        if self.can_remove:
            self.unseat(row)

    def move(self, row: int, to: int) -> None:
        if to != row and 0 <= to < self.count:
            self._displaced.clear()
            self.typed.insert(to, self.typed.pop(row))
            self.changed.emit()

    def rename(self, row: int, text: str) -> None:
        """Whoever types "Dad" over an opponent that was only offered means Dad to play."""
        seat, name = self.typed[row], typed_name(text)
        if seat.computer and seat.name in self._offered:
            self._displaced[row] = seat.computer
        level = seat.computer
        if row in self._displaced:
            level = self._displaced[row] if not clean_name(name) or is_given_name(name) else None
        if level == seat.computer:
            self.typed[row] = replace(seat, name=name)
            self.changed.emit()
        else:
            self.typed[row] = Player(name, level)
            self._changed()

    def set_level(self, row: int, level: str | None) -> None:
        """A name that we gave changes with the kind of player, and one that was typed stays."""
        seat = self.typed[row]
        if seat.played_by_person:
            gives_way = bool(level) and (_is_ours(seat.name) or bool(self.people.called(seat.name)))
        else:
            gives_way = level != self.players()[row].computer and is_given_name(seat.name)
        if self.carry_on:  # only a rival, who plays at no other level
            gives_way = gives_way and bool(level and rival_of(seat))
        name = _free_name(self.typed, row, level) if gives_way else seat.name
        if seat.played_by_person != (level is None) or name != seat.name:
            seat = self._in_seat(row, Player(name))
        self.typed[row] = replace(seat, computer=level)
        self._offered.discard(seat.name)
        self._displaced.pop(row, None)
        self._changed()

    def edit(self, row: int, **changes: Any) -> None:
        """A portrait or some help, which is for whoever the seat's name now makes it."""
        self.typed[row] = replace(self.players()[row], name=self.typed[row].name, **changes)
        self.changed.emit()

    def _recognised(self, seats: Sequence[Player], row: int) -> Player:
        seat = seats[row]
        before, named = self.people.get(seat.person), self.people.called(seat.name)
        if self._is_untouched(seat) or (named and named == before):
            return seat
        if named:
            return self._in_seat(row, replace(named.player(), portrait=named.portrait or seat.portrait))
        if (person := self.typed_over(row)) and self.is_renaming(person):
            return seat
        if before and before.is_named:  # someone new takes nothing of theirs
            return self._in_seat(row, Player(seat.name, portrait=self._free_portrait(seats)))
        return replace(seat, person=None)

    def _is_untouched(self, seat: Player) -> bool:
        return bool(seat.person) and seat.name == self._sat_down_as.get(seat.person)

    def _late_start(self) -> int:
        """Whoever joins a match late starts on the average total, which neither helps nor hurts them."""
        return round(mean(seat.start for seat in self.typed)) if self.carry_on else 0

    def _in_seat(self, row: int, player: Player) -> Player:
        """In mid-match, whoever takes a seat over takes its scores too."""
        seat = self.typed[row]
        return replace(player, start=seat.start, seat_before=seat.seat_before) if self.carry_on else player

    def _changed(self) -> None:
        is_shared = sum(seat.played_by_person for seat in self.typed) > 1
        for row, seat in enumerate(self.typed):
            # Among several people "You" would make sentences like "Pass to You".
            if is_shared and not self.carry_on and folded(seat.name) == YOU:
                self.typed[row] = seat = replace(seat, name=_free_name(self.typed, row, None))
            if seat.played_by_person and not seat.portrait:
                own = portrait_of(seat)
                is_free = all(each.portrait != own for each in self.typed)
                is_known = bool(self.people.get(seat.person)) or not self.people.everyone()[0].is_named
                portrait = own if is_free and is_known else self._free_portrait(self.typed)
                self.typed[row] = replace(seat, portrait=portrait)
        self.changed.emit()

    def _free_portrait(self, seats: Sequence[Player]) -> str:
        """An animal that nobody at the table has, and if possible nobody at all."""
        seated, owned = {each.portrait for each in seats}, {each.portrait for each in self.people.everyone()}
        return min(ANIMALS, key=lambda animal: (animal in seated, animal in owned))


def _is_ours(name: str) -> bool:
    return is_numbered(name) or folded(name) == YOU


def _free_name(seats: Sequence[Player], row: int, level: str | None) -> str:
    taken = {folded(seat.name) for at, seat in enumerate(seats) if at != row}
    if level:
        return free_opponent(level, taken).name
    names = (tr("Player {n}").format(n=n) for n in count(row + 1))
    return next(name for name in names if folded(name) not in taken)
