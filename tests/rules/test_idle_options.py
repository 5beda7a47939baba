import random

import pytest

from golfcards.engine.dealing import advance, deal_next
from golfcards.rules.catalogue import OPTIONS
from golfcards.rules.conflicts import conflicts
from golfcards.rules.idle_options import idle_options
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import score_layout
from tests.playing import dealt, random_rules, rules

NO_CLOSER = {"ending": "all_out"}
# An option, rules in which it is idle, and one change that gives it an effect again.
CASES = [
    ("packs", rules("eight", packs=2), {"packs": 3}),
    ("values.joker", rules(values={"joker": -9}), {"jokers": 1}),
    ("queen_of_spades", rules(queen_of_spades=10), {"values.Q": 12}),
    ("opening_cards", rules(opening="hand", opening_cards=4), {"opening": "flip"}),
    ("opening", rules("four", opening="flip", opening_cards=0), {"opening_cards": 1}),
    ("review_opening", rules("four", review_opening=True, opening_cards=0), {"opening_cards": 1}),
    ("lock", rules("four", opening="hand", lock="unseen_once"), {"opening": "peek_any"}),
    ("flip_after_discard", rules(opening_cards=5, flip_after_discard="unless_last"), {"opening_cards": 4}),
    ("ending", rules("four", ending="all_out", flip_after_discard="unless_last"), {"flip_turn": True}),
    ("stock_out", rules(lock="face_up", flip_after_discard="always", stock_out="end"), {"lock": "none"}),
    ("holes", rules(holes=1, target=100), {"target": None}),
    ("twos_pair", rules("four", twos_pair=-20), {"match": "any"}),
    ("twos_pair", rules(twos_pair=0), {"twos_pair": -1}),
    ("joker_pair", rules(joker_pair="keep", wild_jacks=True), {"jokers": 1}),
    ("joker_pair", rules(joker_pair="keep", jokers=1), {"wild_jacks": True}),
    ("joker_pair", rules(joker_pair=-9, jokers=1, wild_jacks=True), {"jokers": 2}),
    ("joker_pair", rules("nine", joker_pair="keep", jokers=2), {"jokers": 3}),
    ("joker_pair", rules(joker_pair="keep", jokers=4, values={"joker": 0}), {"wild_jacks": True}),
    ("block", rules("eight", block=-10, double_column=-10), {"block": -11}),
    ("double_column", rules("four", block=-20, double_column=-10), {"double_column": -21}),
    ("pot", rules(pot=1, **NO_CLOSER), {"knock": True}),
    ("closer_penalty", rules(closer_penalty="double", **NO_CLOSER), {"ending": "last_round"}),
    ("closer_reward", rules(closer_reward="zero", **NO_CLOSER), {"knock": True}),
    ("closer_penalty", rules(closer_penalty="add", closer_penalty_points=0), {"closer_penalty_points": 1}),
    ("closer_reward", rules(closer_reward="add", closer_reward_points=0), {"closer_reward_points": 1}),
    ("closer_penalty_points", rules(closer_penalty_points=3), {"closer_penalty": "add"}),
    ("closer_reward_points", rules(closer_reward_points=3), {"closer_reward": "add"}),
    ("closer_wins_ties", rules(closer_wins_ties=False), {"pot": 1}),
    ("closer_bonus", rules(closer_bonus=-5, **NO_CLOSER), {"knock": True}),
    ("red_kings", rules(red_kings=0), {"values.K": 1}),
    ("one_eyed_jacks", rules(one_eyed_jacks=10), {"values.J": 1}),
    ("opening_at_turn", rules(opening="hand", opening_at_turn=True), {"opening": "flip"}),
    ("opening_at_turn", rules(opening_cards=0, opening_at_turn=True), {"rearrange": True}),
    ("opening_pattern", rules(opening_cards=1, opening_pattern="rows"), {"opening_pattern": "near"}),
    ("reveal_limit", rules(reveal_all=True, reveal_limit=4), {"reveal_limit": 3}),
    ("flip_after_discard", rules("four", flip_after_discard="endgame"), {"flip_turn": True}),
    ("ending", rules("four", ending="all_out", reveal_all=True, reveal_limit=3), {"reveal_limit": 4}),
    ("diagonals", rules("nine", match="column", diagonals=False), {"match": "line"}),
    ("wild_rank", rules(wild_rank="joker"), {"jokers": 1}),
    ("wild_jacks", rules(wild_rank="J", wild_jacks=True), {"wild_rank": "Q"}),
    ("kings_pair", rules(kings_pair="keep"), {"lock": "matched_column", "red_kings": -1, "wild_rank": "2"}),
    ("twos_pair", rules("four", twos_pair="keep", block=-9), {"keep_in_bonus": True}),
    ("three_columns", rules("four", packs=2, three_columns=-9), {"game": "six"}),
    ("three_columns", rules(three_columns=-9), {"packs": 2, "jokers": 6}),
    ("four_columns", rules(packs=2, four_columns=-9), {"game": "eight"}),
    ("keep_in_bonus", rules(keep_in_bonus=True, block=-9), {"twos_pair": "keep"}),
    ("keep_in_bonus", rules(keep_in_bonus=True, twos_pair="keep"), {"three_of_a_kind": 0}),
]


