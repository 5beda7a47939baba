import ctypes
import multiprocessing
import os
import pickle
import subprocess
import sys
import time
from functools import partial
from types import SimpleNamespace

import pytest

from golfcards.errors import GolfError
from golfcards.players.simulation import simulate, workers
from tests.playing import rules


class DiesWhileStarting:
    def __reduce__(self):
        return os._exit, (1,)


def busy_for_ever():
    yield "started"
    time.sleep(600)


@pytest.mark.skipif(sys.platform == "win32", reason="stands in for what Windows does by itself")
def test_a_worker_that_dies_while_starting_is_noticed_though_its_pipe_stays_open(monkeypatch):
    context, kept = multiprocessing.get_context("spawn"), []
    real_pipe = context.Pipe

    def pipe_as_on_windows(duplex):
        ours, theirs = real_pipe(duplex)
        kept.append(os.dup(theirs.fileno()))
        return ours, theirs

    monkeypatch.setattr(context, "Pipe", pipe_as_on_windows)
    with pytest.raises(GolfError, match="stopped before"):
        list(workers.in_workers([DiesWhileStarting()]))
    os.close(*kept)
    assert not multiprocessing.active_children()


def test_what_a_worker_sent_before_it_ended_is_not_lost():
    parts = workers.in_workers([partial(range, 3)])
    first = next(parts)
    for child in multiprocessing.active_children():
        child.join()
    assert [first, *parts] == [0, 1, 2]


def test_a_busy_worker_stops_when_its_parent_is_killed():
    code = (
        "from golfcards.players.simulation.workers import in_workers;"
        f"from {__name__} import busy_for_ever;"
        "[print(part, flush=True) for part in in_workers([busy_for_ever])]"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, env=env) as parent:
        assert parent.stdout.readline().strip() == b"started"
        parent.kill()
        # The pipe closes only when the worker, which shares it, has gone too.
        assert parent.communicate(timeout=30)[0] == b""


def test_on_windows_the_console_ignores_ctrl_c_only_while_workers_start(monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda *words: calls.append(words))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with workers._interrupts_ignored():
        assert calls == [(None, True)]
    assert calls == [(None, True), (None, False)]


def test_a_job_fits_the_pipe_that_windows_starts_a_worker_with(monkeypatch):
    used, sizes = rules("ten"), []
    simulate.play_hole(used, ("yardstick",) * 2, 1)
    assert used.card_points and used.grid.neighbours  # as cached tables are pickled too

    def measure(jobs):
        sizes.extend(len(pickle.dumps(job)) for job in jobs)
        yield from ()

    monkeypatch.setattr(simulate, "in_workers", measure)
    simulate.simulate(simulate.Plan(used, ("yardstick",) * 2, 2, 1), 2)
    assert len(sizes) == 2 and max(sizes) < 2000
