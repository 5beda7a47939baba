"""Who sits where in a game that is being set up."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from golfcards.players.levels import level_name, playable_level
from golfcards.records.game import NAME_LIMIT, Player
from golfcards.records.setup import computer_names
from golfcards.rules.games import MAX_PLAYERS, MIN_PLAYERS
from golfcards.text import tr

NAME, PLAYED_BY = range(2)
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def played_by(level: str | None) -> str:
    return tr("Person") if level is None else tr("Computer: {level}").format(level=level_name(level))


class SeatsModel(QAbstractTableModel):
    """A row for each seat, in the order of play. PLAYED_BY is edited as a level, or "" for a person."""

    changed = Signal()

    def __init__(self, players: Sequence[Player], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._seats = [Player(each.name, each.computer and playable_level(each.computer)) for each in players]
        for signal in (self.dataChanged, self.rowsInserted, self.rowsRemoved, self.rowsMoved):
            signal.connect(self.changed)

    def players(self) -> tuple[Player, ...]:
        """The seats as they will play: names trimmed, and a blank one filled in."""
        seats = [replace(seat, name=seat.name.strip()) for seat in self._seats]
        for row, seat in enumerate(seats):
            if not seat.name:
                seats[row] = replace(seat, name=_free_name(seats, row, seat.computer))
        return tuple(seats)

    def problem(self) -> str | None:
        names = [seat.name for seat in self.players()]
        for row, name in enumerate(names):
            if name.casefold() in (earlier.casefold() for earlier in names[:row]):
                return tr("Two players are called {name}: give one of them another name.").format(name=name)
        return None

    @property
    def can_add(self) -> bool:
        return len(self._seats) < MAX_PLAYERS

    @property
    def can_remove(self) -> bool:
        return len(self._seats) > MIN_PLAYERS

    def add(self, level: str | None) -> None:
        if self.can_add:
            row = len(self._seats)
            player = Player(_free_name(self._seats, row, level), level)
            self.beginInsertRows(_ROOT, row, row)
            self._seats.append(player)
            self.endInsertRows()

    def remove(self, row: int) -> None:
        if self.can_remove:
            self.beginRemoveRows(_ROOT, row, row)
            del self._seats[row]
            self.endRemoveRows()

    def move(self, row: int, to: int) -> None:
        if to != row and 0 <= to < len(self._seats):
            self.beginMoveRows(_ROOT, row, row, _ROOT, to + (to > row))
            self._seats.insert(to, self._seats.pop(row))
            self.endMoveRows()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._seats)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else 2

    def flags(self, index: _Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() else flags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1)
        return tr("Name") if section == NAME else tr("Played by")

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return None
        seat = self._seats[index.row()]
        if index.column() == NAME:
            return seat.name
        return (seat.computer or "") if role == Qt.ItemDataRole.EditRole else played_by(seat.computer)

    def setData(self, index: _Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if not index.isValid() or role != Qt.ItemDataRole.EditRole or not isinstance(value, str):
            return False
        row = index.row()
        if index.column() == NAME:
            shown = "".join(char for char in value if unicodedata.category(char) not in ("Cc", "Cs"))
            self._seats[row] = replace(self._seats[row], name=shown[:NAME_LIMIT])
        else:
            self._seats[row] = self._played_by(row, playable_level(value) if value else None)
        self.dataChanged.emit(self.index(row, NAME), self.index(row, PLAYED_BY))
        return True

    def _played_by(self, row: int, level: str | None) -> Player:
        """A name that we gave changes with the kind of player. One that was typed stays."""
        seat = self._seats[row]
        ours = (
            (tr("You"), *(_person_name(n + 1) for n in range(2 * MAX_PLAYERS)))
            if seat.is_person
            else computer_names()
        )
        if seat.is_person != (level is None) and seat.name in ours:
            return Player(_free_name(self._seats, row, level), level)
        return Player(seat.name, level)


def _person_name(number: int) -> str:
    return tr("Player {n}").format(n=number)


def _free_name(seats: Sequence[Player], row: int, level: str | None) -> str:
    taken = {seat.name.strip().casefold() for at, seat in enumerate(seats) if at != row}
    for name in computer_names() if level else ():
        if name.casefold() not in taken:
            return name
    return next(name for name in map(_person_name, count(row + 1)) if name.casefold() not in taken)
