"""The command as a real process, on awkward consoles."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

RECORD = str(Path(__file__).parent.parent / "samples" / "format-1.golf")


def golfcards(*words, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "golfcards", *words]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


@pytest.mark.parametrize("words", [["score", "2S 5H 7D / 2C 3H 9S"], ["replay", RECORD]])
def test_the_commands_load_nothing_heavy(words):
    done = golfcards(*words, "--json", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0 and json.loads(done.stdout)
    assert "golfcards.rules.scoring" in loaded
    assert not loaded & {"PySide6", "numpy", "multiprocessing", "golfcards.desktop"}


def test_a_console_that_is_not_utf_8():
    done = golfcards("replay", RECORD, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Zo\xeb   \\u3055\\u304f\\u3089" in done.stdout


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe as an invalid argument")
def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = golfcards("replay", RECORD, stdout=pipe)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_sentence():
    with Path("/dev/full").open("wb") as full:
        done = golfcards("replay", RECORD, stdout=full)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [b"Golf Cards could not go on (No space left on device)."]
