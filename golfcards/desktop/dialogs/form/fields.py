"""Tick boxes, drop-down lists and numbers that suit a scrolling page."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QSpinBox, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.focus import keyboard_in_use
from golfcards.desktop.dialogs.form.labels import PAD, Caption
from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.theme import Words


def paint_choice(painter: QPainter, widget: QWidget, chosen: bool, outlined: bool = False) -> None:
    """The rounded ground of something that can be chosen, with its keyboard focus."""
    ground = theme.BUTTON if widget.underMouse() else theme.SURFACE if outlined or chosen else "transparent"
    if widget.hasFocus() and keyboard_in_use(widget):
        edge = theme.FOCUS
    else:
        edge = theme.GOLD if chosen and outlined else "transparent"
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(ground))
    painter.setPen(QPen(QColor(edge), 2))
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1), 8, 8)


def paint_tick(painter: QPainter, side: int, on: bool) -> None:
    """The style's own box does not grow with the font."""
    painter.setPen(QColor(theme.GOLD if on else theme.DISABLED_TEXT))
    painter.setBrush(QColor(theme.GOLD if on else theme.SURFACE))
    painter.drawRoundedRect(0, 0, side, side, 3, 3)
    if on:
        painter.setPen(QPen(QColor(theme.DARK_TEXT), side / 7, c=Qt.PenCapStyle.RoundCap))
        corners = ((0.25, 0.52), (0.43, 0.72), (0.76, 0.28))
        painter.drawPolyline([QPointF(x * side, y * side) for x, y in corners])


class Tick(QCheckBox):
    """A check box whose name and help wrap, and which can be clicked anywhere."""

    def __init__(self, name: str, help: str) -> None:
        super().__init__(name.replace("&", "&&"))
        self.setAccessibleDescription(help)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.title = Words(name)
        self._side = self.fontMetrics().height() - 1
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(self._side + 2 * PAD + 2, PAD - 1, PAD, PAD - 1)
        self._column.setSpacing(0)
        for text in (self.title, Caption(help)):
            text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._column.addWidget(text)

    def show_value(self, on: bool) -> None:
        with QSignalBlocker(self):
            self.setChecked(on)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._column.minimumSize()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_choice(painter, self, self.isChecked())
            painter.translate(PAD + 0.5, self.title.y() + 1.5)
            paint_tick(painter, self._side - 1, self.isChecked())


class DropDown(QComboBox):
    """A drop-down list that lets the wheel scroll the page instead of changing it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Number(QSpinBox):
    def __init__(self, name: str, low: int, high: int) -> None:
        super().__init__(minimum=low, maximum=high)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: int) -> None:
        """Without a signal, and without disturbing what is being typed."""
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
