"""The screen that names the next person and waits. It, and the table under it, show only public facts."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QRegion
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.system.fonts import plain_line
from golfcards.desktop.widgets.announcements import announce, focus_and_speak
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of, portrait_pixmap
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Button, Panel, Words
from golfcards.records.game import Player
from golfcards.text import tr

_GUARD = 600  # milliseconds in which a press was surely meant for what came before
_WIDTH, _MARGIN = 30, 20  # lines' heights; pixels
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
        self.request = Words(style="quiet", scale=1.1)
        self._piles, self._bottom = QRect(), 0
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
        self.news_title = Words(style="quiet", bold=True)
        self._scroll = scrolling(self._moves)
        self._sheet = Panel("sheet")
        self._sheet.setParent(self)
        self._lay_out()
        self.hide()

    def greet(self, player: Player, name: str, news: list[LastMove], has_played: bool) -> None:
        since = tr("Since your last turn") if has_played else tr("So far in this hole")
        self.news_title.setText(tr("{since}, newest first").format(since=since) if news[1:] else since)
        self._scroll.setAccessibleName(self.news_title.text())
        title, request = tr("Pass to {name}").format(name=name), tr("Everyone else, please look away.")
        self._ask(player, title, request, tr("I am {name}").format(name=name), news)

    def gather(self) -> None:
        """Call back those who were looking away."""
        self._ask(None, tr("Everyone, look!"), tr("The hole is over."), tr("Turn the cards up"), [])

    def keep_clear(self, piles: QRect, tools: QRegion) -> None:
        """The piles stay in full view, and the tools within reach."""
        self._piles = piles
        self.setMask(QRegion(self.rect()) - tools)
        self._bottom = tools.boundingRect().top()
        self._place_sheet()
        self.update()

    def _ask(
        self, player: Player | None, title: str, request: str, answer: str, news: list[LastMove]
    ) -> None:
        is_new = player != self._player or self.isHidden()
        self._player = player
        self.title.setText(title)
        self.request.setText(request)
        self.portrait.setVisible(player is not None)
        if player:
            size = plain_line() * 6
            self.portrait.setPixmap(portrait_pixmap(portrait_of(player), size, self.devicePixelRatioF()))
        self.setAccessibleName(title)
        self.button.set_words(answer)
        self._list(news)
        for widget in (self.news_title, self._scroll):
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
            announce(self, f"{self.title.text()}\n{self.request.text()}")
            focus_and_speak(self.button)

    def take_focus(self) -> None:
        (self.button if self.button.isEnabled() else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _PRESSES:
            event.ignore()
        elif self._guard.isActive():  # a key that is held or hammered never gets through
            self._guard.start()

    def paintEvent(self, _event: QPaintEvent) -> None:
        shade = QPainterPath()
        shade.addRect(QRectF(self.rect()))
        shade.addRoundedRect(QRectF(self._piles).adjusted(-4, -4, 4, 4), 10, 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shade, QColor(8, 12, 16, 150))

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
        names.addStretch()
        names.addWidget(self.title)
        names.addWidget(self.request)
        names.addStretch()
        top = QHBoxLayout()
        top.setSpacing(14)
        top.addWidget(self.portrait)
        top.addLayout(names, 1)
        self._column = QVBoxLayout(self._sheet)
        self._column.setContentsMargins(*[_MARGIN] * 4)
        self._column.setSpacing(10)
        self._column.addLayout(top)
        for widget in (self.news_title, self._scroll, self.button):
            self._column.addWidget(widget)

    def _place_sheet(self) -> None:
        """To the right of the piles. Only the oldest news scrolls away when it is too tall."""
        left = self._piles.right() + _MARGIN // 2
        width = max(0, min(self.width() - left - _MARGIN // 2, self.fontMetrics().height() * _WIDTH))
        self._scroll.setFixedHeight(0)
        self._column.invalidate()
        rest = self._column.totalHeightForWidth(width)
        wanted = 0 if self._scroll.isHidden() else self._moves.heightForWidth(width - 2 * _MARGIN - 2) + 2
        news = max(0, min(wanted, self._bottom - _MARGIN - rest))
        self._scroll.setFixedHeight(news)
        self._sheet.setGeometry(
            (left + self.width() - width) // 2, (self._bottom - rest - news) // 2, width, rest + news
        )
