"""Each impossible combination, beside the nearest one that is possible."""

import pytest

from golfcards.errors import GolfError
from golfcards.rules.conflicts import check, conflicts
from tests.playing import rules

COLUMN_BONUSES = ("three_columns", "four_columns", "four_jacks")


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
        ("six", {"swap_face": "same"}, "swap_face", "allow knocking", {"knock": True}),
        ("four", {"swap_face": "same", "lock": "full_column"}, "lock", "face up", {"swap_face": "up"}),
        ("six", {"lock": "matched_column", "match": "any"}, "lock", "let columns match", {"match": "column"}),
        ("four", {"wild_rank": "2"}, "wild_rank", "let cards match", {"match": "any"}),
        ("six", {"wild_rank": "K", "kings_pair": "keep"}, "wild_rank", "another rank", {"kings_pair": -5}),
        ("nine", {"kings_pair": -5}, "kings_pair", "remove its points", {"match": "adjacent"}),
        *(("nine", {key: 0}, key, "turn it off", {"game": "four"}) for key in COLUMN_BONUSES),
        ("four", {"opening_pattern": "near"}, "opening_pattern", "change the", {"opening": "peek_any"}),
        ("nine", {"opening_pattern": "column"}, "opening_pattern", "choose 3", {"opening_cards": 3}),
        *(
            (
                "six",
                {"opening_pattern": way, "opening_cards": n + 1},
                "opening_pattern",
                f"choose {n}",
                {"opening_cards": n},
            )
            for way, n in (("apart", 3), ("near", 3), ("rows", 2))
        ),
        ("six", {"knock_after_turn": True}, "knock_after_turn", "allow knocking", {"knock": True}),
        (
            "six",
            {"reveal_before_last_turn": True},
            "reveal_before_last_turn",
            "about last turns",
            {"ending": "last_round"},
        ),
        (
            "four",
            {"reveal_before_last_turn": True, "ending": "last_round", "knock_ends_hole": True},
            "reveal_before_last_turn",
            "leaves no last turns",
            {"knock_ends_hole": False},
        ),
        ("six", {"knock_ends_hole": True}, "knock_ends_hole", "allow knocking", {"knock": True}),
        ("six", {"reveal_limit": 2}, "reveal_limit", "remove the limit", {"reveal_all": True}),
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
