"""The list of keys. Those of the menus are read from the menus, so they are right on every system."""

import re
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QMenuBar, QTextBrowser, QVBoxLayout, QWidget

from golfcards.desktop.keys import TableKey, Topic
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.text import tr


class KeysDialog(QDialog):
    def __init__(self, menus: QMenuBar, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Keys"))
        at_the_table = [
            (tr("Arrow keys"), tr("Move from card to card")),
            (tr("Enter or Space"), tr("Choose the card or button, or hurry an animation")),
            ("Tab", tr("Move between the table and the buttons")),
            *((key.label, tr(key.meaning)) for key in TableKey),
        ]
        spoken = [(topic.key, tr(topic.subject)) for topic in Topic]
        in_the_menus = [
            (
                action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
                re.sub(r"\(&.\)|&|…", "", action.text()),
            )
            for menu in menus.findChildren(QMenu)
            for action in menu.actions()
            if action.shortcut().toString() not in ("", *dict(spoken))
        ]
        self.page = QTextBrowser()
        self.page.setTabChangesFocus(True)
        self.page.setAccessibleName(tr("Keys"))
        self.page.document().setDocumentMargin(14)
        left, right = _table(tr("At the table"), at_the_table), _table(tr("In the menus"), in_the_menus)
        left += _table(tr("For a screen reader to say"), spoken)
        # Left to itself, Qt squeezes Japanese, which can break anywhere.
        cells = f"<td width=55%>{left}</td><td width=3%></td><td width=42%>{right}</td>"
        self.page.setHtml(f"<table width=100% cellspacing=0><tr>{cells}</tr></table>")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(self.page)
        column.addWidget(buttons)
        wanted = QSize(63, 40) * self.fontMetrics().height()
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.9))


def _table(title: str, keys: list[tuple[str, str]]) -> str:
    rows = "".join(
        f"<tr><td style='white-space:pre'><b>{escape(key)}  </b></td><td>{escape(words)}</td></tr>"
        for key, words in keys
    )
    return f"<h3>{escape(title)}</h3><table cellpadding=3>{rows}</table>"
