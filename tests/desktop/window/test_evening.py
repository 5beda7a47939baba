"""One evening is one game in the window, whatever happens to its table or its files."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextBrowser

from golfcards.desktop.models.usual_setup import last_table
from golfcards.desktop.play.prompts import Command
from golfcards.records.game import Player
from golfcards.records.golf_file import read_game, write_game
from golfcards.records.setup import setup_of
from golfcards.storage.store import Store
from tests.evenings import played_on
from tests.playing import rules
from tests.seat import LEFT, wait_for
from tests.storage.mishandling import full_disk
from tests.storage.stocking import finished


def change_table(seat, monkeypatch, players):
    seat.window.menus.carry_on.trigger()
    dialog = QApplication.activeModalWidget()
    rest = dialog.setup()
    assert f"{seat.session.view.rules.holes} deals" in dialog.findChild(QTextBrowser).toPlainText()
    monkeypatch.setattr(dialog, "setup", lambda: rest._replace(players=players(rest.players)))
    dialog.accept()
    seat.window.activateWindow()
    seat.wait()


def with_gran(players):
    return (*players, Player("Gran", "yardstick", start=9))


def evenings():
    library = Store().library
    finished(library)
    return [(each.holes, each.last.over) for each in library.evenings()]


def reopen(seat, path):
    seat.window.go_home()
    seat.window.files.open(path)
    seat.wait()


def test_the_table_changes_in_an_untouched_hole_and_the_evening_goes_on(seat, monkeypatch):
    seat.start(rules("four", holes=3)).play()
    seat.deal_again()
    assert seat.moves  # the computer has had its look
    change_table(seat, monkeypatch, with_gran)
    assert (seat.session.view.hole_number, seat.session.view.rules.holes) == (2, 3)
    seat.play()
    change_table(seat, monkeypatch, lambda players: players[::2])
    reopen(seat, seat.path)
    assert seat.session.view.hole_number == 3 and evenings() == [(2, False)]
    assert seat.window.menus.review.isEnabled()
    seat.play()
    card = seat.screen.scores
    assert ([each.name for each in card.players], card.played) == (["P1", "Gran", "P2"], 3)
    assert evenings() == [(3, True)]
    seat.window.menus.same_deal.trigger()
    assert (seat.game.names, seat.game.deal_number, seat.match.rules.holes) == (("P1", "P2"), 1, 3)


@pytest.mark.parametrize("is_the_last_table", [True, False])
def test_someone_who_joins_is_at_the_first_screens_next_table(seat, monkeypatch, is_the_last_table):
    store = seat.window.store
    seat.start(rules("four", holes=3)).play()
    table = setup_of(seat.game)._replace(deal_number=None)
    if not is_the_last_table:
        table = table._replace(players=(Player("Zed"), *table.players[1:]))
    store.update(last_setup=table)
    change_table(seat, monkeypatch, lambda players: (*players, Player("Gran", start=9)))
    remembered = last_table(store)
    assert remembered.rules == table.rules and not any(each.start for each in remembered.players)
    names = ["P1", "P2", "Gran"] if is_the_last_table else ["Zed", "P2"]
    assert [each.name for each in remembered.players] == names


def test_the_match_ends_early_just_after_a_change(seat, monkeypatch, home):
    seat.start(rules("four", holes=3)).play()
    first, totals = seat.path, seat.match.totals
    change_table(seat, monkeypatch, with_gran)
    seat.window.menus.end_early.trigger()
    assert "will not count" not in seat.question().text()
    seat.answer("End the match now")
    assert (
        seat.match.over and seat.match.totals == totals and seat.screen.prompt.primary is Command.PLAY_AGAIN
    )
    assert list((home / "games").iterdir()) == [first] and Store().settings.playing == ""


def test_a_change_while_the_disk_is_full_is_saved_whole_later(seat, monkeypatch):
    seat.start(rules("four", holes=2)).play()
    first = seat.path
    with full_disk():
        change_table(seat, monkeypatch, with_gran)
        assert seat.window.current.is_unsaved() and len(seat.game.players) == 3
    seat.play()
    assert read_game(first).match.stopped and evenings() == [(2, True)]


def test_a_saved_copy_that_is_undone_and_redone_counts_once(seat, monkeypatch, tmp_path):
    seat.start(rules("four", holes=2)).play()
    change_table(seat, monkeypatch, with_gran)
    seat.play()
    seat.window.files.save(tmp_path / "copy.golf", seat.game)
    reopen(seat, tmp_path / "copy.golf")
    assert seat.path is None and seat.screen.scores.played == 2
    seat.window.menus.undo.trigger()
    seat.window.menus.redo.trigger()
    assert seat.path and evenings() == [(2, True)]


def test_a_deal_cannot_be_played_again_before_its_match_is_over(seat):
    seat.start(rules("four", holes=2)).play()
    path = seat.path
    seat.window.starter.same_deal()
    assert not seat.window.menus.same_deal.isEnabled() and seat.path == path


def test_practice_leads_back_to_the_live_match_and_never_takes_its_place(seat):
    seat.start(rules("four", holes=2)).play()
    path, match, game = seat.path, seat.match, seat.game
    for _ in range(2):  # from the match, and then from that practice game
        seat.window.starter.play_on(game, 0, 0, 4)
        seat.wait()
        seat.play(1)
    assert seat.game.practice and seat.path != path
    assert Store().library.latest_unfinished() == path and Store().settings.playing == path.name
    QTest.mouseClick(seat.window.way_back.button, LEFT)
    wait_for(lambda: seat.path == path)
    assert seat.match == match and seat.window.way_back is None and not seat.window.menus.back.isVisible()


def test_a_file_replaced_under_the_table_is_kept_and_told_of(seat):
    seat.start(rules("four", holes=2)).play(2)
    theirs, further = seat.path, played_on(seat.game)
    write_game(theirs, further)
    seat.play(1)
    assert read_game(theirs) == further and read_game(seat.path).match == seat.match
    assert "Both are kept" in seat.window.notices.strip.words.text()
    assert sorted(evenings()) == [(0, False), (1, False)] and Store().settings.playing == seat.path.name


def test_opening_a_replaced_file_shows_what_is_now_in_it(seat):
    seat.start(rules("four", holes=2)).play(2)
    further = played_on(seat.game)
    write_game(seat.path, further)
    seat.window.files.open(seat.path)
    wait_for(lambda: seat.match == further.match)


def test_help_is_counted_for_the_seat_that_had_it(seat):
    seat.start(rules(), "pp").play(1)
    seat.window.menus.undo.trigger()
    seat.answer("Yes, we all agree")
    seat.play(2)
    seat.window.menus.hint.trigger()
    players = read_game(seat.path).players
    assert [(each.undos, each.hints) for each in players] == [(1, 0), (0, 1)]
