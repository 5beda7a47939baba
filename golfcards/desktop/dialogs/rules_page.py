"""The rules written out: live in the New Game dialog, and on their own in the Help menu."""

from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPushButton,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.form.labels import Note
from golfcards.desktop.dialogs.rules_document import INDENT, MARK, print_rules, rules_html, write_pdf
from golfcards.desktop.dialogs.rules_picture import LayoutPicture
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.desktop.widgets.printing import ask_to_print
from golfcards.desktop.widgets.theme import Words, apply_theme
from golfcards.rules.presets import rules_name
from golfcards.rules.rules import Rules
from golfcards.rules.written_rules import Line, written_rules
from golfcards.text import tr


def size_on_screen(window: QWidget, letters: int, lines: int) -> QSize:
    """A size that grows with the font, as far as the screen allows once the window has its frame."""
    metrics, room = window.fontMetrics(), window.screen().availableSize()
    wanted = QSize(letters * metrics.horizontalAdvance("n"), lines * metrics.height())
    return wanted.boundedTo(room - QSize(16, 48))


class RulesPage(QWidget):
    saved = Signal(str)  # a sentence on where the file went

    def __init__(self, rules: Rules, players: int, name: str | None = None) -> None:
        super().__init__()
        self.title = Words(style="heading", scale=1.1, bold=True)
        self.title.setMinimumWidth(1)  # a long name with no spaces must not widen the dialog
        self.picture = LayoutPicture(rules)
        self.text = QTextBrowser()
        self.text.setAccessibleName(tr("The rules you will play"))
        self.text.setTabChangesFocus(True)
        self.text.document().setDocumentMargin(10)
        self.text.document().setIndentWidth(INDENT)
        self.print_button = QPushButton(tr("Prin&t…"), autoDefault=False)
        self.pdf_button = QPushButton(tr("Save as PDF…"), autoDefault=False)
        self.print_button.clicked.connect(self._print)
        self.pdf_button.clicked.connect(self._ask_for_pdf)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (self.title, self.picture, self.text):
            layout.addWidget(part)
        self.buttons = QHBoxLayout()
        layout.addLayout(self.buttons)
        self.buttons.addWidget(self.print_button)
        self.buttons.addWidget(self.pdf_button)
        self.buttons.addStretch()
        self._rules = rules
        self._lines: list[Line] = []
        self.show_rules(rules, players, name)

    def show_rules(self, rules: Rules, players: int, name: str | None = None) -> None:
        """Keep the reader's place, unless a new house rule is out of sight."""
        sections = written_rules(rules, players)
        lines = [line for section in sections for line in section.lines]
        self.title.setText(name or rules_name(rules))
        self.picture.show_rules(rules)
        if lines != self._lines:
            same_game = bool(self._lines) and rules.game == self._rules.game
            bar = self.text.verticalScrollBar()
            place = bar.value() if same_game else 0
            self.text.setHtml(rules_html(sections))
            self.text.document().size()  # lays it all out, so that the scroll bar has its full range
            bar.setValue(place)
            new = [line for line in lines if line.house_rule and line not in self._lines]
            if new and same_game and rules != self._rules:
                self._bring_into_view(new[0])
        self._rules, self._players, self._lines = rules, players, lines

    def set_printable(self, printable: bool) -> None:
        self.print_button.setEnabled(printable)
        self.pdf_button.setEnabled(printable)

    def _bring_into_view(self, line: Line) -> None:
        document, bar = self.text.document(), self.text.verticalScrollBar()
        block = document.find(f"{MARK} {line.text}").block()
        area = document.documentLayout().blockBoundingRect(block)
        height = self.text.viewport().height()
        if area.top() < bar.value() or area.bottom() > bar.value() + height:
            bar.setValue(int(min(area.top(), area.center().y() - height / 2)))

    def _ask_for_pdf(self) -> None:
        name = f"{self.title.text()}.pdf"
        ask_for_file(self, tr("Save as PDF"), tr("PDF files (*.pdf)"), self._write_pdf, save_as=name)

    def _write_pdf(self, path: Path) -> None:
        write_pdf(path, self._rules, self._players, self.title.text())
        self.saved.emit(tr("The rules were saved as {file}.").format(file=path))

    def _print(self) -> None:
        title = self.title.text()
        ask_to_print(self, title, lambda paper: print_rules(paper, self._rules, self._players, title))


class RulesDialog(QDialog):
    def __init__(
        self, rules: Rules, players: int, parent: QWidget | None = None, name: str | None = None
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Rules of This Game"))
        self.page = RulesPage(rules, players, name)
        self.note = Note()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        self.page.buttons.addWidget(buttons)
        self.page.saved.connect(self._say)
        layout = QVBoxLayout(self)
        layout.addWidget(self.page, 1)
        layout.addWidget(self.note)
        self.resize(size_on_screen(self, 78, 46))

    def _say(self, news: str) -> None:
        self.note.say(news)
        announce(self, news)
