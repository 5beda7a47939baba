"""Choosing who is playing alone."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.storage.people.register import People
from golfcards.text import tr

_LETTERS = 12  # of a name that there is always room for


class PersonPicker(QComboBox):
    """Shows `people.current` and changes it. Its last line adds someone."""

    changed = Signal()

    def __init__(self, people: People) -> None:
        super().__init__()
        apply_theme(self)
        self._people = people
        self.setAccessibleName(tr("Who is playing"))
        self.setToolTip(tr("Who is playing"))
        self.setIconSize(QSize(3, 3) * self.fontMetrics().height() / 2)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(_LETTERS)
        self.activated.connect(self._chosen)
        self.refresh()

    def refresh(self) -> None:
        self.clear()
        for person in self._people.everyone():
            self.addItem(portrait_icon(portrait_of(person.player())), person.name, person)
        self.addItem(tr("Someone else…"))
        self.setCurrentIndex(self._people.everyone().index(self._people.current))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        super().showEvent(event)

    def _chosen(self, index: int) -> None:
        if person := self.itemData(index):
            if person != self._people.current:
                self._people.choose(person)
                self.changed.emit()
            return
        from golfcards.desktop.widgets.name_dialog import NameDialog  # late: the first screen loads no dialog

        self.refresh()
        show_modal(NameDialog(tr("Who is playing"), tr("What is your name?"), self._named, self))

    def _named(self, name: str) -> None:
        self._people.choose(self._people.called(name) or self._people.add(name))
        self.refresh()
        self.changed.emit()
