"""Files, settings and trouble, through the real window."""

import errno
import json
import sys
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAccessible, QDropEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel, QMessageBox, QRadioButton

from golfcards.desktop.dialogs.settings import SettingsDialog
from golfcards.desktop.spots import STOCK, Kind
from golfcards.desktop.system import crash_handler
from golfcards.desktop.table.scene import TableScene
from golfcards.records.game import Player
from golfcards.records.golf_file import read_game, write_game
from golfcards.records.setup import Setup
from golfcards.storage.store import Store
from tests.choosing import answer_file_dialog, pick
from tests.playing import dealt, game_of, rules
from tests.seat import LEFT, setup, wait_for

NAMES = ("<b>Zoë", "A&B", "=1+1", "さくら")


def resumed(sit):
    seat = sit()
    seat.window.resume()
    wait_for(lambda: seat.screen)
    return seat


def message(window):
    wait_for(lambda: window.findChild(QMessageBox))
    return window.findChild(QMessageBox)


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    modifiers = Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, modifiers))


def test_every_move_is_on_disk_before_it_is_shown(seat):
    same = []
    seat.start(rules(), "pcc")
    seat.session.shown.connect(lambda: same.append(read_game(seat.path).match == seat.match))
    seat.play(8)
    assert len(same) > 12 and all(same)


def test_the_next_start_resumes_in_mid_turn_with_undo_intact(sit):
    seat = sit().start(rules())
    seat.play(2)
    choosing = seat.match
    seat.click(STOCK)
    holding = seat.match
    seat.window.close()
    seat = resumed(sit)
    assert seat.match == holding and seat.table.scene.held.face.card == holding.hole.held
    seat.window.menus.undo.trigger()
    assert seat.match == choosing


def test_a_new_game_keeps_the_old_and_the_first_screen_continues_the_last(seat):
    for deal in (1, 2):
        seat.start(rules(), deal=deal).play(3)
    last = seat.match
    seat.window.menus.home.trigger()
    assert len(Store().library.unfinished()) == 2 and Store().settings.playing == ""
    QTest.mouseClick(seat.window.start_screen.buttons["continue"], LEFT)
    wait_for(lambda: seat.screen)
    assert seat.match == last


def test_save_as_then_recent_opens_a_copy_and_leaves_the_file_alone(qtbot, seat, tmp_path):
    seat.start(rules()).play(2)
    saved, file = seat.match, tmp_path / "A&B.golf"
    seat.window.menus.save_as.trigger()
    answer_file_dialog(qtbot, seat.window, file)
    assert seat.note == f"Saved as A&B.golf in {tmp_path}."
    seat.start(rules("four"))
    recent = seat.window.menus.recent
    recent.aboutToShow.emit()
    assert recent.actions()[0].text().startswith("A&&B.golf")
    recent.actions()[0].trigger()
    wait_for(lambda: seat.match == saved)
    seat.play(2)
    assert read_game(file).match == saved != read_game(seat.path).match


def test_the_score_card_is_exported(qtbot, seat, tmp_path):
    seat.start(rules("four", holes=1)).play()
    seat.window.menus.export.trigger()
    answer_file_dialog(qtbot, seat.window, tmp_path / "card")
    assert (tmp_path / "card.csv").read_text("utf-8-sig").splitlines()[-1] == '"Total",{},{}'.format(
        *seat.match.totals
    )


def test_a_dropped_file_opens_and_a_bad_one_leaves_the_game_untouched(seat, tmp_path):
    name = "&amp;bad.golf" if sys.platform == "win32" else "<i>bad.golf"  # Windows allows no < in a name
    good, bad = tmp_path / "good.golf", tmp_path / name
    game = replace(game_of(dealt(rules("nine")), "casual"), deal_number=None)
    write_game(good, game)
    bad.write_text(good.read_text().replace('"moves": []', '"moves": ["knock"]'))
    drop(seat.window, good)
    wait_for(lambda: seat.screen)
    screen = seat.screen
    drop(seat.window, bad)
    box = message(seat.window)
    assert f'"{name}" cannot be opened' in box.text() and "move 1" in box.text()
    assert box.textFormat() == Qt.TextFormat.PlainText
    assert seat.screen is screen and seat.match == game.match and bad.exists()


