from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest
from PySide6.QtCore import QLocale, Qt

from golfcards.desktop.dialogs.daily import DailyDialog, calendar
from golfcards.desktop.dialogs.medal import AwardBanner
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.review import ReviewDialog
from golfcards.desktop.system import today
from golfcards.desktop.wording.daily import day_text, par_sentence, shared_result
from golfcards.desktop.wording.plates import plate_for
from golfcards.desktop.worker.client import Worker
from golfcards.engine.moves import TAKE
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.accuracy import Accuracy
from golfcards.players.coach.review import summarise
from golfcards.records.game import Player
from golfcards.rules.standings import Standings
from golfcards.storage import index
from golfcards.storage.daily.awards import Award
from golfcards.storage.daily.parting import first_parting
from golfcards.storage.daily.result import RoundGrade, RoundResult
from golfcards.storage.store import Store
from tests.copying import copy_sample
from tests.storage.stocking import daily_round, keep, own_scores

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
FRIDAY = date(2026, 1, 9)  # its holes are the shortest
THURSDAY, SATURDAY = FRIDAY - timedelta(1), FRIDAY + timedelta(1)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(today, "current_date", lambda: day)

    set_to(FRIDAY)
    return set_to


@pytest.fixture
def worker(qapp):
    worker = Worker(in_process=True)
    yield worker
    worker.stop()


@pytest.fixture
def opening(qtbot, worker):
    def opened(day=None):
        dialog = DailyDialog(Store(), worker, day=day)
        qtbot.addWidget(dialog)
        dialog.show()
        shown.append(dialog)
        return dialog

    shown = []
    return opened


def row(cells):
    return [cell.text() for cell in cells]


def with_total(scores):
    return [str(each).replace("-", "−") for each in (*scores, sum(scores))]


def spoken(dialog, day):
    return dialog.calendar.days.month.index_of(day).data(Qt.ItemDataRole.AccessibleTextRole)


def test_the_round_starts_at_once_and_par_is_still_the_experts_from_that_seat(qtbot, opening, worker):
    Store().people.seat([Player("Zoë", start=-20)])
    dialog = opening()
    assert dialog.name.text() == "Four cards in four turns" and dialog.introduction.text().count("\n") == 1
    assert not dialog.watch_button.isVisible() and row(dialog.card.scores) == ["–"] * 4
    with qtbot.waitSignal(dialog.play) as started:
        qtbot.keyClick(dialog.focusWidget(), Key.Key_Return)
    [game] = started.args
    assert (game.daily, game.deal_number, game.names[0]) == ("2026-01-09", 20260109, "Zoë")
    assert not any(game.match.starts)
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


def test_the_experts_moves_at_the_real_table_score_par_and_the_result_leads_with_gold(qtbot, qapp, seat):
    def experts_move(_):
        match = seat.match.play(TAKE)[0] if seat.screen.input.pending.lifted else seat.match
        return choose("expert", view_of(match, 0), 0)

    store = seat.window.store
    keep(store, daily_round(THURSDAY, player=store.people.current.player()))
    seat.next_move = experts_move
    seat.window.dialogs.daily()
    qtbot.mouseClick(qapp.activeModalWidget().play_button, LEFT)
    seat.window.activateWindow()
    seat.wait()
    scores = seat.screen.scores
    assert not any(scores.index(at, scores.columnCount() - 1).data() for at in range(scores.rowCount()))
    cheers = []
    seat.table.celebrate = lambda: cheers.append(seat.screen.results.lead)
    seat.play_match()
    banner, total = seat.screen.findChild(AwardBanner), with_total(own_scores(seat.window.current.game))[-1]
    qtbot.waitUntil(lambda: banner.title.text() == "Gold medal", timeout=30_000)
    assert banner.isVisible() and banner.words.text() == "2 days in a row" and cheers == [banner]
    note = f"You scored {total} in the round. Par, the Expert's score, is {total}."
    assert seat.screen.results.par_note.text() == note
    assert Store().daily.result(FRIDAY, store.people.current).grade == (Award.GOLD, 100, (100, 100, 100))
    seat.press(Command.DAILY_CARD)
    dialog = qapp.activeModalWidget()
    assert row(dialog.card.scores) == row(dialog.card.pars) and row(dialog.card.accuracy) == ["100"] * 4
    dialog.close()


def test_the_lowest_total_is_lit_and_named_but_nobody_is_placed(seat):
    def last_hole_went_elsewhere(game):
        return not set(Standings(game.match.results[-1].scores).leaders) & set(game.match.winners)

    game = next(filter(last_hole_went_elsewhere, (daily_round(FRIDAY, seed) for seed in range(30))))
    seat.window.current.begin(game)
    seat.wait()
    [winner] = game.match.winners
    plates = [plate_for(seat.table.picture, at) for at in range(3)]
    lights = [(at == winner, "Lowest" * (at == winner)) for at in range(3)]
    assert [(each.lit, each.standing) for each in plates] == lights
    assert seat.screen.prompt.text == f"The round is over. {game.names[winner]} had the lowest total."


