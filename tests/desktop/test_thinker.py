import os
import signal

import pytest

from golfcards.desktop.thinker import Thinker
from golfcards.desktop.thinking import Job
from tests.playing import rules
from tests.seat import wait_for


@pytest.fixture
def thinker(qapp):
    thinker = Thinker()
    yield thinker
    thinker.stop()


def ask(thinker, *job):
    heard = []
    thinker.ask(Job(*job), heard.append)
    wait_for(lambda: heard)
    return heard[0]


def test_it_thinks_in_another_process_and_outlives_it(thinker):
    first = ask(thinker, "os", "getpid", ()).value
    assert first == thinker.worker_id != os.getpid()
    os.kill(first, signal.SIGTERM)
    assert "ZeroDivisionError" in ask(thinker, "operator", "truediv", (1, 0)).failure
    assert ask(thinker, "os", "getpid", ()).value not in (first, os.getpid(), None)


def test_a_dropped_question_gets_no_answer(thinker):
    heard = []
    thinker.ask(Job("operator", "neg", (1,)), heard.append).drop()
    assert ask(thinker, "operator", "neg", (2,)).value == -2 and heard == []


def test_where_no_process_can_start_it_thinks_here(thinker, monkeypatch):
    def refuse(_process):
        raise OSError("no more processes")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    assert ask(thinker, "os", "getpid", ()).value == os.getpid()


def test_a_faulty_computer_player_is_reported_and_the_game_goes_on(qtbot, seat, monkeypatch):
    monkeypatch.setattr("golfcards.players.choose.choose", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as caught:
        seat.start(rules()).play(2)
    assert len(seat.moves) == 4 and "ZeroDivisionError" in str(caught[0][1])
