"""Words and buttons that fit the room they are given, so that nothing round them has to move."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from golfcards.desktop.widgets.theme import Button, Words, scaled

_SMALLEST = 0.75  # of the application's font
_STEP = 0.05


def _scales(largest: float) -> list[float]:
    return [largest - step * _STEP for step in range(round((largest - _SMALLEST) / _STEP) + 1)]


class FittedWords(Words):
    """Long text gets smaller print. What still does not fit is cut short, and whole in the tooltip."""

    def __init__(self, style: str = "", scale: float = 1, bold: bool = False) -> None:
        super().__init__(style=style, scale=scale, bold=bold)
        self._words = ""
        self._fonts = [scaled(self.font(), each / scale, bold) for each in _scales(scale)]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def write(self, words: str) -> None:
        if words != self._words:
            self._words = words
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        room, words = self.contentsRect(), self._words
        for font in self._fonts:
            needed = QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, words)
            if needed.height() <= room.height() and needed.width() <= room.width():
                break
        else:
            if self.isVisible():
                words = QFontMetrics(font).elidedText(words, Qt.TextElideMode.ElideMiddle, room.width())
        self.setFont(font)
        self.setText(words)
        self.setToolTip("" if words == self._words else f"<p>{escape(self._words)}</p>")


class ButtonRow(QWidget):
    """Buttons at the right of a row, in smaller print if that is the only way to show them all."""

    def __init__(self, scale: float, may_stack: bool = False) -> None:
        """With `may_stack` they go one below another before their print gets smaller."""
        super().__init__()
        self._scale, self._may_stack = scale, may_stack
        self._buttons: list[Button] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(6)
        self._row.addStretch()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def add(self, words: str = "", style: str = "") -> Button:
        button = Button(words, style, self._scale)
        self._buttons.append(button)
        self._row.addWidget(button)
        return button

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def fit(self, width: int) -> int:
        """Returns the width that the buttons then take."""
        shown = [button for button in self._buttons if not button.isHidden()]
        for scale in _scales(self._scale):
            for button in shown:
                button.setFont(scaled(self.font(), scale, button.font().bold()))
            widths = [button.sizeHint().width() + self._row.spacing() for button in shown]
            is_stacked = self._may_stack and sum(widths) > width
            needed = max(widths, default=0) if is_stacked else sum(widths)
            if needed <= width:
                break
        directions = QHBoxLayout.Direction
        self._row.setDirection(directions.TopToBottom if is_stacked else directions.LeftToRight)
        self._row.activate()
        return needed
