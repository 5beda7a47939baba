"""The guided hole and hints."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from golfcards.desktop.play.prompts import Command, spots_of
from golfcards.desktop.spots import DISCARDS, STOCK
from golfcards.engine.view import view_of
from golfcards.players.coach.hints import hint
from golfcards.records.golf_file import read_game
from tests.playing import rules
from tests.seat import LEFT, wait_for


def test_following_the_guide_teaches_each_move_and_wins(seat):
    QTest.mouseClick(seat.window.start_screen.buttons["learn"], LEFT)
    seat.wait()
    lessons = ""
    while seat.match.in_play:
        lessons += seat.screen.helping.panel.body.text()
        (spot,) = seat.table.lights.marked
        seat.click(spot)
    for lesson in (
        "lowest score wins",
        "so take it",
        "try your luck",
        "makes a pair",
        "throw it away",
        "ends the hole",
    ):
        assert lesson in lessons
    assert seat.match.winners == (0,)
    assert seat.window.store.library.finished() == []
    seat.press(Command.PLAY_AGAIN)
    assert seat.match.rules == rules("six") and not seat.screen.helping.panel.isVisible()


def test_the_guide_has_a_useless_discard_put_back(seat):
    seat.window.learn()
    seat.wait()
    while seat.table.lights.marked != {STOCK}:
        seat.click(*seat.table.lights.marked)
    seat.click(DISCARDS)
    assert seat.table.lights.marked == {DISCARDS} and "put it back" in seat.screen.helping.panel.body.text()


def test_a_hint_lights_the_best_move_lists_the_others_and_is_counted_once(seat):
    seat.start(rules()).play(2)
    seat.click(STOCK)
    for _ in range(2):
        seat.key(Qt.Key.Key_H)
        wait_for(lambda: seat.table.lights.marked)
    advice = hint(view_of(seat.match, 0))
    assert seat.table.lights.marked == {
        spot for each in advice if each.equal for spot in spots_of(each.move, 0)
    }
    listed = seat.screen.helping.panel.body.text()
    assert listed.count("<b>") == 7 and f"+{advice[-1].cost:.1f}" in listed
    assert read_game(seat.session.ledger.path).hints == 1
    seat.click(DISCARDS)
    assert not seat.table.lights.marked


def test_a_hint_for_a_position_that_has_passed_is_dropped(seat):
    seat.start(rules()).play(2)
    seat.window.hint()
    seat.click(STOCK, wait=False)
    wait_for(lambda: not seat.window.worker.busy)
    assert not seat.table.lights.marked and not seat.screen.helping.hints.advice
