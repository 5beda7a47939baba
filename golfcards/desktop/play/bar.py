"""The strip under the table: what to do next, what just happened, and the buttons."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from golfcards.desktop.look import Button, Panel, Words, restyle
from golfcards.desktop.play.offer import Command, Offer

_PRIMARY = {
    Command.READY,
    Command.PUT_BACK,
    Command.CONFIRM,
    Command.RESUME,
    Command.NEXT_HOLE,
    Command.PLAY_AGAIN,
}


class Bar(Panel):
    commanded = Signal(object)

    def __init__(self) -> None:
        super().__init__("bar")
        self.prompt = Words(scale=1.35, bold=True)
        self.note = Words(style="quiet", scale=1.1)
        self.note.setWordWrap(False)
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons: dict[Command, Button] = {}
        self._row = QHBoxLayout()
        self._row.addWidget(self.prompt, 1)
        for command in Command:
            button = self.buttons[command] = Button(
                style="primary" if command in _PRIMARY else "", scale=1.15
            )
            button.clicked.connect(lambda _=False, command=command: self.commanded.emit(command))
            self._row.addWidget(button)
            button.hide()
        self._row.addSpacing(8)
        self.prompt.setMinimumHeight(2 * self.prompt.fontMetrics().lineSpacing())
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 2, 10, 6)
        column.setSpacing(0)
        column.addLayout(self._row)
        column.addWidget(self.note)
        self._row.setSpacing(6)

    def add_tool(self, action: QAction, words: str) -> Button:
        """A button that is always there, and does what a menu item does."""
        button = Button(words, "quiet", 1.1)
        button.setCheckable(action.isCheckable())
        button.clicked.connect(action.trigger)
        action.enabledChanged.connect(button.setEnabled)
        action.toggled.connect(button.setChecked)
        button.setEnabled(action.isEnabled())
        button.setChecked(action.isChecked())
        self._row.addWidget(button)
        return button

    def show_offer(self, offer: Offer) -> None:
        self.prompt.setText(offer.prompt)
        labels = dict(offer.commands)
        for command, button in self.buttons.items():
            button.set_words(labels.get(command, ""))
            button.setVisible(command in labels)

    def say(self, words: str, refusal: bool = False) -> None:
        restyle(self.note, "refusal" if refusal else "quiet")
        self.note.setText(f"✕  {words}" if refusal else words)
