"""Each player's figures under each set of rules, as a table that can be sorted."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from golfcards.desktop.models.games import ROOT, Index, Role, rules_tip, tooltip
from golfcards.players.levels import level_name
from golfcards.rules.rules import Rules
from golfcards.storage.statistics import Career
from golfcards.text import QT_TR_NOOP, number, tr

PLAYER, RULES, GAMES, WINS, RATE, AVERAGE, BEST, ASSISTED = range(8)
_HEADINGS = (
    (QT_TR_NOOP("Player"), QT_TR_NOOP("A computer player is shown with its level.")),
    (QT_TR_NOOP("Rules"), QT_TR_NOOP("Each set of house rules is counted apart.")),
    (QT_TR_NOOP("Games"), QT_TR_NOOP("Only finished games count.")),
    (QT_TR_NOOP("Wins"), QT_TR_NOOP("A shared win counts for everyone who shares it.")),
    (QT_TR_NOOP("Win rate"), QT_TR_NOOP("The share of these games that were won.")),
    (QT_TR_NOOP("Average hole"), QT_TR_NOOP("Points for each hole, on average. Lower is better.")),
    (QT_TR_NOOP("Best hole"), QT_TR_NOOP("The lowest score on any one hole.")),
    (QT_TR_NOOP("With help"), QT_TR_NOOP("Games in which undo, hints or the memory aid were used.")),
)


class _Row(NamedTuple):
    career: Career
    values: tuple[Any, ...]  # by column


def player_text(career: Career) -> str:
    if career.level is None:
        return career.name
    return tr("{name} ({level})").format(name=career.name, level=level_name(career.level))


def decimal(value: float) -> str:
    return f"{value:z.1f}".replace("-", "−")


class StatisticsModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[_Row] = []
        self._order = (-1, Qt.SortOrder.AscendingOrder)  # as given

    @property
    def careers(self) -> list[Career]:
        return [row.career for row in self._rows]

    def show(self, careers: list[Career], names: dict[Rules, str]) -> None:
        self.beginResetModel()
        self._rows = self._sorted([_row(career, names[career.rules]) for career in careers])
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.layoutAboutToBeChanged.emit()
        self._order = (column, order)
        before, self._rows = self._rows, self._sorted(self._rows)
        places = {id(row): place for place, row in enumerate(self._rows)}
        for index in self.persistentIndexList():  # the selection follows its player
            self.changePersistentIndex(index, self.index(places[id(before[index.row()])], index.column()))
        self.layoutChanged.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(_HEADINGS):
            return None
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        if role in (Role.DisplayRole, Role.ToolTipRole):
            return tr(_HEADINGS[section][role == Role.ToolTipRole])
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column = self._rows[index.row()], index.column()
        value = row.values[column]
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.ToolTipRole and column in (PLAYER, RULES):
            return tooltip(value) if column == PLAYER else rules_tip(row.career.rules, value)
        if role != Role.DisplayRole:
            return None
        if column == RATE:
            return f"{value:.0%}"
        if column == AVERAGE:
            return decimal(value)
        return value if isinstance(value, str) else number(value)

    def _sorted(self, rows: list[_Row]) -> list[_Row]:
        column, order = self._order
        if column < 0:
            return rows
        return sorted(
            rows,
            key=lambda row: row.values[column].casefold() if column <= RULES else row.values[column],
            reverse=order == Qt.SortOrder.DescendingOrder,
        )


def _row(career: Career, rules: str) -> _Row:
    games, wins = career.games, career.wins
    figures = (games, wins, wins / games, career.average_hole, career.best_hole, career.assisted)
    return _Row(career, (player_text(career), rules, *figures))


def _alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if column <= RULES else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter
