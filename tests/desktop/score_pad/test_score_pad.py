"""Keeping score in the real window, with only the keys and the mouse."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMenu

from golfcards.desktop.score_pad.card_dialog import CardDialog
from golfcards.desktop.score_pad.filling import blank_card, filled_card
from golfcards.desktop.score_pad.print_menu import printed_card
from golfcards.engine.hole import WrittenHole
from golfcards.records.corrections import with_adjustments
from golfcards.records.evening import evening_of
from golfcards.records.game import Player
from golfcards.records.setup import Setup
from golfcards.records.table_change import rest_of
from golfcards.rules.settling import Adjustment
from golfcards.storage.evening_files import EveningFiles
from golfcards.storage.player_results import results_by_person
from tests.evenings import begun, played_on, reseated
from tests.playing import rules
from tests.seat import LEFT, wait_for

KEYS = {"\n": Qt.Key.Key_Return, "\b": Qt.Key.Key_Backspace, "\x1b": Qt.Key.Key_Escape}
KEYS |= {"<": Qt.Key.Key_Left, "^": Qt.Key.Key_Up, "v": Qt.Key.Key_Down, "\t": Qt.Key.Key_Tab}
FIVE = ("Ann", "Bob", "Cy", "Di", "Ed")


def keep_score(seat, chosen, names=FIVE[:2]):
    seat.window.starter.keep_score(Setup(chosen, tuple(map(Player, names))))
    return seat.window.current.pad


def press(seat, keys):
    for key in keys:
        seat.key(KEYS.get(key, key))


def opened(button):
    QTest.mouseClick(button, LEFT)
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    wait_for(lambda: QApplication.activeWindow() is dialog)
    return dialog


def back(seat):
    seat.window.activateWindow()
    wait_for(lambda: QApplication.activeWindow() is seat.window)


def scores(seat):
    return [hole.result.scores for hole in seat.window.current.pad.pad.evening.holes]


def test_a_hole_for_five_takes_only_digits_and_enter(seat):
    pad = keep_score(seat, rules(), FIVE)
    assert (pad.heading.text(), pad.dealer.accessibleName()) == ("Hole 1 of 9", "Ed deals")
    press(seat, "12\n\n0\n-3\n2x5\n7\n")
    assert scores(seat) == [(12, 0, -3, 25, 7)]
    assert (pad.heading.text(), pad.dealer.accessibleName()) == ("Hole 2 of 9", "Ann deals")
    assert QApplication.focusWidget().accessibleName() == "Ann, hole 2"
    spoken = [QAccessible.queryAccessibleInterface(each) for each in pad.view.findChildren(QLabel)]
    assert spoken[2].text(QAccessible.Text.Name) == "Cy, total −3"
    press(seat, "vv3\n4\n5\n1\n2\n")
    assert scores(seat)[1] == (1, 2, 3, 4, 5)


def test_tab_goes_from_score_to_score_and_then_to_the_buttons(seat):
    pad = keep_score(seat, rules())
    press(seat, "\t")
    assert pad.count.hasFocus()
    press(seat, "12\t3\t")
    assert (pad.count.hasFocus(), pad.pad.next_hole.scores) == (True, (12, 3))
    seat.key(Qt.Key.Key_Backtab)
    press(seat, "\n")
    assert scores(seat) == [(12, 3)]


@pytest.mark.qt_log_ignore("does not support grabbing the keyboard", extend=True)
def test_the_dealer_can_be_chosen(seat):
    pad = keep_score(seat, rules(), FIVE[:3])
    press(seat, "1\n2\n3\n")
    QTest.mouseClick(pad.dealer, LEFT)
    (menu,) = (each for each in pad.findChildren(QMenu) if each.isVisible())
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[2]).center())
    assert pad.dealer.accessibleName() == "Cy deals"
    back(seat)
    press(seat, "1\n2\n3\n")
    assert pad.dealer.accessibleName() == "Ann deals"


def test_it_is_resumed_in_the_middle_of_a_hole_and_can_still_go_back(sit):
    seat = sit()
    keep_score(seat, rules(), FIVE[:3])
    press(seat, "1\n2\n3\n4\n")
    seat.window.close()
    seat = sit()
    seat.window.resume()
    wait_for(lambda: seat.window.current.pad)
    screen = seat.window.current.pad
    for expected in (([(1, 2, 3)], (None, None, None)), ([], (1, 2, 3))):
        QTest.mouseClick(screen.take_back, LEFT)
        assert (scores(seat), screen.pad.next_hole.scores) == expected
    for _ in range(2):
        seat.window.menus.redo.trigger()
    seat.window.change_settings(large_print=True)
    press(seat, "5\n6\n")
    assert scores(seat) == [(1, 2, 3), (4, 5, 6)]


def test_undo_rubs_out_what_is_typed_before_it_opens_the_last_hole(seat):
    pad = keep_score(seat, rules()).pad
    press(seat, "1\n2\n34")
    for expected in (([(1, 2)], (None, None)), ([], (1, 2)), ([], (None, None))):
        QTest.keySequence(seat.window.windowHandle(), seat.window.menus.undo.shortcut())
        assert (scores(seat), pad.next_hole.scores) == expected
    assert not pad.can_undo


def test_an_earlier_figure_is_corrected_in_place(seat):
    pad = keep_score(seat, rules())
    press(seat, "1\n2\n3\n4\n")
    QTest.mouseClick(pad.view.fields[1, 0], LEFT)
    press(seat, "20\n<99\x1b<\b\n")
    assert scores(seat) == [(1, 20), (3, 4)]
    assert QApplication.focusWidget().accessibleName() == "Ann, hole 3"


@pytest.mark.parametrize(
    ("answer", "after"), [("Cancel", [(1, 2), (3, 4), (5, 6)]), ("Make the change", [(31, 2)])]
)
def test_it_asks_before_a_correction_ends_the_match_sooner(seat, answer, after):
    pad = keep_score(seat, rules(target=30))
    press(seat, "1\n2\n3\n4\n5\n6\n<<<31\n")
    assert seat.question().text() == (
        "With this change the match ends after hole 1, and the win goes to Bob. "
        "Holes 2 to 3 will be taken off the card."
    )
    seat.answer(answer)
    assert scores(seat) == after
    assert pad.view.fields[0, 0].score == after[0][0]


def test_it_asks_before_a_correction_lets_a_finished_match_go_on(seat):
    pad = keep_score(seat, rules(target=30))
    press(seat, "41\n2\n7\n")
    assert (pad.heading.text(), scores(seat)) == ("Bob won!", [(41, 2)])
    QTest.mouseClick(pad.view.fields[0, 0], LEFT)
    press(seat, "14\n")
    assert "not over after all" in seat.question().text()
    seat.answer("Make the change")
    back(seat)
    press(seat, "5\n6\n")
    assert (scores(seat), seat.game.finished) == ([(14, 2), (5, 6)], None)


def test_one_layout_is_counted_and_the_other_score_typed(seat):
    pad = keep_score(seat, rules(queen_of_spades=40))
    dialog = opened(pad.count)
    QTest.mouseClick(dialog.keys["5"], LEFT)
    press(seat, "qs9\b105k1")
    assert dialog.score.text() == "51 points"
    assert dialog.why.text().splitlines() == ["Cards: 40 + 10 + 0 + 1 = 51", "Pair, 5 5: 0"]
    QTest.mouseClick(dialog.write, LEFT)
    back(seat)
    press(seat, "8\n")
    assert scores(seat) == [(51, 8)]


def test_with_every_layout_and_the_closer_the_penalty_is_added(seat):
    pad = keep_score(seat, rules("four", closer_penalty="add", lowest_bonus=-2))
    dialog = opened(pad.count)
    press(seat, "54ka\nkk2a")
    assert not dialog.write.isEnabled()
    QTest.keyClick(dialog.closer, Qt.Key.Key_Down)
    press(seat, "\n")
    assert scores(seat) == [(20, 1)]
    back(seat)
    press(seat, "<")
    dialog = opened(pad.count)
    assert "Knocked but was not the lowest (penalty): +10" in dialog.why.text()
    QTest.mouseClick(dialog.places[0], LEFT)
    press(seat, "k")
    QTest.mouseClick(dialog.places[1], LEFT)
    press(seat, "k\n")
    assert scores(seat) == [(-1, 3)]


def test_one_counted_closer_is_doubled_against_typed_scores(seat):
    pad = keep_score(seat, rules("four", closer_penalty="double", holes=1), FIVE[:3])
    dialog = opened(pad.count)
    press(seat, "54ka")
    QTest.keyClick(dialog.closer, Qt.Key.Key_Down)
    QTest.mouseClick(dialog.write, LEFT)
    back(seat)
    assert "what each player's cards add up to" in pad.note.text()
    press(seat, "9\n15\n")
    assert (scores(seat), pad.heading.text()) == ([(20, 9, 15)], "Bob won!")
    assert pad.note.text() == "◆ Hole 1, Ann: Knocked but was not the lowest (score doubled): +10"
    QTest.mouseClick(pad.view.fields[1, 0], LEFT)
    press(seat, "12\n")
    assert (scores(seat), pad.heading.text()) == ([(10, 12, 15)], "Ann won!")


@pytest.mark.parametrize(
    ("key", "after", "heading"),
    [("1", [(16, 10, 7)], "Cy won!"), ("\n", [(8, 10, 7)], "Cy won!"), ("\x1b", [], "Hole 1 of 1")],
)
def test_a_hole_is_not_finished_until_it_is_known_who_went_out(seat, key, after, heading):
    pad = keep_score(seat, rules(closer_penalty="double", holes=1), FIVE[:3])
    press(seat, "8\n10\n7\n")
    question = QApplication.activeModalWidget()
    assert (question.windowTitle(), scores(seat)) == ("Who went out in hole 1?", [])
    QTest.keyClick(question.focusWidget(), KEYS.get(key, key))
    assert (scores(seat), pad.heading.text()) == (after, heading)
    assert pad.view.card.columns[0].ruled == ({0} if key == "1" else set())


def test_the_closer_of_an_earlier_hole_can_be_changed(seat):
    def answer(dialog, closer):
        QTest.mouseClick(dialog.nobody if closer is None else dialog.seats[closer], LEFT)
        back(seat)

    pad = keep_score(seat, rules(closer_penalty="double"))
    answer(opened(pad.closer), 1)
    press(seat, "8\n10\n")
    assert scores(seat) == [(8, 20)]
    QTest.mouseClick(pad.view.fields[1, 0], LEFT)
    assert (pad.view.fields[1, 0].score, pad.closer.text()) == (10, "Bob went out")
    press(seat, "11\n")
    assert scores(seat) == [(8, 22)]
    QTest.mouseClick(pad.view.fields[0, 0], LEFT)
    answer(opened(pad.closer), None)
    assert scores(seat) == [(8, 11)]


def test_an_evening_on_the_screen_has_its_card_in_your_games(seat, tmp_path):
    game = played_on(reseated(played_on(begun(holes=3, pot=1), 2), "Ann", Player("Cy", start=9)))
    game = with_adjustments(game, evening_of(game).holes[0], [Adjustment(1, -5, "<b>Birthday")])
    EveningFiles(seat.window.store.library, game).save(game)
    seat.window.menus.games.trigger()
    games = QApplication.activeModalWidget()
    wait_for(lambda: games.chosen)
    QTest.mouseClick(games.open_button, LEFT)
    wait_for(lambda: games.findChild(CardDialog))
    dialog = games.findChild(CardDialog)
    card = dialog.view.card
    assert card == filled_card(game)
    assert [row.name for row in card.rows] == ["Ann", "Cy", "Bo"]
    assert [column.title for column in card.columns] == ["Start", "1", "2", "3"]
    assert "\n* Hole 1, Bo: −5 (<b>Birthday)\nChips: Ann: " in dialog.notes.text()
    dialog.print_menu.actions()[-2].trigger()
    dialog.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "card.pdf"))
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")


def test_a_change_of_table_stays_one_card_and_one_game(seat):
    pad, store = keep_score(seat, rules(holes=3), FIVE[:3]), seat.window.store
    press(seat, "10\n20\n1\n4\n")
    rest = rest_of(seat.game)
    seat.window.changes._carry_on(rest._replace(players=(*rest.players[:2], Player("Di", start=15))))
    assert pad.heading.text() == "Hole 2 of 3"
    press(seat, "5\n6\n1\n1\n1\n")
    QTest.mouseClick(pad.view.fields[0, 1], LEFT)
    press(seat, "30\n")
    assert [(row.name, row.total) for row in pad.view.card.rows] == [
        ("Ann", 35),
        ("Bob", 26),
        ("Di", 22),
        ("Cy", 1),
    ]
    list(store.library.catching_up(store.library.survey()))
    assert (pad.heading.text(), len(store.library.evenings())) == ("Di won!", 1)
    results = results_by_person(store.library.known(True), store.people)
    assert {each.name: (own.points, own.won) for each, (own,) in results.items()} == {
        "Ann": (35, False),
        "Bob": (26, False),
        "Cy": (1, False),
        "Di": (7, True),
    }


def test_a_finished_pad_opens_from_your_games_and_can_be_played_again(seat):
    keep_score(seat, rules())
    press(seat, "1\n2\n")
    seat.window.menus.end_early.trigger()
    seat.answer("End the match now")
    seat.window.go_home()
    seat.window.menus.games.trigger()
    dialog = QApplication.activeModalWidget()
    dialog.tabs.setCurrentIndex(1)
    wait_for(lambda: dialog.chosen)
    QTest.mouseClick(dialog.open_button, LEFT)
    wait_for(lambda: seat.window.current.pad)
    assert seat.window.current.pad.heading.text() == "Ann won!"
    QTest.mouseClick(seat.window.current.pad.again, LEFT)
    assert seat.window.current.pad.heading.text() == "Hole 1 of 9"


def test_a_long_match_keeps_its_hole_in_view_and_prints_every_hole(seat, tmp_path):
    pad = keep_score(seat, rules(holes=40))
    match = seat.match
    for _ in range(19):
        match = match.write(WrittenHole((1, 2)))
    pad.change_to(replace(seat.game, match=match))
    press(seat, "1\n2\n")
    pad.view.resize(pad.view.width() - 200, pad.view.height())
    assert pad.view.fields[0, 20].hasFocus()
    assert not pad.view.fields[0, 0].isVisible()
    assert [column.scores for column in blank_card(pad.pad.evening).columns] == [(None,) * 3] * 40
    assert [row.total for row in printed_card(pad.pad.game, blank=False).card.rows] == [20, 40]
    pad.print_menu.actions()[-2].trigger()
    pad.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "card.pdf"))
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "card.pdf").read_bytes())) == 3


@pytest.mark.parametrize("computer", [None, "yardstick"])
def test_a_record_of_written_and_played_holes_opens(seat, tmp_path, computer):
    record = json.loads((Path(__file__).parents[2] / "samples" / "format-3.golf").read_text(encoding="utf-8"))
    record["players"][1]["computer"] = computer
    (tmp_path / "mixed.golf").write_text(json.dumps(record), encoding="utf-8")
    seat.window.files.open(tmp_path / "mixed.golf")
    wait_for(lambda: seat.window.current.page)
    if computer:  # who cannot hold real cards
        assert seat.session.view.hole_number == 4
        seat.window.menus.end_early.trigger()
        seat.answer("End the match now")
    assert [row.total for row in seat.window.current.pad.view.card.rows] == [42, 45]


def test_the_finished_card_explains_the_mark_of_an_earlier_penalty(seat):
    pad = keep_score(seat, rules(closer_penalty="double", holes=2))
    for scores_typed in ("8\n7\n", "1\n5\n"):
        press(seat, scores_typed)
        QTest.keyClick(QApplication.activeModalWidget(), "1")
        back(seat)
    assert scores(seat) == [(16, 7), (1, 5)] and pad.pad.evening.over
    assert pad.note.text() == "◆ With a penalty or bonus from your rules."


def test_someone_who_joins_is_offered_when_score_is_next_kept(seat, monkeypatch):
    pad, store = keep_score(seat, rules()), seat.window.store
    store.update(last_shared_setup=Setup(rules(), seat.window.current.game.players))
    press(seat, "8\n7\n")
    seat.window.menus.carry_on.trigger()
    dialog = QApplication.activeModalWidget()
    rest = dialog.setup()
    monkeypatch.setattr(
        dialog, "setup", lambda: rest._replace(players=(*rest.players, Player("Cy", start=8)))
    )
    dialog.accept()
    table = store.settings.last_shared_setup
    assert [(each.name, each.start) for each in table.players] == [("Ann", 0), ("Bob", 0), ("Cy", 0)]
    assert table.rules == rules() and store.settings.last_setup is None and len(pad.pad.game.players) == 3
