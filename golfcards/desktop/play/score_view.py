"""The score card on screen. The holes scroll; the names and totals stay put."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHBoxLayout,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from golfcards.desktop.models.score_card import LOWEST, ScoreCardModel
from golfcards.desktop.widgets.theme import scaled
from golfcards.text import tr

PAPER = """
QTableView { background: #fbf7ea; color: #1c1c24; gridline-color: #cfc7ab; border: none;
             selection-background-color: #ffe9a8; selection-color: #1c1c24; }
QHeaderView { background: #fbf7ea; }
QHeaderView::section { background: #e9e2c8; color: #1c1c24; border: none; padding: 0 5px;
                       border-right: 1px solid #cfc7ab; border-bottom: 1px solid #cfc7ab; }
QHeaderView::section:horizontal, QTableCornerButton::section {
    background: #1f6a45; color: #ffffff; padding: 0; border: none; }
"""


class _Ringer(QStyledItemDelegate):
    """Golfers ring their good scores."""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        if index.data(LOWEST):
            height = option.rect.height() - 5
            ring = QRectF(0, 0, max(height, option.fontMetrics.horizontalAdvance(index.data()) + 7), height)
            ring.moveCenter(QRectF(option.rect).center())
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Qt.GlobalColor.darkGreen, 1.4))
            painter.drawRoundedRect(ring, height / 2, height / 2)
            painter.restore()


class ScoreView(QWidget):
    def __init__(self, model: ScoreCardModel) -> None:
        super().__init__()
        self._model = model
        self.setStyleSheet(PAPER)
        self.holes, self.totals = self._table(tr("Scores by hole")), self._table(tr("Totals"))
        self.totals.verticalHeader().hide()
        self.totals.setFont(scaled(self.font(), 1, bold=True))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for table, stretch in ((self.holes, 1), (self.totals, 0)):
            row.addWidget(table, stretch, Qt.AlignmentFlag.AlignTop)
        self.holes.horizontalScrollBar().rangeChanged.connect(self._fit_height)
        model.modelReset.connect(self._fit)
        self._fit()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._show_latest()

    def _table(self, name: str) -> QTableView:
        table = QTableView()
        table.setAccessibleName(name)
        table.setModel(self._model)
        table.setItemDelegate(_Ringer(table))
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setCornerButtonEnabled(False)
        table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        for header in (table.horizontalHeader(), table.verticalHeader()):
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        return table

    def _fit(self) -> None:
        model, metrics = self._model, self.fontMetrics()
        row = metrics.height() + 10
        for table in (self.holes, self.totals):
            table.verticalHeader().setDefaultSectionSize(row)
            table.horizontalHeader().setFixedHeight(row)
            for column in range(model.columnCount()):
                table.setColumnHidden(column, (column < model.holes) != (table is self.holes))
        cells = (
            model.index(seat, hole).data() for seat in range(model.rowCount()) for hole in range(model.played)
        )
        widest = max(map(metrics.horizontalAdvance, ["−88", *cells]))
        self.holes.horizontalHeader().setMinimumSectionSize(widest + 8)
        self.holes.verticalHeader().setMaximumWidth(metrics.height() * 7)
        total = (
            max(self.totals.fontMetrics().horizontalAdvance(text) for text in (tr("Total"), tr("Chips"))) + 14
        )
        self.totals.setFixedWidth(total * max(1, model.columnCount() - model.holes))
        self.totals.setFixedHeight(row * (model.rowCount() + 1))
        self._fit_height()
        QTimer.singleShot(0, self, self._show_latest)

    def _fit_height(self) -> None:
        bar = self.holes.horizontalScrollBar()
        self.holes.setFixedHeight(self.totals.height() + (bar.sizeHint().height() if bar.maximum() else 0))

    def _show_latest(self) -> None:
        self.holes.scrollTo(self._model.index(0, max(0, self._model.played - 1)))
