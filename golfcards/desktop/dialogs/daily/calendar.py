"""The calendar of one person's rounds. It is not Qt's own, whose days are read out as bare numbers."""

from datetime import date, timedelta
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDate,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.medal import COLOURS
from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.announcements import muffled
from golfcards.desktop.widgets.colours import Colours
from golfcards.desktop.widgets.theme import Button, Words, restyle
from golfcards.desktop.wording.daily import day_text, result_name
from golfcards.storage.daily.awards import Award
from golfcards.storage.daily.log import DailyLog
from golfcards.storage.daily.result import award_shown
from golfcards.storage.daily.schedule import FIRST_DAY
from golfcards.storage.people.person import Person
from golfcards.text import tr

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role, _Key = Qt.ItemDataRole, Qt.Key
_WEEK, _WEEKS = 7, 6
_STEPS: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Up: -_WEEK, _Key.Key_Down: _WEEK}
_MONTHS: dict[int, int] = {_Key.Key_PageUp: -1, _Key.Key_PageDown: 1}


def first_weekday() -> int:
    """From 1 for Monday. It is the system's, whatever language the program speaks."""
    return QLocale.system().firstDayOfWeek().value


class MonthModel(QAbstractTableModel):
    def __init__(self, log: DailyLog, person: Person, today: date, parent: QWidget) -> None:
        super().__init__(parent)
        self.log, self._first_weekday = log, first_weekday()
        self.month = today.replace(day=1)
        self.show_rounds(person, today)

    def show_rounds(self, person: Person, today: date) -> None:
        self.person, self.today = person, today
        self.last_day = max([today, *self.log.days_played(person)])  # the clock may have gone back
        self.dataChanged.emit(self.index(0, 0), self.index(_WEEKS - 1, _WEEK - 1))

    def show_month(self, day: date) -> None:
        if day.replace(day=1) != self.month:
            self.beginResetModel()
            self.month = day.replace(day=1)
            self.endResetModel()

    def day_at(self, index: Index) -> date | None:
        day = self.month + timedelta(index.row() * _WEEK + index.column() - self._blanks)
        return day if index.isValid() and day.month == self.month.month else None

    def index_of(self, day: date) -> QModelIndex:
        return self.index(*divmod(day.day - 1 + self._blanks, _WEEK))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else _WEEKS

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else _WEEK

    def flags(self, index: Index) -> Qt.ItemFlag:
        day = self.day_at(index)
        return super().flags(index) if day and day <= self.last_day else Qt.ItemFlag.NoItemFlags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or role != _Role.DisplayRole:
            return None
        weekday = (self._first_weekday - 1 + section) % _WEEK + 1
        return QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if (day := self.day_at(index)) is None:
            return None
        if role in (_Role.AccessibleTextRole, _Role.ToolTipRole):
            return self._words(day)
        return str(day.day) if role == _Role.DisplayRole else None

    @property
    def _blanks(self) -> int:
        return (self.month.isoweekday() - self._first_weekday) % _WEEK

    def _words(self, day: date) -> str:
        when = tr("Today, {date}").format(date=day_text(day)) if day == self.today else day_text(day)
        if (result := self.log.result(day, self.person)) is None:
            return (tr("{date}: not played") if day <= self.today else tr("{date}: still to come")).format(
                date=when
            )
        words = tr("{date}: {award}, with help") if result.helped else tr("{date}: {award}")
        return words.format(date=when, award=result_name(result, self.log.par(day)))


class _DayPainter(QStyledItemDelegate):
    def __init__(self, days: "Days") -> None:
        super().__init__(days)
        self._days = days

    def paint(self, painter: QPainter, _option: QStyleOptionViewItem, index: Index) -> None:
        days, model = self._days, self._days.month
        if (day := model.day_at(index)) is None:
            return
        cell, ink = QRectF(days.visualRect(index)), theme.TEXT if day <= model.today else theme.DISABLED_TEXT
        painter.save()
        painter.fillRect(cell, QColor(theme.SURFACE))  # over the green of a selection
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if day == days.day:
            painter.setPen(QPen(QColor(theme.TEXT), 2))
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 7, 7)
        if result := model.log.result(day, model.person):
            award = award_shown(result, model.log.par(day))
            ink = Colours().text if award is Award.FINISHED else Colours().on_gold
            radius = min(cell.width(), cell.height()) / 2 - 3.5
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(COLOURS[award]))
            painter.drawEllipse(cell.center(), radius, radius)
            if result.helped:
                painter.setBrush(QColor(ink))
                painter.drawEllipse(cell.center() + QPointF(0, radius * 0.72), 1.8, 1.8)
        font = days.font()
        font.setBold(day == model.today)
        font.setUnderline(day == model.today)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(day.day))
        painter.restore()


