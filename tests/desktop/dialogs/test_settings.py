from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox
from shiboken6 import isValid

from golfcards.desktop.dialogs.settings import SettingsDialog
from golfcards.desktop.system.fonts import apply_large_print
from golfcards.storage.settings import Settings


def test_large_print_shows_in_the_dialog_at_once_and_other_choices_stay(qtbot):
    dialog, changes = SettingsDialog(Settings()), {}
    qtbot.addWidget(dialog)
    dialog.changed.connect(changes.__setitem__)
    dialog.changed.connect(lambda: apply_large_print(changes.get("large_print", False)))
    with qtbot.waitActive(dialog):
        dialog.show()
    before = dialog.findChild(QCheckBox, "large_print").fontMetrics().height()
    for key in ("muted", "large_print"):
        box = dialog.findChild(QCheckBox, key)
        box.setFocus()
        qtbot.keyClick(box, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: not isValid(box))
    assert changes == {"muted": True, "large_print": True}
    assert dialog.focusWidget().objectName() == "large_print"
    assert dialog.focusWidget().fontMetrics().height() > 1.2 * before
    assert {box.objectName() for box in dialog.findChildren(QCheckBox) if box.isChecked()} == {
        *changes,
        "remarks",
    }
