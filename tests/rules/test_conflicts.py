"""Each impossible combination, beside the nearest one that is possible."""

import pytest

from golfcards.errors import GolfError
from golfcards.rules.conflicts import check, conflicts
from tests.playing import rules


@pytest.mark.parametrize(
    ("game", "options", "key", "advice", "cure"),
    [
        ("four", {"knock": False}, "swap_face", "allow knocking", {"swap_face": "up"}),
        ("four", {"lock": "face_up"}, "lock", "lay them face up", {"swap_face": "up"}),
        ("four", {"rearrange": True}, "rearrange", "choose that opening", {"opening": "flip"}),
        ("six", {"review_opening": True}, "review_opening", "needs a look", {"opening": "peek_any"}),
        ("six", {"paid_peek": 1, "opening": "hand"}, "paid_peek", "change the opening", {"opening": "flip"}),
        ("six", {"match": "line"}, "match", "nine-card game", {"game": "nine"}),
        ("four", {"wild_jacks": True}, "wild_jacks", "let cards match", {"match": "any"}),
        ("nine", {"double_column": 0}, "double_column", "turn this bonus off", {"game": "ten"}),
        ("nine", {"twos_pair": 0}, "twos_pair", "remove its points", {"twos_pair": "keep"}),
        ("nine", {"joker_pair": -5, "match": "column"}, "joker_pair", "match pairs", {"match": "any"}),
        ("four", {"opening_cards": 3}, "opening_cards", "choose 2", {"opening": "peek_any"}),
        ("six", {"opening_cards": 6}, "opening_cards", "choose 5", {"opening_cards": 5}),
    ],
)
def test_an_impossible_combination_says_what_to_change(game, options, key, advice, cure):
    chosen = rules(game, **options)
    assert [conflict.keys[0] for conflict in conflicts(chosen, 2)] == [key]
    with pytest.raises(GolfError, match=rf"{advice}.*\({key}"):
        check(chosen)
    assert not conflicts(rules(**{"game": game} | options | cure), 2)


def test_the_stock_needs_a_card_for_each_player():
    assert not conflicts(rules("ten", packs=1, jokers=4), 5)
    with pytest.raises(GolfError, match="too few cards for 5 players: use more packs"):
        check(rules("ten", packs=1, jokers=3), 5)


@pytest.mark.parametrize(
    ("game", "packs"),
    [
        ("four", "11111112222"),
        ("six", "11122223333"),
        ("eight", "22233334444"),
        ("nine", "22233334444"),
        ("ten", "22233334444"),
    ],
)
def test_the_usual_packs_seat_2_to_12(game, packs):
    assert "".join(str(rules(game).pack_count(players)) for players in range(2, 13)) == packs
    assert not any(conflicts(rules(game), players) for players in range(2, 13))
