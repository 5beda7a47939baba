"""Format 2 is written only when it is needed, and what a newer version stored is not called damaged."""

import json

import pytest

from golfcards.errors import GolfError, NewerFormat
from golfcards.records.game import Player
from golfcards.records.golf_file import game_from_dict, game_to_dict, read_game
from golfcards.records.setup import Setup, new_game, setup_of
from golfcards.records.standing import standing
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.serialise import FORMAT, format_needed, rules_from_dict, rules_to_dict
from tests.playing import rules
from tests.records.test_golf_file import GONE, RECORD, SAMPLE, edited

SECOND = json.loads(SAMPLE.with_name("format-2.golf").read_bytes())
TWO_HOLES = edited("holes/2", GONE)
NEW_WORDS = {"same", "full_column", "matched_column", "optional", "optional_last", "endgame"}


def rewritten(record):
    return game_to_dict(game_from_dict(record))


def test_the_sample_opens_and_is_written_back():
    game = read_game(SAMPLE.with_name("format-2.golf"))
    assert game.players == (
        Player("Zoë", start=-10, memory_aid=True, portrait="fox"),
        Player("さくら", start=25),
        Player("Birdie", "casual"),
    )
    assert (game.preset, game.continues, game.match.stopped) == ("Sunday rules", "2026-05-03 1430.golf", True)
    assert standing(game.match) == {
        "scores": [[34, 24, 21], [18, 28, 9]],
        "totals": [42, 77, 30],
        "chips": [0, 0, 0],
        "pot": 0,
        "winners": [2],
        "turn": None,
        "legal": [],
    }
    assert rewritten(SECOND) == SECOND


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_format_1_holds_only_what_the_first_release_could_read(option):
    """The first sample has every key that release knew."""
    for value in [True, False] if option.is_flag else [*option.words, *(option.span or ())]:
        chosen = rules().set(option.key, value)
        old = option.key.partition(".")[0] in RECORD["rules"] and value not in NEW_WORDS
        assert (format_needed(chosen) == 1) == (old or chosen == rules())
        assert (set(rules_to_dict(chosen)) == set(RECORD["rules"])) == (format_needed(chosen) == 1)
        assert rules_from_dict(rules_to_dict(chosen)) == chosen


def test_the_number_follows_what_is_used_and_not_what_was_read():
    assert rewritten(edited("rules/lowest_bonus", -1))["format"] == 2
    unused = edited("players/0/start", 0, RECORD | {"format": 2, "stopped": False})
    assert rewritten(edited("rules/pass_turn", False, unused)) == RECORD
    assert rewritten(edited("players/0/start", 5, unused))["format"] == 2
    assert rewritten(TWO_HOLES | {"format": 2, "stopped": True})["format"] == 2


def test_format_1_keeps_start_and_stopped_as_unknown_keys_that_never_gain_a_meaning():
    record = edited("players/0/start", 50, TWO_HOLES | {"stopped": True})
    match = game_from_dict(record).match
    assert (match.totals, match.over, rewritten(record)) == ((51, 54, 38), False, record)
    match = game_from_dict(rewritten(edited("rules/pass_turn", True, record))).match
    assert (match.totals, match.over) == ((51, 54, 38), False)


@pytest.mark.parametrize(
    ("where", "value", "cause"),
    [
        *(("players/1/start", n, 'Player 2: "start" must be') for n in (10000, -10000, 1.5, "5", True)),
        ("stopped", "yes", "true or false"),
        ("holes", [], "only after a hole"),
        ("holes/1/moves", [], "last hole finished"),
    ],
)
def test_a_wrong_start_or_stop_is_refused(where, value, cause):
    with pytest.raises(GolfError, match=cause):
        game_from_dict(edited(where, value, SECOND))


@pytest.mark.parametrize(
    ("where", "value", "said"),
    [
        ("format", FORMAT + 1, "newer version"),
        ("rules/mulligans", 2, 'The rule "mulligans" needs a newer version of Golf Cards; update'),
        ("rules/ending", "sudden_death", '"ending": "sudden_death" needs a newer version'),
        ("rules/game", "twelve", '"game": "twelve" needs a newer version'),
        ("rules/jokrs", 2, 'newer version of Golf Cards, or did you mean "jokers"'),
    ],
)
def test_what_this_version_does_not_know_is_called_newer(where, value, said):
    with pytest.raises(NewerFormat, match=said):
        game_from_dict(edited(where, value))


@pytest.mark.parametrize(
    ("key", "value"), [("jokers", "two"), ("jokers", -1), ("ending", 3), ("knock", "yes")]
)
def test_a_value_of_the_wrong_kind_is_a_mistake_and_not_newer(key, value):
    with pytest.raises(GolfError, match=f'"{key}" must be') as refused:
        game_from_dict(edited(f"rules/{key}", value))
    assert not isinstance(refused.value, NewerFormat)


def test_playing_again_keeps_a_head_start_but_not_a_total_carried_over():
    game = new_game(Setup(rules(), (Player("A", start=-10), Player("B")), preset="Ours"))
    assert (game.match.totals, setup_of(game).players, setup_of(game).preset) == (
        (-10, 0),
        game.players,
        "Ours",
    )
    assert [player.start for player in setup_of(game_from_dict(SECOND)).players] == [0, 0, 0]