def test_a_record_with_no_holes_is_dealt(seat, tmp_path):
    record = {
        "format": 1,
        "rules": {"game": "six"},
        "players": [{"name": "N"}, {"name": "S"}],
        "first_dealer": 0,
    }
    (tmp_path / "new.golf").write_text(json.dumps(record | {"holes": []}))
    drop(seat.window, tmp_path / "new.golf")
    wait_for(lambda: seat.screen)
    seat.play()
    assert len(seat.match.results) == 1


def test_a_damaged_stored_game_is_set_aside(sit, home):
    seat = sit().start(rules())
    path = seat.path
    seat.window.close()
    path.write_text("{")
    seat = sit()
    seat.window.resume()
    assert "cannot be opened" in message(seat.window).text()
    assert [file.read_text() for file in (home / "damaged").iterdir()] == ["{"]
    assert "is kept as" in seat.window.notices.strip.words.text() and seat.window.start_screen.isVisible()


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_while_saving_fails_and_catches_up_after(seat, monkeypatch, cause):
    def fail(_file):
        raise OSError(cause, "no")

    seat.start(rules())
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", fail)
        seat.play(4)
        assert seat.window.notices.strip.isVisible() and len(seat.window.notices.strip.sentences) == 1
        assert "could not be saved" in seat.window.notices.strip.words.text()
        assert read_game(seat.path).match.hole.entries == ()
    seat.play(2)
    assert read_game(seat.path).match == seat.match and not seat.window.notices.strip.isVisible()


def test_the_game_survives_an_unexpected_exception(seat, monkeypatch, home):
    seat.start(rules()).play(2)
    hook = sys.excepthook
    handler = crash_handler.install(home, lambda: seat.window, seat.window.recover)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(TableScene, "new_card", lambda *_: 1 / 0)
            seat.click(STOCK, wait=False)
        message(seat.window).accept()
        seat.wait()
        seat.play()
    finally:
        sys.excepthook = hook
    assert seat.match.results and "ZeroDivisionError" in handler.log.read_text()


def test_names_show_as_typed(seat):
    seat.window.start(Setup(rules("four", holes=1), tuple(map(Player, NAMES)), 1))
    seat.wait()
    greeted = []
    seat.screen.rested.connect(lambda: greeted.append(seat.screen.handover.button.text()))
    seat.play()
    assert {"I am <b>Zoë", "I am A&&B", "I am =1+1", "I am さくら"} < set(greeted)
    explained = QTextDocumentFragment.fromHtml(seat.screen.results.explanation.text()).toPlainText()
    seat.window.menus.seats.aboutToShow.emit()
    in_menu = [QAccessible.queryAccessibleInterface(seat.window.menus.seats).child(at) for at in range(4)]
    for row, name in enumerate(NAMES):
        assert name in explained and in_menu[row].text(QAccessible.Text.Name) == name
        assert seat.window.docks.scores.headerData(row, Qt.Orientation.Vertical) == name
    assert seat.screen.bar.prompt.textFormat() == seat.screen.bar.note.textFormat() == Qt.TextFormat.PlainText


def test_a_blank_name_and_one_that_reverses_text_are_mended_on_every_screen(seat):
    seat.window.start(Setup(rules("four", holes=1), (Player("\u202eAnn"), Player("", "casual")), 1))
    seat.wait()
    seat.play()
    headings = [seat.screen.scores.headerData(row, Qt.Orientation.Vertical) for row in range(2)]
    assert headings == ["Ann", "Player 2"]
    assert not any("\u202e" in each.text() for each in seat.window.findChildren(QLabel))


def test_settings_take_effect_at_once_and_are_kept(qtbot, seat):
    seat.start(rules())
    seat.window.menus.settings.trigger()
    dialog = seat.window.findChild(SettingsDialog)
    for kind, name in ((QRadioButton, "red"), (QRadioButton, "argyle"), (QCheckBox, "four_colour")):
        before = seat.table.grab().toImage()
        button = dialog.findChild(kind, name)
        button.setFocus()
        QTest.keyClick(button, Qt.Key.Key_Space)
        assert seat.table.grab().toImage() != before or name == "four_colour"
    pick(qtbot, dialog.findChild(QComboBox, "animation"), 0)
    settings = Store().settings
    assert (settings.table_colour, settings.card_back, settings.animation) == ("red", "argyle", "relaxed")
    assert seat.table.scene.art.four_colour and seat.table.animator.slowness > 1


