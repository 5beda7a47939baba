from PySide6.QtCore import Qt

from golfcards.desktop.widgets.name_dialog import NameDialog
from golfcards.desktop.widgets.person_picker import PersonPicker
from golfcards.storage.store import Store


def test_it_chooses_and_adds_by_keyboard(qtbot):
    people = Store().people
    people.add("Ann")
    people.add("Bo")
    picker = PersonPicker(people)
    qtbot.addWidget(picker)
    picker.show()
    with qtbot.waitSignal(picker.changed):
        qtbot.keyClick(picker, Qt.Key.Key_Down)
    assert Store().people.current.name == "Bo"
    qtbot.keyClick(picker, Qt.Key.Key_Down)
    dialog = picker.findChild(NameDialog)
    qtbot.keyClick(dialog.field, Qt.Key.Key_Return)
    assert (dialog.problem.text(), picker.currentText()) == ("A person needs a name.", "Bo")
    qtbot.keyClicks(dialog.field, "Cy")
    with qtbot.waitSignal(picker.changed):
        qtbot.keyClick(dialog.field, Qt.Key.Key_Return)
    assert picker.currentText() == people.current.name == "Cy"
