"""The people whom the program remembers: to add, rename, merge or remove."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.form.fields import Number
from golfcards.desktop.dialogs.form.labels import PAD, Caption
from golfcards.desktop.dialogs.library_views import CatchingUp
from golfcards.desktop.dialogs.new_game.portrait_chooser import PortraitChooser
from golfcards.desktop.dialogs.rules_page import size_on_screen
from golfcards.desktop.widgets.message_box import ask
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.widgets.name_dialog import NameDialog
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.widgets.theme import apply_theme
from golfcards.errors import GolfError
from golfcards.records.game import START_LIMIT
from golfcards.storage.people.person import Person
from golfcards.storage.store import Store
from golfcards.text import sentences, tr


class PeopleDialog(QDialog):
    """Each change is kept as it is made."""

    def __init__(self, store: Store, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("People"))
        self._people, self._library = store.people, store.library
        self._earned = store.tour.portraits()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("People"))
        self.list.setIconSize(QSize(2, 2) * self.fontMetrics().height())
        self.list.setSpacing(2)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rename = _button(tr("&Rename…"), self._ask_to_rename)
        self.picture = _button(tr("Choose a &Picture…"), self._ask_for_picture)
        self.start = Number(tr("Head start"), 0, START_LIMIT)
        self.memory_aid = QCheckBox(tr("Memory aid"))
        self.merge = _menu_button(tr("Is the &Same Person As"), self._list_others)
        self.remove = _button(tr("Re&move…"), self._ask_to_remove)
        self.add = _button(tr("&Add a Person…"), self._ask_to_add)
        self.restore = _menu_button(tr("&Bring Back"), self._list_removed)
        self.catching_up = CatchingUp(store.library)
        self._lay_out()
        self.list.currentRowChanged.connect(self._show_person)
        self.list.itemDoubleClicked.connect(self._ask_to_rename)
        self.start.valueChanged.connect(self._start_chosen)
        self.memory_aid.clicked.connect(self._aid_chosen)
        self._refresh(self._people.current)
        self._meet_everyone()
        self.catching_up.changed.connect(self._meet_everyone)
        self.list.setFocus()
        self.resize(size_on_screen(self, 76, 25))

    @property
    def person(self) -> Person:
        shown = self._shown[max(0, self.list.currentRow())]
        return self._people.get(shown.key) or shown

    def done(self, result: int) -> None:
        self.catching_up.stop()
        super().done(result)

    def _meet_everyone(self) -> None:
        self._people.meet(each for each in self._library.known(over=True) if not each.practice)
        self._refresh(self.person)

    def _lay_out(self) -> None:
        start = QHBoxLayout()
        start.addWidget(QLabel(tr("Head start")))
        start.addWidget(self.start, 1)
        side = QVBoxLayout()
        side.addWidget(self.rename)
        side.addWidget(self.picture)
        side.addSpacing(2 * PAD)
        side.addLayout(start)
        side.addWidget(Caption(tr("Points taken off their total in each match.")))
        side.addSpacing(PAD)
        side.addWidget(self.memory_aid)
        side.addWidget(Caption(tr("It keeps showing the cards that they have seen.")))
        side.addStretch()
        side.addWidget(self.merge)
        side.addWidget(self.remove)
        halves = QHBoxLayout()
        halves.setSpacing(3 * PAD)
        halves.addWidget(self.list, 1)
        halves.addLayout(side, 1)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        bottom = QHBoxLayout()
        for part in (self.add, self.restore, buttons):
            bottom.addWidget(part)
        column = QVBoxLayout(self)
        column.addLayout(halves, 1)
        column.addWidget(self.catching_up)
        column.addSpacing(2 * PAD)
        column.addLayout(bottom)

    def _refresh(self, chosen: Person) -> None:
        self._shown = everyone = self._people.everyone(with_guests=True)
        with QSignalBlocker(self.list):
            self.list.clear()
            for each in everyone:
                self.list.addItem(QListWidgetItem(portrait_icon(portrait_of(each.player())), each.name))
            self.list.setCurrentRow(everyone.index(chosen) if chosen in everyone else 0)
        self.merge.setEnabled(len(everyone) > 1)
        self.restore.setVisible(bool(self._people.removed()))
        self._show_person()

    def _show_person(self) -> None:
        self.start.show_value(max(0, -self.person.start))
        self.memory_aid.setChecked(self.person.memory_aid)

    def _start_chosen(self, points: int) -> None:
        self._people.update(self.person, start=-points)

    def _aid_chosen(self, on: bool) -> None:
        self._people.update(self.person, memory_aid=on)

    def _ask_for_picture(self) -> None:
        chooser = PortraitChooser(portrait_of(self.person.player()), self.picture, self._earned)
        chooser.chosen.connect(self._picture_chosen)
        chooser.show()

    def _picture_chosen(self, portrait: str) -> None:
        self._refresh(self._people.update(self.person, portrait=portrait))

    def _ask_to_add(self) -> None:
        show_modal(NameDialog(tr("Add a person"), tr("What is their name?"), self._add, self))

    def _add(self, name: str) -> None:
        self._refresh(self._people.add(name))

    def _ask_to_rename(self) -> None:
        question = tr("What is the new name? Their games will show it too.")
        show_modal(NameDialog(tr("Rename"), question, self._rename, self, self.person.name))

    def _rename(self, name: str) -> None:
        person = self.person
        if (other := self._people.called(name)) and other != person:
            taken = tr("There is already someone called {name}.").format(name=other.name)
            raise GolfError(sentences(taken, tr("To join the two, use “Is the Same Person As”.")))
        # Until one is chosen, the picture goes by the name.
        portrait = portrait_of(person.player())
        self._refresh(self._people.update(self._people.rename(person, name), portrait=portrait))

    def _list_others(self, menu: QMenu) -> None:
        others = [each for each in self._people.everyone(with_guests=True) if each != self.person]
        _offer(menu, others, self._ask_to_merge)

    def _ask_to_merge(self, into: Person) -> None:
        person = self.person
        text = sentences(
            tr("Are “{name}” and “{other}” the same person?"),
            tr("Only “{other}” will be left, with the games and rounds of both. This cannot be undone."),
        ).format(name=person.name, other=into.name)
        answers = {tr("Merge them"): lambda: self._refresh(self._people.merge(person, into))}
        ask(self, tr("Merge two people"), text, answers)

    def _ask_to_remove(self) -> None:
        text = sentences(
            tr("Remove “{name}” from the people and the statistics?").format(name=self.person.name),
            tr("The games stay under Your games, and you can bring them back."),
        )
        ask(self, tr("Remove a person"), text, {tr("Remove"): self._remove})

    def _remove(self) -> None:
        self._people.remove(self.person)
        self._refresh(self._people.current)

    def _list_removed(self, menu: QMenu) -> None:
        _offer(menu, self._people.removed(), self._restore)

    def _restore(self, person: Person) -> None:
        self.list.setFocus()
        self._refresh(self._people.restore(person))


def _button(words: str, then: Callable[[], None]) -> QPushButton:
    button = QPushButton(words, autoDefault=False)
    button.clicked.connect(then)
    return button


def _menu_button(words: str, fill: Callable[[QMenu], None]) -> QPushButton:
    button = QPushButton(words, autoDefault=False)
    menu = QMenu(button)
    menu.aboutToShow.connect(partial(fill, menu))
    button.setMenu(menu)
    return button


def _offer(menu: QMenu, people: list[Person], then: Callable[[Person], None]) -> None:
    menu.clear()
    for each in people:
        icon = portrait_icon(portrait_of(each.player()))
        menu.addAction(icon, each.name.replace("&", "&&"), partial(then, each))
