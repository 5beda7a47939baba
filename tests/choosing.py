"""Working the New Game dialog as a person does, with clicks and keys."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from golfcards.text import tr

LEFT = Qt.MouseButton.LeftButton


def click(qtbot, widget):
    QApplication.processEvents()  # lets whatever was just shown find its place
    assert widget.isVisible() and widget.isEnabled()
    qtbot.mouseClick(widget, LEFT)


def open_page(qtbot, dialog, page):
    bar = dialog.tabs.tabBar()
    qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(dialog.tabs.indexOf(page)).center())


def type_into(qtbot, box, text):
    """Replace what a box holds. Letters that the test keyboard lacks arrive as they do from a real one."""
    assert box.isVisible() and box.isEnabled()
    box.setFocus()
    qtbot.keyClick(box, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClick(box, Qt.Key.Key_Delete)
    for letter in text:
        if letter.isascii():
            qtbot.keyClicks(box, letter)
        else:
            press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(box, press)


def pick(qtbot, menu, index):
    """Walk a drop-down list to an entry with the arrow keys."""
    assert menu.isVisible() and menu.isEnabled()
    steps = index - menu.currentIndex()
    for _ in range(abs(steps)):
        qtbot.keyClick(menu, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
    assert menu.currentIndex() == index


def choose_game(qtbot, dialog, game):
    click(qtbot, dialog.games.tiles[game])


def find_variant(qtbot, dialog, variant):
    """Search for a variant by its name, and return its row."""
    open_page(qtbot, dialog, dialog.variants)
    type_into(qtbot, dialog.variants.search, tr(variant.name))
    return dialog.variants.rows[variant]


def choose_variant(qtbot, dialog, variant, choice=0):
    """Switch a variant on. If it is not listed under the dialog's game, go to its own game first."""
    if not dialog.isVisible():
        with qtbot.waitExposed(dialog):
            dialog.show()
    if dialog.setup().rules.game not in variant.games:
        choose_game(qtbot, dialog, variant.games[0])
    row = find_variant(qtbot, dialog, variant)
    if not row.tick.isChecked():
        click(qtbot, row.tick)
    if row.choices:
        pick(qtbot, row.choices, choice)
    assert row.tick.isChecked()
    return row


def answer_file_dialog(qtbot, parent, path):
    """Give a path to Qt's own file dialog, which the test platforms use."""
    (chooser,) = (child for child in parent.findChildren(QFileDialog) if child.isVisible())
    name = chooser.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    with qtbot.waitSignal(chooser.accepted):
        qtbot.keyClick(name, Qt.Key.Key_Return)
