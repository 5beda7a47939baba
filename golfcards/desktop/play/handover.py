"""The screen that names the next person and waits. It, and the table under it, show only public facts."""

from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.play.bar import ALERT_STYLE
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of, portrait_pixmap
from golfcards.desktop.widgets.scrolling import scrolling
from golfcards.desktop.widgets.theme import Button, Panel, Words
from golfcards.records.game import Player
from golfcards.text import tr

_GUARD = 600  # milliseconds in which a press was surely meant for what came before
_WIDTH, _MARGIN = 38, 20  # lines' heights; pixels
_PRESSES = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class LastMove(NamedTuple):
    player: Player
    words: str


class Handover(QWidget):
    accepted = Signal()

    def __init__(self) -> None:
        """Its sheet is in no layout, so that no name or news can resize the table."""
        super().__init__()
        self.portrait = Words()
        self.title = Words(style="heading", scale=1.9, bold=True)
        self.alert = Words(style="alert", scale=1.25, bold=True)
        self.alert.setStyleSheet(ALERT_STYLE)
        self.alert.setMargin(5)
        self.alert.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.news: list[str] = []
        self._moves = QWidget()
        self._rows = QFormLayout(self._moves)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setVerticalSpacing(4)
        self.button = Button(style="primary", scale=1.25)
        self.button.clicked.connect(self.accepted)
        self._guard = QTimer(self, singleShot=True, interval=_GUARD)
        self._guard.timeout.connect(self.allow)
        self._player: Player | None = None
        self._news_title = Words(tr("Since your last turn, newest first"), "quiet", bold=True)
        self._scroll = scrolling(self._moves)
        self._scroll.setAccessibleName(self._news_title.text())
        self._sheet = Panel("sheet")
        self._sheet.setParent(self)
        self._lay_out()
        self.hide()

    def greet(self, player: Player, name: str, alert: str, news: list[LastMove]) -> None:
        is_new = player != self._player or self.isHidden()
        self._player = player
        self.title.setText(tr("Pass to {name}").format(name=name))
        size = self.fontMetrics().height() * 5
        self.portrait.setPixmap(portrait_pixmap(portrait_of(player), size, self.devicePixelRatioF()))
        self.setAccessibleName(self.title.text())
        self.button.set_words(tr("I am {name}").format(name=name))
        self.alert.setText(alert)
        self.alert.setVisible(bool(alert))
        self._list(news)
        for widget in (self._news_title, self._scroll):
            widget.setVisible(bool(news))
        if is_new:
            self.button.setEnabled(False)
            self._guard.start()
            self._scroll.verticalScrollBar().setValue(0)
        self.show()
        self.raise_()
        self._place_sheet()

    def allow(self) -> None:
        """From now on a press is deliberate."""
        self._guard.stop()
        self.button.setEnabled(True)
        if self.hasFocus():
            self.button.setFocus()

    def take_focus(self) -> None:
        (self.button if self.button.isEnabled() else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _PRESSES:
            event.ignore()
        elif self._guard.isActive():  # a key that is held or hammered never gets through
            self._guard.start()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._place_sheet()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(8, 12, 16, 110))

    def _list(self, news: list[LastMove]) -> None:
        self.news = [move.words for move in news]
        while self._rows.rowCount():
            self._rows.removeRow(0)
        size = round(self.fontMetrics().height() * 1.8)
        for move in news:
            face, words = Words(), Words(move.words, scale=1.1)
            face.setPixmap(portrait_icon(portrait_of(move.player)).pixmap(size))
            words.setMinimumHeight(size)
            self._rows.addRow(face, words)
            face.show()
            words.show()

    def _lay_out(self) -> None:
        names = QVBoxLayout()
        names.setSpacing(2)
        names.addWidget(self.title)
        names.addWidget(Words(tr("Everyone else, please look away."), "quiet", 1.1))
        top = QHBoxLayout()
        top.setSpacing(14)
        top.addWidget(self.portrait)
        top.addLayout(names, 1)
        self._column = QVBoxLayout(self._sheet)
        self._column.setContentsMargins(*[_MARGIN] * 4)
        self._column.setSpacing(10)
        self._column.addLayout(top)
        for widget in (self.alert, self._news_title, self._scroll, self.button):
            self._column.addWidget(widget)

    def _place_sheet(self) -> None:
        """In the middle. Only the oldest news scrolls away when it is too tall."""
        width = min(self.width() - _MARGIN, self.fontMetrics().height() * _WIDTH)
        self._scroll.setFixedHeight(0)
        self._column.invalidate()
        rest = self._column.totalHeightForWidth(width)
        wanted = 0 if self._scroll.isHidden() else self._moves.heightForWidth(width - 2 * _MARGIN - 2) + 2
        news = max(0, min(wanted, self.height() - _MARGIN - rest))
        self._scroll.setFixedHeight(news)
        self._sheet.setGeometry(
            (self.width() - width) // 2, (self.height() - rest - news) // 2, width, rest + news
        )
