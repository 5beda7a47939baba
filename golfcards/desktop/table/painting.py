"""The table's colours and drawing helpers. Everything is painted once into a pixmap, at device pixels."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

GOLD = QColor("#ffd45e")
INK = QColor("#1c1c24")
CHALK = QColor("#f6f3e8")
SKY = QColor("#7fe3ff")
NIGHT = QColor(14, 20, 26, 228)
ROSE = QColor("#ffb3a6")
MINT = QColor("#9df5b8")  # cards that match
ORANGE = QColor("#ff9a4d")  # the place last changed
ALARM = QColor("#d92f3f")  # the hole is about to end
ICE = QColor("#c4e8ff")

_TITLE = 0.85  # of the size of the line under it

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(1, math.ceil(width * ratio)), max(1, math.ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def font_for(line: float, bold: bool = False) -> QFont:
    font = QGuiApplication.font()
    font.setPixelSize(max(5, round(line * 0.8)))
    font.setBold(bold)
    return font


def text_width(font: QFont, text: str) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted_line(text: str, width: float, line: float, least: float) -> float:
    """The height, between these two, at which bold text is no wider than this."""
    return max(least, min(line, line * width / max(1, text_width(font_for(line, bold=True), text))))


def write(
    painter: QPainter, area: QRectF, text: str, font: QFont, colour: QColor, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """One line of plain text, made smaller if it must be, and cut short only as a last resort."""
    font = QFont(font)
    smallest = max(5, round(font.pixelSize() * 0.72))
    while font.pixelSize() > smallest and text_width(font, text) > area.width():
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(colour)
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 1)
    painter.drawText(area, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, shown)
    painter.setPen(Qt.PenStyle.NoPen)


def round_box(painter: QPainter, area: QRectF, radius: float, fill: QColor, pen: QPen | None = None) -> None:
    painter.setBrush(fill)
    painter.setPen(pen or QPen(Qt.PenStyle.NoPen))
    painter.drawRoundedRect(area, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)


def pill_width(text: str, line: float) -> float:
    title, _, text = text.rpartition("\n")
    widths = text_width(font_for(line, bold=True), text), text_width(font_for(line * _TITLE), title)
    return max(line * 1.15, max(widths) + line * (0.4 if title else 0.7))


def pill(
    text: str, line: float, fill: QColor, ink: QColor, ratio: float, radius: float | None = None
) -> QPixmap:
    """A word or number on a rounded label. If it has two lines, the first is a title in smaller print."""
    width, (title, _, text) = pill_width(text, line), text.rpartition("\n")
    above = line * _TITLE * 0.85 * bool(title)
    area = QRectF(1, 1, width, line * 1.15 + above)
    pixmap = blank(area.width() + 2, area.height() + 2, ratio)
    with painting(pixmap) as painter:
        round_box(painter, area, radius or line * (0.35 if title else 0.575), fill, QPen(faded(ink, 150), 1))
        if title:
            write(painter, QRectF(1, 1.5, width, line * _TITLE), title, font_for(line * _TITLE), ink)
        write(painter, area.adjusted(0, above, 0, 0), text, font_for(line, bold=True), ink)
    return pixmap


def bubble(lines: list[tuple[str, QColor]], line: float, widest: float, ratio: float) -> QPixmap:
    """A few lines, each in its colour, on a dark ground."""
    font = font_for(line, bold=True)
    width = min(widest - 2, max(text_width(font, text) for text, _ in lines) + line)
    area = QRectF(1, 1, width, line * (len(lines) + 0.4))
    pixmap = blank(area.width() + 2, area.height() + 2, ratio)
    with painting(pixmap) as painter:
        round_box(painter, area, line * 0.45, faded(NIGHT, 255), QPen(faded(CHALK, 170), 1))
        for row, (text, colour) in enumerate(lines):
            write(painter, QRectF(4, 1 + line * (row + 0.2), width - 6, line), text, font, colour)
    return pixmap


def svg_pixmap(path: Path, height: float, ratio: float) -> QPixmap:
    renderer = QSvgRenderer(str(path))
    width = height * renderer.viewBoxF().width() / renderer.viewBoxF().height()
    pixmap = blank(width, height, ratio)
    with painting(pixmap) as painter:
        renderer.render(painter, QRectF(0, 0, width, height))
    return pixmap
