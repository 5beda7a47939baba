"""Asking which of the family is about to play alone."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from golfcards.desktop.widgets.person_picker import PersonPicker
from golfcards.desktop.widgets.theme import Words, apply_theme, restyle
from golfcards.storage.people.register import People
from golfcards.text import tr


class PersonDialog(QDialog):
    """The answer is `people.current`."""

    def __init__(self, people: People, parent: QWidget) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Who is playing"))
        self.picker = PersonPicker(people)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel, self
        )
        restyle(buttons.button(QDialogButtonBox.StandardButton.Ok), "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 20, 20, 14)
        column.setSpacing(14)
        question = Words(tr("Who is playing against the computer?"), scale=1.15, bold=True)
        question.setWordWrap(False)
        for part in (question, self.picker, buttons):
            column.addWidget(part)
        self.picker.setFocus()
