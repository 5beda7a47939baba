"""A panel beside the table, for the guide and for hints."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from golfcards.desktop.widgets.theme import Button, Panel, Words
from golfcards.text import tr


def scrolling(*widgets: QWidget) -> QScrollArea:
    page = Panel("page")
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(10)
    for widget in widgets:
        column.addWidget(widget)
    column.addStretch()
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(page)
    page.setAutoFillBackground(False)
    return area


class SidePanel(Panel):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__("side")
        self.title = Words(style="heading", scale=1.45, bold=True)
        self.body = Words(scale=1.2)
        self.body.setTextFormat(Qt.TextFormat.RichText)
        self.close_button = Button(tr("Close"))
        self.close_button.clicked.connect(self.closed)
        self._scroll = scrolling(self.body)
        self.setFixedWidth(min(340, self.fontMetrics().height() * 21))
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(self.close_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 14, 14, 10)
        column.addWidget(self.title)
        column.addWidget(self._scroll, 1)
        column.addLayout(row)

    def write(self, title: str, html: str) -> str:
        """Returns the same as plain words, for a screen reader."""
        self.title.setText(title)
        self.body.setText(html)
        self._scroll.setAccessibleName(title)
        return f"{title}. {QTextDocumentFragment.fromHtml(html).toPlainText()}"
