"""The `.golf` record: what it keeps, and what it refuses."""

import json
import random
from pathlib import Path

import pytest

from golfcards.errors import GolfError
from golfcards.players.levels import playable_level
from golfcards.records.game import Player
from golfcards.records.golf_file import (
    game_from_dict,
    game_to_dict,
    read_game,
    replaying,
    write_game,
)
from golfcards.records.standing import standing
from tests.engine.diagrams import after, table
from tests.playing import game_of

SAMPLE = Path(__file__).parent.parent / "samples" / "format-1.golf"
RECORD = json.loads(SAMPLE.read_bytes())
DECK = RECORD["holes"][0]["deck"]
GONE = object()


def edited(where, value, record=RECORD):
    """The sample with one value changed; `where` is a path such as "holes/0/deck"."""
    record = json.loads(json.dumps(record))
    *steps, last = (int(step) if step.isdigit() else step for step in where.split("/"))
    part = record
    for step in steps:
        part = part[step]
    if value is GONE:
        del part[last]
    else:
        part[last] = value
    return record


def test_the_sample_opens_in_mid_turn():
    game = read_game(SAMPLE)
    assert game.players == (Player("Zoë"), Player("さくら"), Player("Birdie", "casual"))
    assert (game.deal_number, game.started, game.hints) == (2026, "2026-05-03T14:30:00+09:00", 1)
    assert standing(game.match) == {
        "scores": [[37, 29, 8], [14, 25, 30]],
        "totals": [51, 54, 38],
        "chips": [-4, -1, -7],
        "pot": 12,
        "winners": [],
        "turn": 2,
        "legal": ["swap 1", "swap 2", "swap 3", "swap 4"],
    }


@pytest.mark.parametrize(
    ("where", "value"),
    [
        ("Venue", {"room": ["kitchen"]}),
        ("players/0/colour", "red"),
        ("holes/1/comment", "a fine knock"),
        ("note", "half a pair: \\\ud83d"),
        ("players/2/computer", "grandmaster"),
        ("players/2/stand_in", True),
        ("players/0/portrait", 7),
        ("daily", "2026-05-03"),
        ("practice", True),
        *(("players/0/name", name) for name in ("<b>Zoë", "A&B", "=1+1", "桜" * 40, "👩‍👧")),
    ],
)
def test_what_is_read_is_written_back(tmp_path, where, value):
    record = edited(where, value)
    write_game(tmp_path / "copy.golf", game_from_dict(record))
    assert json.loads((tmp_path / "copy.golf").read_text(encoding="utf-8")) == record


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("hints", -1),
        ("undos", 10**30),
        ("deal_number", "7b"),
        ("started", 5),
        ("finished", "Sunday"),
        ("daily", "20260503"),
        ("continues", "../other.golf"),
        ("preset", "\u202eOurs"),
        ("practice", "no"),
    ],
)
def test_another_programs_use_of_our_keys_is_ignored_and_kept(key, value):
    game = game_from_dict(edited(key, value))
    assert not getattr(game, key)
    assert game_to_dict(game)[key] == value


def test_an_unknown_computer_level_is_played_by_the_expert():
    game = game_from_dict(edited("players/2/computer", "grandmaster"))
    assert playable_level(game.players[2].computer) == "expert"


@pytest.mark.parametrize("value", ["no", True, "2026-05-03T15:00:00+09:00"])
def test_only_the_moves_say_whether_a_game_is_finished(value):
    assert game_from_dict(edited("finished", value)).finished is None


@pytest.mark.parametrize("number", ["1e999", "-1e999", "Infinity", "-Infinity", "NaN"])
def test_a_number_that_json_cannot_hold_is_written_back_as_json(tmp_path, number):
    path = tmp_path / "odd.golf"
    path.write_text(json.dumps(edited("odd", "NUMBER")).replace('"NUMBER"', number))
    write_game(path, read_game(path))
    assert "odd" in json.loads(path.read_bytes(), parse_constant=pytest.fail)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u202eAnn", "Ann"),
        ("A\u2067n\u200fn", "Ann"),
        ("Ann\u2028Lee", "Ann Lee"),
        *((name, "Player 2") for name in ("", "\u202e", "\u200b\u00a0\u200b", "\u3164")),
        *((name, name) for name in ("👩‍👧", "שרה", "<b>")),
    ],
)
def test_any_name_opens_shows_harmlessly_and_is_kept(name, shown):
    game = game_from_dict(edited("players/1/name", name))
    assert (game.names[1], game_to_dict(game)["players"][1]["name"]) == (shown, name)


