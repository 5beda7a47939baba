"""The score card: a row for each player, and columns for any start, each hole, the total and any chips."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.desktop.wording.stored_games import tooltip
from golfcards.records.evening import Evening, EveningHole
from golfcards.records.game import Player, shown_reason
from golfcards.rules.standings import Standings
from golfcards.text import number, tr

Index = QModelIndex | QPersistentModelIndex
LOWEST = Qt.ItemDataRole.UserRole  # the lowest score of its column
ADJUSTED = Qt.ItemDataRole.UserRole + 1  # a score that is not just what the cards came to
LEFT = Qt.ItemDataRole.UserRole + 2  # in the row of someone who has left the table
_ROOT = QModelIndex()


class _Column(NamedTuple):
    title: str
    meaning: str
    values: tuple[int | None, ...] = ()  # none for a hole still to come, and None for someone who missed it
    lowest: tuple[int, ...] = ()  # rows
    changes: tuple[str, ...] = ()  # by row: what the rules or the pencil changed, and why


class ScoreCardModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.players: tuple[Player, ...] = ()
        self.holes = range(0)  # their columns
        self.played = 0
        self._names: tuple[str, ...] = ()
        self._seats = 0
        self._par: tuple[int, ...] = ()
        self._columns: list[_Column] = []

    def set_sheet(self, sheet: ScoreSheet | None) -> None:
        self.set_evening(sheet.evening if sheet else None)

    def set_evening(self, evening: Evening | None) -> None:
        """A row is a seat, as far as the seats go. Those who have left come after."""
        before, holes, after = (
            (_starts(evening), _holes(evening), _totals(evening)) if evening else ([], [], [])
        )
        columns = before + holes + after
        everyone = evening.players if evening else ()
        players = tuple(each.player for each in everyone)
        if (players, columns) != (self.players, self._columns):
            self.beginResetModel()
            self.players, self._columns = players, columns
            left = tr("{name} (left)")  # or a lowest total that has not won would be a puzzle
            self._names = tuple(
                left.format(name=each.name) if each.has_left else each.name for each in everyone
            )
            self._seats = sum(not each.has_left for each in everyone)
            self.played = len(evening.holes) if evening else 0
            self.holes = range(len(before), len(before) + len(holes))
            self.endResetModel()

    def set_par(self, par: tuple[int, ...]) -> None:
        """By hole. It has a row under the players', whose total waits for the last hole."""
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
        if not across and role == LEFT:
            return self._seats <= section < len(self._names)
        if across and role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            return self._columns[section].meaning
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._spoken(index)
        if index.row() == len(self._names):
            return self._par_text(index.column()) if role == Qt.ItemDataRole.DisplayRole else None
        row, column = index.row(), self._columns[index.column()]
        if role == LEFT:
            return row >= self._seats
        if not column.values and row < self._seats:
            return None
        if not column.values or (value := column.values[row]) is None:
            return "–" if role == Qt.ItemDataRole.DisplayRole else None
        changes = column.changes[row] if column.changes else ""
        if role == Qt.ItemDataRole.DisplayRole:
            return number(value)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(changes) if changes else None
        return row in column.lowest if role == LOWEST else bool(changes) if role == ADJUSTED else None

    def _spoken(self, index: Index) -> str | None:
        """With whose score it is and for what, since Orca reads a row without its headings."""
        row, column, score = index.row(), self._columns[index.column()], self.data(index)
        if score is None and index.column() not in (self.holes.start + self.played, self.holes.stop):
            return None  # a row would end with every hole that is still to come
        if self.data(index, LOWEST):
            score = tr("{n}, the lowest").format(n=score)
        words = (tr("{row}, {hole}: {value}") if score else tr("{row}, {hole}: none yet")).format(
            row=self.headerData(row, Qt.Orientation.Vertical),
            hole=column.meaning if index.column() in self.holes else column.title,
            value=tr("Not playing") if score == "–" else score,
        )
        return f"{words}\n{column.changes[row]}" if self.data(index, ADJUSTED) else words

    def _par_text(self, column: int) -> str | None:
        if column == self.holes.stop:
            return number(sum(self._par)) if self.played == len(self._par) else None
        return dict(zip(self.holes, map(number, self._par), strict=False)).get(column)


def _starts(evening: Evening) -> list[_Column]:
    starts = tuple(each.start for each in evening.players)
    meaning = tr("A head start, or the points given to someone when the table changed")
    return [_Column(tr("Start"), meaning, starts)] if any(starts) else []


def _holes(evening: Evening) -> list[_Column]:
    rows = range(len(evening.players))
    columns = [
        _hole(hole.number)._replace(
            values=tuple(map(hole.score, rows)),
            lowest=tuple(hole.rows[seat] for seat in Standings(hole.result.scores).leaders),
            changes=tuple(_changes(hole, row) for row in rows),
        )
        for hole in evening.holes
    ]
    last = max(evening.holes_dealt, 0 if evening.over else evening.holes_planned or 0)
    return columns + [_hole(number) for number in range(len(columns) + 1, last + 1)]


def _hole(hole: int) -> _Column:
    return _Column(str(hole), tr("Hole {n}").format(n=hole))


def _changes(hole: EveningHole, row: int) -> str:
    lines = []
    if row in hole.rows and not hole.result.is_written:
        seat = hole.result.seats[hole.rows.index(row)]
        if seat.score != seat.layout.total:
            lines.append(
                tr("The cards came to {n}, before penalties and bonuses.").format(n=number(seat.layout.total))
            )
    for each in hole.adjustments(row):
        why = shown_reason(each.why)
        line = tr("Changed by {points}: {why}") if why else tr("Changed by {points}")
        lines.append(line.format(points=f"{'+' * (each.points > 0)}{number(each.points)}", why=why))
    return "\n".join(lines)


def _totals(evening: Evening) -> list[_Column]:
    leaders = evening.standings.leaders if evening.holes else ()
    totals = tuple(each.total for each in evening.players)
    total = _Column(tr("Total"), tr("Total"), totals if evening.holes or any(totals) else (), leaders)
    chips = _Column(tr("Chips"), tr("Chips"), tuple(each.chips for each in evening.players))
    return [total, chips] if evening.has_chips else [total]
