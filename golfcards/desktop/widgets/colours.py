"""The colours of screens and dialogs: the game's own, or the system's when it asks for high contrast."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPalette


class Colours(NamedTuple):
    is_high_contrast: bool = False
    background: str = "#141c22"
    surface: str = "#1d2830"  # lists, fields and boxes on the background
    stripe: str = "#232f38"
    problem: str = "#52272a"
    button: str = "#32414c"
    border: str = "#4b5963"
    focus: str = "#ffffff"
    selection: str = "#2f6b4f"
    text: str = "#f6f3e8"
    quiet_text: str = "#c3ccd1"
    disabled_text: str = "#84919a"
    on_gold: str = "#1c1c24"
    gold: str = "#ffd45e"
    good: str = "#8be0a4"
    bad: str = "#ffb3a6"
    hint: str = "#7fe3ff"


def wanted_colours() -> Colours:
    if QGuiApplication.instance() and wants_high_contrast():
        return contrasting(QGuiApplication.palette())
    return Colours()


def wants_high_contrast() -> bool:
    hints = QGuiApplication.styleHints()  # named, or PySide would discard what it returns along with it
    return hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast


def contrasting(system: QPalette) -> Colours:
    """One ground and one ink, with the highlight for whatever is gold."""
    ground, ink = system.window().color().name(), system.windowText().color().name()
    highlight = system.highlight().color().name()
    return Colours(
        is_high_contrast=True,
        background=ground,
        surface=ground,
        stripe=ground,
        problem=ground,
        button=ground,
        border=ink,
        focus=ink,
        selection=highlight,
        text=ink,
        quiet_text=ink,
        disabled_text=system.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText).name(),
        on_gold=system.highlightedText().color().name(),
        gold=highlight,
        good=ink,
        bad=ink,
        hint=ink,
    )
