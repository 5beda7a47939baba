"""The latest moves, as an onlooker saw them."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont

from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.widgets.theme import GOLD, QUIET_TEXT, STRIPE, TEXT
from golfcards.desktop.wording.events import since_last_turn, tell
from golfcards.engine.events import Event
from golfcards.text import tr

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class MoveLogModel(QAbstractListModel):
    """The hole in play and the one before, each under a heading. Older holes are in the review."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._names: tuple[str, ...] = ()
        self._portraits: tuple[str, ...] = ()
        self._rows: list[Event | int] = []  # a number heads its hole
        self._news = range(0)

    @property
    def has_moves(self) -> bool:
        """Whether there is more than the first heading and its deal."""
        return len(self._rows) > 2

    def set_sheet(self, sheet: ScoreSheet | None, reader: int | None = None) -> None:
        """What has happened since the reader's last turn is marked."""
        rows: list[Event | int] = []
        names, news = sheet.names if sheet else (), range(0)
        portraits = tuple(map(portrait_of, sheet.players if sheet else ()))
        first = sheet.evening.holes_dealt - len(sheet.histories) + 1 if sheet else 1
        for number, history in list(enumerate(sheet.histories if sheet else (), first))[-2:]:
            rows += [number, *history]
            if reader is not None:
                since, start = since_last_turn(history, reader), len(rows) - len(history)
                news = range(start + since.start, start + since.stop)
        if (names, portraits) != (self._names, self._portraits) or rows[: len(self._rows)] != self._rows:
            self.beginResetModel()
            self._names, self._portraits, self._rows = names, portraits, rows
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

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, is_news = self._rows[index.row()], index.row() in self._news
        if isinstance(row, int):
            return _heading(row, role)
        match role:
            case Role.DisplayRole:
                return f"{'▸ ' if is_news else ''}{tell(row, self._names)}"
            case Role.AccessibleTextRole:
                return tell(row, self._names, spoken=True)
            case Role.ForegroundRole:
                return QColor(TEXT if is_news else QUIET_TEXT)
            case Role.BackgroundRole if is_news:
                return QColor(STRIPE).lighter(130)
            case Role.DecorationRole if (seat := getattr(row, "seat", None)) is not None:
                return portrait_icon(self._portraits[seat])
        return None


def _heading(hole: int, role: int) -> Any:
    match role:
        case Role.DisplayRole | Role.AccessibleTextRole:
            return tr("Hole {n}").format(n=hole)
        case Role.ForegroundRole:
            return QColor(GOLD)
        case Role.FontRole:
            font = QFont()
            font.setBold(True)
            return font
    return None
