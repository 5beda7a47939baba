"""The one chart: a line of values, which the mouse and the arrow keys can step along."""

import math
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.announcements import announce

_Align = Qt.AlignmentFlag


class Point(NamedTuple):
    value: float
    words: str  # its tooltip, and what a screen reader says
    colour: str = ""  # of a large dot that singles it out


def axis_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round whole numbers, evenly spaced, that span `low` to `high`."""
    rough = max((high - low) / max(most - 1, 1), 1)
    unit = 10 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    first = math.floor(low / step)
    return [step * at for at in range(first, max(math.ceil(high / step), first + 1) + 1)]


class LineChart(QWidget):
    chosen = Signal(int)  # a point, by a click or an arrow key

    def __init__(self, name: str) -> None:
        super().__init__()
        self.points: Sequence[Point] = ()
        self.current: int | None = None
        self._trend: Sequence[float] = ()
        self._ends = ("", "")
        self._span: tuple[float, ...] = ()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def show_points(
        self,
        points: Sequence[Point],
        *,
        trend: Sequence[float] = (),
        ends: tuple[str, str] = ("", ""),
        span: tuple[float, ...] = (),
        description: str = "",
    ) -> None:
        """With a `trend`, a value for each point, that is the line and the points are only dots.

        `ends` label the first and last points. The axis always reaches the values in `span`.
        """
        self.points, self._trend, self._ends, self._span = points, trend, ends, span
        self.setAccessibleDescription(description)
        self.set_current(None)

    def set_current(self, index: int | None) -> None:
        self.current = index
        self.update()

    def dots(self) -> list[QPointF]:
        return self._positions([point.value for point in self.points])

    def sizeHint(self) -> QSize:
        return QSize(24, 10) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 6) * self.fontMetrics().height()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.DISABLED_TEXT if self.hasFocus() else theme.SURFACE), 2))
            painter.setBrush(QColor(theme.SURFACE))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            if self.points:
                self._paint_axes(painter)
                self._paint_points(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.points:
            self.setToolTip(f"<p>{escape(self.points[self._nearest(event)].words)}</p>")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.points:
            self._choose(self._nearest(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = len(self.points) - 1
        at = last + 1 if self.current is None else self.current
        keys = {Qt.Key.Key_Left: at - 1, Qt.Key.Key_Right: at + 1, Qt.Key.Key_Home: 0, Qt.Key.Key_End: last}
        index = next((index for key, index in keys.items() if key == event.key()), None)
        if index is None or not self.points:
            super().keyPressEvent(event)
        else:
            self._choose(min(max(index, 0), last))

    def _choose(self, index: int) -> None:
        self.set_current(index)
        announce(self, self.points[index].words)
        self.chosen.emit(index)

    def _nearest(self, event: QMouseEvent) -> int:
        plot, last = self._plot(), len(self.points) - 1
        return min(max(round((event.position().x() - plot.left()) / plot.width() * last), 0), last)

    def _ticks(self) -> list[float]:
        values = [*(point.value for point in self.points), *self._trend, *self._span]
        most = min(max(self.height() // (self.fontMetrics().height() * 2), 3), 6)
        return axis_ticks(min(values), max(values), most)

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        line = metrics.height()
        left = max(metrics.horizontalAdvance(_label(tick)) for tick in self._ticks()) + line * 1.2
        return QRectF(self.rect()).adjusted(left, line, -line, -line * (2 if any(self._ends) else 1))

    def _positions(self, values: Sequence[float]) -> list[QPointF]:
        plot, ticks, gaps = self._plot(), self._ticks(), len(values) - 1
        return [
            QPointF(
                plot.left() + plot.width() * (at / gaps if gaps else 0.5),
                plot.bottom() - plot.height() * (value - ticks[0]) / (ticks[-1] - ticks[0]),
            )
            for at, value in enumerate(values)
        ]

    def _paint_axes(self, painter: QPainter) -> None:
        plot, ticks, line = self._plot(), self._ticks(), self.fontMetrics().height()
        for tick, position in zip(ticks, self._positions(ticks), strict=True):
            y = position.y()
            painter.setPen(QColor(theme.BUTTON if tick else theme.DISABLED_TEXT))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(theme.QUIET_TEXT))
            room = QRectF(0, y - line, plot.left() - line / 2, line * 2)
            painter.drawText(room, _Align.AlignRight | _Align.AlignVCenter, _label(tick))
        below = QRectF(plot.left(), plot.bottom() + line / 2, plot.width(), line * 1.2)
        for words, side in zip(self._ends, (_Align.AlignLeft, _Align.AlignRight), strict=True):
            painter.drawText(below, side, words)

    def _paint_points(self, painter: QPainter) -> None:
        plot, size = self._plot(), self.fontMetrics().height() / 6
        dots = self.dots()
        if self.current is not None:
            x = dots[self.current].x()
            painter.setPen(QPen(QColor(theme.TEXT), 1.5))
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
        painter.setPen(QPen(QColor(theme.GOLD), 2.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(self._positions(self._trend) if self._trend else dots))
        painter.setPen(Qt.PenStyle.NoPen)
        for point, dot in zip(self.points, dots, strict=True):
            radius = size * 2 if point.colour or len(dots) == 1 else size
            painter.setBrush(QColor(point.colour or (theme.DISABLED_TEXT if self._trend else theme.GOLD)))
            painter.drawEllipse(dot, radius, radius)


def _label(tick: float) -> str:
    return f"{tick:g}".replace("-", "−")
