"""Who sits where in a game that is being set up."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from statistics import mean
from typing import Any

from PySide6.QtCore import QObject, Signal

from golfcards.desktop.widgets.portraits import ANIMALS, portrait_of
from golfcards.players.levels import level_name, playable_level
from golfcards.records.game import NAME_LIMIT, Player, clean_name
from golfcards.records.rivals import free_opponent, is_given_name
from golfcards.rules.games import MAX_PLAYERS, MIN_PLAYERS
from golfcards.text import tr


def played_by(level: str | None) -> str:
    return tr("Person") if level is None else tr("Computer: {level}").format(level=level_name(level))


def typed_name(text: str) -> str:
    """As much of what was typed or pasted as a record can hold."""
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))[:NAME_LIMIT]


class SeatsModel(QObject):
    """The seats in the order of play. With `carry_on`, each player's `start` is their total so far."""

    changed = Signal()

    def __init__(
        self, players: Sequence[Player], parent: QObject | None = None, carry_on: bool = False
    ) -> None:
        super().__init__(parent)
        self.carry_on = carry_on
        self.typed = [
            replace(each, computer=each.computer and playable_level(each.computer)) for each in players
        ]
        self._give_portraits()

    @property
    def count(self) -> int:
        return len(self.typed)

    @property
    def can_add(self) -> bool:
        return self.count < MAX_PLAYERS

    @property
    def can_remove(self) -> bool:
        return self.count > MIN_PLAYERS

    def players(self) -> tuple[Player, ...]:
        """The seats as they will play: names tidied, and a blank one filled in."""
        seats = [replace(seat, name=clean_name(seat.name)) for seat in self.typed]
        for row, seat in enumerate(seats):
            if not seat.name:
                seats[row] = replace(seat, name=_free_name(seats, row, seat.computer))
        return tuple(seats)

    def namesakes(self) -> list[int]:
        """The seats whose name another seat has too."""
        names = [_comparable(seat.name) for seat in self.players()]
        return [row for row, name in enumerate(names) if names.count(name) > 1]

    def problem(self) -> str | None:
        if rows := self.namesakes():
            sentence = tr("Two players are called {name}: give one of them another name.")
            return sentence.format(name=self.players()[rows[0]].name)
        return None

    def add(self, level: str | None) -> None:
        """Whoever joins a match late starts on the average total, which neither helps nor hurts them."""
        if self.can_add:
            start = round(mean(seat.start for seat in self.typed)) if self.carry_on else 0
            self.typed.append(Player(_free_name(self.typed, self.count, level), level, start=start))
            self._give_portraits()
            self._replace_you()
            self.changed.emit()

    def remove(self, row: int) -> None:
        if self.can_remove:
            del self.typed[row]
            self.changed.emit()

    def move(self, row: int, to: int) -> None:
        if to != row and 0 <= to < self.count:
            self.typed.insert(to, self.typed.pop(row))
            self.changed.emit()

    def rename(self, row: int, text: str) -> None:
        self.edit(row, name=typed_name(text))

    def set_level(self, row: int, level: str | None) -> None:
        """A name that we gave changes with the kind of player, and one that was typed stays."""
        seat = self.typed[row]
        if seat.played_by_person != (level is None):
            given = (tr("You"), *map(_person_name, range(1, 2 * MAX_PLAYERS)))
            is_ours = seat.name in given if seat.played_by_person else is_given_name(seat.name)
            name = _free_name(self.typed, row, level) if is_ours and not self.carry_on else seat.name
            self.typed[row] = Player(name, start=seat.start if self.carry_on else 0)
        elif level and level != seat.computer and is_given_name(seat.name) and not self.carry_on:
            self.typed[row] = replace(seat, name=_free_name(self.typed, row, level), portrait=None)
        self.typed[row] = replace(self.typed[row], computer=level)
        self._give_portraits()
        self._replace_you()
        self.changed.emit()

    def edit(self, row: int, **changes: Any) -> None:
        self.typed[row] = replace(self.typed[row], **changes)
        self.changed.emit()

    def drop_help(self) -> None:
        self.typed = [replace(seat, start=0, memory_aid=False) for seat in self.typed]
        self.changed.emit()

    def _replace_you(self) -> None:
        """Among several people that name would make sentences like "Pass to You"."""
        if sum(seat.played_by_person for seat in self.typed) > 1 and not self.carry_on:
            for row, seat in enumerate(self.typed):
                if seat.name == tr("You"):
                    self.typed[row] = replace(seat, name=_free_name(self.typed, row, None))

    def _give_portraits(self) -> None:
        """Each person starts on an animal of their own, which then stays while their name is typed."""
        for row, seat in enumerate(self.typed):
            if seat.played_by_person and not seat.portrait:
                taken = {each.portrait for each in self.typed}
                free = next(each for each in (portrait_of(seat), *ANIMALS) if each not in taken)
                self.typed[row] = replace(seat, portrait=free)


def _person_name(number: int) -> str:
    return tr("Player {n}").format(n=number)


def _comparable(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", clean_name(name)).casefold().split())


def _free_name(seats: Sequence[Player], row: int, level: str | None) -> str:
    taken = {_comparable(seat.name) for at, seat in enumerate(seats) if at != row}
    if level:
        return free_opponent(level, taken).name
    return next(name for name in map(_person_name, count(row + 1)) if _comparable(name) not in taken)
