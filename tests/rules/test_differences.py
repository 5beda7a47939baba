import pytest

from golfcards.rules.differences import differences
from tests.playing import rules

SQUARE = "Four cards of one rank in a square score −20 together."


@pytest.mark.parametrize(
    ("new", "sentences"),
    [
        (rules(), []),
        (rules(values={"2": 3, "joker": 0}), ["Each 2 now counts 3, not −2."]),
        (rules(jokers=2, values={"joker": 0}), ["Each joker counts 0.", "Add 2 jokers."]),
        (rules(pass_turn=True), ["A new move: Pass, and do nothing."]),
        (rules(ending="last_round"), ["When the first player goes out, everyone else has one last turn."]),
        (rules(queen_of_spades=40), ["Queen of spades: now worth 40."]),
    ],
)
def test_each_change_is_a_sentence(new, sentences):
    cancelling = "No longer a rule: Even minus cards score 0 when they match."
    assert [each for each in differences(rules(), new, 3) if each != cancelling] == sentences


def test_a_rule_that_has_gone_is_named():
    assert differences(rules(), rules(block=-20), 3)[0] == SQUARE
    assert differences(rules(block=-20), rules(), 3)[0] == f"No longer a rule: {SQUARE}"


def test_another_game_says_what_comes_with_it():
    said = differences(rules("six"), rules("four"), 3)
    assert said[:2] == [
        "Each 2 now counts 2, not −2.",
        "A new move: Knock, and do nothing else, to call the end of the hole.",
    ]
    assert "Cards of one rank do not cancel each other." in said
    assert not any(each.startswith("Deal everyone") for each in said)


def test_the_length_of_a_match_and_the_number_of_packs_go_unsaid():
    assert differences(rules(), rules(holes=3, packs=2), 3) == []
