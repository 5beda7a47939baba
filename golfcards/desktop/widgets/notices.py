"""A strip that tells of trouble which needs no answer."""

from PySide6.QtWidgets import QHBoxLayout, QPushButton

from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.theme import STYLE, Panel, Words
from golfcards.text import tr


class NoticeStrip(Panel):
    """It lies above the table and stops nothing."""

    def __init__(self) -> None:
        super().__init__("notice")
        self.setStyleSheet(STYLE + "QFrame#notice { background: #ffe9a8; } QLabel { color: #1c1c24; }")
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
