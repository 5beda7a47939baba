"""The strip under the table: what to do next, what just happened, and the buttons."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from golfcards.desktop.play.prompts import Command, Offer
from golfcards.desktop.widgets.theme import Button, Panel, Words, restyle

_PRIMARY = {
    Command.READY,
    Command.PUT_BACK,
    Command.CONFIRM,
    Command.RESUME,
    Command.NEXT_HOLE,
    Command.PLAY_AGAIN,
}
_PROMPT_ROOM = 13  # lines' heights; with less beside the buttons, they take a row of their own


class Bar(Panel):
    """It grows when it must, and shrinks only with a new width, so that the table above it keeps still."""

    commanded = Signal(object)

    def __init__(self) -> None:
        super().__init__("bar")
        self.prompt = Words(scale=1.35, bold=True)
        self.note = Words(style="quiet", scale=1.1)
        self.prompt.setMinimumHeight(2 * self.prompt.fontMetrics().lineSpacing())
        self.buttons: dict[Command, Button] = {}
        self._commands, self._overflow, self._tools = _row(), _row(), _row()
        for command in Command:
            style = "primary" if command in _PRIMARY else ""
            button = self.buttons[command] = Button(style=style, scale=1.15)
            button.clicked.connect(lambda _=False, command=command: self.commanded.emit(command))
            self._commands.addWidget(button)
            button.hide()
        for row in (self._commands, self._overflow):
            row.insertStretch(0)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(16, 5, 10, 5)
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(0)
        self._grid.addWidget(self.prompt, 0, 0)
        self._grid.addWidget(_holder(self._commands), 0, 1)
        self._grid.addWidget(_holder(self._tools), 0, 2)
        self._grid.addLayout(self._overflow, 1, 0, 1, 3)
        self._grid.addWidget(self.note, 3, 0, 1, 3)
        self._grid.setColumnStretch(0, 1)
        self._two_rows = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def add_tool(self, action: QAction, words: str) -> None:
        """A button that is always there, and does what a menu item does."""
        button = Button(words, "quiet", 1.1)
        button.setCheckable(action.isCheckable())
        button.clicked.connect(action.trigger)
        action.enabledChanged.connect(button.setEnabled)
        action.toggled.connect(button.setChecked)
        button.setEnabled(action.isEnabled())
        button.setChecked(action.isChecked())
        self._tools.addWidget(button)

    def show_offer(self, offer: Offer) -> None:
        self.prompt.setText(offer.prompt)
        labels = dict(offer.commands)
        for command, button in self.buttons.items():
            button.set_words(labels.get(command, ""))
            button.setVisible(command in labels)
        self._fit()

    def say(self, words: str, refusal: bool = False) -> None:
        restyle(self.note, "refusal" if refusal else "quiet")
        self.note.setText(f"×  {words}" if refusal else words or " ")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit(afresh=True)

    def _fit(self, afresh: bool = False) -> None:
        buttons = self._wrap() + self._tools.sizeHint().width()
        cramped = self.width() - buttons < _PROMPT_ROOM * self.prompt.fontMetrics().height()
        two_rows = cramped or (self._two_rows and not afresh)
        if two_rows != self._two_rows and (holder := self._commands.parentWidget()):
            self._two_rows = two_rows
            self._grid.addWidget(holder, *((2, 0, 1, 3) if two_rows else (0, 1, 1, 1)))
        self._grid.invalidate()
        needed = max(self._grid.totalHeightForWidth(self.width()), self._grid.totalMinimumSize().height())
        self.setFixedHeight(needed if afresh else max(needed, self.minimumHeight()))

    def _wrap(self) -> int:
        """Buttons that a whole row cannot hold, as with large fonts, go above it. Returns their width."""
        margins, width = self._grid.contentsMargins(), 0
        room = self.width() - margins.left() - margins.right()
        for button in reversed(self.buttons.values()):
            if not button.isHidden():
                width += button.sizeHint().width() + self._commands.spacing()
                row = self._commands if width <= room or not self.isVisible() else self._overflow
                if row.indexOf(button) < 0:
                    order = list(self.buttons.values())
                    row.insertWidget(
                        1 + sum(row.indexOf(each) >= 0 for each in order[: order.index(button)]), button
                    )
                    button.show()
        self._overflow.setContentsMargins(0, 0, 0, self._commands.spacing() if width > room else 0)
        return width


def _row() -> QHBoxLayout:
    row = QHBoxLayout()
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(6)
    return row


def _holder(row: QHBoxLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(row)
    return holder
