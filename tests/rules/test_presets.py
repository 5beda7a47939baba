import random

import pytest

from golfcards.rules.conflicts import conflicts
from golfcards.rules.presets import POPULAR_WAYS, PRESETS, rules_name
from tests.playing import dealt, random_play, rules


def test_every_preset_seats_any_table_that_its_packs_allow():
    unfit = [(name, n) for name, chosen in PRESETS for n in range(2, 13) if conflicts(chosen, n)]
    assert unfit == [("Eight cards with four −5s", 12)]


def test_four_cards_in_four_turns_takes_exactly_four():
    match = random_play(dealt(POPULAR_WAYS[0].rules, 3), random.Random(1))
    assert {hole.turns for hole in match.holes} == {(4, 4, 4)}


@pytest.mark.parametrize(
    ("chosen", "name"),
    [
        (rules("ten"), "Ten-card Golf"),
        (rules(ending="last_round"), "Six cards with a last turn"),
        (rules("nine", opening_cards=3, match="column"), "Nine cards, three up, columns only"),
        (rules(jokers=2, values={"2": 2}), "Six-card Golf, 1 house rule"),
        (rules(jokers=3, holes=5, flip_turn=True), "Six-card Golf, 2 house rules"),
        (rules(holes=18), "Six-card Golf"),
        (rules(holes=3, flip_after_discard="optional"), "Six cards, turn a card up if you like"),
    ],
)
def test_any_rules_have_a_short_name(chosen, name):
    assert rules_name(chosen) == name
