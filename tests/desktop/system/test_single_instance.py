import os
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from golfcards.desktop.system import single_instance
from golfcards.desktop.system.single_instance import Instance
from tests.storage.mishandling import read_only

HOLDER = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from golfcards.desktop.system import single_instance
from golfcards.desktop.system.single_instance import Instance
app = QCoreApplication()
instance = Instance(Path(sys.argv[1]))
print(instance.claim(), flush=True)
sys.stdin.read()
"""


@pytest.fixture
def first(qapp, home):
    instance = Instance(home)
    yield instance
    instance.release()


def test_a_second_copy_is_refused_until_the_first_lets_go(first, home):
    second = Instance(home)
    assert first.claim()
    assert not second.claim()
    first.release()
    assert second.claim()
    second.release()


def test_a_living_process_holds_the_lock_and_a_killed_one_does_not(first, home):
    command = [sys.executable, "-c", HOLDER, str(home)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "True\n"
        assert not first.claim()
        holder.kill()
    assert (home / "running.lock").exists()
    assert first.claim()


@pytest.mark.parametrize("left", ["", "garbage", "1\npython\nanother-machine\n", "our own process id"])
def test_a_lock_that_nobody_holds_never_blocks(first, home, left):
    assert first.claim()
    own = (home / "running.lock").read_text()
    first.release()
    (home / "running.lock").write_text(own if left == "our own process id" else left)
    assert first.claim()
    assert not Instance(home).claim()


@pytest.mark.parametrize("left_locked", [False, True])
def test_a_read_only_folder_does_not_stop_play(qapp, left_locked):
    with read_only({"running.lock": "garbage"} if left_locked else {}) as folder:
        instance = Instance(folder)
        assert instance.claim()
        assert not instance.hand_over(None)
        instance.release()


def test_files_reach_the_first_copy_once_each_and_in_order(qtbot, first, home, tmp_path, monkeypatch):
    asked = []
    first.asked.connect(asked.append)
    assert first.claim()
    monkeypatch.chdir(tmp_path)
    second = Instance(home)
    assert second.hand_over(Path("さくら & Zoë.golf"))
    qtbot.waitUntil(lambda: len(asked) == 1)
    second.hand_over(None)
    second.hand_over(tmp_path / "b.golf")
    qtbot.waitUntil(lambda: len(asked) == 3)
    assert asked == [Path.cwd() / "さくら & Zoë.golf", None, tmp_path / "b.golf"]
    assert not list((home / "inbox").iterdir())


def test_a_note_left_during_start_up_arrives_but_an_old_one_does_not(qtbot, first, home):
    Instance(home).hand_over(home / "yesterday.golf")
    os.utime(next((home / "inbox").iterdir()), (time.time() - 86400,) * 2)
    Instance(home).hand_over(home / "now.golf")
    assert first.claim()
    asked = []
    first.asked.connect(asked.append)
    qtbot.waitUntil(lambda: bool(asked))
    assert asked == [home / "now.golf"]


def test_on_windows_a_second_copy_lets_the_first_come_to_the_front(qapp, home, monkeypatch):
    system = Mock()
    monkeypatch.setattr(single_instance, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(single_instance, "ctypes", system)
    (home / "inbox").mkdir(parents=True)
    assert Instance(home).hand_over(None)
    system.windll.user32.AllowSetForegroundWindow.assert_called_once_with(-1)
