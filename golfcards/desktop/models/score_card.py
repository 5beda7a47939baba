"""The score card: a row for each player, a column for each hole, then the total and any chips."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from golfcards.records.game import Game
from golfcards.text import number, tr

Index = QModelIndex | QPersistentModelIndex
LOWEST = Qt.ItemDataRole.UserRole  # the lowest score of its column
_ROOT = QModelIndex()


class ScoreCardModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.holes = 0
        self._names: tuple[str, ...] = ()
        self._columns: list[tuple[int, ...]] = []

    def set_game(self, game: Game | None) -> None:
        holes, columns = 0, []
        if game:
            match = game.match
            holes = match.rules.holes if match.rules.target is None else len(match.holes)
            columns = [result.scores for result in match.results]
            columns += [()] * (holes - len(columns)) + [match.totals] + [match.chips] * bool(match.rules.pot)
        state = holes, game.names if game else (), columns
        if state != (self.holes, self._names, self._columns):
            self.beginResetModel()
            self.holes, self._names, self._columns = state
            self.endResetModel()

    @property
    def played(self) -> int:
        return sum(map(bool, self._columns[: self.holes]))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return self._names[section] if 0 <= section < len(self._names) else None
        return (
            str(section + 1)
            if section < self.holes
            else tr("Total")
            if section == self.holes
            else tr("Chips")
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or not (column := self._columns[index.column()]):
            return None
        value = column[index.row()]
        is_lowest = value == min(column) and index.column() <= self.holes and self.played > 0
        if role == Qt.ItemDataRole.DisplayRole:
            return number(value)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return tr("{n}, the lowest").format(n=number(value)) if is_lowest else number(value)
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        return is_lowest if role == LOWEST else None
