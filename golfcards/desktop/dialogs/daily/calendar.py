"""The calendar of rounds, with a mark on each day that has been played."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QHBoxLayout, QTableView, QVBoxLayout, QWidget

from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.theme import Button, Words
from golfcards.storage.daily.log import DailyLog
from golfcards.storage.daily.schedule import FIRST_DAY
from golfcards.text import tr


def to_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def from_qt(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class Month(QCalendarWidget):
    """A played day is a green disc, or a gold one if it was at or under par. A dot below means help."""

    def __init__(self, log: DailyLog, today: date) -> None:
        super().__init__()
        self._log, self._today = log, today
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        # If the clock has gone back, the rounds already played stay within reach.
        self.setDateRange(to_qt(FIRST_DAY), to_qt(max([today, *log.days_played()])))
        heading = QTextCharFormat()
        heading.setForeground(QColor(theme.QUIET_TEXT))
        heading.setBackground(QColor(theme.SURFACE))
        self.setHeaderTextFormat(heading)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)
        self.setAccessibleName(tr("Calendar of rounds"))
        for days in self.findChildren(QTableView):
            days.setAccessibleName(self.accessibleName())

    def paintCell(self, painter: QPainter, rect: QRect, when: QDate | date) -> None:
        shown = when if isinstance(when, QDate) else to_qt(when)
        day, cell = from_qt(shown), QRectF(rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(theme.SURFACE))
        if day.month == self.monthShown():
            if shown == self.selectedDate():
                painter.setPen(QPen(QColor(theme.TEXT), 2))
                painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 7, 7)
            self._paint_day(painter, cell, day)
        painter.restore()

    def _paint_day(self, painter: QPainter, cell: QRectF, day: date) -> None:
        result, par = self._log.result(day), self._log.par(day)
        ink = theme.TEXT if day <= self._today else theme.DISABLED_TEXT
        if result:
            is_good = par is not None and sum(result.scores) <= sum(par)
            ink = theme.DARK_TEXT if is_good else theme.TEXT
            radius = min(cell.width(), cell.height()) / 2 - 3.5
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.GOLD if is_good else theme.SELECTION))
            painter.drawEllipse(cell.center(), radius, radius)
            if result.helped:
                painter.setBrush(QColor(ink))
                painter.drawEllipse(cell.center() + QPointF(0, radius * 0.72), 1.8, 1.8)
        font = self.font()
        font.setBold(day == self._today)
        font.setUnderline(day == self._today)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(day.day))


class Calendar(QWidget):
    def __init__(self, log: DailyLog, today: date) -> None:
        super().__init__()
        self.month = Month(log, today)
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
            button.clicked.connect(lambda _=False, step=step: self._turn(step))
        top = QHBoxLayout()
        top.addWidget(self.earlier)
        top.addWidget(self.title, 1)
        top.addWidget(self.later)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(top)
        column.addWidget(self.month, 1)
        self.month.currentPageChanged.connect(self._name_month)
        self._name_month()

    def _turn(self, months: int) -> None:
        self.month.setSelectedDate(self.month.selectedDate().addMonths(months))

    def _name_month(self) -> None:
        first = QDate(self.month.yearShown(), self.month.monthShown(), 1)
        name = QLocale().standaloneMonthName(first.month())
        self.title.setText(tr("{month} {year}").format(month=name, year=first.year()))
        self.later.setEnabled(first.addMonths(1) <= self.month.maximumDate())
