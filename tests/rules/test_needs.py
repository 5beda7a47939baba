import pytest

from golfcards.rules.catalogue import OPTIONS, changes
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GRIDS
from golfcards.rules.needs import with_needs
from tests.playing import rules


@pytest.mark.parametrize(
    ("before", "chosen", "needed"),
    [
        (rules(), {"knock_after_turn": True}, {"knock": True}),
        (rules(), {"reveal_limit": 2}, {"reveal_all": True}),
        (rules(), {"reveal_before_last_turn": True}, {"ending": "last_round"}),
        (rules(), {"swap_face": "down"}, {"knock": True}),
        (rules(), {"wild_rank": "joker"}, {"jokers": 2}),
        (rules(), {"closer_penalty_points": 5}, {"closer_penalty": "add"}),
        (rules("nine"), {"opening_pattern": "column"}, {"opening_cards": 3}),
        (rules("four"), {"wild_jacks": True}, {"match": "any"}),
        (rules("four"), {"lock": "matched_column"}, {"swap_face": "up", "match": "column"}),
        (rules(knock=True, knock_ends_hole=True), {"knock": False}, {"knock_ends_hole": False}),
        (rules("nine"), {"double_column": -10}, {}),
    ],
)
def test_a_rule_brings_what_it_needs_and_no_more(before, chosen, needed):
    assert with_needs(before, chosen) == before.with_options(chosen | needed)


@pytest.mark.parametrize("game", GRIDS)
def test_every_tick_and_every_word_can_be_played_at_once(game):
    for key, option in OPTIONS.items():
        for value in (True, False) if option.is_flag else option.words:
            after = with_needs(rules(game), {key: value})
            assert after.get(key) == value
            assert bool(conflicts(after)) == (value == "line" and game != "nine"), changes(after)
