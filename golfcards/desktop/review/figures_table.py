"""Tables of figures for the page of luck and skill. A row is opened by a click or by Return."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

_Align = Qt.AlignmentFlag


class RowOpener(QObject):
    """Qt's own `activated` does not answer Return on macOS."""

    opened = Signal(int)

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        view.installEventFilter(self)
        view.clicked.connect(self._open)

    def eventFilter(self, view: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        assert isinstance(view, QAbstractItemView)
        self._open(view.currentIndex())
        return True

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.opened.emit(index.row())


class FiguresTable(QTableWidget):
    """The first column names each row."""

    def __init__(self, name: str, headings: Sequence[str], rows: int) -> None:
        super().__init__(rows, len(headings))
        self.opener = RowOpener(self)
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(headings)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.7))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        for column in range(len(headings)):
            side = (_Align.AlignRight if column else _Align.AlignLeft) | _Align.AlignVCenter
            if heading := self.horizontalHeaderItem(column):
                heading.setTextAlignment(side)
            for row in range(rows):
                item = QTableWidgetItem()
                item.setTextAlignment(side)
                self.setItem(row, column, item)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def write_row(self, row: int, cells: Sequence[str], bold: bool = False) -> None:
        font = QFont(self.font())
        font.setBold(bold)
        for column, text in enumerate(cells):
            if item := self.item(row, column):
                item.setText(text)
                item.setFont(font)
