"""The closer's reward or penalty, paid looks and the pot."""

import pytest

from golfcards.rules.cards import parse_cards
from golfcards.rules.settling import closer_score, hole_scores, settle
from tests.playing import rules

LAYOUTS = [parse_cards("AS 2S 3S 4S"), parse_cards("AH 2H 3H 5H")]


@pytest.mark.parametrize(
    ("options", "totals", "score"),
    [
        ({}, (5, 9), 5),
        ({"closer_reward": "zero"}, (5, 9), 0),
        ({"closer_reward": "zero"}, (-5, 9), -5),
        ({"closer_reward": "add"}, (5, 9), -5),
        ({"closer_reward": "add", "closer_reward_points": 10}, (5, 9), 15),
        ({"closer_reward": "minus_players"}, (5, 9, 7), 2),
        ({"closer_reward": "zero", "closer_penalty": "add"}, (5, 5), 0),
        ({"closer_reward": "zero", "closer_penalty": "add", "closer_wins_ties": False}, (5, 5), 15),
        ({"closer_penalty": "double"}, (9, 20, 5), 18),
        ({"closer_penalty": "double"}, (-3, -5), -3),
        ({"closer_penalty": "double_plus_five"}, (9, 5), 23),
        ({"closer_penalty": "double_plus_five"}, (-3, -9), -1),
        ({"closer_penalty": "double_plus_five"}, (-7, -9), -7),
        ({"closer_penalty": "highest"}, (9, 5, 30), 30),
        ({"closer_penalty": "highest"}, (9, 5), 9),
    ],
)
def test_the_closer_in_seat_0(options, totals, score):
    assert closer_score(rules(**options), totals, 0) == score


def test_paid_looks_neither_decide_success_nor_are_doubled():
    chosen = rules("four", paid_peek=3, closer_reward="zero", closer_penalty="double")
    assert settle(chosen, LAYOUTS, 0, peeks=(2, 0), pot=0).scores == (6, 11)
    assert settle(chosen, LAYOUTS, 1, peeks=(2, 1), pot=0).scores == (16, 25)


@pytest.mark.parametrize(("closer", "chips"), [(0, [4, 0]), (1, [0, -4]), (None, [0, 0])])
def test_only_a_closer_touches_the_pot(closer, chips):
    assert [seat.chips for seat in settle(rules("four", pot=2), LAYOUTS, closer, (0, 0), 4).seats] == chips


def test_with_no_closer_there_is_no_reward_or_penalty():
    chosen = rules("four", closer_reward="zero", closer_penalty="add")
    assert settle(chosen, LAYOUTS, None, (0, 0), 0).scores == (10, 11)


@pytest.mark.parametrize(
    ("options", "totals", "scores"),
    [
        ({"closer_bonus": -5, "closer_penalty": "double"}, (9, 5), [13, 5]),
        ({"closer_bonus": -5, "lowest_bonus": -2}, (9, 5), [2, 5]),
        ({"lowest_bonus": -2}, (5, 9, 5), [3, 9, 3]),
        ({"lowest_bonus": -2, "tie_penalty": 4}, (5, 9, 5, 9, 7), [7, 13, 7, 13, 7]),
        ({"closer_bonus": -1, "tie_penalty": 4}, (5, 5), [4, 5]),
    ],
)
def test_each_step_sees_the_scores_that_the_last_left(options, totals, scores):
    assert hole_scores(rules(**options), totals, 0) == scores
