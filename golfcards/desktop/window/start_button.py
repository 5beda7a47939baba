"""A button of the first screen: a title, and a line that says what lies behind it."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from golfcards.desktop.widgets.pronouncing import pronounced
from golfcards.desktop.widgets.theme import DARK_TEXT, QUIET_TEXT, TEXT, Button, fitted_font, scaled

_EDGE = 8


class StartButton(Button):
    """It takes the width that it is given, since names may be of any length."""

    def __init__(self, title: str = "", caption: str = "", style: str = "", scale: float = 1.2) -> None:
        super().__init__(style=style)
        self._fonts = scaled(self.font(), scale, bold=True), scaled(self.font(), 0.95)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.write(title, caption)

    def write(self, title: str, caption: str = "", *spoken: str) -> None:
        """`spoken` is only for a screen reader."""
        self._words = title, caption
        self.setAccessibleName(title)
        self.setAccessibleDescription(pronounced(caption, *spoken) if spoken else caption)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, sum(QFontMetrics(font).height() for _, font in self._lines()) + 2 * _EDGE + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = (DARK_TEXT, DARK_TEXT) if self.objectName() == "primary" else (TEXT, QUIET_TEXT)
        width, top = self.width() - 2 * _EDGE, _EDGE
        with QPainter(self) as painter:
            for (words, font), colour in zip(self._lines(), colours, strict=False):
                metrics = QFontMetrics(font)
                painter.setFont(fitted_font(font, words, width))
                painter.setPen(QColor(colour))
                shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, width)
                painter.drawText(
                    QRect(_EDGE, top, width, metrics.height()), Qt.AlignmentFlag.AlignCenter, shown
                )
                top += metrics.height()

    def _lines(self) -> list[tuple[str, QFont]]:
        return [(each, font) for each, font in zip(self._words, self._fonts, strict=True) if each]
