import os
import random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from golfcards.desktop.models import game_loader
from golfcards.desktop.models.game_loader import GameLoader
from golfcards.records.golf_file import write_game
from tests.playing import dealt, game_of, random_play, rules

GAME = game_of(random_play(dealt(rules(holes=3)), random.Random(1)))


@pytest.fixture
def path(tmp_path):
    write_game(tmp_path / "game.golf", GAME)
    return tmp_path / "game.golf"


@pytest.fixture
def window(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.fixture
def long_files(monkeypatch):
    monkeypatch.setattr(game_loader, "SLICE", 0)
    monkeypatch.setattr(game_loader, "PATIENCE", 0)


def test_an_ordinary_file_is_read_with_no_dialog(qtbot, window, path, monkeypatch):
    monkeypatch.setattr(game_loader, "SLICE", 0)
    monkeypatch.setattr(game_loader, "PATIENCE", 600)
    reader = GameLoader(window)
    dialogs = []
    reader.read_done.connect(lambda: dialogs.extend(window.findChildren(QDialog)))
    reader.read(path)
    with qtbot.waitSignal(reader.read_done) as done:
        assert reader.busy
    assert done.args == [path, GAME]
    assert not dialogs and not reader.busy


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text(""), "empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:500]), "cut off"),
        (lambda path: path.write_text(path.read_text().replace('"draw"', '"knock"')), "Hole 1, move"),
        (lambda path: path.write_text('{"format": 99}'), "newer version"),
        (lambda path: path.unlink(), "no such file"),
        (lambda path: (path.unlink(), getattr(os, "mkfifo", os.mkdir)(path)), "not a file"),
    ],
)
def test_a_bad_file_fails_with_its_cause(qtbot, window, path, spoil, cause):
    spoil(path)
    reader = GameLoader(window)
    with qtbot.assertNotEmitted(reader.read_done), qtbot.waitSignal(reader.failed) as failure:
        reader.read(path)
    assert failure.args[0] == path
    assert cause in failure.args[1]


def test_a_long_file_shows_its_progress_while_the_window_lives(qtbot, window, path, long_files):
    reader = GameLoader(window)
    seen = set()
    ticker = QTimer(window)
    ticker.timeout.connect(lambda: reader.progress and seen.add(reader.progress.bar.value()))
    ticker.start(0)
    with qtbot.waitSignal(reader.read_done):
        reader.read(path)
    ticker.stop()
    assert seen == {0, 33, 67}
    assert not any(dialog.isVisible() for dialog in window.findChildren(QDialog))


def test_cancel_stops_the_reading(qtbot, window, path, long_files, qapp):
    reader = GameLoader(window)
    reader.read(path)
    while not reader.progress:
        qapp.processEvents()
    cancel = reader.progress.buttons.button(QDialogButtonBox.StandardButton.Cancel)
    with qtbot.assertNotEmitted(reader.read_done, wait=50), qtbot.waitSignal(reader.cancelled):
        qtbot.mouseClick(cancel, Qt.MouseButton.LeftButton)
    assert not reader.busy


def test_a_later_read_replaces_an_earlier_one(qtbot, window, path, tmp_path):
    reader = GameLoader(window)
    with qtbot.assertNotEmitted(reader.failed), qtbot.waitSignal(reader.read_done) as done:
        reader.read(tmp_path / "missing.golf")
        reader.read(path)
    assert done.args[0] == path
