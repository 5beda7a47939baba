import subprocess
import sys

import pytest

from workshop import environment, system
from workshop.environment import Environment
from workshop.project import PACKAGING
from workshop.shell import SetupError, run

CURSOR = system.Need("libxcb-cursor.so.0", "libxcb-cursor0", "libxcb-cursor.so.0()(64bit)")
INSTALL = ["apt-get", "install", "-y", "--no-install-recommends", "libxcb-cursor0"]


@pytest.fixture
def calls(monkeypatch):
    """A Debian on which commands are only recorded."""
    made = []
    monkeypatch.setattr(system.shutil, "which", lambda name: name in ("apt-get", "sudo"))
    monkeypatch.setattr(system.subprocess, "call", lambda command, **_: made.append(command) or 0)
    monkeypatch.setattr(system, "is_root", lambda: False)
    return made


def answer(monkeypatch, words):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: words)


def test_root_installs_unprompted(calls, monkeypatch):
    monkeypatch.setattr(system, "is_root", lambda: True)
    system.install([CURSOR, CURSOR])
    assert calls[-1] == INSTALL


def test_anyone_else_is_asked_first(calls, monkeypatch):
    answer(monkeypatch, "n")
    with pytest.raises(SetupError):
        system.install([CURSOR])
    assert not calls
    answer(monkeypatch, "y")
    system.install([CURSOR])
    assert calls[-1] == ["sudo", *INSTALL]


def test_with_nobody_to_ask_the_command_is_printed(calls, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(SetupError, match="sudo " + " ".join(INSTALL)):
        system.install([CURSOR])
    assert not calls


def test_a_missing_library_is_found_with_its_package():
    (need,) = system.missing_libraries({"libnothing-of-ours.so.9": "nothing9"})
    assert need.debian == "nothing9"


def test_a_failure_shows_the_output_and_hides_the_secret():
    with pytest.raises(SetupError, match=r"(?s)it broke.*status 1") as failure:
        run(sys.executable, "-c", "raise SystemExit('it broke')", "hunter2", secret="hunter2")
    assert "hunter2" not in str(failure.value)


def test_an_environment_installs_once_and_again_after_a_failure(tmp_path, monkeypatch):
    venv = Environment(tmp_path / "venv")
    installs = []

    def pretend(*command, cwd=None):
        if "venv" in command:
            venv.python.parent.mkdir(parents=True)
            venv.python.touch()
        else:
            installs.append(command[-1])
            if len(installs) == 1:
                raise SetupError("No network.")

    monkeypatch.setattr(environment, "run", pretend)
    with pytest.raises(SetupError):
        venv.install("qt", purpose="Qt")
    for requirement in ("qt", "qt", "sound"):
        venv.install(requirement, purpose="Qt")
    assert installs == ["qt", "qt", "sound"]


@pytest.mark.parametrize("script", ["dev.py", "build.py", "prove.py"])
def test_the_scripts_need_only_the_standard_library(script):
    done = subprocess.run(
        [sys.executable, "-S", PACKAGING / script, "--help"], capture_output=True, text=True
    )
    assert done.returncode == 0 and script in done.stdout
