"""The real program, in a process of its own."""

import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from golfcards.desktop.system import display
from golfcards.desktop.system.single_instance import Instance
from golfcards.storage.store import Store
from tests.playing import rules
from tests.seat import setup, wait_for

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")

# Starts the program as its command does, and reports the first game to reach the table.
REPORTING = """
import sys
from golfcards.cli import main
from golfcards.desktop import app
from golfcards.desktop.window import main_window

def report(self, game, *_, **__):
    print(game.match.rules.game, game.match.rules.jokers, len(game.players), "numpy" in sys.modules)
    app.QApplication.exit(0)

main_window.CurrentGame.begin = report
{more}
sys.exit(main(sys.argv[1:]))
"""
FROM_FINDER = """
from PySide6.QtGui import QFileOpenEvent
send = lambda event: app.QApplication.sendEvent(app.QApplication.instance(), event)
main_window.Window.resume = lambda _: send(QFileOpenEvent({path!r}))
"""


def run(*words, **changes):
    environment = {key: value for key, value in (os.environ | changes).items() if value is not None}
    return subprocess.run(
        [sys.executable, *words], env=environment, capture_output=True, text=True, timeout=200
    )


NO_DISPLAY = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"])
SAMPLE = os.path.abspath("tests/samples/format-1.golf")  # noqa: PTH100


@linux_only
def test_the_self_test_needs_no_display_and_leaves_the_store_alone(qapp, tmp_path, home):
    done = run("-m", "golfcards", "--self-test", str(tmp_path / "table.png"), **NO_DISPLAY)
    assert (done.returncode, done.stderr) == (0, "") and not home.exists()
    picture = QImage(str(tmp_path / "table.png"))
    colours = [picture.pixelColor(x, y) for x in range(0, 1240, 20) for y in range(0, 800, 20)]
    assert sum(colour.lightness() > 240 for colour in colours) > 150  # card faces
    assert sum(colour.green() > 1.4 * max(colour.red(), colour.blue()) for colour in colours) > 500


@linux_only
def test_with_no_display_it_says_so():
    done = run("-m", "golfcards", **NO_DISPLAY)
    assert (
        done.returncode == 1
        and done.stderr.startswith("There is no display")
        and done.stderr.count("\n") == 1
    )


@linux_only
def test_a_library_that_qt_lacks_is_named(monkeypatch, tmp_path):
    def load(name):
        assert name.endswith("libqxcb.so")
        raise OSError("libxcb-icccm.so.4: cannot open shared object file: No such file or directory")

    # Not the real plugin, for which this computer may well lack other libraries.
    monkeypatch.setattr("golfcards.desktop.system.libraries.x11_plugin", lambda: tmp_path / "none.so")
    monkeypatch.setattr(display.ctypes, "CDLL", load)
    monkeypatch.setattr(display.os, "environ", {"DISPLAY": ":77"})
    assert "needs the system library libxcb-icccm.so.4:" in display.display_trouble()


def test_the_first_screen_loads_no_engine_and_nothing_heavy(home):
    Store().update(last_setup=setup(rules("four", jokers=2)))
    quitting = "main_window.Window.resume = lambda _: (print(*sys.modules), app.QApplication.exit(0))"
    loaded = set(run("-c", REPORTING.format(more=quitting)).stdout.split())
    assert "golfcards.desktop.window.start_screen" in loaded
    assert not loaded & {"golfcards.engine", "numpy", "multiprocessing", "PySide6.QtMultimedia", "hashlib"}
    assert not loaded & {"subprocess", "golfcards.desktop.widgets.portraits"}
    assert not loaded & {"pickle", "golfcards.storage.tour.courses", "golfcards.cli.arguments"}


def test_rules_flags_open_a_game_under_those_rules():
    done = run("-c", REPORTING.format(more=""), "--game", "nine", "--set", "jokers=3")
    assert done.stdout.split() == ["nine", "3", "3", "False"]


def test_a_file_from_the_command_line_or_from_finder_opens():
    by_name = run("-c", REPORTING.format(more=""), SAMPLE)
    by_event = run("-c", REPORTING.format(more=FROM_FINDER.format(path=SAMPLE)))
    assert by_name.stdout == by_event.stdout != ""


def test_a_second_copy_hands_its_file_to_the_first(qapp, home):
    first, asked = Instance(home), []
    first.asked.connect(asked.append)
    assert first.claim()
    assert run("-m", "golfcards", SAMPLE).returncode == 0
    wait_for(lambda: asked)
    first.release()
    assert list(map(str, asked)) == [SAMPLE]
