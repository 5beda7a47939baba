"""Asking what to call some rules, and saving them under that name."""

from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.labels import Note
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.theme import Words
from golfcards.errors import GolfError
from golfcards.records.game import NAME_LIMIT, clean_name
from golfcards.rules.rules import Rules
from golfcards.storage.people.names import typed_name
from golfcards.storage.presets import Presets
from golfcards.text import tr


class PresetName(QWidget):
    def __init__(self, presets: Presets) -> None:
        super().__init__()
        self._presets = presets
        question = tr("What do you call this way of playing?")
        self.box = QLineEdit(maxLength=NAME_LIMIT, placeholderText=tr("Grandma's rules"))
        self.box.setAccessibleName(question)
        self.note = Note()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in (Words(question), self.box, self.note):
            column.addWidget(part)
        self.setFocusProxy(self.box)
        self.box.textChanged.connect(self._typed)

    def name(self) -> str:
        """One that a preset can have, or empty."""
        return clean_name(typed_name(self.box.text()))

    def save(self, rules: Rules) -> bool:
        """False if the name cannot be used, which the note then explains."""
        try:
            self._presets.save(self.name(), rules)
        except GolfError as error:
            self.note.say(str(error), is_problem=True)
            announce(self, str(error))
            return False
        return True

    def _typed(self) -> None:
        taken = self.name() in self._presets.names()
        self.note.say(tr("This will replace your preset of that name.") if taken else "")
