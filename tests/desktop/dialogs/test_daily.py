from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView

from golfcards.desktop.dialogs.daily import DailyDialog
from golfcards.desktop.dialogs.daily import dialog as daily_dialog
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.review import ReviewDialog
from golfcards.desktop.wording.daily import HoleMark, hole_mark, par_sentence, result_line
from golfcards.desktop.worker.client import Worker
from golfcards.engine.moves import TAKE
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.storage.daily.log import RoundResult
from golfcards.storage.store import Store
from tests.playing import rules
from tests.storage.stocking import daily_round, keep, own_scores, played

LEFT = Qt.MouseButton.LeftButton
FRIDAY = date(2026, 1, 9)  # its holes are the shortest
THURSDAY = date(2026, 1, 8)


@pytest.fixture
def worker(qapp):
    worker = Worker(in_process=True)
    yield worker
    worker.stop()


@pytest.fixture
def opening(qtbot, monkeypatch, worker):
    def opened(today=FRIDAY, day=None):
        monkeypatch.setattr(daily_dialog, "current_date", lambda: today)
        dialog = DailyDialog(Store(), worker, day=day)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return opened


def row(cells):
    return [cell.text() for cell in cells]


def with_total(scores):
    return [str(each).replace("-", "−") for each in (*scores, sum(scores))]


def test_the_round_starts_at_once_and_par_is_still_the_experts_from_that_seat(qtbot, opening, worker):
    Store().update(last_setup=Setup(rules(), (Player("Chip", "casual"), Player("Zoë", start=-20))))
    dialog = opening()
    assert dialog.name.text() == "Four cards in four turns" and dialog.introduction.text().count("\n") == 1
    assert not dialog.watch_button.isVisible()
    with qtbot.waitSignal(dialog.play) as started:
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    [game] = started.args
    assert (game.daily, game.deal_number, game.players[0]) == ("2026-01-09", 20260109, Player("Zoë"))
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    expert = Store().daily.expert_game(FRIDAY)
    assert Store().daily.par(FRIDAY) == own_scores(expert)
    assert (expert.match.holes[0].deck, expert.players[1:]) == (game.match.hole.deck, game.players[1:])
    states = [match for match, _ in expert.match.steps()]
    moves = [(one, two.hole.entries[-1]) for one, two in pairwise(states) if one.in_play]
    assert {match.turn for match, _ in moves} == {0, 1, 2}
    for match, move in moves[:30]:
        assert move == choose(
            ("expert", "casual", "strong")[match.turn], view_of(match, match.turn), 20260109
        )


def test_playing_the_experts_moves_at_the_real_table_scores_par(qtbot, qapp, seat, monkeypatch):
    monkeypatch.setattr(daily_dialog, "current_date", lambda: FRIDAY)

    def experts_move(_):
        match = seat.match.play(TAKE)[0] if seat.screen.input.pending.lifted else seat.match
        return choose("expert", view_of(match, 0), 0)

    seat.next_move = experts_move
    seat.window.dialogs.daily()
    qtbot.mouseClick(qapp.activeModalWidget().play_button, LEFT)
    seat.window.activateWindow()
    seat.wait()
    seat.play_match()
    assert "level with par" in seat.screen.results.par_note.text()
    seat.press(Command.DAILY_CARD)
    dialog = qapp.activeModalWidget()
    assert row(dialog.card.marks) == ["Par", "Par", "Par", "level with par"]
    qtbot.mouseClick(dialog.watch_button, LEFT)
    assert isinstance(qapp.activeModalWidget(), ReviewDialog)
    qapp.activeModalWidget().close()
    dialog.close()


def test_a_finished_round_has_its_card_a_line_to_copy_and_the_experts_play(qtbot, qapp, opening, worker):
    own, expert = daily_round(FRIDAY, seed=1, undos=1), daily_round(FRIDAY, seed=2)
    keep(Store(), own)
    Store().daily.keep_par(FRIDAY, expert)
    dialog = opening()
    assert not worker.busy  # a stored par is not worked out again
    assert row(dialog.card.pars) == with_total(own_scores(expert))
    assert row(dialog.card.scores) == with_total(own_scores(own))
    assert "You had help" in dialog.status.text() and dialog.streak.text() == "1 day in a row"
    qtbot.mouseClick(dialog.copy_button, LEFT)
    assert qapp.clipboard().text() == result_line(FRIDAY, Store().daily.result(FRIDAY), own_scores(expert))
    with qtbot.waitSignal(dialog.watch) as watched:
        qtbot.mouseClick(dialog.watch_button, LEFT)
    assert watched.args[0].match == expert.match and dialog.isVisible()


def test_a_past_day_is_chosen_by_keyboard_and_carried_on_but_tomorrow_is_out_of_reach(qtbot, opening):
    path = keep(Store(), daily_round(THURSDAY, moves=5))
    dialog = opening()
    days = dialog.calendar.month.findChild(QTableView)
    qtbot.keyClick(days, Qt.Key.Key_Right)
    assert dialog.day == FRIDAY
    qtbot.keyClick(days, Qt.Key.Key_Left)
    assert (dialog.name.text(), dialog.play_button.text()) == ("Eight-card Golf", "Carry on playing")
    with qtbot.waitSignal(dialog.resume) as resumed:
        qtbot.mouseClick(dialog.play_button, LEFT)
    assert resumed.args == [path]


def test_a_clock_put_back_hides_no_result(opening):
    game = daily_round(FRIDAY)
    keep(Store(), game)
    dialog = opening(today=date(2025, 12, 1), day="2026-01-09")
    assert row(dialog.card.scores) == with_total(own_scores(game))
    assert not opening(today=date(2025, 12, 1), day="2026-01-08").play_button.isEnabled()


def test_the_words_for_par():
    assert [hole_mark(score, 7) for score in (-3, -2, 6, 7, 8, 16, 17)] == [
        HoleMark[name] for name in ["EAGLE", "BIRDIE", "BIRDIE", "PAR", "BOGEY", "BOGEY", "DOUBLE_BOGEY"]
    ]
    assert result_line(THURSDAY, RoundResult((4, -2, 9), True, ""), (7, -2, 8)) == (
        "Golf Cards 2026-01-08 · Eight-card Golf · 11 points, 2 under par · Birdie / Par / Bogey · With help"
    )


def test_a_result_speaks_of_par_only_in_a_daily_round():
    store, game = Store(), daily_round(FRIDAY, seed=1)
    assert par_sentence(store.daily, game) == ""  # par is not known yet
    store.daily.keep_par(FRIDAY, game)
    keep(store, game)
    first = own_scores(game)[0]
    after_one = replace(game, match=game.match.before_hole(1))
    assert par_sentence(store.daily, after_one) == f"Par: you scored {first}, and par is {first}."
    assert par_sentence(store.daily, game).endswith(
        f"Your round: {sum(own_scores(game))} points, level with par."
    )
    assert par_sentence(store.daily, daily_round(FRIDAY, seed=2)).endswith(
        "first try is the one that counts."
    )
    assert par_sentence(store.daily, played()) == ""
