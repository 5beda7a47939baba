"""The score card: a row for each player, and columns for any start, each hole, the total and any chips."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.records.game import Player
from golfcards.text import number, tr

Index = QModelIndex | QPersistentModelIndex
LOWEST = Qt.ItemDataRole.UserRole  # the lowest score of its column
_ROOT = QModelIndex()


class _Column(NamedTuple):
    title: str
    meaning: str
    values: tuple[int, ...] = ()  # none for a hole still to come
    ringed: bool = False


class ScoreCardModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.players: tuple[Player, ...] = ()
        self.holes = range(0)  # their columns
        self.played = 0
        self._names: tuple[str, ...] = ()
        self._par: tuple[int, ...] = ()
        self._columns: list[_Column] = []

    def set_sheet(self, sheet: ScoreSheet | None) -> None:
        before, holes, after = (_starts(sheet), _holes(sheet), _totals(sheet)) if sheet else ([], [], [])
        columns = before + holes + after
        players = sheet.players if sheet else ()
        if (players, columns) != (self.players, self._columns):
            self.beginResetModel()
            self.players, self._columns = players, columns
            self._names, self.played = (sheet.names, len(sheet.results)) if sheet else ((), 0)
            self.holes = range(len(before), len(before) + len(holes))
            self.endResetModel()

    def set_par(self, par: tuple[int, ...]) -> None:
        """By hole. It has a row under the players', whose total is for the holes played."""
        if par != self._par:
            self.beginResetModel()
            self._par = par
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._names) + bool(self._par)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if not 0 <= section < (self.columnCount() if across else self.rowCount()):
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._columns[section].title if across else (*self._names, tr("Par"))[section]
        if across and role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            return self._columns[section].meaning
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if index.row() == len(self._names):
            return self._par_text(index.column()) if role == Qt.ItemDataRole.DisplayRole else None
        if not (column := self._columns[index.column()]).values:
            return None
        value = column.values[index.row()]
        is_lowest = column.ringed and value == min(column.values)
        if role == Qt.ItemDataRole.DisplayRole:
            return number(value)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return tr("{n}, the lowest").format(n=number(value)) if is_lowest else number(value)
        return is_lowest if role == LOWEST else None

    def _par_text(self, column: int) -> str | None:
        if column == self.holes.stop:
            return number(sum(self._par[: self.played]))
        return dict(zip(self.holes, map(number, self._par), strict=False)).get(column)


def _starts(sheet: ScoreSheet) -> list[_Column]:
    starts = tuple(player.start for player in sheet.players)
    if sheet.continues:
        return [_Column(tr("Before"), tr("Points carried over from the earlier holes"), starts)]
    return [_Column(tr("Start"), tr("Head start"), starts)] if any(starts) else []


def _holes(sheet: ScoreSheet) -> list[_Column]:
    planned = sheet.rules.holes if sheet.rules.target is None and not sheet.over else 0
    scores = [result.scores for result in sheet.results]
    scores += [()] * (max(planned, sheet.holes_dealt) - len(scores))
    return [
        _Column(str(hole), tr("Hole {n}").format(n=hole), each, ringed=True)
        for hole, each in enumerate(scores, 1)
    ]


def _totals(sheet: ScoreSheet) -> list[_Column]:
    total = _Column(tr("Total"), tr("Total"), sheet.totals, ringed=bool(sheet.results))
    return [total, _Column(tr("Chips"), tr("Chips"), sheet.chips)] if sheet.rules.pot else [total]
