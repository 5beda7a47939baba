"""The one message box. Its text is always plain, whatever names are in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from golfcards.desktop.widgets.theme import apply_theme

if TYPE_CHECKING:  # otherwise late, since PySide builds a class as it is imported and the start would wait
    from PySide6.QtWidgets import QMessageBox


def warn(parent: QWidget | None, title: str, text: str, details: str = "") -> QMessageBox:
    from PySide6.QtWidgets import QMessageBox

    box = _box(parent, QMessageBox.Icon.Warning, title, text)
    box.setDetailedText(details)
    box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Ok))
    box.open()
    return box


def ask(parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]]) -> QMessageBox:
    """A button for each of `answers`, and Cancel, which Enter and Esc both press."""
    from PySide6.QtWidgets import QMessageBox

    box = _box(parent, QMessageBox.Icon.Question, title, text)
    for words, then in answers.items():
        button = box.addButton(words, QMessageBox.ButtonRole.AcceptRole)
        button.clicked.connect(lambda _=False, then=then: then())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()
    return box


def _box(parent: QWidget | None, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(icon, title, "", parent=parent)
    apply_theme(box)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