def test_watching_the_expert_opens_where_the_two_plays_parted(qtbot, qapp, seat):
    store = seat.window.store
    own, expert = daily_round(FRIDAY, seed=1), daily_round(FRIDAY, seed=2, player=Player("Expert", "expert"))
    keep(store, own)
    store.daily.keep_par(FRIDAY, expert)
    seat.window.dialogs.daily()
    dialog = qapp.activeModalWidget()
    qtbot.mouseClick(dialog.watch_button, LEFT)
    qtbot.waitUntil(lambda: isinstance(qapp.activeModalWidget(), ReviewDialog))
    moves, parting = qapp.activeModalWidget().moves, first_parting(own.match, expert.match)
    assert moves.isVisible() and (moves.hole, moves.timeline.steps[moves.row].played) == parting[:2]
    assert "first parted" in moves.verdict.text.toPlainText()
    qapp.activeModalWidget().close()
    dialog.close()


def test_a_round_with_no_award_yet_gets_one_and_has_its_card_and_a_result_to_copy(
    qtbot, qapp, opening, worker
):
    own, expert = daily_round(FRIDAY, seed=1, undos=1), daily_round(FRIDAY, seed=2)
    keep(Store(), own)
    Store().daily.keep_par(FRIDAY, expert)
    dialog = opening()
    qtbot.waitUntil(lambda: not worker.busy, timeout=30_000)
    result = Store().daily.result(FRIDAY, Store().people.current)
    assert result.grade.accuracy == summarise(own.match, 0).accuracy.percent
    assert row(dialog.card.pars) == with_total(own_scores(expert))
    assert row(dialog.card.scores) == with_total(own_scores(own))
    assert "You had help" in dialog.banner.words.text() and dialog.streak.text() == "A new streak: 1 day"
    qtbot.mouseClick(dialog.copy_button, LEFT)
    assert qapp.clipboard().text() == shared_result(FRIDAY, result, own_scores(expert), 1)
    opening()
    assert not worker.busy  # neither par nor the award is worked out again


def test_stored_pars_and_results_of_an_earlier_release_are_only_read(home, opening, worker, set_clock):
    copy_sample("store-1.1.0", home)
    set_clock(date(2026, 11, 3))
    dialog = opening()
    assert (row(dialog.card.pars), dialog.banner.title.text()) == (["13", "22", "6", "41"], "Par or better")
    assert dialog.streak.text() == "3 days in a row" and not worker.busy


def test_another_person_has_their_own_try(qtbot, opening):
    store = Store()
    keep(store, daily_round(FRIDAY))
    keep(store, daily_round(FRIDAY, moves=5))
    store.people.add("Bo")
    dialog = opening()
    assert dialog.banner.isVisible() and dialog.play_button.text() == "Carry on playing"
    qtbot.keyClick(dialog.person_picker, Key.Key_Down)
    assert not (dialog.banner.isVisible() or dialog.watch_button.isVisible())
    assert (dialog.play_button.text(), dialog.streak.text()) == (
        "Play today's round",
        "A new round every day",
    )
    with qtbot.waitSignal(dialog.play) as started:
        qtbot.mouseClick(dialog.play_button, LEFT)
    assert started.args[0].names[0] == "Bo"


def test_a_round_is_found_with_the_log_and_the_index_lost(qtbot, home, opening, sit):
    keep(Store(), daily_round(FRIDAY))
    for find in (lambda: opening().banner.isVisible, lambda: played_on_the_first_screen(sit())):
        for name in ("daily.json", index.FILE_NAME):
            (home / name).unlink()
        qtbot.waitUntil(find(), timeout=30_000)


def played_on_the_first_screen(seat):
    button = seat.window.start_screen.buttons["daily"]
    return lambda: "Played" in button.accessibleName() + button.accessibleDescription()


def test_midnight_is_noticed(opening, sit, set_clock):
    keep(Store(), daily_round(FRIDAY))
    seat, played, waiting = sit(), opening(), opening()
    waiting.person_picker._named("Bo")
    says_played = played_on_the_first_screen(seat)
    assert says_played()
    set_clock(SATURDAY)
    for clock in (seat.window.start_screen.clock, played.clock, waiting.clock):
        assert clock.timer.isActive()
        clock.timer.timeout.emit()
    assert not says_played()
    assert played.date_words.text() == day_text(FRIDAY) and "Today" in spoken(played, SATURDAY)
    assert (waiting.day, waiting.play_button.text()) == (SATURDAY, "Play today's round")


