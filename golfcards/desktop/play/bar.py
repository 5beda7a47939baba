"""The strip under the table: what to do next, what it risks, and the buttons."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout

from golfcards.desktop.play.prompts import COMMAND_KEYS, Command, Prompt
from golfcards.desktop.system.fonts import plain_line
from golfcards.desktop.widgets.fitted import ButtonRow, FittedWords
from golfcards.desktop.widgets.theme import Panel, restyle
from golfcards.text import tr

_ALERT_STYLE = "QLabel#alert { color: #1c1c24; background: #ff9d7e; border-radius: 5px; }"

_GOLD = {
    Command.READY,
    Command.PUT_BACK,
    Command.CONFIRM,
    Command.RESUME,
    Command.NEXT_HOLE,
    Command.PLAY_AGAIN,
    Command.DAILY_CARD,
    Command.TOUR_MAP,
    Command.BACK_TO_REVIEW,
}
_ONE_ROW = 50  # lines' heights; in a narrower window the buttons have a row of their own
_BUTTONS_SHARE = 0.64  # at most, of a row shared with the prompt
_NEWS_SHRINKS_TO = 0.7
_SIDES, _ENDS, _GAP = 14, 4, 3


class Bar(Panel):
    """Its height follows the window's width and the font, never its words, so the table keeps still."""

    commanded = Signal(object)

    def __init__(self) -> None:
        super().__init__("bar")
        self.prompt = FittedWords(scale=1.35, bold=True)
        self.note = FittedWords("quiet", 1.1)
        self.alert = FittedWords("alert", 1.1, bold=True)
        self.alert.setStyleSheet(_ALERT_STYLE)
        self.alert.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.alert.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.alert.hide()
        self._alert_metrics, self._alert = self.alert.fontMetrics(), ""
        self._commands = ButtonRow(1.15)
        self.buttons = {each: self._commands.add(style="primary" * (each in _GOLD)) for each in Command}
        for command, button in self.buttons.items():
            button.clicked.connect(lambda _=False, command=command: self.commanded.emit(command))
            if key := COMMAND_KEYS.get(command):
                button.setToolTip(tr("Key: {key}").format(key=key.label))
            button.hide()
        self._shown: tuple[tuple[Command, str], ...] = ()
        self._stacked, self._news = False, ""
        self._top = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._top.addWidget(self.prompt, 1)
        self._top.addWidget(self._commands)
        news = QHBoxLayout()
        news.setSpacing(10)
        news.addWidget(self.alert)
        news.addWidget(self.note, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(_SIDES, _ENDS, _SIDES, _ENDS)
        column.setSpacing(_GAP)
        column.addLayout(self._top)
        column.addLayout(news)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def plan_for(self, window_width: int) -> None:
        """Large print makes the menus taller. The bar gives that back, so the table loses nothing."""
        line = plain_line()
        self._stacked = window_width < _ONE_ROW * line
        grown = self.fontMetrics().height() - line
        row, news = round(line * 1.7) + 16, round(line * 2) - grown
        directions = QBoxLayout.Direction
        self._top.setDirection(directions.TopToBottom if self._stacked else directions.LeftToRight)
        for widget, height in (
            (self.prompt, row),
            (self._commands, row),
            (self.note, news),
            (self.alert, news),
        ):
            widget.setFixedHeight(height)
        self.setFixedHeight((row + _GAP) * (1 + self._stacked) + news + 2 * _ENDS)
        self._fit()

    def show_prompt(self, prompt: Prompt) -> None:
        if prompt.commands != self._shown:
            self._shown, labels = prompt.commands, dict(prompt.commands)
            for command, button in self.buttons.items():
                button.set_words(labels.get(command, ""))
                button.setVisible(command in labels)
                if command in _GOLD and command in labels:  # of two, only the primary one is gold
                    restyle(button, "" if prompt.primary in _GOLD - {command} else "primary")
            self._fit()
        self.prompt.write("" if prompt.is_on_table else prompt.text)

    def show_alert(self, words: str) -> None:
        if words != self._alert:
            self._alert = words
            self.alert.setVisible(bool(words))
            self._fit()
            self.alert.write(words)

    def say(self, words: str, refusal: bool = False) -> None:
        restyle(self.note, "refusal" if refusal else "quiet")
        self.note.write(f"×  {words}" if refusal else words)
        self._news = words
        self._fit_alert()

    @property
    def is_refusing(self) -> bool:
        return self.note.objectName() == "refusal"

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit_alert(self) -> None:
        """The news gives way to a risk, which must be read whole. Only a refusal shares the row evenly."""
        room = max(0, self.width() - 2 * _SIDES - 12) // (2 if self.is_refusing else 1)
        width = min(room, self._alert_metrics.horizontalAdvance(self._alert) + 20)
        self.alert.setFixedWidth(width)
        left = room - width - self._alert_metrics.horizontalAdvance(self._news) * _NEWS_SHRINKS_TO
        self.note.setVisible(self.is_refusing or not self._alert or left >= 0)

    def _fit(self) -> None:
        width = max(0, self.width() - 2 * _SIDES)
        needed = self._commands.fit(width if self._stacked else int(width * _BUTTONS_SHARE))
        self._commands.setFixedWidth(width if self._stacked else min(width, needed))
        self._fit_alert()
        if layout := self.layout():
            layout.activate()
