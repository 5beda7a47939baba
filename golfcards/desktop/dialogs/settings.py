"""Settings. Each takes effect on the table as it is chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.table.felt import CLOTH_NAMES, paint_felt
from golfcards.desktop.table.painting import blank, painting, svg_pixmap
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.resources import asset
from golfcards.storage.settings import Settings
from golfcards.storage.tour.prizes import PRIZES, Prize
from golfcards.text import tr

_SWATCH = QSize(40, 56)


class SettingsDialog(QDialog):
    changed = Signal(str, object)

    def __init__(
        self, settings: Settings, parent: QWidget | None = None, prizes: Sequence[Prize] = ()
    ) -> None:
        """`prizes` are those that have been earned on the Tour."""
        super().__init__(parent)
        apply_theme(self)
        self._settings = settings
        self._prizes = [
            each for each in PRIZES if each in prizes or getattr(settings, each.kind, None) == each.key
        ]
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        self._page = self._make_page()

    def _make_page(self) -> QWidget:
        self.setWindowTitle(tr("Settings"))
        ratio = self.devicePixelRatioF()
        backs = {"navy": tr("Navy"), "crimson": tr("Crimson"), "argyle": tr("Argyle"), "sunset": tr("Sunset")}
        speeds = {
            "relaxed": tr("Relaxed"),
            "normal": tr("Normal"),
            "quick": tr("Quick"),
            "off": tr("No animation"),
        }
        paces = {
            "slow": tr("Slow"),
            "normal": tr("Normal"),
            "quick": tr("Quick"),
            "instant": tr("No waiting"),
        }
        languages = {"system": tr("The same as the system"), "en": "English", "ja": "日本語"}
        colours = {cloth: tr(name) for cloth, name in CLOTH_NAMES.items()} | self._earned("table_colour")
        cloths = {cloth: (name, _swatch(cloth, ratio)) for cloth, name in colours.items()}
        cards = {
            back: (name, svg_pixmap(asset("backs", f"{back}.svg"), _SWATCH.height(), ratio))
            for back, name in (backs | self._earned("card_back")).items()
        }
        form = QFormLayout()
        form.setVerticalSpacing(12)
        form.addRow(tr("Table colour"), self._pictures("table_colour", tr("Table colour"), cloths))
        form.addRow(tr("Card back"), self._pictures("card_back", tr("Card back"), cards))
        form.addRow("", self._switch("four_colour", tr("Four-colour deck: green clubs and blue diamonds")))
        form.addRow(
            "", self._switch("large_print", tr("Large print: bigger words, and big numbers on the cards"))
        )
        form.addRow(tr("Cards move"), self._list("animation", speeds))
        form.addRow(tr("Computer players' pace"), self._list("pace", paces))
        form.addRow("", self._switch("muted", tr("Mute the sounds")))
        form.addRow("", self._switch("remarks", tr("Let the rivals make remarks")))
        form.addRow(tr("Language"), self._list("language", languages))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        page = QWidget()
        column = QVBoxLayout(page)
        column.addLayout(form)
        column.addWidget(buttons)
        self._column.addWidget(page)
        return page

    def _earned(self, kind: str) -> dict[str, str]:
        return {prize.key: prize.name for prize in self._prizes if prize.kind == kind}

    def _change(self, key: str, value: Any) -> None:
        self._settings = replace(self._settings, **{key: value})
        self.changed.emit(key, value)
        if key in ("language", "large_print"):
            QTimer.singleShot(0, self, lambda: self._remake(key))

    def _remake(self, key: str) -> None:
        """Widgets take their words and sizes when they are made."""
        old = self._page
        self._page = self._make_page()
        self._page.show()
        if control := self._page.findChild(QWidget, key):
            control.setFocus()
        old.hide()
        old.deleteLater()

    def _pictures(self, key: str, title: str, choices: Mapping[str, tuple[str, QPixmap]]) -> QWidget:
        holder = QWidget()
        holder.setAccessibleName(title)
        row, group = QHBoxLayout(holder), QButtonGroup(holder)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(16)
        for value, (name, pixmap) in choices.items():
            button = QRadioButton()
            button.setObjectName(value)
            button.setChecked(value == getattr(self._settings, key))
            button.setIcon(QIcon(pixmap))
            button.setIconSize(_SWATCH)
            button.setAccessibleName(name)
            button.setToolTip(name)
            group.addButton(button, len(group.buttons()))
            row.addWidget(button)
        row.addStretch()
        group.buttonToggled.connect(lambda: self._change(key, list(choices)[group.checkedId()]))
        return holder

    def _list(self, key: str, choices: Mapping[str, str]) -> QComboBox:
        box = QComboBox()
        box.setObjectName(key)
        for value, name in choices.items():
            box.addItem(name, value)
        box.setCurrentIndex(box.findData(getattr(self._settings, key), Qt.ItemDataRole.UserRole))
        box.currentIndexChanged.connect(lambda: self._change(key, box.currentData()))
        return box

    def _switch(self, key: str, words: str) -> QCheckBox:
        box = QCheckBox(words)
        box.setObjectName(key)
        box.setChecked(getattr(self._settings, key))
        box.toggled.connect(lambda on: self._change(key, on))
        return box


def _swatch(cloth: str, ratio: float) -> QPixmap:
    pixmap = blank(_SWATCH.width(), _SWATCH.height(), ratio)
    with painting(pixmap) as painter:
        paint_felt(painter, QRectF(0, 0, _SWATCH.width(), _SWATCH.height()), cloth)
    return pixmap
