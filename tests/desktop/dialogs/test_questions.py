import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication

from golfcards.desktop.dialogs.questions import QuestionsDialog
from golfcards.records.setup import solo_setup
from golfcards.storage.store import Store
from tests.choosing import click, type_into
from tests.playing import rules

TABLE = solo_setup(rules("ten", holes=5), opponents=3)


@pytest.fixture
def dialog(qtbot):
    Store().presets.save("Our rules", rules(pot=1))
    dialog = QuestionsDialog(TABLE, Store())
    qtbot.addWidget(dialog)
    with qtbot.waitActive(dialog):
        dialog.show()
    return dialog


def answer(qtbot, dialog, *texts):
    for text in texts:
        click(qtbot, next(button for button in dialog.question_page.buttons if button.text() == text))


def skip_to_extras(qtbot, dialog):
    while dialog.question_page:
        click(qtbot, dialog.not_sure)
    return {
        tile.extra.usual if tile.extra.key == "lock" else tile.extra.key: tile
        for tile in dialog.extras_page.tiles
    }


def finish(qtbot, dialog):
    skip_to_extras(qtbot, dialog)
    click(qtbot, dialog.next)


def test_anything_else_takes_card_values_and_extras_and_keeps_them_on_going_back(qtbot, dialog):
    tiles = skip_to_extras(qtbot, dialog)
    type_into(qtbot, dialog.extras_page.numbers["A"], "-1")
    for key in ("full_column", "matched_column", "flip_turn", "block", "flip_turn"):
        click(qtbot, tiles[key])
    assert not tiles["full_column"].isChecked()
    type_into(qtbot, tiles["block"].editor, "-25")
    click(qtbot, dialog.next)
    for _ in range(2):
        click(qtbot, dialog.back)
    answer(qtbot, dialog, "Two, at minus 2")
    assert skip_to_extras(qtbot, dialog)["block"].editor.value() == -25
    click(qtbot, dialog.next)
    click(qtbot, dialog.save)
    ours = rules(lock="matched_column", block=-25, jokers=2, values={"A": -1})
    assert Store().presets.get("Our rules 2") == ours


def test_a_family_finds_its_game_reads_it_and_saves_it(qtbot, dialog):
    answer(qtbot, dialog, "Six cards", "Turn any two face up", "Only if you want to")
    finish(qtbot, dialog)
    assert dialog.rules_page.text.isVisible() and "◆ If you discard" in dialog.rules_page.text.toPlainText()
    assert "◆ If you discard" in dialog.special.text()
    type_into(qtbot, dialog.naming.box, " <i>Nan's ")
    assert dialog.rules_page.title.text() == "<i>Nan's"
    with qtbot.waitSignal(dialog.accepted):
        qtbot.keyClick(dialog.naming.box, Qt.Key.Key_Return)
    ours = rules(flip_after_discard="optional")
    assert Store().presets.get("<i>Nan's") == ours
    assert dialog.setup() == TABLE._replace(rules=ours.set("holes", 5), preset="<i>Nan's")


def test_going_back_undoes_an_answer_and_shows_what_it_was(qtbot, dialog):
    answer(qtbot, dialog, "Four cards", "Peek at any two")
    for text in ("Peek at any two", "Four cards"):
        click(qtbot, dialog.back)
        assert dialog.focusWidget().text() == text
    assert not dialog.back.isEnabled()
    answer(qtbot, dialog, "Nine cards")
    finish(qtbot, dialog)
    assert dialog.setup().rules == rules("nine", holes=5)


def test_no_preset_is_replaced_unawares_or_saved_without_a_name(qtbot, dialog):
    finish(qtbot, dialog)
    assert dialog.naming.name() == "Our rules 2"
    type_into(qtbot, dialog.naming.box, "Our rules")
    assert "will replace" in dialog.naming.note.text()
    type_into(qtbot, dialog.naming.box, "  ")
    qtbot.keyClick(dialog.naming.box, Qt.Key.Key_Return)
    assert dialog.isVisible() and not dialog.save.isEnabled()
    click(qtbot, dialog.cancel)
    assert Store().presets.names() == ["Our rules"] and Store().presets.get("Our rules") == rules(pot=1)


def test_a_held_enter_does_not_save_unread_rules(qtbot, dialog):
    finish(qtbot, dialog)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(dialog.focusWidget(), held)
    assert dialog.isVisible()


def test_the_name_of_a_newer_versions_preset_is_refused_in_words(qtbot, home):
    home.mkdir()
    newer = '{"format": 2, "presets": [{"name": "Our rules", "rules": {"game": "six", "hats": 3}}]}'
    (home / "presets.json").write_text(newer)
    dialog = QuestionsDialog(TABLE, Store())
    qtbot.addWidget(dialog)
    dialog.show()
    finish(qtbot, dialog)
    click(qtbot, dialog.save)
    assert dialog.isVisible() and "newer version" in dialog.naming.note.text()
    assert (home / "presets.json").read_text() == newer


def test_it_is_answered_by_keyboard_and_read_by_name(qtbot, dialog):
    key = Qt.Key
    for each in (key.Key_Down, key.Key_Left, key.Key_Up):
        qtbot.keyClick(dialog.focusWidget(), each)
    assert (
        QAccessible.queryAccessibleInterface(dialog.focusWidget()).text(QAccessible.Text.Name) == "Four cards"
    )
    for each in (key.Key_Right, key.Key_Right, key.Key_Return):
        qtbot.keyClick(dialog.focusWidget(), each)
    while dialog.question_page:
        buttons = dialog.question_page.buttons
        assert dialog.focusWidget().answer is dialog.interview.usual
        for _ in buttons[buttons.index(dialog.focusWidget()) :]:
            qtbot.keyClick(dialog.focusWidget(), key.Key_Tab)
        assert dialog.not_sure.hasFocus()
        qtbot.keyClick(dialog.focusWidget(), key.Key_Space)
    page = dialog.extras_page
    for stop in [*page.numbers.values(), page.tiles[0]]:
        qtbot.keyClick(dialog.focusWidget(), key.Key_Tab)
        assert stop.hasFocus() and QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name)
    qtbot.keyClick(dialog.focusWidget(), key.Key_Space)
    while not dialog.next.hasFocus():
        qtbot.keyClick(dialog.focusWidget(), key.Key_Tab)
    for _ in range(2):
        qtbot.keyClick(dialog.focusWidget(), key.Key_Return)
    assert Store().presets.get("Our rules 2") == rules("eight", flip_turn=True)
