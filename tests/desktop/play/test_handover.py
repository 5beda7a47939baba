"""Passing the machine: who is let in, what they are told, and covering up again."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfcards.desktop.picture import BACK
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.wording.table import closing_notice
from golfcards.engine.moves import KNOCK
from tests.playing import rules
from tests.seat import LEFT, wait_for


def repeat_enter():
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def faces(seat):
    return {spot: card.face for spot, card in seat.table.scene.places.items() if card.face != BACK}


def test_only_a_fresh_deliberate_press_admits(seat):
    seat.start(rules("four", opening="hand"), "pp").take_the_machine()
    seat.key(Qt.Key.Key_D)
    seat.wait()
    seat.key(Qt.Key.Key_X)
    seat.wait()
    handover = seat.screen.handover
    for press in (repeat_enter, lambda: seat.key(Qt.Key.Key_Return), lambda: seat.key(Qt.Key.Key_Space)):
        press()
    QTest.mouseClick(handover.button, LEFT)
    assert seat.session.awaited == 1 and not faces(seat)
    wait_for(handover.button.hasFocus)
    repeat_enter()
    assert seat.session.awaited == 1 and not faces(seat)
    seat.key(Qt.Key.Key_Return)
    seat.wait()
    assert set(faces(seat)) == {place_of(1, place) for place in range(4)}


def test_a_hammered_key_starts_the_wait_again(seat):
    seat.start(rules("four"), "pp")
    guard = seat.screen.handover._guard
    guard.setInterval(60_000)
    before = guard.id()
    seat.key(Qt.Key.Key_Return)
    assert guard.isActive() and guard.id() != before


def test_the_notice_tells_of_a_knock_and_the_handover_of_each_other_move(seat):
    seat.start(rules("four"), "pppp").play(8)
    seat.click(STOCK)
    seat.click(place_of(0, 1))
    seat.take_the_machine()
    seat.make(KNOCK)
    seat.take_the_machine()
    seat.click(STOCK)
    seat.click(DISCARDS)
    handover, (old, thrown) = seat.screen.handover, seat.match.hole.discards[-2:]
    assert handover.title.text() == "Pass to P4"
    assert closing_notice(seat.table.picture) == "P2 knocked: last turns"
    assert handover.news == [
        f"P3 discarded the {thrown.short_name}.",
        f"P1 kept a new card in place of card 2, the {old.short_name}.",
    ]
    assert seat.table.lights.numbers == {place_of(0, 1)}
    seat.take_the_machine()
    assert seat.screen.prompt.text.startswith("P4: Last turn!")


@pytest.mark.parametrize(
    "cover", [lambda seat: seat.key(Qt.Key.Key_C), lambda seat: seat.press(Command.COVER)]
)
def test_the_cards_can_be_covered_again(seat, cover):
    seat.start(rules("four", opening="hand"), "pp").take_the_machine()
    seat.click(STOCK)
    before = faces(seat), seat.table.picture.held, seat.moves
    cover(seat)
    assert seat.screen.handover.title.text() == "Pass to P1" and not seat.screen.handover.button.isEnabled()
    assert not faces(seat) and seat.table.picture.held == BACK
    seat.key(Qt.Key.Key_X)
    seat.take_the_machine()
    assert (faces(seat), seat.table.picture.held, seat.moves) == before


def test_the_last_moves_are_told_by_the_handover_or_the_plates_and_never_by_both(seat):
    seat.start(rules("four"), "pp").play(4)
    seat.click(STOCK)
    seat.click(DISCARDS)
    assert seat.screen.handover.news and not seat.table.scene.plate(0).note
    seat.take_the_machine()
    assert "discarded" in seat.table.scene.plate(0).note[0]


def test_covering_is_offered_only_for_a_secret_that_nothing_else_hides(seat):
    seat.start(rules("four"), "pp").take_the_machine()
    cover = seat.screen.bar.buttons[Command.COVER]
    assert not cover.isVisible()
    for place, offered in ((2, True), (3, False)):
        seat.click(place_of(0, place))
        assert cover.isVisible() == offered
    seat.play(2)
    assert not cover.isVisible()
    seat.click(STOCK)
    assert cover.isVisible()


def test_the_lit_seat_is_that_of_the_person_named(seat):
    seat.start(rules("four"), "pp").take_the_machine()
    for place in (2, 3):
        seat.click(place_of(0, place))
    seat.key(Qt.Key.Key_C)
    assert seat.screen.handover.title.text() == "Pass to P1" and seat.session.turn == 1
    assert [seat.table.scene.plate(at).lit for at in (0, 1)] == [True, False]


def test_in_large_print_the_bar_repeats_neither_the_handover_nor_a_knock(sit):
    seat = sit(large_print=True).start(rules("four"), "pp")
    seat.play(4)
    seat.click(STOCK)
    seat.click(place_of(0, 0))
    assert seat.screen.handover.news and not seat.note
    seat.take_the_machine()
    assert seat.note.startswith("P1: Kept a new card in place of")
    seat.make(KNOCK)
    assert closing_notice(seat.table.picture) and not seat.screen.handover.news and not seat.note
    seat.take_the_machine()
    assert not seat.note


def test_opening_looks_are_told_together_and_not_as_since_a_turn(seat):
    seat.start(rules("four"), "pp").take_the_machine()
    for place in (3, 2):
        seat.click(place_of(0, place))
    seat.press(Command.PUT_BACK)
    handover = seat.screen.handover
    assert (handover.news_title.text(), handover.news) == (
        "So far in this hole",
        ["P1 looked at cards 3 and 4."],
    )
    seat.play(6)
    assert handover.news_title.text() == "Since your last turn"
