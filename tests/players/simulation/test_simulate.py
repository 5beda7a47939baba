import json
import os
import pickle
import signal
import statistics
import subprocess
import sys

import pytest

from golfcards.cli import main
from golfcards.players.simulation.simulate import Plan, play_hole, simulate
from golfcards.players.simulation.tally import PlayerTally
from tests.playing import rules


def scores(tally):
    return tally.longest_hole, [result[:4] for result in tally.results()]


def test_the_scores_do_not_depend_on_the_number_of_workers():
    plan, heard = Plan(rules("four"), ("casual", "yardstick", "casual"), 7, 3), []
    assert scores(simulate(plan, 1)) == scores(simulate(plan, 3, heard.append))
    assert heard[-1] == 7
    assert scores(simulate(plan, 1)) != scores(simulate(plan._replace(seed=4), 1))


def test_margins_are_over_deals_played_in_every_rotation():
    four, margins, own = rules("four"), [], []
    for deal in range(6):
        first = play_hole(four, ("expert", "yardstick"), (5 << 32) + deal).totals
        second = play_hole(four, ("yardstick", "expert"), (5 << 32) + deal).totals
        margins.append((first[1] - first[0] + second[0] - second[1]) / 2)
        own += [first[0], second[1]]
    expert, other = simulate(Plan(four, ("expert", "yardstick"), 6, 5), 1).results()
    assert expert.mean == pytest.approx(statistics.mean(own))
    assert expert.margin == -other.margin == pytest.approx(statistics.mean(margins))
    assert expert.margin_ci95 == pytest.approx(1.96 * statistics.stdev(margins) / 6**0.5)


def test_turns_are_counted_for_every_player_of_every_hole():
    holes = [play_hole(rules(), ("yardstick",) * 3, (2 << 32) + deal).hole for deal in range(5)]
    turns = [count for hole in holes for count in hole.turns]
    tally = simulate(Plan(rules(), ("yardstick",) * 3, 5, 2), 1)
    assert (tally.median_turns, tally.longest_hole) == (statistics.median(turns), max(turns))


def test_times_are_kept_in_constant_space():
    tally = PlayerTally()
    for count in range(20_000):
        tally.add_decision(0.001 + count * 1e-6)
    assert tally.slowest(0.99) == pytest.approx(0.0208, rel=0.03)
    assert len(pickle.dumps(tally)) < 2000


def test_json(capsys):
    assert (
        main(["simulate", "--game", "four", "--players", "yardstick,Expert", "--deals", "1", "--json"]) == 0
    )
    printed = json.loads(capsys.readouterr().out)
    assert printed["deals"] == 1 and printed["longest_hole"] > 0
    assert [player["name"] for player in printed["players"]] == ["yardstick", "expert"]
    assert set(printed["players"][0]) >= {"name", "mean", "margin", "margin_ci95", "ms_mean", "ms_p99"}


def test_table_and_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "--players", "yardstick,yardstick", "--deals", "3", "--workers", "1"]) == 0
    out, err = capsys.readouterr()
    assert "3 deals in 2 seatings" in out and out.count("yardstick") == 2
    assert "3 of 3 deals" in err and err.endswith("\r")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--players expert,genius", "genius"),
        ("--players expert", "2 to 12"),
        ("--players " + ",".join(["casual"] * 9) + " --set packs=1", "too few cards"),
        ("--deals 0", "--deals"),
        ("--seed soon", "soon"),
    ],
)
def test_a_mistake_is_one_sentence(capsys, words, named):
    assert main(["simulate", *words.split()]) != 0
    out, err = capsys.readouterr()
    assert not out and named in err and err.count("\n") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process group and a terminal")
def test_ctrl_c_stops_every_process_cleanly():
    ours, terminal = os.openpty()
    code = (
        "import signal, sys; signal.signal(2, signal.default_int_handler);"
        "from golfcards.cli import main; sys.exit(main())"
    )
    words = ["simulate", "--players", "yardstick,yardstick", "--deals", "1000000", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, "-c", code, *words], stdout=subprocess.PIPE, stderr=terminal, start_new_session=True
    ) as process:
        try:
            shown = os.read(ours, 1000)  # the progress bar
            os.killpg(process.pid, signal.SIGINT)
            # The pipe closes only when the workers, which share it, have gone too.
            assert process.communicate(timeout=60)[0] == b""
            assert process.returncode == 130
            while b"Stopped." not in shown:
                shown += os.read(ours, 10_000)
            assert b"Traceback" not in shown
        finally:
            process.kill()
            os.close(ours)
            os.close(terminal)
