import operator
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest
import shiboken6
from PySide6.QtCore import QObject

from golfcards.desktop.worker import child, client
from golfcards.desktop.worker.client import Worker
from tests.playing import rules
from tests.seat import wait_for


@pytest.fixture
def worker(qapp):
    worker = Worker()
    yield worker
    worker.stop()


def ask(worker, job, **options):
    heard = []
    worker.ask(job, heard.append, owner=worker, **options)
    wait_for(lambda: heard)
    return heard[0]


def test_it_thinks_in_another_process_and_outlives_it(worker):
    first = ask(worker, os.getpid)
    assert os.getpid() != first
    os.kill(first, signal.SIGTERM)
    assert ask(worker, os.getpid) not in (first, os.getpid())


def test_a_job_that_raises_is_reported(worker, qtbot):
    failures = []
    with qtbot.captureExceptions() as caught:
        worker.ask(partial(operator.truediv, 1, 0), print, owner=worker, failed=lambda: failures.append(1))
        wait_for(lambda: failures)
    assert "ZeroDivisionError" in str(caught[0][1])


def test_no_answer_comes_once_it_is_dropped_or_its_owner_has_gone(worker):
    heard, destroyed, left = [], QObject(), QObject()
    job = partial(operator.neg, 1)
    worker.ask(job, heard.append, owner=worker).drop()
    worker.ask(job, heard.append, owner=destroyed)
    worker.ask(job, heard.append, owner=QObject(left))
    shiboken6.delete(destroyed)
    worker.forget(left)
    assert ask(worker, partial(operator.neg, 2)) == -2 and heard == []


def test_background_jobs_wait_for_the_others(worker):
    heard = []
    worker.ask(partial(str, "later"), heard.append, owner=worker, background=True)
    worker.ask(partial(str, "now"), heard.append, owner=worker)
    wait_for(lambda: not worker.busy)
    assert heard == ["now", "later"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP")
def test_a_stopped_process_is_replaced_however_large_the_job(worker, monkeypatch):
    first, large = ask(worker, os.getpid), os.urandom(500_000)
    monkeypatch.setattr(client, "_SILENT_SECONDS", 1)
    os.kill(first, signal.SIGSTOP)
    assert ask(worker, partial(bytes, large)) == large
    assert worker.process_id not in (first, None)


def test_a_slow_job_is_left_to_finish(worker, monkeypatch):
    first = ask(worker, os.getpid)
    monkeypatch.setattr(client, "_SILENT_SECONDS", 1.5)
    assert ask(worker, partial(time.sleep, 2.5)) is None
    assert ask(worker, os.getpid) == first


def test_a_job_that_kills_its_process_fails_and_is_never_run_in_the_window(worker, qtbot):
    failures = []
    with qtbot.captureExceptions() as caught:
        for _ in range(2):
            worker.ask(partial(os._exit, 1), print, owner=worker, failed=lambda: failures.append(1))
        assert ask(worker, os.getpid) != os.getpid()
    assert len(failures) == len(caught) == 2


def test_a_long_job_that_nobody_waits_for_makes_way(worker, monkeypatch):
    monkeypatch.setattr(client, "_GIVE_WAY_SECONDS", 0)
    first = ask(worker, os.getpid)
    request = worker.ask(partial(time.sleep, 3600), print, owner=worker, background=True)
    wait_for(lambda: worker._asked is request)
    assert ask(worker, os.getpid) != first
    wait_for(lambda: worker._asked is request)


def test_a_process_that_dies_with_its_pipe_still_open_is_noticed(worker, monkeypatch):
    """As on Windows, where the parent keeps a copy of the handle until the child has taken it."""
    monkeypatch.setattr(child, "serve", operator.is_)  # which ends without a greeting
    kept = []
    monkeypatch.setattr("multiprocessing.connection._ConnectionBase.close", lambda pipe: kept.append(pipe))
    monkeypatch.setattr(client, "_START_SECONDS", 3600)
    assert ask(worker, os.getpid) == os.getpid()


def test_a_busy_process_stops_when_its_parent_dies():
    script = """
import functools, os, time
from PySide6.QtCore import QCoreApplication, QTimer
from golfcards.desktop.worker.client import Worker
app, worker = QCoreApplication(), Worker()
def started(_):
    worker.ask(functools.partial(time.sleep, 100), print, owner=app)
    QTimer.singleShot(100, lambda: os._exit(0))
worker.ask(os.getpid, started, owner=app)
app.exec()
"""
    # The output's pipe closes only when the worker, which shares it, has gone too.
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).returncode == 0


def test_where_no_process_can_start_it_thinks_here(worker, monkeypatch):
    def refuse(_process):
        raise OSError("no more processes")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    assert ask(worker, os.getpid) == os.getpid()


def test_a_faulty_computer_player_is_reported_and_the_game_goes_on(qtbot, seat, monkeypatch):
    monkeypatch.setattr("golfcards.players.choose.choose", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as caught:
        seat.start(rules()).play(2)
    assert len(seat.moves) == 4 and "ZeroDivisionError" in str(caught[0][1])
