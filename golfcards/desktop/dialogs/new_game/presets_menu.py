"""Whole rule sets: the built-in presets, the user's own, and house-rule files."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.preset_name import PresetName
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.desktop.widgets.file_chooser import ask_for_file
from golfcards.desktop.widgets.message_box import ask, warn
from golfcards.desktop.widgets.modal import show_modal
from golfcards.records.game import NAME_LIMIT
from golfcards.records.house_rules import read_house_rules, write_house_rules
from golfcards.rules.presets import POPULAR_WAYS, STANDARD_GAMES, rules_name, same_way
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from golfcards.text import tr


class SavePresetDialog(QDialog):
    saved = Signal(str)

    def __init__(self, store: Store, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self._rules = rules
        self.setWindowTitle(tr("Save as a Preset"))
        self.field = PresetName(store.presets)
        self.field.setMinimumWidth((NAME_LIMIT + 10) * self.fontMetrics().averageCharWidth())
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel, self
        )
        self._save = buttons.button(QDialogButtonBox.StandardButton.Save)
        self._save.setEnabled(False)
        self.field.setFocus()
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.addWidget(self.field)
        column.addWidget(buttons)
        self.field.box.textChanged.connect(self._typed)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

    def accept(self) -> None:
        if self.field.save(self._rules):
            super().accept()
            self.saved.emit(self.field.name())

    def _typed(self) -> None:
        self._save.setEnabled(bool(self.field.name()))


class PresetsMenu(QMenu):
    done = Signal(str)  # a sentence on what was saved or read

    def __init__(
        self, model: RulesModel, name: str | None, store: Store, dialog: QWidget, keep_holes: bool
    ) -> None:
        super().__init__(dialog)
        self._model, self._store, self._dialog, self._keep_holes = model, store, dialog, keep_holes
        self._chosen = (name, model.rules)  # two presets can have the same rules
        self._deleting = QMenu(tr("Delete a Preset"), self)
        self._offered = QActionGroup(self)
        self.aboutToShow.connect(self._fill)

    def own_name(self) -> str | None:
        """What the user calls the rules as they now stand. Saved ones keep their name through a change."""
        (name, named), rules, presets = self._chosen, self._model.rules, self._store.presets
        if name and same_way(named, rules):
            return name
        return presets.name_of(rules) or (
            name if name in presets.names() and named.game == rules.game else None
        )

    def outdated(self) -> str | None:
        """The saved preset whose name these rules have, if they have moved away from it."""
        name, presets = self.own_name(), self._store.presets
        if name and name in presets.names() and not same_way(presets.get(name), self._model.rules):
            return name
        return None

    def update_saved(self) -> None:
        if name := self.outdated():
            presets = self._store.presets
            presets.save(name, self._model.rules.set("holes", presets.get(name).holes))
            self._saved(name)

    def choose(self, rules: Rules, name: str | None = None) -> None:
        """Rules that were saved with an unusual number of holes bring it with them."""
        self._chosen = (name, rules)
        self._model.adopt(rules)
        if rules.holes != Rules.holes and not self._keep_holes:
            self._model.set_holes(rules.holes)

    def _shown_name(self) -> str:
        return self.own_name() or rules_name(self._model.rules)

    def _fill(self) -> None:
        self.clear()
        self._deleting.clear()
        presets = self._store.presets
        for name in presets.names():
            self._offer(name, presets.get(name), is_own=True)
            self._deleting.addAction(name.replace("&", "&&"), partial(self._ask_to_delete, name))
        for built_in in (STANDARD_GAMES, POPULAR_WAYS):
            self.addSeparator()
            for preset in built_in:
                self._offer(tr(preset.name), preset.rules, is_own=False)
        playable = not self._model.conflicts
        self.addSeparator()
        self.addAction(tr("Save These Rules as a Preset…"), self._ask_for_name).setEnabled(playable)
        self.addMenu(self._deleting).setEnabled(bool(presets.names()))
        self.addSeparator()
        self.addAction(tr("Import Rules from a File…"), self._ask_to_import)
        self.addAction(tr("Export These Rules to a File…"), self._ask_to_export).setEnabled(playable)

    def _offer(self, name: str, rules: Rules, is_own: bool) -> None:
        action = self.addAction(
            name.replace("&", "&&"), partial(self.choose, rules, name if is_own else None)
        )
        action.setActionGroup(self._offered)
        action.setCheckable(True)
        action.setChecked(name == self._shown_name() and is_own == bool(self.own_name()))

    def _ask_for_name(self) -> None:
        naming = SavePresetDialog(self._store, self._model.rules, self._dialog)
        naming.saved.connect(self._saved)
        show_modal(naming)

    def _saved(self, name: str) -> None:
        self._chosen = (name, self._model.rules)
        self._report(tr("“{name}” is saved under Presets.").format(name=name))

    def _ask_to_delete(self, name: str) -> None:
        question = tr("Delete the preset “{name}”?").format(name=name)
        ask(self._dialog, tr("Delete a Preset"), question, {tr("Delete"): lambda: self._delete(name)})

    def _delete(self, name: str) -> None:
        self._store.presets.delete(name)
        if name == self._chosen[0]:
            self._chosen = (None, self._model.rules)
        self._report(tr("The preset “{name}” was deleted.").format(name=name))

    def _report(self, success: str) -> None:
        if problems := self._store.take_problems():
            warn(self._dialog, tr("Presets"), "\n\n".join(problems))
        self.done.emit("" if problems else success)

    def _ask_to_import(self) -> None:
        kinds = ";;".join((tr("House rules (*.json)"), tr("All files (*)")))
        ask_for_file(self._dialog, tr("Import Rules"), kinds, self._import)

    def _import(self, path: Path) -> None:
        self.choose(read_house_rules(path))
        self.done.emit(tr("These are the rules from {file}.").format(file=path.name))

    def _ask_to_export(self) -> None:
        name = f"{self._shown_name()}.json"
        ask_for_file(self._dialog, tr("Export Rules"), tr("House rules (*.json)"), self._export, save_as=name)

    def _export(self, path: Path) -> None:
        write_house_rules(path, self._model.rules)
        self.done.emit(tr("The rules were saved as {file}.").format(file=path))
