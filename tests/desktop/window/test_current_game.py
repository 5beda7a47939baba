"""No move is lost when saving fails, and no answer outlives its screen."""

import errno
import json
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from golfcards.desktop.play import autosave
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.system.language import install_language
from golfcards.records.golf_file import read_game
from golfcards.storage.store import Store
from tests.choosing import answer_file_dialog
from tests.playing import rules
from tests.seat import wait_for


class Disk:
    def __init__(self, monkeypatch):
        self.full = False
        monkeypatch.setattr("os.fsync", self.sync)

    def sync(self, _file):
        if self.full:
            raise OSError(errno.ENOSPC, "no")


@pytest.fixture
def disk(monkeypatch):
    disk = Disk(monkeypatch)
    yield disk
    disk.full = False


def unsaved(seat, disk):
    seat.start(rules("four", holes=1))
    disk.full = True
    seat.play()
    assert read_game(seat.path).match != seat.match and seat.window.notices.strip.isVisible()
    return seat.path, seat.match


def test_a_failed_save_is_tried_again_by_itself(seat, disk, monkeypatch):
    monkeypatch.setattr(autosave, "RETRY_MS", 20)
    path, match = unsaved(seat, disk)
    disk.full = False
    wait_for(lambda: not any("keeps trying" in each for each in seat.window.notices.strip.sentences))
    assert read_game(path).match == match


LEAVING = ["home", "quit", "same_deal", "learn"]


@pytest.mark.parametrize("way", LEAVING)
def test_a_failed_save_is_tried_again_on_leaving(seat, disk, way):
    path, match = unsaved(seat, disk)
    screen, disk.full = seat.screen, False
    getattr(seat.window.menus, way).trigger()
    assert read_game(path).match == match and seat.screen is not screen


@pytest.mark.parametrize("way", LEAVING)
def test_leaving_an_unsaved_game_asks_first(seat, disk, way):
    unsaved(seat, disk)
    screen = seat.screen
    getattr(seat.window.menus, way).trigger()
    assert "not saved" in seat.question().text() and "the disk is full" in seat.question().text()
    seat.answer("Cancel")
    assert seat.screen is screen and seat.window.isVisible()
    getattr(seat.window.menus, way).trigger()
    seat.answer("Leave without saving")
    assert seat.screen is not screen and seat.window.isVisible() == (way != "quit")
    seat.window.current.leave()


def test_an_unsaved_game_can_be_saved_elsewhere_on_the_way_out(qtbot, seat, disk, tmp_path, monkeypatch):
    _, match = unsaved(seat, disk)
    seat.window.menus.home.trigger()
    seat.answer("Save somewhere else…")
    disk.full = False
    answer_file_dialog(qtbot, seat.window, tmp_path / "kept.golf")
    assert read_game(tmp_path / "kept.golf").match == match and seat.window.start_screen.isVisible()


@pytest.mark.parametrize("way", ["home", "learn"])
def test_a_hint_does_not_outlive_its_game(seat, way):
    seat.start(rules()).play(2)
    arrived = []
    seat.window.menus.hint.trigger()
    seat.screen.help.hints.arrived.connect(lambda: arrived.append(True))
    getattr(seat.window.menus, way).trigger()
    wait_for(lambda: not seat.window.worker.busy)
    assert arrived == []


def test_a_file_being_read_does_not_replace_a_game_started_since(seat):
    path = seat.start(rules("nine")).path
    seat.window.go_home()
    seat.window.files.open(path)
    seat.start(rules("four"))
    assert not seat.window.files.busy and seat.match.rules.game == "four"


@pytest.mark.parametrize("change", [{"language": "ja"}, {"large_print": True}])
def test_a_new_language_or_print_size_leaves_the_game_just_as_it_stood(seat, change):
    seat.start(rules()).play(2)
    seat.window.menus.moves.trigger()
    seat.key(Qt.Key.Key_P)
    seat.click(STOCK)
    seat.click(DISCARDS, wait=False)
    match, before = seat.match, (seat.screen.bar.fontMetrics().height(), seat.window.menus.hint.text())
    try:
        seat.window.change_settings(**change)
        wait_for(lambda: not seat.window.worker.busy)
        assert (seat.screen.bar.fontMetrics().height(), seat.window.menus.hint.text()) != before
        assert seat.match == match and seat.session.paused and seat.window.menus.pause.isChecked()
        assert seat.window.docks.log_dock.isVisible() and seat.session.can_undo
        seat.key(Qt.Key.Key_P)
        seat.wait()
        assert seat.match.turn == 0
    finally:
        install_language("en")


def test_changing_the_print_size_gives_no_second_look(seat):
    seat.start(rules("four")).play(2)
    seat.window.menus.large_print.trigger()
    assert not seat.session.looking and seat.table.scene.places[place_of(0, 2)].face.card is None


def test_a_newer_versions_game_is_left_where_it_is(sit, home):
    seat = sit().start(rules())
    path = seat.path
    seat.window.close()
    record = json.loads(path.read_text())
    record["rules"]["aces_fly"] = True
    path.write_text(text := json.dumps(record))
    seat = sit()
    seat.window.resume()
    assert "newer version" in seat.question().text()
    assert path.read_text() == text and not (home / "damaged").exists()
    assert seat.window.start_screen.isVisible()


@pytest.mark.parametrize(
    "stored",
    [{"playing": "x" * 300}, {"playing": "\0"}, {"geometry": "\ud800"}, {"window_state": "\ud800"}],
)
def test_nonsense_in_the_settings_does_not_stop_the_start(sit, home, stored):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "recent": ["\ud800", "\0/a"]} | stored))
    seat = sit()
    seat.window.resume()
    seat.window.menus.recent.aboutToShow.emit()
    assert seat.window.start_screen.isVisible()
    assert seat.start(rules()).match.in_play


def test_a_forbidden_games_folder_is_told_of_at_the_start(sit, home, monkeypatch):
    sit().start(rules()).window.close()

    def forbid(call):
        def guarded(path, *arguments, **options):
            if str(path).startswith(str(home / "games")):
                raise PermissionError(errno.EACCES, "no")
            return call(path, *arguments, **options)

        return guarded

    for name in ("stat", "scandir", "listdir"):  # not chmod, which means nothing to root or to Windows
        monkeypatch.setattr(os, name, forbid(getattr(os, name)))
    seat = sit()
    seat.window.resume()
    assert "permission" in seat.window.notices.strip.words.text() and seat.window.start_screen.isVisible()
    assert not QApplication.activeModalWidget() and Store().settings.playing == ""
