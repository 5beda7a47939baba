"""Playing with only a keyboard, or only a screen reader."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QFont, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from golfcards.desktop.dialogs.keys import KeysDialog
from golfcards.desktop.dialogs.new_game import NewGameDialog
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import STOCK, place_of
from tests.by_ear import Typist
from tests.playing import rules
from tests.seat import setup

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def readable(widget):
    """What a screen reader finds, as (name, interface)."""
    found, waiting = [], [QAccessible.queryAccessibleInterface(widget)]
    while waiting:
        each = waiting.pop()
        if each and not each.state().invisible:
            found.append((each.text(QAccessible.Text.Name), each))
            waiting += [each.child(index) for index in range(each.childCount())]
    return found


@pytest.mark.parametrize(
    ("chosen", "seats"),
    [
        (rules("ten", holes=2, rearrange=True, reveal_all=True, flip_turn=True), "pc"),
        (rules("four", holes=3, paid_peek=1), "ppc"),
        (
            rules(holes=1, knock=True, knock_after_turn=True, pass_turn=True, flip_after_discard="optional"),
            "pc",
        ),
    ],
)
def test_a_whole_match_with_its_set_up_by_keyboard_alone(sit, chosen, seats):
    seat = Typist(sit(last_setup=setup(chosen, seats, 4)).window)
    seat.key(Key.Key_N, CONTROL)
    assert QTest.qWaitForWindowActive(seat.window.findChild(NewGameDialog))
    seat.key(Key.Key_Return)
    seat.window.activateWindow()
    assert QTest.qWaitForWindowActive(seat.window)
    seat.play_match(seed=2)
    assert seat.match.over and seat.screen.bar.buttons[Command.PLAY_AGAIN].hasFocus()


def test_the_arrows_reach_every_spot_with_a_visible_focus(seat):
    seat.start(rules("nine"), "pcccc")
    spots = seat.table.spots
    assert spots.focus is None
    reached, waiting = set(), [spots.current]
    while waiting:
        start = waiting.pop()
        for arrow in (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down):
            spots.go_to(start)
            seat.key(arrow)
            if spots.focus not in reached:
                reached.add(spots.focus)
                waiting.append(spots.focus)
    assert reached == set(seat.table.scene.seating.boxes)
    spots.go_to(place_of(0, 0))
    first = seat.table.grab().toImage()
    for key in (Key.Key_Right, Key.Key_Down):
        seat.key(key)
    assert seat.table.grab().toImage() != first
    seat.key(Key.Key_Space)
    assert seat.moves == ["flip 5"]


def test_a_screen_reader_finds_every_place_and_pile_and_can_play(seat):
    seat.start(rules("four"), "pcc").play(2)
    found = dict(readable(seat.window))
    places = [name for name in found if ", card " in name]
    assert len(places) == 12 and all(name.endswith(": Face down") for name in places)
    assert "P1, card 3 (row 2, column 1): Face down" in places
    assert f"Discards: {seat.match.hole.discards[-1].name}".lower() in " ".join(found).lower()
    (plate,) = (name for name in found if name.startswith("P3: "))
    assert plate.startswith("P3: Computer") and "Dealer" in plate and "In hand: Empty" in found
    stock = found["Stock: 39 cards left, Hole 1 of 9"]
    assert stock.text(QAccessible.Text.Description) == "Can be chosen."
    assert stock.rect().contains(seat.table.mapToGlobal(seat.point(STOCK)))
    with_press = stock.object()
    with_press.click()  # what the interface's press action does, without its delay
    assert seat.moves[-1] == "draw"


def test_the_list_of_keys_has_the_table_and_the_menus(seat):
    seat.key(Key.Key_Slash, CONTROL)
    listed = seat.window.findChild(KeysDialog).page.toPlainText()
    undo = QKeySequence("Ctrl+Z").toString(QKeySequence.SequenceFormat.NativeText)
    assert (
        all(words in listed for words in ("Draw from the stock", undo, "Undo", "Hint")) and "&" not in listed
    )


@pytest.fixture
def large_font(qapp):
    usual = qapp.font()
    large = QFont(usual)
    large.setPointSizeF(18)
    qapp.setFont(large)
    yield
    qapp.setFont(usual)


def clipped(window):
    QApplication.processEvents()
    cut = []
    for widget in (*window.findChildren(QLabel), *window.findChildren(QAbstractButton)):
        if widget.isVisible() and widget.text():
            wraps = isinstance(widget, QLabel) and widget.wordWrap()
            needed = widget.heightForWidth(widget.width()) if wraps else widget.sizeHint().height()
            too_narrow = not wraps and widget.sizeHint().width() > widget.width()
            cut += [widget.text()] if too_narrow or needed > widget.height() else []
    return cut


def test_a_large_font_clips_nothing_in_the_smallest_window(large_font, sit):
    seat = sit(last_setup=setup(rules()))
    assert clipped(seat.window) == []
    seat.start(rules("four", paid_peek=1, review_opening=True, reveal_all=True, pot=1, holes=1), "ppc")
    assert clipped(seat.window) == []
    while seat.match.in_play:
        seat.play(1)
        assert clipped(seat.window) == []
    assert clipped(seat.window) == [] and seat.window.size().toTuple() == (1024, 640)
