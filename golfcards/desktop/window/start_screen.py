"""The first screen: one click to a game."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.widgets.theme import STYLE, Button, Words
from golfcards.resources import asset
from golfcards.text import tr

_FAN = ("2D", "AC", "KH", "2S", "KS")  # the cards that everyone hopes for


class _Fan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(330)

    def paintEvent(self, _event: QPaintEvent) -> None:
        height = self.height() * 0.8
        card = QRectF(-height / 2.8, -height * 1.9, height / 1.4, height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QPointF(self.width() / 2, height * 1.92))
            painter.rotate(-24)
            for name in _FAN:
                QSvgRenderer(str(asset("cards", "full", f"{name}.svg"))).render(painter, card)
                painter.rotate(12)


class StartScreen(QWidget):
    chosen = Signal(str)
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cloth = "green"
        self.setStyleSheet(STYLE)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.buttons = {
            "play": Button(tr("Play six-card Golf"), "primary", 1.35),
            "continue": Button(tr("Continue your last game"), scale=1.15),
            "again": Button(scale=1.15),
            "choose": Button(tr("Choose the game and players…"), scale=1.15),
            "learn": Button(tr("Learn to play"), scale=1.15),
            "games": Button(tr("Your games"), "quiet"),
            "statistics": Button(tr("Statistics"), "quiet"),
            "settings": Button(tr("Settings"), "quiet"),
        }
        column = QVBoxLayout(self)
        column.setSpacing(8)
        column.addStretch(1)
        column.addWidget(_Fan(), 8)
        for words in (
            Words(tr("Golf Cards"), scale=3.4, bold=True),
            Words(tr("The card game in which the lowest score wins"), scale=1.15),
        ):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addSpacing(10)
        main, links = QVBoxLayout(), QHBoxLayout()
        for name, button in self.buttons.items():
            button.clicked.connect(lambda _=False, name=name: self.chosen.emit(name))
            (links if button.objectName() == "quiet" else main).addWidget(button)
        self.buttons["play"].setMinimumWidth(self.fontMetrics().height() * 21)
        for inner in (main, links):
            row = QHBoxLayout()
            row.addStretch()
            row.addLayout(inner)
            row.addStretch()
            column.addLayout(row)
        column.addStretch(1)
        self.offer(can_continue=False, last_rules="", is_new=False)

    def offer(self, can_continue: bool, last_rules: str, is_new: bool) -> None:
        self.buttons["continue"].setVisible(can_continue)
        self.buttons["again"].setVisible(bool(last_rules))
        self.buttons["again"].set_words(tr("Play as last time: {rules}").format(rules=last_rules))
        self.buttons["learn"].set_words(
            tr("New to Golf? Learn in one hole") if is_new else tr("Learn to play")
        )
        self.buttons["play"].setFocus()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self.cloth)
        self.painted.emit()
