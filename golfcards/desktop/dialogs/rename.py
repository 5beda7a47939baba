"""Renaming the players of a game in play."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from golfcards.desktop.models.seats import same_name_problem
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.name_field import NameField
from golfcards.desktop.widgets.theme import Words, apply_theme, restyle
from golfcards.records.game import NAME_LIMIT, clean_name
from golfcards.storage.people.names import typed_name
from golfcards.text import tr


class RenameDialog(QDialog):
    def __init__(self, names: Sequence[str], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Rename the players"))
        self._before = tuple(names)
        self.fields = [NameField(name, maxLength=NAME_LIMIT, placeholderText=name) for name in names]
        self.problem = Words(style="refusal")
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.rename = self.buttons.addButton(tr("Rename"), QDialogButtonBox.ButtonRole.AcceptRole)
        restyle(self.rename, "primary")
        self.rename.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        form = QFormLayout()
        for seat, field in enumerate(self.fields, 1):
            field.setMinimumWidth(self.fontMetrics().height() * 14)
            field.textChanged.connect(self._check)
            form.addRow(tr("Player {n}").format(n=seat), field)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 20, 20, 14)
        column.addLayout(form)
        column.addWidget(Words(tr("A person's earlier games will show their new name too."), "quiet"))
        column.addWidget(self.problem)
        column.addWidget(self.buttons)
        self.problem.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self.fields[0].setFocus()
        self.fields[0].selectAll()

    def names(self) -> tuple[str, ...]:
        """A name left blank stays as it was."""
        typed = (clean_name(typed_name(field.text())) for field in self.fields)
        return tuple(new or old for new, old in zip(typed, self._before, strict=True))

    def _check(self) -> None:
        problem = same_name_problem(self.names())
        self.problem.setText(problem or "")
        self.rename.setEnabled(not problem)
        if problem:
            announce(self, problem)
