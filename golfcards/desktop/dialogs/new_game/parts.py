"""Small widgets that the dialog's pages share. All take their colours from the palette as they paint."""

import unicodedata
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QVBoxLayout,
    QWidget,
)

PAD = 6


def label(text: str = "") -> QLabel:
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)


def set_bold(widget: QWidget, bold: bool) -> None:
    font = widget.font()
    if font.bold() != bold:
        font.setBold(bold)
        widget.setFont(font)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor.fromRgbF(colour.redF(), colour.greenF(), colour.blueF(), opacity)


def keyboard_in_use(widget: QWidget) -> bool:
    """Whether the focus last moved by a key. Styles draw it only then."""
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


def focus_by_key(widget: QWidget) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    widget.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)  # setFocus() clears it


def pass_focus(widget: QWidget) -> None:
    """Move the focus after a button's action, keeping it in sight for whoever uses the keyboard."""
    if keyboard_in_use(widget):
        focus_by_key(widget)
    else:
        widget.setFocus()


def paint_card(painter: QPainter, widget: QWidget, chosen: bool) -> None:
    """The rounded ground of something that can be chosen, with its keyboard focus."""
    palette = widget.palette()
    opacity = 0.2 if chosen else 0.08 if widget.underMouse() else 0
    by_keyboard = widget.hasFocus() and keyboard_in_use(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(faded(palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight), opacity))
    painter.setPen(QPen(palette.text(), 2) if by_keyboard else QPen(Qt.PenStyle.NoPen))
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1), PAD, PAD)


def matches(query: str, texts: Iterable[str]) -> bool:
    """Whether every word of the query is there, however its case, width and dashes are typed."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("−–’", "--'"))

    found = plain(" ".join(texts))
    return all(word in found for word in plain(query).split())


def search_box(name: str) -> QLineEdit:
    box = QLineEdit(placeholderText=name, clearButtonEnabled=True)
    box.setAccessibleName(name)
    return box


class Hint(QLabel):
    """Quieter text that still reads well in a light or a dark theme."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(faded(self.palette().text().color(), 0.7))
            painter.drawText(self.contentsRect(), self.alignment() | Qt.TextFlag.TextWordWrap, self.text())


class Heading(QLabel):
    def __init__(self, text: str) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        set_bold(self, True)
        self.setContentsMargins(PAD, 2 * PAD, PAD, PAD + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            rule = faded(self.palette().text().color(), 0.2)
            painter.fillRect(PAD, self.height() - 4, self.width() - 2 * PAD, 1, rule)


class Note(QLabel):
    """A remark or a problem beside its cause. It takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.is_problem = False
        self.setContentsMargins(self.fontMetrics().height() + 2 * PAD, 4, PAD, 4)
        self.hide()

    def say(self, text: str, is_problem: bool = False) -> None:
        self.is_problem = is_problem
        self.setText(text)
        self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = QColor(225, 60, 50) if self.is_problem else self.palette().text().color()
        icons = QStyle.StandardPixmap
        icon = icons.SP_MessageBoxWarning if self.is_problem else icons.SP_MessageBoxInformation
        side = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(tint, 0.2 if self.is_problem else 0.07))
            painter.drawRoundedRect(self.rect(), 4, 4)
            self.style().standardIcon(icon).paint(painter, PAD, (self.height() - side) // 2, side, side)
        super().paintEvent(event)


class Tick(QCheckBox):
    """A check box whose name and help wrap, and which can be clicked anywhere."""

    def __init__(self, name: str, help: str) -> None:
        super().__init__(name.replace("&", "&&"))
        self.setAccessibleDescription(help)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.title = label(name)
        self._side = self.fontMetrics().height() - 1
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(self._side + 2 * PAD + 2, PAD - 1, PAD, PAD - 1)
        self._column.setSpacing(0)
        for text in (self.title, Hint(help)):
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
        # The style's own box does not grow with the font, and all but vanishes in a dark theme.
        ink, side = self.palette().text().color(), self._side - 1
        with QPainter(self) as painter:
            paint_card(painter, self, self.isChecked())
            painter.translate(PAD + 0.5, self.title.y() + 1.5)
            painter.setPen(faded(ink, 0.55))
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(0, 0, side, side, 3, 3)
            if self.isChecked():
                painter.setPen(QPen(ink, side / 7, c=Qt.PenCapStyle.RoundCap))
                corners = ((0.25, 0.52), (0.43, 0.72), (0.76, 0.28))
                painter.drawPolyline([QPointF(x * side, y * side) for x, y in corners])


class Menu(QComboBox):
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


class Sheet(QScrollArea):
    """A column of rows that scrolls."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.paper = QWidget()
        self.column = QVBoxLayout(self.paper)
        self.column.setContentsMargins(0, 0, PAD, 0)
        self.column.setSpacing(2)
        self.setWidget(self.paper)
        for ground in (self.paper, self.viewport()):
            ground.setAutoFillBackground(False)

    def reveal(self, row: QWidget) -> None:
        """Scroll to a row, even one that has only just been shown."""
        self.column.activate()
        self.event(QEvent(QEvent.Type.LayoutRequest))
        self.ensureWidgetVisible(row, 0, 2 * PAD)