def assert_alike(one, other, players, rng):
    """The same moves are legal and give the same scores, in play and in layouts that are full of matches."""
    first, second = dealt(one, players), dealt(other, players)
    while len(first.results) < 2 and not first.over:
        if not first.in_play:
            first, second = deal_next(first, 1)[0], deal_next(second, 1)[0]
        assert first.legal == second.legal and first.turn == second.turn
        move = rng.choice(first.legal)
        first, second = advance(first, move, 1)[0], advance(second, move, 1)[0]
        assert (first.totals, first.over, first.in_play) == (second.totals, second.over, second.in_play)
        assert [seat.chips for result in first.results for seat in result.seats] == [
            seat.chips for result in second.results for seat in result.seats
        ]
    for ranks in ({"2", "joker"}, {"Q", "joker"}, {"2", "J", "joker"}, {"K", "J"}) * 15:
        cards = [card for card in one.deck(players) if card.rank in ranks]
        layout = rng.sample(cards + [None] * (one.grid.size - len(cards)), one.grid.size)
        assert score_layout(one, layout).total == score_layout(other, layout).total


@pytest.mark.parametrize(("key", "idle", "change"), CASES)
def test_a_notice_is_true_and_goes_when_the_option_matters(key, idle, change):
    assert "no effect" in idle_options(idle, 3)[key].lower()
    assert_alike(idle, idle.set(key, Rules.standard(idle.game).get(key)), 3, random.Random(key))
    for name, value in change.items():
        assert key not in idle_options(idle.set(name, value), 3)


@pytest.mark.parametrize("change", [{"twos_pair": "keep"}, {"block": -20}, {"ending": "last_round"}])
def test_the_comparison_notices_an_option_that_matters(change):
    with pytest.raises(AssertionError):
        assert_alike(rules(), rules(**change), 3, random.Random(1))


@pytest.mark.parametrize("rule_sets", [12, pytest.param(100, marks=pytest.mark.sweep)])
def test_notices_are_true_under_random_rules(rule_sets):
    rng, checked = random.Random(5), set()
    for _ in range(rule_sets):
        players = rng.randint(2, 4)
        chosen = random_rules(rng, players, chance=0.5)
        for key in idle_options(chosen, players):
            assert key in OPTIONS
            standard = chosen.set(key, Rules.standard(chosen.game).get(key))
            if standard != chosen and not conflicts(standard, players):
                assert_alike(chosen, standard, players, rng)
                checked.add(key)
    assert len(checked) >= 8
