"""The latest moves, as an onlooker saw them."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont

from golfcards.desktop.wording.events import since_last_turn, tell
from golfcards.engine.events import Event
from golfcards.records.game import Game
from golfcards.text import tr

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class MoveLogModel(QAbstractListModel):
    """The hole in play and the one before, each under a heading. Older holes are in the review."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._names: tuple[str, ...] = ()
        self._rows: list[Event | int] = []  # a number heads its hole
        self._news = range(0)

    def set_game(self, game: Game | None, reader: int | None = None) -> None:
        """What has happened since the reader's last turn is marked."""
        rows: list[Event | int] = []
        names, news = game.names if game else (), range(0)
        for number, hole in list(enumerate(game.match.holes if game else (), 1))[-2:]:
            rows += [number, *hole.history]
            if reader is not None:
                since, start = since_last_turn(hole.history, reader), len(rows) - len(hole.history)
                news = range(start + since.start, start + since.stop)
        if names != self._names or rows[: len(self._rows)] != self._rows:
            self.beginResetModel()
            self._names, self._rows = names, rows
            self.endResetModel()
        elif len(rows) > len(self._rows):
            self.beginInsertRows(_ROOT, len(self._rows), len(rows) - 1)
            self._rows = rows
            self.endInsertRows()
        if news != self._news:
            self._news = news
            if rows:
                self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, is_news = self._rows[index.row()], index.row() in self._news
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            if isinstance(row, int):
                return tr("Hole {n}").format(n=row)
            if role == Qt.ItemDataRole.AccessibleTextRole:
                return tell(row, self._names, spoken=True)
            return f"{'▸ ' if is_news else ''}{tell(row, self._names)}"
        if role == Qt.ItemDataRole.FontRole and isinstance(row, int):
            font = QFont()
            font.setBold(True)
            return font
        return None
