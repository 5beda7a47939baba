"""Large print."""

from functools import cache

from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QApplication

from golfcards.desktop.widgets.theme import scaled

LARGE_PRINT = 1.35


@cache
def _system_font() -> QFont:
    return QApplication.font()


def plain_line() -> int:
    """The height of a line without large print. The table is laid out by it, so that no card shrinks."""
    return QFontMetrics(_system_font() if is_large_print() else QApplication.font()).height()


def is_large_print() -> bool:
    return QApplication.font() == scaled(_system_font(), LARGE_PRINT)


def apply_large_print(on: bool) -> None:
    """For widgets made from now on: those that exist have sized themselves from the old font."""
    font = scaled(_system_font(), LARGE_PRINT if on else 1)
    if font != QApplication.font():
        QApplication.setFont(font)