def test_a_past_day_is_chosen_by_keyboard_and_carried_on_but_tomorrow_is_out_of_reach(qtbot, opening):
    Store().people.add("Ann")
    path = keep(Store(), daily_round(THURSDAY, moves=5))
    dialog = opening()
    days = dialog.calendar.days
    qtbot.keyClick(dialog.calendar, Key.Key_Right)
    qtbot.mouseClick(days.viewport(), LEFT, pos=days.visualRect(days.month.index_of(SATURDAY)).center())
    assert dialog.day == FRIDAY
    for key in (Key.Key_Up, Key.Key_Up):
        qtbot.keyClick(days, key)
    assert dialog.day == date(2025, 12, 26) == days.month.day_at(days.currentIndex())
    for key in (Key.Key_PageDown, Key.Key_Left):
        qtbot.keyClick(days, key)
    assert (dialog.name.text(), dialog.play_button.text()) == ("Eight-card Golf", "Carry on playing")
    with qtbot.waitSignal(dialog.resume) as resumed:
        qtbot.mouseClick(dialog.play_button, LEFT)
    assert resumed.args == [path]


def test_a_clock_put_back_hides_no_result(opening, set_clock):
    game = daily_round(FRIDAY)
    keep(Store(), game)
    set_clock(date(2025, 12, 1))
    assert row(opening(day="2026-01-09").card.scores) == with_total(own_scores(game))
    assert not opening(day="2026-01-08").play_button.isEnabled()


@pytest.mark.parametrize(("first", "column"), [(1, 4), (7, 5), (6, 6)])
def test_the_week_starts_as_the_system_has_it(opening, monkeypatch, qtmodeltester, first, column):
    monkeypatch.setattr(calendar, "first_weekday", lambda: first)
    month = opening().calendar.days.month
    assert month.index_of(FRIDAY).column() == column
    friday = QLocale().standaloneDayName(5, QLocale.FormatType.ShortFormat)
    assert month.headerData(column, Qt.Orientation.Horizontal) == friday
    qtmodeltester.check(month)


def test_the_days_par_and_opponents_make_sense_when_spoken(opening):
    store, expert = Store(), daily_round(FRIDAY, seed=2)
    path = keep(store, daily_round(THURSDAY, hints=1))
    store.daily.keep_award(THURSDAY, store.people.current, path.name, [Accuracy(95, 1)] * 3)
    store.daily.keep_par(FRIDAY, expert)
    dialog, par = opening(), with_total(own_scores(expert))
    assert spoken(dialog, THURSDAY) == f"{day_text(THURSDAY)}: Silver medal, with help"
    assert spoken(dialog, FRIDAY) == f"Today, {day_text(FRIDAY)}: not played"
    said = dialog.play_button.accessibleDescription()
    assert f"You play against {expert.names[1]} (Casual) and {expert.names[2]} (Strong)." in said
    assert f"Par, the Expert's score, is {par[3]}." in said
    assert dialog.card.accessibleDescription().startswith(f"Par (the Expert). Hole 1: {par[0]}, Hole 2:")


def test_the_copied_result_gives_no_card_or_holes_score_away():
    result = RoundResult((4, -2, 9), True, "", 1, RoundGrade(Award.SILVER, 90, (100, 96, 74)))
    assert shared_result(THURSDAY, result, (7, -2, 8), 5).splitlines() == [
        f"Golf Cards, {day_text(THURSDAY)}",
        "Eight-card Golf",
        "🥈 Silver medal, with help",
        "Accuracy: 90 out of 100",
        "Hole 1 🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩 100/100",
        "Hole 2 🟩🟩🟩🟩🟩🟩🟩🟩🟩⬜ 96/100",
        "Hole 3 🟩🟩🟩🟩🟩🟩🟩⬜⬜⬜ 74/100",
        "Points (fewer is better): me 11, the Expert 13",
        "🔥 5 days in a row",
    ]


def test_a_result_speaks_of_one_par_at_a_time_and_only_in_a_daily_round():
    log, game = Store().daily, daily_round(FRIDAY, seed=1)
    assert par_sentence(log, game) == ""  # par is not known yet
    log.keep_par(FRIDAY, expert := daily_round(FRIDAY, seed=2))
    own, par = with_total(own_scores(game)), with_total(own_scores(expert))
    assert [par_sentence(log, replace(game, match=game.match.before_hole(n))) for n in (2, 3)] == [
        f"You scored {own[1]} on this hole. Par, the Expert's score, is {par[1]}.",
        f"You scored {own[3]} in the round. Par, the Expert's score, is {par[3]}.",
    ]
    assert par_sentence(log, replace(game, daily=None)) == ""
