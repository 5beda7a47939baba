"""Every hole's score taken apart: the figures, which a screen reader can read, and their chart."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter, QPalette
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from golfcards.desktop.review.chart import Span, paint_split, span_of
from golfcards.desktop.review.grading import Grading
from golfcards.desktop.review.split import Split, part_names
from golfcards.text import number, tr

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
CHART = 5  # the column


class HolesModel(QAbstractTableModel):
    def __init__(self, grading: Grading, parent: QObject) -> None:
        super().__init__(parent)
        self._grading = grading
        self._name = ""
        self.splits: dict[int, Split] = {}
        self.scale: Span = (0, 1)

    def refresh(self, name: str) -> None:
        self._name = name
        self.splits = {hole: Split.of([review]) for hole, review in self._grading.reviews.items()}
        self.scale = span_of(self.splits.values())
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, CHART))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._grading.holes)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else CHART + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Horizontal and role == _Role.DisplayRole:
            return (tr("Hole"), *part_names(), tr("Chart"))[section]
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        hole, column = index.row(), index.column()
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        split = self.splits.get(hole)
        if column == CHART:
            spoken = split.sentence(self._name) if split else tr("Not graded yet")
            return spoken if role == _Role.AccessibleTextRole else ""
        figures = (
            split.figures
            if split
            else ("", "", "", number(self._grading.holes.score(hole, self._grading.seat)))
        )
        return (str(hole + 1), *figures)[column]


class _ChartCell(QStyledItemDelegate):
    def __init__(self, model: HolesModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if split := self._model.splits.get(index.row()):
            chosen = option.state & QStyle.StateFlag.State_Selected
            ink = option.palette.color(
                QPalette.ColorRole.HighlightedText if chosen else QPalette.ColorRole.Text
            )
            line = option.fontMetrics.height()
            area = QRectF(option.rect).adjusted(line, line * 0.25, -line / 2, -line * 0.25)
            paint_split(painter, area, split, self._model.scale, ink)


class HolesTable(QTableView):
    def __init__(self, grading: Grading) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.holes = HolesModel(grading, self)
        self.setModel(self.holes)
        self.setItemDelegateForColumn(CHART, _ChartCell(self.holes, self))
        self.setAccessibleName(tr("Luck and decisions, hole by hole"))
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 2.6))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        for column in range(CHART):
            least = self.fontMetrics().horizontalAdvance(" −000.0 " if column else " 000 ")
            self.setColumnWidth(column, max(least, header.sectionSizeHint(column)))
