import json
import random
from pathlib import Path

import pytest

from golfcards.cli import main
from golfcards.records.golf_file import write_game
from tests.playing import dealt, game_of, random_play, rules


@pytest.fixture
def run(capsys, tmp_path):
    def run(match, *flags):
        write_game(tmp_path / "game.golf", game_of(match))
        return main(["hint", str(tmp_path / "game.golf"), *flags]), *capsys.readouterr()

    return run


def test_it_lists_every_legal_move_best_first(run):
    match = random_play(dealt(rules()), random.Random(1), moves=7)
    status, out, _ = run(match, "--json")
    answer = json.loads(out)
    moves, costs, reasons = ([each[key] for each in answer["moves"]] for key in ("move", "cost", "reason"))
    assert (status, answer["seat"], sorted(moves)) == (0, match.turn, sorted(map(str, match.legal)))
    assert costs == sorted(costs) and costs[0] == 0 < costs[-1] and all(reasons)
    first, _, _, *rows = run(match)[1].splitlines()
    assert first.startswith(f"P{match.turn + 1}: ") and first.endswith(reasons[0])
    assert rows[-1].split() == [*moves[-1].split(), f"+{costs[-1]:.1f}"]


def test_with_nobody_to_move_it_says_why(run):
    over = random_play(dealt(rules("four", holes=1)), random.Random(1))
    assert run(over, "--json") == (1, "", "Nobody is to move in that record: the match is over.\n")


@pytest.mark.parametrize("words", [["hint"], ["hint", "missing.golf"], ["hint", "a.golf", "b.golf"]])
def test_a_mistake_is_one_sentence(words, capsys):
    status, (out, error) = main(words), capsys.readouterr()
    assert status and not out and error.count("\n") == 1 and "could not go on" not in error


def test_it_stays_in_a_last_hole_that_going_out_would_lose_whatever_the_pot(capsys):
    assert main(["hint", str(Path(__file__).parents[1] / "players/cases/pot-last-hole.golf"), "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert not next(each for each in moves if each["move"] == "swap 5")["as_good"]
