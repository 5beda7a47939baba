from itertools import permutations

import pytest

from golfcards.rules.differences import differences
from golfcards.rules.presets import PRESETS
from tests.playing import rules

SQUARE = "Four cards of one rank in a square score −20 together."


@pytest.mark.parametrize(
    ("new", "sentences"),
    [
        (rules(), []),
        (rules(values={"2": 3, "joker": 0}), ["Each 2 counts 3."]),
        (rules(jokers=2, values={"joker": 0}), ["Each joker counts 0.", "Add 2 jokers."]),
        (rules(pass_turn=True), ["One of your moves: Pass, and do nothing."]),
        (rules(ending="last_round"), ["When the first player goes out, everyone else has one last turn."]),
        (rules(queen_of_spades=40), ["Queen of spades: worth 40."]),
    ],
)
def test_each_change_is_a_sentence(new, sentences):
    assert differences(rules(), new, 3) == sentences


def test_only_rules_of_the_new_game_are_given():
    assert differences(rules(), rules(block=-20), 3)[0] == SQUARE
    assert differences(rules(block=-20), rules(), 3) == []


def test_another_game_gives_the_three_that_matter_most():
    assert differences(rules("six"), rules("four"), 3) == [
        "Your cards stay face down, and you get only one look, so remember what you see.",
        "A pair is nothing special: both cards count.",
        "Instead of taking a card, you may knock to call the end of the hole.",
    ]


@pytest.mark.parametrize("options", [{"review_opening": True}, {"paid_peek": 1}, {"opening": "hand"}])
def test_one_look_is_not_claimed_where_there_are_more(options):
    assert "one look" not in " ".join(differences(rules("six"), rules("four", **options), 3, most=None))


def test_no_two_games_get_more_than_three():
    for old, new in permutations(PRESETS, 2):
        assert len(differences(old.rules, new.rules, 3)) <= 3


def test_the_length_of_a_match_and_the_number_of_packs_go_unsaid():
    assert differences(rules(), rules(holes=3, packs=2), 3) == []


def test_a_penalty_is_one_sentence_and_so_is_its_absence():
    doubling = rules(closer_penalty="double")
    assert differences(rules(), doubling, 3) == [
        "If you are first to have every card face up but anyone scores less, your score is doubled."
    ]
    assert differences(doubling, rules(), 3) == [
        "There is no penalty for ending the hole without the lowest score."
    ]


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ({"closer_penalty": "highest"}, "but anyone scores less, you get the highest score at the table."),
        ({"closer_wins_ties": False}, "but anyone scores the same or less, your score is doubled."),
        ({"closer_reward": "zero"}, "and nobody scores less, you score 0 at most."),
        ({"closer_reward": "minus_players"}, "and nobody scores less, you get 3 points off."),
        ({"closer_bonus": -2}, "face up, you get 2 points off, win or lose."),
        ({"pot": 2}, "and nobody scores less, you win the pot, for which everyone stakes 2 in chips."),
    ],
)
def test_each_change_to_closing_is_one_sentence_that_stands_by_itself(options, ending):
    old = {"closer_penalty": "double"}
    (rule,) = differences(rules(**old), rules(**old | options), 3)
    assert rule.startswith("If you are first to have every card") and rule.endswith(ending)
