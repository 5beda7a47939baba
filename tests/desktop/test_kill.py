import json

import pytest

from tests.benchmarks.kill import Trial


def test_a_killed_program_resumes_with_every_move_that_was_shown(home):
    trial = Trial(home, most_moves=20)
    for _ in range(4):
        trial.round()
    trial.round(play=False)
    trial.check_files()
    assert trial.tally["steps shown"] > 0


def test_the_trial_notices_a_lost_move(home):
    trial = Trial(home, seed=2, most_moves=4)
    while trial.last is None or trial.shown[trial.last]["count"] < 2:
        trial.round()
    path = home / "games" / trial.last
    record = json.loads(path.read_text(encoding="utf-8"))
    record["holes"] = [{"deck": record["holes"][0]["deck"], "moves": []}]
    path.write_text(json.dumps(record))
    with pytest.raises(AssertionError, match=r"steps were shown, but 1 came back|was unfinished"):
        trial.round(play=False)
