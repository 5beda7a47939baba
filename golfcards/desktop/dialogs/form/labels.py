"""Captions, headings and notes. Their text is always plain."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.theme import Words

PAD = 6


def set_bold(widget: QWidget, bold: bool) -> None:
    font = widget.font()
    if font.bold() != bold:
        font.setBold(bold)
        widget.setFont(font)


class Caption(Words):
    def __init__(self, text: str = "") -> None:
        super().__init__(text, "quiet")


class Heading(Words):
    def __init__(self, text: str) -> None:
        super().__init__(text, "heading", bold=True)
        self.setContentsMargins(PAD, 2 * PAD, PAD, PAD + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.fillRect(PAD, self.height() - 4, self.width() - 2 * PAD, 1, QColor(theme.BUTTON))


class Note(Words):
    """A remark or a problem beside its cause. It takes no room while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.is_problem = False
        self.setContentsMargins(self.fontMetrics().height() + 2 * PAD, 4, PAD, 4)
        self.hide()

    def say(self, text: str, is_problem: bool = False) -> None:
        self.is_problem = is_problem
        self.setText(text)
        self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.fontMetrics().height()
        badge = QRect(PAD, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.PROBLEM if self.is_problem else theme.STRIPE))
            painter.drawRoundedRect(self.rect(), 4, 4)
            painter.setBrush(QColor(theme.BAD if self.is_problem else theme.HINT))
            painter.drawEllipse(badge)
            painter.setPen(QColor(theme.DARK_TEXT))
            painter.setFont(theme.scaled(self.font(), 0.9, bold=True))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "!" if self.is_problem else "i")
        super().paintEvent(event)