def test_the_window_remembers_its_size_and_panels(qtbot, sit):
    seat = sit((800, 600)).start(rules())
    seat.key(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    assert seat.window.docks.log_dock.isVisible() and not seat.window.docks.score_dock.isVisible()
    seat.window.close()
    window = type(seat.window)(Store())
    qtbot.addWidget(window)
    assert window.height() == 600
    seat = resumed(sit)
    assert seat.window.docks.log_dock.isVisible()
    seat.window.docks.log_dock.close()
    assert not seat.window.menus.moves.isChecked()


@pytest.mark.parametrize(
    "action", ["rules", "games", "statistics", "keys", "review", "new", "questions", "practice", "about"]
)
def test_each_dialog_opens_over_a_game(seat, action):
    seat.start(rules("four")).play()
    getattr(seat.window.menus, action).trigger()
    dialog = QApplication.activeModalWidget()
    assert dialog.isVisible() and dialog.windowTitle()
    dialog.reject()


def test_an_idle_table_runs_no_timer(sit):
    seat = sit().start(rules())
    seat.play(2)
    wait_for(lambda: not any(timer.isActive() for timer in seat.window.findChildren(QTimer)))
    assert not seat.table.animator.busy and seat.match.turn == 0


def test_a_file_that_arrives_at_start_up_is_not_replaced_by_the_last_game(sit):
    sit().start(rules("nine")).window.close()
    seat = sit()
    seat.window.files.open(Path(__file__).parents[2] / "samples" / "format-1.golf")
    seat.window.resume()
    wait_for(lambda: seat.screen)
    assert "さくら" in seat.game.names


def test_a_minimised_window_comes_back_maximised(seat):
    state = Qt.WindowState
    seat.window.setWindowState(state.WindowMaximized | state.WindowMinimized)
    seat.window.come_forward(None)
    assert seat.window.isMaximized() and not seat.window.isMinimized()


def test_the_move_list_is_helpful_while_empty(seat):
    seat.start(rules()).window.menus.moves.trigger()
    docks = seat.window.docks
    assert docks.no_moves.isVisible() and not docks.log.isVisible()
    seat.play(1)
    assert docks.log.isVisible() and not docks.no_moves.isVisible()


@pytest.mark.parametrize(("game", "seats"), [("six", "pcc"), ("four", "ppppp"), ("ten", "pccccccc")])
def test_a_dock_scales_the_table_without_reseating_it(sit, game, seats):
    def arrangement():
        """For each two cards, which is further left and which is higher."""
        centres = [
            box.centre for spot, box in seat.table.scene.seating.boxes.items() if spot.kind is Kind.PLACE
        ]
        return [
            [(a - b > 1.5) - (b - a > 1.5) for a, b in zip(*pair, strict=True)]
            for pair in combinations(centres, 2)
        ]

    seat = sit((1366, 700)).start(rules(game), seats)
    before, width = arrangement(), seat.table.width()
    seat.window.menus.moves.trigger()
    wait_for(lambda: seat.table.width() < width)
    assert arrangement() == before


def test_the_old_menu_bar_lets_go_of_the_application_menu_before_a_new_one_is_made(seat):
    old = seat.window.menus
    seat.window.change_settings(large_print=True)
    holders = [action.associatedObjects() for action in (old.quit, old.settings, old.about)]
    assert holders == [[], [], []] and seat.window.menus.quit.associatedObjects()


def test_while_a_new_game_is_dealt_the_menus_list_its_seats(seat):
    seat.start(rules("four"), "pppp")
    seat.window.change_settings(animation="normal")
    seat.window.start(setup(rules("four"), "pp"))
    menu = seat.window.menus.memory_aids
    menu.aboutToShow.emit()
    assert seat.table.animator.busy and [each.text() for each in menu.actions()] == ["P1", "P2"]
