"""Adjusting a score by hand, from the window to the statistics."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfcards.desktop.models.score_card import ADJUSTED
from golfcards.players.coach.review import review_hole
from golfcards.records.game import Player
from golfcards.records.golf_file import read_game
from golfcards.records.setup import Setup
from golfcards.rules.settling import Adjustment
from golfcards.storage import statistics
from golfcards.storage.daily.schedule import new_round
from golfcards.storage.player_results import results_by_person
from golfcards.storage.score_csv import write_score_csv
from golfcards.storage.tour.attempts import new_attempt
from golfcards.storage.tour.courses import COURSES
from tests.playing import rules
from tests.seat import LEFT


def pencil(button):
    assert button.isVisible()
    QTest.mouseClick(button, LEFT)
    return QApplication.activeModalWidget()


def adjust(button, points, why=""):
    dialog = pencil(button)
    assert not dialog.adjust.isEnabled()
    (dialog.add if points > 0 else dialog.take_off).click()
    dialog.points.selectAll()
    QTest.keyClicks(dialog.points, str(abs(points)))
    QTest.keyClicks(dialog.why, why)
    QTest.mouseClick(dialog.adjust, LEFT)


def test_an_adjustment_wins_the_match_but_is_no_best_and_no_luck(seat, tmp_path):
    seat.start(rules("four", holes=1), "pc").play()
    before, store = seat.match, seat.window.store
    assert before.winners == (1,)
    adjust(seat.screen.results.pencil_button, -50, "<b>Birthday")
    seat.wait()
    assert read_game(seat.path).match.results[0].by_hand == (Adjustment(0, -50, "<b>Birthday"),)
    assert seat.screen.scores.index(0, 0).data(ADJUSTED)
    assert "&lt;b&gt;Birthday" in seat.screen.results.explanation.text()
    assert not seat.session.can_undo
    write_score_csv(tmp_path / "card.csv", seat.game)
    assert '"Hole 1 adjusted: <b>Birthday",-50,""' in (tmp_path / "card.csv").read_text(encoding="utf-8")
    store.library.survey()
    (results,) = results_by_person(store.library.known(True), store.people).values()
    best = statistics.bests(results).hole
    assert (best.won, best.best_hole, best.points) == (True, before.totals[0], before.totals[0])
    assert review_hole(seat.match, 0, 0) == review_hole(before, 0, 0)

    QTest.mouseClick(pencil(seat.screen.results.pencil_button).take_backs[0], LEFT)
    assert read_game(seat.path).match == before


def test_taking_a_total_back_under_the_target_lets_the_match_go_on(seat):
    seat.start(rules("four", target=1)).play()
    for row, total in enumerate(seat.match.totals):
        dialog = pencil(seat.screen.results.pencil_button)
        dialog.players.setCurrentIndex(row)
        dialog.points.setValue(total)
        QTest.mouseClick(dialog.adjust, LEFT)
    seat.answer("Make the change")
    seat.deal_again()
    assert (seat.match.totals, seat.session.view.hole_number, seat.game.finished) == ((0, 0), 2, None)


def test_on_the_pad_a_corrected_figure_keeps_its_adjustment(seat):
    seat.window.starter.keep_score(Setup(rules(), (Player("Ann"), Player("Bob"))))
    pad = seat.window.current.pad
    assert not pad.pencil.isEnabled()
    for score in "75":
        QTest.keyClicks(QApplication.focusWidget(), f"{score}\r")
    adjust(pad.pencil, 10, "Peeked")
    assert (seat.match.totals, pad.note.text()) == ((17, 5), "* Hole 1, Ann: +10 (Peeked)")
    seat.window.activateWindow()
    assert QTest.qWaitForWindowActive(seat.window)
    QTest.mouseClick(pad.view.fields[0, 0], LEFT)
    QTest.keyClicks(pad.view.fields[0, 0], "8\r")
    assert seat.match.totals == (18, 5)


@pytest.mark.parametrize(
    "game",
    [
        lambda: new_round(date(2026, 5, 3), Player("Ann")),
        lambda: new_attempt(next(iter(COURSES.values())), Player("Ann")),
    ],
)
def test_the_days_round_and_the_tour_have_no_pencil(seat, game):
    game = game()
    players = (game.players[0], *(replace(each, computer="yardstick") for each in game.players[1:]))
    seat.window.starter.start_dealt(replace(game, players=players))
    seat.wait()
    seat.play()
    assert seat.screen.results.isVisible()
    assert not seat.screen.results.pencil_button.isVisible()
    assert not seat.window.menus.adjust.isEnabled()
