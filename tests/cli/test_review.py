import json
import random

import pytest

from golfcards.cli import main
from golfcards.records.golf_file import write_game
from tests.playing import dealt, game_of, random_play, rules

MATCH = random_play(dealt(rules("four", holes=2, closer_penalty="add")), random.Random(6))


@pytest.fixture
def run(capsys, tmp_path):
    def run(*flags, match=MATCH):
        write_game(tmp_path / "game.golf", game_of(match))
        return main(["review", str(tmp_path / "game.golf"), *flags]), *capsys.readouterr()

    return run


def test_each_hole_adds_up_and_numbers_its_moves_as_the_record_does(run):
    status, out, _ = run("--seat", "1", "--json")
    review = json.loads(out)
    assert status == 0 and 0 <= review["accuracy"] < 100
    for hole, record, result in zip(review["holes"], MATCH.holes, MATCH.results, strict=True):
        assert hole["expected"] + hole["luck"] + hole["decisions"] == pytest.approx(result.scores[1])
        assert hole["decisions"] == pytest.approx(sum(move["cost"] for move in hole["moves"]))
        for move in hole["moves"]:
            assert move["move"] == str(record.entries[move["number"] - 1])
            assert (move["best"] != move["move"]) == (move["cost"] > 0)
    sheet = run("--seat", "1")[1]
    assert sheet.startswith(f"P2: accuracy {review['accuracy']}\n")
    assert sheet.count("Better: ") == sum(
        move["cost"] > 0 for hole in review["holes"] for move in hole["moves"]
    )


@pytest.mark.parametrize("seat", ["2", "-1", "one", "٠"])
def test_a_seat_that_is_not_there_is_refused(run, seat):
    status, out, error = run(f"--seat={seat}")
    assert (status, out) == (2, "") and error.endswith("that record's seats are 0 to 1.\n")


def test_a_hole_in_play_is_not_reviewed(run):
    status, out, error = run("--json", match=dealt(rules()))
    assert (status, out) == (1, "") and "no hole in that record is finished" in error
