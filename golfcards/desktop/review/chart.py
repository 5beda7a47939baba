"""The chart of a score: a bar for what was expected, then an arrow each for luck and decisions.

Each has its own line and its own fill, and an arrow shows its direction, so no colour is needed.
"""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter, QPaintEvent, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfcards.desktop.review.split import Split, part_names
from golfcards.text import tr

Span = tuple[float, float]
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def span_of(splits: Iterable[Split]) -> Span:
    stops = [0.0, *(stop for split in splits for stop in split.stops)]
    return min(stops), max(*stops, min(stops) + 1)


def _faint(ink: QColor, strength: float) -> QColor:
    return QColor(ink.red(), ink.green(), ink.blue(), round(255 * strength))


def paint_split(
    painter: QPainter, area: QRectF, split: Split, span: Span, ink: QColor, with_score: bool = False
) -> None:
    """On three lines of the area, or four with a bar for the score."""
    xs = [area.left() + (stop - span[0]) / (span[1] - span[0]) * area.width() for stop in split.stops]
    bars = [*pairwise(xs), *([(xs[0], xs[3])] if with_score else [])]
    fills = (
        QBrush(_faint(ink, 0.18)),
        QBrush(_faint(ink, 0.8), Qt.BrushStyle.BDiagPattern),
        QBrush(ink),
        QBrush(_faint(ink, 0.45)),
    )
    lane = area.height() / len(bars)
    half = lane * (0.32 if with_score else 0.42)
    painter.save()
    painter.setPen(QPen(_faint(ink, 0.5), 1))
    painter.drawLine(QPointF(xs[0], area.top()), QPointF(xs[0], area.bottom()))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for part, (start, end) in enumerate(bars):
        y = area.top() + lane * (part + 0.5)
        if part < len(bars) - 1:
            painter.setPen(QPen(_faint(ink, 0.6), 1, Qt.PenStyle.DotLine))
            painter.drawLine(QPointF(end, y), QPointF(end, y + lane))
        neck = end - max(-half, min(half, end - start)) if part in (1, 2) else end
        corners = ((start, -half), (neck, -half), (end, 0), (neck, half), (start, half))
        painter.setPen(QPen(_faint(ink, 0.8), 1))
        painter.setBrush(fills[part])
        painter.drawPolygon(QPolygonF([QPointF(x, y + down) for x, down in corners]))
    painter.restore()


class TotalChart(QWidget):
    """With names and figures, so it is also the key to each hole's little chart."""

    def __init__(self) -> None:
        super().__init__()
        self.split: Split | None = None
        self.setAccessibleName(tr("Chart of the total score"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_split(self, split: Split | None) -> None:
        self.split = split
        parts = zip(part_names(), split.figures, strict=True) if split else ()
        self.setAccessibleDescription(tr(", ").join(f"{name} {figure}" for name, figure in parts))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(20, 7) * self.fontMetrics().height()

    def paintEvent(self, _event: QPaintEvent) -> None:
        ink, line = self.palette().color(QPalette.ColorRole.Text), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            painter.setPen(_faint(ink, 0.25))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            if self.split is None:
                return
            area = QRectF(self.rect()).adjusted(line * 0.7, line * 0.4, -line * 0.7, -line * 0.4)
            rows = list(zip(part_names(), self.split.figures, strict=True))
            words = (
                max(self.fontMetrics().horizontalAdvance(name + figure) for name, figure in rows) + line * 1.5
            )
            painter.setPen(ink)
            font = QFont(self.font())
            for part, (name, figure) in enumerate(rows):
                font.setBold(part == len(rows) - 1)
                painter.setFont(font)
                lane = QRectF(area.left(), area.top() + part * area.height() / 4, words, area.height() / 4)
                painter.drawText(lane, Qt.AlignmentFlag.AlignLeft | _MIDDLE, name)
                painter.drawText(lane, Qt.AlignmentFlag.AlignRight | _MIDDLE, figure)
            bars = area.adjusted(words + line * 0.7, 0, 0, 0)
            paint_split(painter, bars, self.split, span_of([self.split]), ink, with_score=True)
