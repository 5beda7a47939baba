import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from golfcards.desktop.dialogs.people import PeopleDialog
from golfcards.desktop.models.usual_setup import last_table
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.storage.store import Store
from tests.choosing import click, type_into
from tests.storage.stocking import SHORT, keep, played


@pytest.fixture
def dialog(qtbot):
    store = Store()
    store.update(last_setup=Setup(SHORT, (Player("Ann"), Player("Bo"), Player("Bob"))))
    keep(store, played())
    dialog = PeopleDialog(store)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


def table():
    return [each.name for each in last_table(Store()).players]


def answer(qtbot, words):
    box = QApplication.activeModalWidget()
    click(qtbot, next(button for button in box.buttons() if button.text() == words))


def choose_from(button, name):
    button.menu().aboutToShow.emit()
    next(action for action in button.menu().actions() if action.text() == name).trigger()


def test_a_new_name_and_help_reach_the_next_game_and_rewrite_no_old_one(qtbot, dialog):
    (path,) = Store().library.folder.iterdir()
    stored = path.read_bytes()
    click(qtbot, dialog.rename)
    naming = QApplication.activeModalWidget()
    assert naming.focusWidget() is naming.field
    type_into(qtbot, naming.field, "bo")
    qtbot.keyClick(naming.field, Qt.Key.Key_Return)
    assert naming.problem.text().startswith("There is already someone called Bo. To join the two")
    type_into(qtbot, naming.field, "Zoe")
    qtbot.keyClick(naming.field, Qt.Key.Key_Return)
    type_into(qtbot, dialog.start, "7")
    zoe = last_table(Store()).players[0]
    assert (zoe.name, zoe.start, dialog.list.currentItem().text()) == ("Zoe", -7, "Zoe")
    assert path.read_bytes() == stored


def test_two_who_are_merged_take_one_seat(qtbot, dialog):
    qtbot.keyClick(dialog.list, Qt.Key.Key_Down)
    choose_from(dialog.merge, "Bob")
    answer(qtbot, "Merge them")
    assert table() == ["Ann", "Bob"]


def test_someone_removed_leaves_the_table_until_they_are_brought_back(qtbot, dialog):
    click(qtbot, dialog.remove)
    answer(qtbot, "Remove")
    assert table() == ["Bo", "Bob"]
    choose_from(dialog.restore, "Ann")
    assert table() == ["Ann", "Bo", "Bob"]
    assert not dialog.restore.isVisible()
