"""A bar that shows a share of games won, as a widget and as a table's cell."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from golfcards.desktop.models.games import Index, Role
from golfcards.desktop.widgets import theme


class ShareBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.share = 0.0
        self.setMinimumWidth(self.fontMetrics().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _paint_bar(painter, QRectF(self.rect()), self.share)


class LeadDelegate(QStyledItemDelegate):
    """The bar follows the cell's own words."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        line = painter.fontMetrics().height()
        painter.save()
        _paint_bar(painter, QRectF(option.rect).adjusted(line * 3, 0, -line, 0), index.data(Role.UserRole))
        painter.restore()


def _paint_bar(painter: QPainter, room: QRectF, share: float) -> None:
    thickness = painter.fontMetrics().height() / 2
    bar = QRectF(room.left(), room.center().y() - thickness / 2, room.width(), thickness)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, part in ((theme.BUTTON, 1.0), (theme.GOOD, share)):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(bar.adjusted(0, 0, -bar.width() * (1 - part), 0), 3, 3)
