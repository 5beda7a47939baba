"""The screen that names the next person and waits. It, and the table under it, show only public facts."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.widgets.side_panel import scrolling
from golfcards.desktop.widgets.theme import Button, Panel, Words
from golfcards.text import tr

_LINES_SHOWN = 8


class Handover(QWidget):
    accepted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = Words(style="heading", scale=1.9, bold=True)
        self.news = Words()
        self.button = Button(style="primary", scale=1.15)
        self.button.clicked.connect(self.accepted)
        self._news_title = Words(tr("Since your last turn"), bold=True)
        self._scroll = scrolling(self.news)
        self._scroll.setAccessibleName(self._news_title.text())
        advice = Words(tr("Everyone else, please look away."), "quiet", 1.1)
        sheet = Panel("sheet")
        sheet.setMaximumWidth(self.fontMetrics().height() * 36)
        column = QVBoxLayout(sheet)
        column.setContentsMargins(28, 22, 28, 22)
        column.setSpacing(10)
        for words in (self.title, advice):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for widget in (self.title, advice, self._news_title, self._scroll, self.button):
            column.addWidget(widget)
        row = QHBoxLayout()
        row.addStretch(1)
        row.addWidget(sheet, 100)
        row.addStretch(1)
        outer = QVBoxLayout(self)
        outer.addStretch(1)
        outer.addLayout(row)
        outer.addStretch(1)

    def greet(self, name: str, news: list[str]) -> None:
        self.title.setText(tr("Pass to {name}").format(name=name))
        self.button.set_words(tr("I am {name}").format(name=name))
        self.news.setText("\n".join(news))
        self._scroll.setFixedHeight(min(len(news) + 1, _LINES_SHOWN) * self.news.fontMetrics().lineSpacing())
        for widget in (self._news_title, self._scroll):
            widget.setVisible(bool(news))
        self.show()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(8, 12, 16, 130))
