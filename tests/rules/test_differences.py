import pytest

from golfcards.rules.differences import differences
from tests.playing import rules


@pytest.mark.parametrize(
    ("new", "sentences"),
    [
        (rules(), []),
        (rules(values={"2": 2, "joker": 0}), ["Each 2 now counts 2, not −2."]),
        (rules(jokers=2, values={"joker": 0}), ["Jokers: now 2, not 0.", "Each joker now counts 0, not −2."]),
        (rules(pass_turn=True), ["“You may pass” is now on."]),
        (rules(block=-20), ["A square of one rank: now “−20”, not “No bonus”."]),
    ],
)
def test_each_change_is_a_sentence(new, sentences):
    assert differences(rules(), new) == sentences


def test_another_game_says_what_comes_with_it():
    said = differences(rules("four"), rules("six"))
    assert said[:2] == ["Six-card Golf instead of Four-card Golf.", "Each 2 now counts −2, not 2."]
    assert "“Knocking” is now off." in said
