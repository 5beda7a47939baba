"""Whole rule sets: the built-in presets, the user's own, and house-rule files."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QMenu,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.new_game.draft import Draft
from golfcards.desktop.dialogs.new_game.parts import Note, label
from golfcards.desktop.dialogs.rules_page import RulesDialog
from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.desktop.widgets.message_box import ask, warn
from golfcards.errors import GolfError
from golfcards.records.game import NAME_LIMIT
from golfcards.records.house_rules import read_house_rules, write_house_rules
from golfcards.rules.presets import POPULAR_WAYS, STANDARD_GAMES, rules_name
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from golfcards.text import tr


class SavePresetDialog(QDialog):
    def __init__(self, store: Store, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self._presets, self._rules = store.presets, rules
        self.setWindowTitle(tr("Save as a Preset"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question = tr("What do you call this way of playing?")
        self.name = QLineEdit(maxLength=NAME_LIMIT, placeholderText=tr("Grandma's rules"))
        self.name.setAccessibleName(question)
        self.name.setMinimumWidth(NAME_LIMIT * self.fontMetrics().averageCharWidth())
        self.note = Note()
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel
        )
        self._save = buttons.button(QDialogButtonBox.StandardButton.Save)
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        for part in (label(question), self.name, self.note, buttons):
            column.addWidget(part)
        self.name.textChanged.connect(self._typed)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._typed()

    def accept(self) -> None:
        try:
            self._presets.save(self.name.text(), self._rules)
        except GolfError as error:
            self.note.say(str(error), is_problem=True)
        else:
            super().accept()

    def _typed(self) -> None:
        name = self.name.text().strip()
        self._save.setEnabled(bool(name))
        self.note.say(
            tr("This will replace your preset of that name.") if name in self._presets.names() else ""
        )


class PresetsMenu(QMenu):
    done = Signal(str)  # a sentence on what was saved or read

    def __init__(self, draft: Draft, store: Store, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._draft, self._store, self._dialog = draft, store, dialog
        self._deleting = QMenu(tr("Delete a Preset"), self)
        self._offered = QActionGroup(self)
        self.aboutToShow.connect(self._fill)

    def name_of_rules(self) -> str:
        return self._store.presets.name_of(self._draft.rules) or rules_name(self._draft.rules)

    def _fill(self) -> None:
        self.clear()
        self._deleting.clear()
        presets = self._store.presets
        for name in presets.names():
            self._offer(name, presets.get(name))
            self._deleting.addAction(name.replace("&", "&&"), partial(self._ask_to_delete, name))
        for built_in in (STANDARD_GAMES, POPULAR_WAYS):
            self.addSeparator()
            for preset in built_in:
                self._offer(tr(preset.name), preset.rules)
        playable = not self._draft.conflicts
        self.addSeparator()
        self.addAction(tr("Save These Rules as a Preset…"), self._ask_for_name).setEnabled(playable)
        self.addMenu(self._deleting).setEnabled(bool(presets.names()))
        self.addSeparator()
        self.addAction(tr("Import Rules from a File…"), self._ask_to_import)
        self.addAction(tr("Export These Rules to a File…"), self._ask_to_export).setEnabled(playable)
        self.addAction(tr("Print These Rules…"), self._show_for_printing).setEnabled(playable)

    def _offer(self, name: str, rules: Rules) -> None:
        action = self.addAction(name.replace("&", "&&"), partial(self._choose, rules))
        action.setActionGroup(self._offered)
        action.setCheckable(True)
        action.setChecked(rules == self._draft.rules and name == self.name_of_rules())

    def _choose(self, rules: Rules) -> None:
        self._draft.set_rules(rules)

    def _ask_for_name(self) -> None:
        naming = SavePresetDialog(self._store, self._draft.rules, self._dialog)
        naming.accepted.connect(self._saved)
        naming.open()

    def _saved(self) -> None:
        self._report(tr("These rules are now listed under Presets."))

    def _ask_to_delete(self, name: str) -> None:
        question = tr("Delete the preset “{name}”?").format(name=name)
        ask(self._dialog, tr("Delete a Preset"), question, {tr("Delete"): lambda: self._delete(name)})

    def _delete(self, name: str) -> None:
        self._store.presets.delete(name)
        self._report(tr("The preset “{name}” was deleted.").format(name=name))

    def _report(self, success: str) -> None:
        if problems := self._store.take_problems():
            warn(self._dialog, tr("Presets"), "\n\n".join(problems))
        self.done.emit("" if problems else success)

    def _ask_to_import(self) -> None:
        kinds = ";;".join((tr("House rules (*.json)"), tr("All files (*)")))
        ask_for_file(self._dialog, tr("Import Rules"), kinds, self._import)

    def _import(self, path: Path) -> None:
        self._draft.set_rules(read_house_rules(path))
        self.done.emit(tr("These are the rules from {file}.").format(file=path.name))

    def _ask_to_export(self) -> None:
        name = f"{self.name_of_rules()}.json"
        ask_for_file(self._dialog, tr("Export Rules"), tr("House rules (*.json)"), self._export, save_as=name)

    def _export(self, path: Path) -> None:
        write_house_rules(path, self._draft.rules)
        self.done.emit(tr("The rules were saved as {file}.").format(file=path.name))

    def _show_for_printing(self) -> None:
        page = RulesDialog(self._draft.rules, self._draft.players, self._dialog)
        page.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        page.open()
