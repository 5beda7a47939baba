"""The three marks of a course, as coins."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from golfcards.desktop.widgets.theme import BORDER, STRIPE, Words, restyle
from golfcards.resources import asset
from golfcards.storage.tour.attempts import Mark
from golfcards.text import tr


def paint_mark(painter: QPainter, area: QRectF, mark: Mark, is_earned: bool, socket: str = STRIPE) -> None:
    """One that is still to earn lies faintly in an empty socket."""
    painter.save()
    if not is_earned:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(BORDER), 1))
        painter.setBrush(QColor(socket))
        painter.drawEllipse(area.adjusted(0.5, 0.5, -0.5, -0.5))
        painter.setOpacity(0.22)
    _art(mark).render(painter, area)
    painter.restore()


@cache
def _art(mark: Mark) -> QSvgRenderer:
    return QSvgRenderer(str(asset("tour", "marks", f"{mark.value}.svg")))


class MarkLine(QWidget):
    """A coin, and words beside it."""

    def __init__(self, mark: Mark) -> None:
        super().__init__()
        self.is_earned = False
        self.words = Words()
        self._mark, self._side = mark, round(self.fontMetrics().height() * 1.55)
        self.words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.words.setMinimumHeight(self._side)
        row = QHBoxLayout(self)
        row.setContentsMargins(self._side + 8, 0, 0, 0)
        row.addWidget(self.words)

    def write(self, words: str, is_earned: bool) -> None:
        self.is_earned = is_earned
        self.words.setText(words)
        spoken = tr("Mark earned: {mark}") if is_earned else tr("Mark still to earn: {mark}")
        self.words.setAccessibleName(spoken.format(mark=words))
        restyle(self.words, "heading" if is_earned else "quiet")
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = QRectF(0, (self.height() - self._side) / 2, self._side, self._side)
            paint_mark(painter, area, self._mark, self.is_earned)
