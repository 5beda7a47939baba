"""The rules written out: live in the New Game dialog, and on their own in the Help menu."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.rules_document import INDENT, MARK, printable, rules_html, write_pdf
from golfcards.desktop.dialogs.rules_picture import LayoutPicture
from golfcards.desktop.widgets.file_chooser import ask_for_file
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
    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__()
        self.title = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        font = self.title.font()
        font.setBold(True)
        self.title.setFont(font)
        self.picture = LayoutPicture(rules)
        self.text = QTextBrowser()
        self.text.setAccessibleName(tr("The rules you will play"))
        self.text.setTabChangesFocus(True)
        self.text.document().setDocumentMargin(10)
        self.text.document().setIndentWidth(INDENT)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (self.title, self.picture, self.text):
            layout.addWidget(part)
        self._rules = rules
        self._lines: list[Line] = []
        self.show_rules(rules, players)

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
        self._rules, self._lines = rules, lines

    def _bring_into_view(self, line: Line) -> None:
        document, bar = self.text.document(), self.text.verticalScrollBar()
        block = document.find(f"{MARK} {line.text}").block()
        area = document.documentLayout().blockBoundingRect(block)
        height = self.text.viewport().height()
        if area.top() < bar.value() or area.bottom() > bar.value() + height:
            bar.setValue(int(min(area.top(), area.center().y() - height / 2)))


class RulesDialog(QDialog):
    def __init__(self, rules: Rules, players: int, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rules, self._players = rules, players
        self.setWindowTitle(tr("Rules of This Game"))
        self.page = RulesPage(rules, players)
        self.print_button = QPushButton(tr("&Print…"), autoDefault=False)
        self.pdf_button = QPushButton(tr("&Save as PDF…"), autoDefault=False)
        self.print_button.clicked.connect(self._print)
        self.pdf_button.clicked.connect(self._ask_for_pdf)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(self.print_button, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.addButton(self.pdf_button, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self.page)
        layout.addWidget(buttons)
        self.resize(size_on_screen(self, 78, 46))

    def _ask_for_pdf(self) -> None:
        name = f"{rules_name(self._rules)}.pdf"
        ask_for_file(self, tr("Save as PDF"), tr("PDF files (*.pdf)"), self._write_pdf, save_as=name)

    def _write_pdf(self, path: Path) -> None:
        write_pdf(path, self._rules, self._players)

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setDocName(rules_name(self._rules))
        chooser = QPrintDialog(self._printer, self)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.finished.connect(self._print_chosen)
        QDialog.open(chooser)  # QPrintDialog hides the plain open() with one that takes a slot

    def _print_chosen(self, result: int) -> None:
        if result == QDialog.DialogCode.Accepted:
            printable(self._rules, self._players).print_(self._printer)