class Days(QTableView):
    chosen = Signal()
    opened = Signal()  # by Return or a double click

    def __init__(self, log: DailyLog, person: Person, today: date) -> None:
        super().__init__(showGrid=False)
        self.month, self.day = MonthModel(log, person, today, self), today
        self.setModel(self.month)
        self.setItemDelegate(_DayPainter(self))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.horizontalHeader().setStyleSheet("QHeaderView::section { padding: 4px 0; }")
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setHighlightSections(False)
            header.setSectionsClickable(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setCurrentIndex(self.month.index_of(today))
        self.doubleClicked.connect(self.opened)

    def choose(self, day: date) -> None:
        """Or the nearest that can be played."""
        day = min(max(day, FIRST_DAY), self.month.last_day)
        self.month.show_month(day)
        self.setCurrentIndex(self.month.index_of(day))

    def turn(self, months: int) -> None:
        moved = QDate(self.day.year, self.day.month, self.day.day).addMonths(months)
        self.choose(date(moved.year(), moved.month(), moved.day()))

    def currentChanged(self, current: Index, previous: Index) -> None:
        with muffled():
            super().currentChanged(current, previous)
        if (day := self.month.day_at(current)) and day != self.day:
            self.day = day
            self.viewport().update()
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.choose(self.day + timedelta(_STEPS[event.key()]))
        elif event.key() in _MONTHS:
            self.turn(_MONTHS[event.key()])
        elif event.key() in (_Key.Key_Home, _Key.Key_End):
            self.choose(self.month.month if event.key() == _Key.Key_Home else self.month.today)
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.opened.emit()
        else:
            event.ignore()

    def minimumSizeHint(self) -> QSize:
        return QSize(15, 12) * self.fontMetrics().height()


class Calendar(QWidget):
    """It takes the focus in place of its table, of which Orca would read a whole week at a time."""

    def __init__(self, log: DailyLog, person: Person, today: date) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Calendar of rounds"))
        self.days = Days(log, person, today)
        self.title = Words(bold=True)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier, self.later = Button("‹", "quiet", 1.2), Button("›", "quiet", 1.2)
        for button, name, step in (
            (self.earlier, tr("Month before"), -1),
            (self.later, tr("Month after"), 1),
        ):
            button.setAccessibleName(name)
            button.setToolTip(name)
            button.setAutoDefault(False)
            button.clicked.connect(lambda _=False, step=step: self.days.turn(step))
        top = QHBoxLayout()
        top.addWidget(self.earlier)
        top.addWidget(self.title, 1)
        top.addWidget(self.later)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(top)
        column.addWidget(self.days, 1)
        self.days.month.modelReset.connect(self._name_month)
        self.days.month.dataChanged.connect(self._name_month)
        self._name_month()

    @property
    def words(self) -> str:
        """The chosen day, and how it went."""
        return str(self.days.month.index_of(self.days.day).data(_Role.AccessibleTextRole))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.days.keyPressEvent(event)

    def focusInEvent(self, _event: QFocusEvent) -> None:
        self.setAccessibleDescription(self.words)
        restyle(self.days, "focused")

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        restyle(self.days, "")

    def _name_month(self) -> None:
        first = self.days.month.month
        name = QLocale().standaloneMonthName(first.month)
        self.title.setText(tr("{month} {year}").format(month=name, year=first.year))
        has_later = first < self.days.month.last_day.replace(day=1)
        if self.later.hasFocus() and not has_later:
            self.setFocus()
        self.later.setEnabled(has_later)
