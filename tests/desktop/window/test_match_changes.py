"""A family's evening: taking back, renaming, ending early, and changing the table between holes."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfcards.desktop.models.usual_setup import last_table
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK
from golfcards.desktop.widgets.portraits import portrait_of
from golfcards.records.game import Player
from golfcards.records.golf_file import read_game, write_game
from golfcards.storage.store import Store
from tests.choosing import type_into
from tests.playing import rules
from tests.seat import setup, wait_for


def test_a_move_that_showed_nothing_is_taken_back_at_once(seat):
    seat.start(rules(), "pp").play(4)
    seat.click(STOCK)
    holding = seat.match
    seat.click(DISCARDS)
    seat.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert seat.match == holding == read_game(seat.path).match and not QApplication.activeModalWidget()


def test_a_move_that_showed_a_card_is_taken_back_only_if_all_agree(seat):
    seat.start(rules(), "pp").play(4)
    choosing = seat.match
    seat.click(STOCK)
    seat.window.menus.undo.trigger()
    assert seat.question().text().startswith("P1 wants")
    seat.answer("Cancel")
    assert seat.match.hole.held
    seat.window.menus.undo.trigger()
    seat.answer("Yes, we all agree")
    assert seat.match == choosing and seat.game.undos == 1


def test_a_secret_card_is_covered_while_everyone_is_asked(seat):
    seat.start(rules("four"), "pp").play(4)
    choosing = seat.match
    seat.click(STOCK)
    assert seat.table.picture.view.held
    seat.window.menus.undo.trigger()
    assert seat.question() and seat.table.picture.view.held is None
    seat.answer("Yes, we all agree")
    assert seat.match == choosing and seat.session.awaited == 0


def test_the_computer_waits_while_the_table_is_asked(seat):
    seat.start(rules(), "pcp").play(1)
    seat.click(next(iter(seat.table.lights.targets)), wait=False)
    moves = seat.moves
    seat.window.menus.undo.trigger()
    wait_for(lambda: not seat.window.worker.busy)
    QApplication.processEvents()
    assert seat.moves == moves and seat.match.turn == 1
    seat.answer("Cancel")
    seat.wait()
    assert seat.match.turn == 2


def test_a_question_goes_with_its_game(seat):
    seat.start(rules(), "pp").play(1)
    seat.window.menus.undo.trigger()
    seat.question()
    seat.start(rules("four"))
    assert not QApplication.activeModalWidget()


def test_players_are_renamed_in_mid_turn_and_for_next_time(qtbot, seat):
    seat.start(rules()).play(2)
    seat.click(STOCK)
    holding = seat.match
    seat.key(Qt.Key.Key_F2)
    dialog = QApplication.activeModalWidget()
    type_into(qtbot, dialog.fields[0], "p2")
    assert not dialog.rename.isEnabled() and "Two players are called p2" in dialog.problem.text()
    type_into(qtbot, dialog.fields[0], " Zoë\u202e")
    type_into(qtbot, dialog.fields[1], "")
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    assert seat.table.picture.names == read_game(seat.path).names == ("Zoë", "P2")
    assert seat.match == holding and seat.session.can_undo
    assert last_table(Store()).players[0].name == Store().people.find("P1").name == "Zoë"


def test_the_last_table_keeps_every_new_name_and_picture(qtbot, seat):
    seat.window.starter.start_and_remember(setup(rules()))
    picture = portrait_of(seat.game.players[0])
    seat.window.menus.rename.trigger()
    dialog = QApplication.activeModalWidget()
    for field, name in zip(dialog.fields, ("Ann", "Robot"), strict=True):
        type_into(qtbot, field, name)
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    ann, robot = last_table(Store()).players
    assert (ann.name, portrait_of(ann), robot.name) == ("Ann", picture, "Robot")


def test_a_match_ends_early_on_its_finished_holes(seat):
    seat.start(rules("four", holes=5), "pc").play(2)
    seat.window.menus.end_early.trigger()
    assert "Finish this hole first" in seat.question().text()
    seat.answer("OK")
    seat.play()
    totals, (leader,) = seat.match.totals, seat.match.leaders
    seat.deal_again()
    seat.play(2)
    seat.window.menus.end_early.trigger()
    assert "will not count" in seat.question().text() and f"goes to P{leader + 1}," in seat.question().text()
    seat.answer("End the match now")
    stored = read_game(seat.path).match
    assert (stored.stopped, len(stored.holes), stored.totals, stored.winners) == (True, 1, totals, (leader,))
    assert seat.screen.prompt.primary is Command.PLAY_AGAIN and not seat.window.menus.undo.isEnabled()
    assert Store().library.latest_unfinished() is None


def carry_on(seat, monkeypatch, change):
    seat.press(Command.CHANGE_MATCH)
    seat.answer("Change players or rules…")
    dialog = QApplication.activeModalWidget()
    chosen = change(dialog.setup())
    monkeypatch.setattr(dialog, "setup", lambda: chosen)
    dialog.accept()
    seat.wait()


def test_a_player_joins_and_a_rule_changes_between_holes(seat, monkeypatch):
    seat.window.starter.start_and_remember(setup(rules("four", holes=3), "pp"))
    seat.play()
    first, totals = seat.path, seat.match.totals

    def change(rest):
        return rest._replace(
            rules=rest.rules.set("jokers", 2), players=(Player("Gran", start=9), *rest.players)
        )

    carry_on(seat, monkeypatch, change)
    assert read_game(first).match.stopped and seat.path != first
    game = read_game(seat.path)
    assert (game.continues, game.names) == (first.name, ("Gran", "P1", "P2"))
    assert (game.match.totals, game.match.rules.holes, game.match.rules.jokers) == ((9, *totals), 2, 2)
    assert game.names[game.match.hole.dealer] == "P1"  # P2 dealt the first hole
    seat.play_match()
    seat.press(Command.PLAY_AGAIN)
    assert (seat.match.totals, seat.match.rules.holes, seat.game.continues) == ((0, 0, 0), 3, None)


def test_a_new_name_or_level_between_holes_does_not_stop_the_match(seat, monkeypatch):
    seat.start(rules("four", holes=3)).play()
    path, match = seat.path, seat.match

    def change(rest):
        return rest._replace(
            players=(rest.players[0], replace(rest.players[1], name="Al", computer="casual"))
        )

    carry_on(seat, monkeypatch, change)
    game = read_game(path)
    assert (seat.path, game.match, game.names, game.players[1].computer) == (
        path,
        match,
        ("P1", "Al"),
        "casual",
    )


def test_changing_the_table_in_mid_hole_is_explained(seat):
    seat.start(rules()).play(1)
    seat.window.menus.carry_on.trigger()
    assert "between holes" in seat.question().text()


@pytest.mark.parametrize("deed", ["seat", "rename", "memory aid"])
def test_a_finished_game_from_elsewhere_is_never_added_to_the_library(seat, tmp_path, home, deed):
    seat.start(rules("four", holes=1)).play()
    write_game(tmp_path / "sent.golf", seat.game)
    stored = seat.path
    seat.window.files.open(tmp_path / "sent.golf")
    wait_for(lambda: seat.path is None)
    assert not seat.window.menus.seats.menuAction().isEnabled()
    {
        "seat": lambda: seat.window.changes.seat(1, "expert"),
        "rename": lambda: seat.session.rename(
            [replace(each, name=f"{each.name}a") for each in seat.game.players]
        ),
        "memory aid": lambda: seat.session.set_memory_aid(0, True),
    }[deed]()
    assert list((home / "games").iterdir()) == [stored] and seat.game.players[1].computer == "yardstick"
