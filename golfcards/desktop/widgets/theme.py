"""The look of everything that lies on the cloth. Dialogs and docks keep the system's theme instead."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

STYLE = """
QFrame#bar, QFrame#side { background: #141c22; }
QFrame#sheet { background: #141c22; border: 1px solid #4b5963; border-radius: 14px; }
QLabel { color: #f6f3e8; background: transparent; }
QLabel#quiet { color: #c3ccd1; }
QLabel#refusal { color: #ffb3a6; }
QLabel#heading { color: #ffd45e; }
QPushButton { color: #f6f3e8; background: #32414c; border: 2px solid #32414c; border-radius: 8px;
              padding: 6px 14px; outline: none; }
QPushButton:hover { background: #435562; border-color: #435562; }
QPushButton:pressed, QPushButton:checked { background: #566b7a; }
QPushButton#primary { color: #1c1c24; background: #ffd45e; border-color: #ffd45e; }
QPushButton#primary:hover { background: #ffe290; }
QPushButton#quiet { background: transparent; border-color: transparent; padding: 6px 9px; }
QPushButton#quiet:hover, QPushButton#quiet:checked { background: rgba(255, 255, 255, 35); }
QPushButton#quiet:disabled { color: #707c84; }
QPushButton:focus, QPushButton#primary:focus, QPushButton#quiet:focus { border-color: #ffffff; }
QScrollBar:vertical { background: transparent; width: 14px; }
QScrollBar::handle:vertical { background: #566b7a; border-radius: 4px; margin-left: 6px; min-height: 30px; }
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; }
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical { background: transparent; }
QScrollArea, QWidget#qt_scrollarea_viewport, QWidget#page { background: transparent; border: none; }
"""


def scaled(font: QFont, scale: float, bold: bool = False) -> QFont:
    font = QFont(font)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * scale)
    else:
        font.setPixelSize(round(font.pixelSize() * scale))
    font.setBold(bold)
    return font


class Words(QLabel):
    """Plain text, whatever is in it."""

    def __init__(self, text: str = "", style: str = "", scale: float = 1, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setObjectName(style)
        self.setWordWrap(True)
        self.setFont(scaled(self.font(), scale, bold))


class Button(QPushButton):
    """It answers Enter too, and ignores a held key and the second half of a double click.

    Buttons come and go under the pointer, so either could press one that nobody meant to.
    """

    def __init__(self, text: str = "", style: str = "", scale: float = 1) -> None:
        super().__init__()
        self.set_words(text)
        self.setObjectName(style)
        self.setFont(scaled(self.font(), scale, bold=style == "primary"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_words(self, text: str) -> None:
        self.setText(text.replace("&", "&&"))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.objectName() == "quiet":  # these stay where they are
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Panel(QFrame):
    def __init__(self, style: str) -> None:
        super().__init__()
        self.setObjectName(style)


def restyle(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
