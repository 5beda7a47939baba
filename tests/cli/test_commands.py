"""The commands, run in this process."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import golfcards
from golfcards import desktop
from golfcards.cli import main
from golfcards.errors import GolfError
from golfcards.records.golf_file import write_game
from golfcards.rules.catalogue import OPTIONS
from tests.engine.diagrams import after, table
from tests.playing import game_of, rules

SAMPLES = Path(__file__).parent.parent / "samples"
RECORD, HOUSE_RULES = str(SAMPLES / "format-1.golf"), str(SAMPLES / "house-rules.json")
LAYOUT = "2S 5H 7D / 2C 3H 9S"


@pytest.fixture
def run(capsys):
    return lambda *words: (main(words), *capsys.readouterr())


@pytest.fixture(autouse=True)
def window(monkeypatch):
    """Stands in for the desktop: it notes how it was called, and raises `error` if that is set."""
    fake = SimpleNamespace(calls=[], error=None)

    def called(name, *arguments):
        fake.calls.append((name, *arguments))
        if fake.error:
            raise fake.error
        return 7

    for name in ("app", "self_test"):
        module = SimpleNamespace(run=lambda *arguments, name=name: called(name, *arguments))
        monkeypatch.setattr(desktop, name, module, raising=False)
    return fake


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ([LAYOUT], 24),
        (LAYOUT.split(), 24),
        (["2♠,5♥,7♦\n2♣,3♥,9♠\n"], 24),
        (["2s 5h 7d 2c 3h 9s"], 24),
        (["--", LAYOUT], 24),
        (["--game", "FOUR", "2S QH / 2C TH"], 24),
        (["--game=four", "2S QH / 2C TH", "--set", "values.Q=12", "--set", "match=column"], 22),
        (["--rules", HOUSE_RULES, "2S QH JK / 3C KH KD"], 12),
        (["--set", "values.Q=20", "--rules", HOUSE_RULES, "2S QH JK / 3C KH KD"], 20),
        (["--rules", HOUSE_RULES, "--game", "eight", "2S QH JK AS / 3C KH KD AS"], 12),
    ],
)
def test_score(run, words, total):
    status, out, err = run("score", "--json", *words)
    assert (status, json.loads(out)["total"], err) == (0, total, "")


def test_score_names_bonuses_wild_jacks_and_the_queen(run):
    options = ["--set=block=-20", "--set=wild_jacks=true", "--set=queen_of_spades=40"]
    _, out, _ = run("score", "--game", "eight", *options, "8S 8H JS QS / 8D 8C 4H AS")
    assert [" ".join(line.split()) for line in out.splitlines()[5:]] == [
        "QS Points of its own 40",
        "AS Its value 1",
        "8S 8H 8D 8C Square bonus (places 1, 2, 5, 6) -20",
        "JS 4H Pair with a wild card (places 3, 7) 0",
        "Total 21",
    ]


def test_the_reasons_add_up_to_a_magic_score(run):
    words = ("score", "--set=magic_score=21", "10S 5H KD / 3C 3H KS")
    assert [line.split()[-1] for line in run(*words)[1].splitlines()[5:]] == [
        "10",
        "5",
        "3",
        "3",
        "0",
        "-21",
        "0",
    ]
    assert json.loads(run(*words, "--json")[1])["reasons"][-1] == {
        "kind": "magic_score",
        "places": [],
        "points": -21,
    }


def test_replay_expands_a_pattern_that_the_shell_has_not(run, tmp_path):
    folder = tmp_path / "games [old]"
    folder.mkdir()
    for sample in ("format-2.golf", "format-1.golf", "house-rules.json"):
        (folder / sample).write_bytes((SAMPLES / sample).read_bytes())
    status, out, _ = run("replay", "--json", str(folder / "*.golf"))
    expected = [golfcards.replay(SAMPLES / f"format-{n}.golf") for n in (1, 2)]
    assert (status, [json.loads(line) for line in out.splitlines()]) == (0, expected)
    assert run("replay", "gone?.golf") == (1, "", "gone?.golf: There is no such file.\n")


def test_replay_shows_starts_and_an_early_end(run):
    lines = [" ".join(line.split()) for line in run("replay", str(SAMPLES / "format-2.golf"))[1].splitlines()]
    assert "Start -10 25 0" in lines and "The match was ended early." in lines


def test_replay_prints_a_line_for_each_file_and_goes_on_after_a_bad_one(run):
    status, out, err = run("replay", RECORD, "--json", HOUSE_RULES, RECORD)
    good, bad = golfcards.replay(RECORD), {"error": "This file holds house rules, not a game."}
    assert (status, [json.loads(line) for line in out.splitlines()], err) == (1, [good, bad, good], "")
    status, out, err = run("replay", "gone.golf", RECORD)
    assert (status, "Total" in out, err) == (1, True, "gone.golf: There is no such file.\n")


@pytest.mark.parametrize(
    ("options", "last_line"),
    [
        ({"holes": 1}, "Winner: P1"),
        ({"holes": 1, "values": {"A": 17}}, "Joint winners: P1, P2"),
        ({"target": 100}, "Hole 2 is still to be dealt."),
    ],
)
def test_replay_says_how_the_match_stands(run, tmp_path, options, last_line):
    write_game(tmp_path / "a.golf", game_of(after(table(**options), "knock, draw, discard")))
    status, out, _ = run("replay", str(tmp_path / "a.golf"))
    assert (status, out.splitlines()[-1]) == (0, last_line)


@pytest.mark.parametrize(
    ("words", "call"),
    [
        ([], ("app", None, None)),
        (["-psn_0_1234"], ("app", None, None)),
        ([RECORD], ("app", Path(RECORD), None)),
        (["--set", "jokers=2"], ("app", None, rules("six", jokers=2))),
        (["--game", "nine"], ("app", None, rules("nine"))),
        (["--self-test"], ("self_test", None)),
        (["--self-test", "table.png"], ("self_test", Path("table.png"))),
    ],
)
def test_opening_the_window(run, window, words, call):
    assert (run(*words), window.calls) == ((7, "", ""), [call])


@pytest.mark.parametrize(
    ("error", "sentence"),
    [
        (GolfError("There is no display."), "There is no display."),
        (ImportError("libEGL.so.1: cannot open shared object file: No such file"), "libEGL.so.1"),
        (ModuleNotFoundError("No module named 'PySide6'", name="PySide6"), "Qt could not be loaded"),
        (KeyboardInterrupt(), "Stopped."),
        (ValueError("two\nlines"), "could not go on (ValueError: two lines)."),
    ],
)
def test_a_window_that_cannot_open_is_one_sentence(run, window, error, sentence):
    window.error = error
    status, out, err = run()
    assert status and not out and sentence in err and err.count("\n") == 1


MISTAKES = [
    (["scor", LAYOUT], "did you mean score?"),
    (["gone.golf"], 'no file "gone.golf"'),
    (["x" * 5000 + ".golf"], "no file"),
    ([RECORD, RECORD], "one game at a time"),
    ([RECORD, "--game", "four"], "carries its own rules"),
    (["--self-test", "--game", "four"], "no game or rules"),
    (["--game", "four", "score", LAYOUT], "The command comes first"),
    (["--gam", "four"], "did you mean --game?"),
    (["--game"], "--game needs a value"),
    (["score", "--set", "--json", LAYOUT], "--set needs a value"),
    (["score", "--jsn", LAYOUT], "did you mean --json?"),
    (["--game", ""], 'no game ""'),
    (["--set", "jokers"], "KEY=VALUE"),
    (["--set", "joker=2"], 'did you mean "jokers"?'),
    (["--set", "jokers=" + "9" * 5000], "from 0 to 12"),
    (["--set", "match=line"], "nine-card game"),
    (["--rules", "gone.json"], "gone.json: There is no such file"),
    (["--rules", "\x1b[2J\n"], "?[2J : The"),
    (["score"], "Give the layout"),
    (["score", "--json", ""], "this layout has none"),
    (["score", "2S 5H 7D 2C / 3H 9S"], "this layout has 4 / 2"),
    (["score", "2S 5H / 2C 3H"], 'choose the game "four"'),
    (["score", "2S 5H 7D / 2C 3H 1S"], '"1S" is not a card'),
    (["score", "--json=yes", LAYOUT], "see golfcards score --help"),
    (["replay"], "at least one record"),
    (["replay", "--game", "four", RECORD], 'no flag "--game"'),
    (["simulate", "--deals", "many"], "--deals"),
    (["simulate", "extra"], '"extra" is not expected'),
]


@pytest.mark.parametrize(("words", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_is_one_sentence_on_standard_error(run, window, words, cause):
    status, out, err = run(*words)
    assert status in (1, 2) and not out and not window.calls
    assert cause in err and err.count("\n") == 1 and err[-2] in ".?" and len(err) < 300


def test_version(run):
    assert run("--version") == (0, f"golfcards {golfcards.__version__}\n", "")


@pytest.mark.parametrize("command", [[], ["score"], ["simulate"]])
def test_help_lists_every_key(run, command):
    status, out, _ = run(*command, "--help")
    assert status == 0
    assert all(f"\n  {key.partition('.')[0]}" in out for key in OPTIONS)


def test_a_windowed_frozen_build_has_no_streams_and_looks_for_worker_duty_first(monkeypatch, window):
    monkeypatch.setattr("multiprocessing.freeze_support", lambda: window.calls.append("freeze_support"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main([]) == 7
    assert window.calls == ["freeze_support", ("app", None, None)]
    assert (main(["replay", RECORD]), main(["--help"]), main(["score"])) == (0, 0, 2)
    sys.stdout.close()
    sys.stderr.close()


def test_the_commands_take_written_and_played_holes_together(run):
    mixed = str(SAMPLES / "format-3.golf")
    assert "Hole 2 includes +5 by hand for Zoë: Looked twice" in run("replay", mixed)[1]
    assert "the next hole has not been dealt" in run("hint", mixed)[2]
    reviewed = json.loads(run("review", "--json", mixed, "--seat", "1")[1])["holes"]
    assert [(hole["hole"], hole["score"]) for hole in reviewed] == [(2, 24)]  # without the 5 added by hand


def test_replay_prints_a_whole_evening_and_its_json_is_of_the_one_record(run):
    _, sheet, _ = run("replay", str(SAMPLES / "evening-1.1.0/part-3.golf"))
    rows = [line.split() for line in sheet.splitlines()]
    assert ["Hole", "Cy", "Annie", "Bo"] in rows and ["4", "9*", "20", "-"] in rows
    figures = golfcards.replay(SAMPLES / "evening.golf")
    assert (len(figures["scores"]), figures["chips"]) == (2, [-3, -1])
