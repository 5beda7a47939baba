"""About Golf Cards: its version, and the licence of everything that it is made with."""

import sys

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from golfcards import __version__
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.resources import asset
from golfcards.text import tr

_OWN_LICENCE = "Golf Cards"
_LICENCE_COLUMNS = 82
_LARGEST = QSize(980, 580)


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("About Golf Cards"))

        self.parts = QComboBox()
        self.parts.setAccessibleName(tr("Licence to show"))
        names = [file.stem for file in asset("licences").glob("*.txt")]
        self.parts.addItems(sorted(names, key=lambda name: (name != _OWN_LICENCE, name.lower())))

        self.licence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.licence.setAccessibleName(tr("Licence text"))
        self.licence.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        typewriter = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        typewriter.setPointSizeF(self.fontInfo().pointSizeF())
        self.licence.setFont(typewriter)
        self.parts.currentTextChanged.connect(self._show_licence)
        self._show_licence(self.parts.currentText())

        caption = QLabel(tr("&Licence of:"))
        caption.setBuddy(self.parts)
        choice = QHBoxLayout()
        choice.addWidget(caption)
        choice.addWidget(self.parts)
        choice.addStretch()

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)

        notice = _label(
            tr(
                "Golf Cards is free software under the MIT licence. It uses Qt and PySide6, "
                "© The Qt Company Ltd. and other contributors, under the GNU LGPL version 3."
            )
        )
        line = self.fontMetrics().height()
        layout = QVBoxLayout(self)
        layout.setSpacing(line * 2 // 3)
        layout.addLayout(self._heading(line))
        layout.addWidget(notice)
        layout.addLayout(choice)
        layout.addWidget(self.licence, 1)
        layout.addWidget(buttons)
        width = self.licence.fontMetrics().horizontalAdvance("x" * _LICENCE_COLUMNS) + 4 * line
        self.resize(QSize(width, 36 * line).boundedTo(_LARGEST))

    def _heading(self, line: int) -> QHBoxLayout:
        icon = QLabel()
        art = QIcon(str(asset("icons", "golfcards.svg")))
        icon.setPixmap(art.pixmap(QSize(5 * line, 5 * line), self.devicePixelRatioF()))

        title = _label(tr("Golf Cards"))
        font = title.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * 1.8)
        font.setBold(True)
        title.setFont(font)
        versions = _label(
            tr("Version {version}, with Qt {qt} and Python {python}").format(
                version=__version__, qt=qVersion(), python=sys.version.split()[0]
            )
        )
        versions.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

        words = QVBoxLayout()
        words.setSpacing(line // 5)
        words.addWidget(title)
        words.addWidget(_label(tr("The card game Golf, played your family's way.")))
        words.addWidget(versions)
        heading = QHBoxLayout()
        heading.addWidget(icon)
        heading.addLayout(words, 1)
        return heading

    def _show_licence(self, name: str) -> None:
        try:
            text = asset("licences", f"{name}.txt").read_text(encoding="utf-8", errors="replace")
        except OSError:
            text = tr("This licence could not be read. Install Golf Cards again to restore it.")
        self.licence.setPlainText(text)


def _label(text: str) -> QLabel:
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
