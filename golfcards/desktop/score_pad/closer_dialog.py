"""Asking who ended a hole that was played with real cards."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.widgets.theme import Button, Words, apply_theme
from golfcards.records.evening import EveningPlayer
from golfcards.rules.spelling import plain
from golfcards.text import tr

_DOWN = 6  # names in a column
_KEYS = "123456789"


class CloserDialog(QDialog):
    """A digit chooses a player and Enter chooses nobody, so that a hole still takes no other key."""

    chosen = Signal(object)  # a seat, or None

    def __init__(self, question: str, players: Sequence[EveningPlayer], parent: QWidget) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(question)
        line, grid = self.fontMetrics().height(), QGridLayout()
        self.seats: list[Button] = []
        for seat, each in enumerate(players):
            button = Button(scale=1.4)
            name = button.fontMetrics().elidedText(each.name, Qt.TextElideMode.ElideRight, line * 13)
            button.set_words(f" {_KEYS[seat : seat + 1]}   {name}")
            button.setIcon(portrait_icon(portrait_of(each.player)))
            button.setIconSize(QSize(line, line) * 2)
            button.setStyleSheet("text-align: left; padding: 3px 8px;")
            button.clicked.connect(partial(self._choose, seat))
            grid.addWidget(button, seat % _DOWN, seat // _DOWN)
            self.seats.append(button)
        self.nobody, cancel = Button(tr("Nobody")), Button(tr("Cancel"))
        self.nobody.clicked.connect(partial(self._choose, None))
        cancel.clicked.connect(self.reject)
        advice = tr("Their penalty or reward is then added. If you have added it yourself, choose Nobody.")
        self.nobody.setAccessibleDescription(advice)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.nobody)
        buttons.addWidget(cancel)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 20, 14)
        column.setSpacing(10)
        column.addWidget(Words(question, "heading", 1.6, bold=True))
        column.addLayout(grid)
        column.addWidget(Words(advice, "quiet"))
        column.addLayout(buttons)
        self.setMinimumWidth(line * 24)
        self.nobody.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = plain(event.text())
        if typed and typed in _KEYS[: len(self.seats)] and not event.isAutoRepeat():
            self._choose(_KEYS.index(typed))
        else:
            super().keyPressEvent(event)

    def _choose(self, seat: int | None, _checked: bool = False) -> None:
        self.accept()
        self.chosen.emit(seat)
