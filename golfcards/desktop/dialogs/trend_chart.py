"""A player's average hole, game by game, with a line for the trend."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from golfcards.desktop.models.games import date_text
from golfcards.desktop.models.statistics import decimal
from golfcards.storage.statistics import Career, Outing
from golfcards.text import number, tr

MARK_LIMIT = 400  # more marks than this only hide the line
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def axis_ticks(low: float, high: float, most: int) -> list[int]:
    """Round numbers that enclose the values: at least two, and at most `most` (3 or more)."""
    for step in (unit * 10**power for power in range(20) for unit in (1, 2, 5)):
        first = math.floor(low / step)
        last = max(math.ceil(high / step), first + 1)
        if last - first < most:
            break
    return [tick * step for tick in range(first, last + 1)]


class TrendChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.outings: list[Outing] = []
        self.trend: list[float] = []
        self.span = 0
        self.setAccessibleName(tr("Chart of the average hole, game by game"))

    def show_career(self, career: Career | None) -> None:
        self.outings = career.outings if career else []
        self.span = next((span for span in (500, 100, 50, 20, 10) if len(self.outings) >= 8 * span), 5)
        self.trend = career.trend(self.span) if career else []
        description = ""
        if self.trend:
            early = self.trend[min(self.span, len(self.trend) // 2 or 1) - 1]
            sentence = tr("The average hole was {early} in the first games, and is {late} in the latest.")
            description = sentence.format(early=decimal(early), late=decimal(self.trend[-1]))
        self.setAccessibleDescription(description)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(20, 7) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            painter.setPen(self._ink(0.25))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            if self.outings:
                self._paint_legend(painter)
                self._paint_plot(painter)

    def _paint_plot(self, painter: QPainter) -> None:
        metrics, count = self.fontMetrics(), len(self.outings)
        line = metrics.height()
        marked = range(0, count, math.ceil(count / MARK_LIMIT))
        values = [self.outings[game].average for game in marked] + self.trend
        ticks = axis_ticks(min(values), max(values), max(3, round((self.height() / line - 4) / 1.6)))
        margin = max(metrics.horizontalAdvance(number(tick)) for tick in ticks) + line
        plot = QRectF(self.rect()).adjusted(margin, line * 2.2, -line, -line * 1.8)

        def point(game: int, value: float) -> QPointF:
            across = game / (count - 1) if count > 1 else 0.5
            up = (value - ticks[0]) / (ticks[-1] - ticks[0])
            return QPointF(
                plot.left() + line / 2 + across * (plot.width() - line), plot.bottom() - up * plot.height()
            )

        for tick in ticks:
            y = round(point(0, tick).y())
            painter.setPen(self._ink(0.15))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(self._ink(1))
            label = QRectF(0, y - line, margin - line / 3, line * 2)
            painter.drawText(label, Qt.AlignmentFlag.AlignRight | _MIDDLE, number(tick))
        below = QRectF(plot.left(), plot.bottom() + line * 0.2, plot.width(), line * 1.4)
        first, last = (date_text(self.outings[end].played, with_time=False) for end in (0, -1))
        if first == last:
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, first)
        else:
            painter.drawText(below, Qt.AlignmentFlag.AlignLeft | _MIDDLE, first)
            painter.drawText(below, Qt.AlignmentFlag.AlignRight | _MIDDLE, last)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        radius = line * (0.22 if count <= 100 else 0.14)
        for game in marked:
            outing = self.outings[game]
            self._paint_mark(painter, point(game, outing.average), radius, outing.assisted)
        painter.setPen(self._trend_pen())
        painter.drawPolyline([point(game, self.trend[game]) for game in (*marked, count - 1)])

    def _paint_legend(self, painter: QPainter) -> None:
        metrics = self.fontMetrics()
        line = metrics.height()
        entries = [tr("Without help"), tr("With help")]
        if len(self.outings) > 1:
            entries.append(tr("Average of the last {n} games").format(n=self.span))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        x, y = line * 1.2, line * 1.0
        for kind, text in enumerate(entries):
            if kind < 2:
                self._paint_mark(painter, QPointF(x, y), line * 0.22, assisted=kind == 1)
            else:
                painter.setPen(self._trend_pen())
                painter.drawLine(QPointF(x - line * 0.6, y), QPointF(x + line * 0.3, y))
            painter.setPen(self._ink(1))
            painter.drawText(QRectF(x + line * 0.6, y - line, self.width(), line * 2), _MIDDLE, text)
            x += metrics.horizontalAdvance(text) + line * 2.4
        painter.restore()

    def _paint_mark(self, painter: QPainter, at: QPointF, radius: float, assisted: bool) -> None:
        """A dot, or a hollow diamond for a game played with help."""
        if assisted:
            painter.setPen(QPen(self._ink(0.75), 1.2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            corners = ((-1, 0), (0, -1), (1, 0), (0, 1))
            painter.drawPolygon(QPolygonF([at + QPointF(*corner) * radius * 1.4 for corner in corners]))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._ink(0.55))
            painter.drawEllipse(at, radius, radius)

    def _trend_pen(self) -> QPen:
        colour = self.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight)
        pen = QPen(colour, max(2, self.fontMetrics().height() / 7))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def _ink(self, strength: float) -> QColor:
        colour = QColor(self.palette().text().color())
        colour.setAlphaF(strength)
        return colour
