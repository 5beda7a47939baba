import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from golfcards.desktop.system.keyboard import typed_key
from tests.playing import rules

# Where a key lies: its scan code on Windows and under X11, and its key code on a Mac.
D, M, ONE, TWO, ZERO, Q = (32, 40, 2), (50, 58, 46), (2, 10, 18), (3, 11, 19), (11, 19, 29), (16, 24, 12)
Z = 44, 52, 6


def press(sign, place, modifiers=Qt.KeyboardModifier.NoModifier):
    windows, x11, mac = place
    scan_code = windows if sys.platform == "win32" else x11
    return QKeyEvent(QEvent.Type.KeyPress, ord(sign), modifiers, scan_code, mac, 0, sign)


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("sign", "place", "meant"),
    [
        ("В", D, "D"),  # Russian
        ("Μ", M, "M"),  # Greek
        ("&", ONE, "1"),  # French
        ("À", ZERO, "0"),
        ("A", Q, "A"),  # a Latin letter is itself wherever it lies
        (",", M, ","),
        ("Ě", TWO, "2"),  # Czech
    ],
)
def test_a_key_means_the_same_in_every_layout(qapp, monkeypatch, system, sign, place, meant):
    monkeypatch.setattr(sys, "platform", system)
    assert typed_key(press(sign, place)) == meant


def test_the_table_and_the_menus_obey_other_layouts(seat):
    seat.start(rules(opening_cards=0), "pc")
    seat.window.change_settings(muted=False)
    for sign, place in (("Ь", M), ("В", D), ("É", TWO)):
        QApplication.sendEvent(QApplication.focusWidget(), press(sign, place))
        seat.wait()
    assert [str(move) for move in seat.moves[:2]] == ["draw", "swap 2"]
    assert seat.window.store.settings.muted
    QApplication.sendEvent(QApplication.focusWidget(), press("Я", Z, Qt.KeyboardModifier.ControlModifier))
    seat.wait()
    assert "swap 2" not in seat.moves


def test_a_held_enter_plays_nothing_even_when_its_repeats_are_not_marked(seat):
    seat.start(rules(opening_cards=0), "pc")
    seat.key(Qt.Key.Key_Left)

    def send(kind, when):
        event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(when)
        QApplication.sendEvent(seat.window.windowHandle(), event)
        seat.wait()

    for when in range(1000, 1200, 40):
        send(QEvent.Type.KeyRelease, when)
        send(QEvent.Type.KeyPress, when)
    assert not seat.moves
    send(QEvent.Type.KeyRelease, 1200)
    send(QEvent.Type.KeyPress, 1300)
    assert [str(move) for move in seat.moves] == ["draw"]
