"""Telling the user about trouble: a strip for what needs no answer, and a box for what they asked for."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMessageBox, QPushButton, QWidget

from golfcards.desktop.look import Panel, Words
from golfcards.desktop.table.access import announce
from golfcards.text import tr


class NoticeStrip(Panel):
    """It lies above the table and stops nothing."""

    def __init__(self) -> None:
        super().__init__("notice")
        self.setStyleSheet("QFrame#notice { background: #ffe9a8; } QLabel { color: #1c1c24; }")
        self.sentences: list[str] = []
        self.words = Words()
        self.close_button = QPushButton(tr("Close"))
        self.close_button.clicked.connect(self._dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 6, 10, 6)
        row.addWidget(self.words, 1)
        row.addWidget(self.close_button)

    def add(self, sentence: str) -> None:
        if sentence not in self.sentences:
            self._show([*self.sentences, sentence])
            announce(self, sentence)

    def withdraw(self, sentence: str) -> None:
        self._show([each for each in self.sentences if each != sentence])

    def _dismiss(self) -> None:
        self._show([])

    def _show(self, sentences: list[str]) -> None:
        self.sentences = sentences
        self.words.setText("\n".join(sentences))
        self.setVisible(bool(sentences))


def warn(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", QMessageBox.StandardButton.Ok, parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.open()
    return box
