"""What a screen reader is given to say. `packaging/prove.py orca` hears it from the real one."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from golfcards.desktop.dialogs.new_game import NewGameDialog
from golfcards.desktop.dialogs.questions import QuestionsDialog
from golfcards.desktop.dialogs.rules_page import RulesDialog
from golfcards.desktop.spots import DISCARDS, HAND
from golfcards.desktop.widgets import announcements
from golfcards.desktop.widgets.announcements import announce, speaker
from golfcards.desktop.widgets.pronouncing import pronounced
from golfcards.desktop.widgets.theme import Words
from golfcards.rules.cards import PACK
from golfcards.text import number
from tests.by_ear import Typist, focused
from tests.playing import rules
from tests.seat import setup, wait_for

Key, DESCRIPTION = Qt.Key, QAccessible.Text.Description


@pytest.fixture
def seat(ear, sit):
    return Typist(sit().window)


@pytest.fixture
def press(seat, ear):
    def answer(key):
        ear.latest()
        seat.key(Key(ord(key)))
        return ear.at_focus()

    return answer


def named(words):
    return {card for card in PACK if card.name in words}


def test_a_turn_tells_the_drawn_card_and_a_brief_round_that_ends_with_the_discard(seat, press):
    seat.start(rules(), "pcc", 3).play(2)
    assert press("D").startswith("You hold the queen of diamonds. Choose one of your cards")
    assert press("3") == (
        "Swapped out the queen of clubs. P2 kept the 4. P3 drew and discarded. "
        "Your turn. Top discard: 10 of diamonds."
    )
    assert press("D") == "You hold the king of spades."  # the prompt has been heard


def test_each_key_repeats_its_part_of_the_table_as_often_as_it_is_pressed(seat, press):
    seat.start(rules(holes=2), "pcc", 3)
    for key in "12D3":
        press(key)
    assert press("I") == press("I") == "You hold no card."
    assert press("U") == "Top discard: 10 of diamonds: 10 points."
    assert press("Y") == "P1. Row 1: 6, 9, queen. Row 2: face down, face down, face down. 25 points showing."
    assert [press("O")[:2] for _ in range(3)] == ["P2", "P3", "P2"]
    assert press("W").endswith("P3 discarded the 10 of diamonds.")
    assert press("S") == "Hole 1 of 2. Totals: P1 0, P2 0, P3 0."
    assert "D: Draw. T: Take." in press("Q")
    press("D")
    assert press("I") == "You hold: King of spades: 0 points."


def test_a_peek_is_told_once_and_no_key_remembers_it(seat, ear, press):
    seat.start(rules("four"), "pcc", 3)
    assert ear.latest().endswith("3, 4: Your cards.")
    mine = seat.match.hole.cards[0]
    assert named(press("3") + press("4")) == set(mine[2:])
    seat.key(Key.Key_Return)
    assert press("Y") == "P1. All face down." and press("O") == "P2. All face down."
    assert named(" ".join(ear.everything)) == {*mine[2:], *seat.match.hole.discards}


def test_a_result_says_my_score_first_and_tab_reaches_the_card_and_the_sums(seat, ear):
    seat.start(rules(holes=2), "pc", 3).play()
    mine, theirs = map(number, seat.session.view.result.scores)
    assert re.search(f"P1 scored {mine} points?\\..* P2 {theirs}\\.", ear.at_focus())
    results, scores = seat.screen.results, seat.screen.scores
    assert scores.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole).startswith(f"P1, Hole 1: {mine}")
    stops = {}
    for _ in range(24):
        seat.key(Key.Key_Tab)
        if focused() == "Show the sums":
            seat.key(Key.Key_Return)
            assert "Cards: " in ear.at_focus()
        stops[focused()] = focused(DESCRIPTION)
    assert results.explanation.isVisible() and stops["Result"].count("Cards: ") == 2


def test_the_number_of_a_hole_is_told_with_its_first_prompt(seat, ear):
    seat.start(rules(holes=2), "pcc", 3).play()
    ear.latest()
    seat.key(Key.Key_Return)
    ear.latest()
    assert ear.everything[-1] == "Hole 2 of 2. Choose 2 of your cards to turn face up."


def test_the_others_moves_wait_for_the_handovers_button(seat, ear):
    seat.start(rules(opening_cards=0, swap_face="down", knock=True), "pcp", 3).take_the_machine()
    seat.key(Key.Key_D)
    ear.latest()
    seat.key(Key.Key_X)
    seat.screen.handover.allow()
    assert focused() == "I am P3"
    assert re.fullmatch(r"Discarded\. P2 .*Pass to P3\. Everyone else, please look away\.", ear.at_focus())


def test_a_hint_does_not_bring_back_the_words_that_it_covered(seat, ear, press):
    seat.start(rules(), "pc", 3).play(2)
    seat.screen.introduce("New", ["Kings count nothing."])
    assert "Kings count nothing." in ear.latest()
    assert "Kings" not in press("D")
    seat.key(Key.Key_H)
    wait_for(lambda: "Hint: " in ear.latest())
    assert "Kings" not in press("X")


def test_the_arrows_stop_at_the_drawn_card(seat):
    seat.start(rules(), "pc", 3).play(2)
    seat.key(Key.Key_D)
    seat.table.spots.go_to(DISCARDS)
    seat.key(Key.Key_Left)
    assert seat.table.spots.focus == HAND and seat.match.hole.held.name in focused().lower()


def test_new_game_names_each_seats_list_and_its_first_enter_plays(ear, sit):
    seat = Typist(sit(last_setup=setup(rules())).window)
    seat.key(Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    dialog = seat.window.findChild(NewGameDialog)
    wait_for(dialog.isActiveWindow)
    box = next(each for each in dialog.findChildren(QComboBox) if each.accessibleName() == "Who plays seat 2")
    box.setFocus()
    assert [each.text() for each in dialog.findChildren(QLabel) if each.buddy() is box] == [
        "Who plays seat 2"
    ]
    dialog.start_button.setFocus()
    seat.key(Key.Key_Return)
    seat.window.activateWindow()
    assert QTest.qWaitForWindowActive(seat.window)
    seat.key(Key.Key_Return)
    assert "flip 1" in seat.moves


def test_a_question_is_read_with_its_answer(seat, ear):
    seat.window.dialogs.questions()
    dialog = seat.window.findChild(QuestionsDialog)
    wait_for(dialog.isActiveWindow)
    first = dialog.heading.text()
    assert ear.at_focus() == first
    seat.key(Key.Key_Return)
    assert ear.at_focus() == dialog.heading.text() != first


def test_a_widget_has_its_own_description_back_when_the_focus_leaves(seat, ear):
    button = QApplication.focusWidget()
    own = button.accessibleDescription()
    announce(button, "One")
    announce(button, "Two")
    assert ear.at_focus() == "One. Two."
    seat.key(Key.Key_Tab)
    wait_for(lambda: button.accessibleDescription() == own)


def test_later_words_wait_for_the_earlier_unless_a_key_has_cut_them_off(seat, ear, qtbot, monkeypatch):
    for constant in ("_LETTER_MS", "_LONGEST_MS"):
        monkeypatch.setattr(announcements, constant, 600_000)
    announce(seat.window, "The result")
    ear.latest()
    announce(seat.window, "The accuracy")
    assert speaker()._timer.remainingTime() > 60_000
    with qtbot.waitSignal(speaker().said, timeout=30_000):
        seat.key(Key.Key_Y)
    assert ear.everything[-1] == "The accuracy."
    speaker().note_key()


def test_the_games_keys_work_in_the_score_card(seat, press):
    seat.start(rules(), "pc", 3).play(2)
    card = seat.screen.column.score_view.holes
    card.setFocus()
    assert press("U").startswith("Top discard") and seat.table.spots.hasFocus()
    card.setFocus()
    assert press("D").startswith("You hold")


@pytest.mark.qt_log_ignore("does not support grabbing", extend=True)
def test_the_rules_are_read_out_and_f10_opens_the_menus(seat, ear):
    seat.key(Key.Key_F1)
    dialog = seat.window.findChild(RulesDialog)
    wait_for(dialog.isActiveWindow)
    assert "lowest total wins" in ear.at_focus()
    dialog.reject()
    seat.window.activateWindow()
    wait_for(seat.window.isActiveWindow)
    if not seat.window.menus.isNativeMenuBar():
        seat.key(Key.Key_F10)
        assert QApplication.activePopupWidget().title() == "&Game"
        QApplication.activePopupWidget().close()


def test_words_for_the_focus_are_left_in_place_only_in_a_new_window(seat, ear, monkeypatch):
    button, active = QApplication.focusWidget(), [True]
    monkeypatch.setattr(QAccessible, "isActive", lambda: active[-1])
    monkeypatch.setattr(QAccessible, "setActive", active.append)
    own = button.accessibleDescription()
    announce(button, "Welcome")
    assert ear.at_focus() == "Welcome."
    seat.key(Key.Key_Shift)
    announce(button, "Once")
    assert ear.latest() == "Once." and button.accessibleDescription() == own and active[-1]


def test_a_label_spells_its_cards_out(qapp):
    words = Words("Keep the K♠?")
    assert words.accessibleName() == "Keep the king of spades?"
    words.setText("No card")
    assert words.accessibleName() == ""


def test_signs_are_spelt_out():
    assert pronounced("Take the A♦ · 10♠\nNow!") == "Take the ace of diamonds, 10 of spades. Now!"
