"""What the games and statistics dialogs share: their table, and the bar that reads games into the index."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QAbstractItemModel, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QLabel, QProgressBar, QTableView, QVBoxLayout, QWidget

from golfcards.desktop.widgets.empty_state import EmptyState
from golfcards.storage.library import Library
from golfcards.text import plural, tr

SLICE = 0.01  # seconds of work between visits to the event loop
FIRST_SLICE = 0.04  # seconds; enough for the game or two that the index usually lacks


class RowsView(QTableView):
    """A list with columns, of which one row is chosen. When empty, it says why."""

    opened = Signal()  # by Return or a double click

    def __init__(self, model: QAbstractItemModel, name: str, stretch: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.empty = EmptyState()
        QVBoxLayout(self.viewport()).addWidget(self.empty)
        self.doubleClicked.connect(self.opened)
        self._stretch = stretch
        self._wanted: list[int] = []
        self.setModel(model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.7))
        self.setIconSize(QSize(1, 1) * round(self.fontMetrics().height() * 1.4))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)

    def chosen_row(self) -> int | None:
        rows = self.selectionModel().selectedRows()
        return rows[0].row() if rows else None

    def refreshed(self, row: int, heading: str, advice: str) -> None:
        """Call after the model's rows have been replaced, with what to say if there are none."""
        is_empty = not self.model().rowCount()
        self.empty.set_words(heading, advice)
        self.empty.setVisible(is_empty)
        self.horizontalHeader().setHidden(is_empty)
        self.setAccessibleDescription(f"{heading}\n{advice}" if is_empty else "")
        model, metrics = self.model(), self.fontMetrics()
        icon = self.iconSize().width() + metrics.height() // 2
        rows = range(min(model.rowCount(), 40))
        self._wanted = [
            max(
                (metrics.horizontalAdvance(model.index(row, column).data()) for row in rows),
                default=0,
            )
            + metrics.height()
            + (icon if model.index(0, column).data(Qt.ItemDataRole.DecorationRole) else 0)
            for column in range(model.columnCount())
        ]
        self._fit_columns()
        self.setAutoScroll(False)  # a refresh must not snatch the list from someone who is scrolling
        self.selectRow(row)
        self.setAutoScroll(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def _fit_columns(self) -> None:
        """Spare room goes to one column. If room is short the widest give way, but never their headings."""
        if not self._wanted:
            return
        if not self.model().rowCount():
            for column in range(len(self._wanted)):
                self.setColumnWidth(column, 0)
            return
        header, gap = self.horizontalHeader(), self.fontMetrics().height() // 3
        columns = range(len(self._wanted))
        least = [0 if self.isColumnHidden(at) else header.sectionSizeHint(at) + gap for at in columns]
        room, cap = self.viewport().width(), max(self._wanted)
        while True:
            widths = [
                low and max(low, min(wanted, cap)) for low, wanted in zip(least, self._wanted, strict=True)
            ]
            if sum(widths) <= room or cap <= self.fontMetrics().height() * 8:
                break
            cap -= 4
        widths[self._stretch] += max(0, room - sum(widths))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)


class CatchingUp(QWidget):
    """Reads the games that the index lacks, in slices. It is hidden unless it has something to say."""

    changed = Signal()  # the library knows more games

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.bar = QProgressBar()
        self.bar.setAccessibleName(tr("Reading your games…"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.label)
        layout.addWidget(self.bar, 1)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work)
        stale = library.survey()
        self._steps = library.catching_up(stale)
        self._started = time.monotonic()
        self._next_news = 1.0  # seconds in; ever rarer, since showing more games takes ever longer
        self.bar.setRange(0, len(stale))
        self.label.setText(self.bar.accessibleName())
        self._timer.start()
        self._work(FIRST_SLICE)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def stop(self) -> None:
        """What has been read stays in the index, and the rest waits for the next time."""
        self._timer.stop()

    def _work(self, seconds: float | None = None) -> None:
        end = time.monotonic() + (SLICE if seconds is None else seconds)
        for done in self._steps:
            if time.monotonic() >= end:
                self.bar.setValue(done)
                if (spent := time.monotonic() - self._started) >= self._next_news:
                    self._next_news = spent * 2
                    self.changed.emit()
                return
        self.stop()
        self.bar.hide()
        self.label.setWordWrap(True)
        self.label.setText(
            plural(
                self._library.unreadable,
                tr("{n} stored game is damaged or from a newer version, and is left out."),
                tr("{n} stored games are damaged or from a newer version, and are left out."),
            )
        )
        if not self._library.unreadable:
            self.hide()
        self.changed.emit()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading 10,000 games makes no garbage, yet sets Python's collector off for a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def size_to_screen(dialog: QWidget, lines: int, across: int = 64) -> None:
    line, room = dialog.fontMetrics().height(), dialog.screen().availableGeometry()
    dialog.resize(min(line * across, room.width() - 40), min(line * lines, room.height() - 60))