MISTAKES = [
    *((key, GONE, f'"{key}" is missing') for key in ("format", "rules", "players", "first_dealer", "holes")),
    ("format", 0, '"format" must be 1'),
    ("format", True, '"format" must be a whole number'),
    ("rules", "four", '"rules" must be an object'),
    ("rules/knock", False, "allow knocking"),
    ("rules/jokers", 10**400, "from 0 to 12"),
    ("rules/holes", 2, "Hole 3: The match is already over"),
    ("rules/\ud800", 1, 'The rule "\\?"'),
    ("players", [{"name": "A"}] * 13, "2 to 12 players, not 13"),
    ("players/1", "Sakura", "Player 2: A player must be an object"),
    ("players/1/name", "x" * 41, "Player 2: .* limit of 40 characters"),
    ("players/1/name", "\x1b[2J", "cannot be shown"),
    ("players/1/name", "\ud800", "cannot be shown"),
    ("players/1/computer", 3, '"computer" must be text'),
    ("first_dealer", 10**400, "seat from 0 to 2"),
    ("holes", {}, '"holes" must be a list'),
    ("holes/1", [], "Hole 2: A hole must be an object"),
    ("holes/0/deck", DECK.split(), 'Hole 1: "deck" must be text'),
    ("holes/0/deck", DECK.replace("KS", ""), "not the 54 cards .* lacks one KS"),
    ("holes/0/deck", DECK.replace("KS", "QS"), "one QS too many"),
    ("holes/0/deck", DECK * 5000, "far more cards"),
    ("holes/0/deck", DECK.replace("KS", "KX"), '"KX" is not a card'),
    ("holes/0/moves", ["peek 3"], "Hole 2: The hole before is not finished"),
    ("holes/0/moves", [*RECORD["holes"][0]["moves"], "draw"], "Hole 1, move .* The hole is over"),
    ("holes/1/moves/2", 7, "Hole 2, move 3: A move must be text"),
    ("holes/1/moves/2", "peek " + "9" * 5000, "Hole 2, move 3: .* is not a move"),
    ("holes/1/moves/2", "peek 1", r'Hole 2, move 3 \("peek 1"\) is illegal: Only cards in the bottom row'),
]


@pytest.mark.parametrize(("where", "value", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_refused_with_its_place_and_cause(where, value, cause):
    with pytest.raises(GolfError, match=cause):
        game_from_dict(edited(where, value))


def test_a_record_may_not_stop_just_before_a_restock():
    record = game_to_dict(game_of(after(table(), ", ".join(["draw, discard"] * 43))))
    with pytest.raises(GolfError, match='after move 86, where a "restock" must follow'):
        game_from_dict(record)


def test_replaying_pauses_at_every_move_and_says_how_far_it_is():
    progress = list(replaying(RECORD))
    assert len(progress) > sum(len(hole["moves"]) for hole in RECORD["holes"])
    assert progress == sorted(progress) and progress[0] == 0 and 0.5 < progress[-1] <= 1


def paths(part, start=""):
    for key in part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ():
        if not (isinstance(key, str) and key.isdigit()):
            yield f"{start}{key}"
            yield from paths(part[key], f"{start}{key}/")


@pytest.mark.parametrize("sample", ["format-1.golf", "format-2.golf"])
def test_any_wrong_value_anywhere_is_read_or_refused_in_one_short_line(tmp_path, sample):
    record = json.loads(SAMPLE.with_name(sample).read_bytes())
    rng = random.Random(1)
    wrong = [
        GONE,
        None,
        True,
        -1,
        10**400,
        1.5,
        float("nan"),
        "",
        "\ud800{0}\n",
        "x" * 9999,
        [],
        [[]],
        {"a": {}},
    ]
    refused = 0
    for where in paths(record):
        for value in rng.sample(wrong, 6):
            try:
                game = game_from_dict(edited(where, value, record))
            except GolfError as error:
                refused += 1
                assert str(error).isprintable() and len(str(error)) < 220 and str(error)[-1] in ".?"
            else:
                write_game(tmp_path / "copy.golf", game)
                assert read_game(tmp_path / "copy.golf").match == game.match
    assert refused > 500
