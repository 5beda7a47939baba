import random
import statistics

import pytest

from golfcards.engine.moves import KNOCK
from golfcards.players.choose import choose
from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import play_hole
from golfcards.rules.variants import BY_CODE
from tests.players.positions import position
from tests.players.waiting import turns_with_someone_waiting
from tests.playing import random_rules, rules

DEAR_TO_CLOSE = {"closer_reward": "add", "closer_reward_points": 50, "closer_penalty": "add"}
REWARD_WAITING = [
    rules("four", **DEAR_TO_CLOSE, closer_penalty_points=50),
    rules("four", **DEAR_TO_CLOSE, closer_penalty_points=50, knock_after_turn=True, jack_skips=True),
    rules("six", **DEAR_TO_CLOSE, ending="last_round", flip_after_discard="optional", pass_turn=True),
    rules("ten", ending="all_out", double_column=-50),
    rules("eight", lock="face_up", ending="all_out", packs=6, jokers=1, values={"joker": -50}),
]


@pytest.mark.parametrize(
    ("chosen", "level"), list(zip(REWARD_WAITING, (*LEVELS[::-1], "expert"), strict=True))
)
def test_under_the_limit_a_hole_ends_even_where_the_rules_reward_waiting(chosen, level):
    assert turns_with_someone_waiting(chosen, [level], 1) <= 25


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("turns", "hidden"), [(23, "AS 4S"), (21, "? ?")])
def test_when_the_limit_is_near_it_ends_the_hole_even_in_certain_defeat(level, turns, hidden):
    view = position(
        rules(),
        f"QS 9S 8S / {hidden} ?",
        "5S KS AH / 5H KH ?",
        drew="JD",
        turns=turns,
        hole=9,
        totals=(99, 0),
    )
    (place,) = choose(level, view, 1).places
    assert not view.layouts[0][place].face_up


def test_the_limit_counts_the_turns_of_whoever_has_had_most():
    view = position(REWARD_WAITING[0], "(QS) (9S) (8H) (7S)", "? ? (5H) (6H)")
    assert str(choose("expert", view._replace(turns=(5, 6)), 0)) != "knock"
    assert str(choose("expert", view._replace(turns=(5, 23)), 0)) == "knock"


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_the_weaker_levels_tire_of_a_knocking_game_before_the_expert(level):
    view = position(rules("four"), "(QS) (9S) (8H) (7S)", "? ? (5H) (6H)", turns=11)
    assert str(choose(level, view, 0)) == "knock"
    assert str(choose("expert", view, 0)) != "knock"


@pytest.mark.parametrize("penalty", ["none", "add", "double_plus_five"])
@pytest.mark.parametrize("turns", [13, 24, 39, 200])
def test_the_expert_never_knocks_into_defeat_because_a_person_keeps_it_waiting(penalty, turns):
    view = position(
        rules("four", closer_penalty=penalty), "(QS) (9S) (8H) (7S)", "(AS) (2S) (KH) (3H)", turns=turns
    )
    assert choose("expert", view, 0, people=[1]) != KNOCK
    if turns >= 24:
        assert choose("expert", view, 0) == choose("strong", view, 0, people=[1]) == KNOCK


def test_the_expert_does_end_a_long_hole_that_it_has_won():
    view = position(rules("four", closer_penalty="add"), "(KS) (KH) (KD) (AS)", "? ? (5H) (6H)", turns=30)
    assert choose("expert", view, 0, people=[1]) == KNOCK


def test_the_limit_returns_once_the_last_person_is_out():
    chosen, own = rules(ending="all_out"), "QS 9S 8S / AS 4S (KD)"
    playing = position(chosen, own, "5S KS AH / 5H KH ?", drew="JD", turns=30)
    gone_out = position(chosen, own, "5S KS AH / 5H KH 2C", drew="JD", turns=30, out=frozenset({1}))
    assert str(choose("expert", playing, 0, people=[1])) != "swap 6"
    assert str(choose("expert", gone_out, 0, people=[1])) == "swap 6"


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(20))
def test_no_hole_lasts_more_than_25_turns_under_any_rules(seed):
    rng = random.Random(seed)
    assert turns_with_someone_waiting(random_rules(rng, 2), [rng.choice(LEVELS)], seed) <= 25


@pytest.mark.sweep
@pytest.mark.parametrize(("code", "game"), [("F15", "four"), ("F16", "four"), ("F17", "four"), ("S4", "six")])
def test_the_slowest_variants_take_at_most_15_turns_at_the_median(code, game):
    holes = [play_hole(BY_CODE[code].apply(rules(game)), ("casual",) * 3, deal).hole for deal in range(5)]
    assert statistics.median(turns for hole in holes for turns in hole.turns) <= 15


@pytest.mark.sweep
@pytest.mark.parametrize(("level", "seats"), [("beginner", 3), ("casual", 6), ("expert", 6)])
def test_standard_four_card_takes_at_most_8_turns_at_the_median(level, seats):
    holes = [play_hole(rules("four"), (level,) * seats, deal).hole for deal in range(12)]
    assert statistics.median(turns for hole in holes for turns in hole.turns) <= 8


@pytest.mark.sweep
def test_the_expert_does_not_hurry_a_large_hidden_layout_into_defeat():
    chosen = rules("ten", opening="hand", ending="last_round", double_column=-17)
    scores = [play_hole(chosen, ("expert", "yardstick"), deal).totals for deal in range(8)]
    assert sum(theirs - own for own, theirs in scores) > 0
