"""Hints beside the table."""

from PySide6.QtCore import Qt

from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.spots import DISCARDS, STOCK
from golfcards.engine.view import view_of
from golfcards.players.coach.hints import hint
from golfcards.records.golf_file import read_game
from tests.playing import rules
from tests.seat import wait_for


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
    listed = seat.screen.help.body.text()
    assert listed.count("<b>") == 7 and f"+{advice[-1].cost:.1f}" in listed
    assert read_game(seat.path).hints == 1
    seat.click(DISCARDS)
    assert not seat.table.lights.marked


def test_a_hint_for_a_position_that_has_passed_is_dropped(seat):
    seat.start(rules()).play(2)
    seat.window.hint()
    seat.click(STOCK, wait=False)
    wait_for(lambda: not seat.window.worker.busy)
    assert not seat.table.lights.marked and not seat.screen.help.hints.advice
