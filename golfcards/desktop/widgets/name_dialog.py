"""Asking for one person's name."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.theme import Words, apply_theme, restyle
from golfcards.errors import GolfError
from golfcards.records.game import NAME_LIMIT
from golfcards.storage.people.names import typed_name


class NameDialog(QDialog):
    """It closes once `use` takes the name. If that raises `GolfError`, it shows why and stays."""

    def __init__(
        self, title: str, question: str, use: Callable[[str], object], parent: QWidget, name: str = ""
    ) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(title)
        self._use = use
        self.field = QLineEdit(name, maxLength=NAME_LIMIT)
        self.field.setAccessibleName(question)
        self.field.setMinimumWidth(self.fontMetrics().height() * 18)
        self.field.selectAll()
        self.problem = Words(style="refusal")
        self.problem.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel, self
        )
        restyle(buttons.button(QDialogButtonBox.StandardButton.Ok), "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.field.textChanged.connect(self.problem.clear)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 20, 20, 14)
        for part in (Words(question), self.field, self.problem, buttons):
            column.addWidget(part)
        self.field.setFocus()

    def accept(self) -> None:
        try:
            self._use(typed_name(self.field.text()))
        except GolfError as error:
            self.problem.setText(str(error))
            announce(self, str(error))
        else:
            super().accept()

    def done(self, result: int) -> None:
        self._use = str  # as the last reference to its parent, it would destroy this dialog twice
        super().done(result)
