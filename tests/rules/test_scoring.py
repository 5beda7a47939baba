"""The scoring rulings as diagrams, and the scorer against one that simply tries everything."""

import random

import pytest

import golfcards
from golfcards.rules.cards import parse_cards
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GRIDS
from golfcards.rules.scoring import score_layout
from tests.playing import rules
from tests.rules.brute_force import BruteForce

WILD = {"wild_jacks": True}


@pytest.mark.parametrize(
    ("ruling", "game", "options", "layout", "total"),
    [
        ("four cards never match", "four", {}, "2S JK / 2H KS", -1),
        ("only columns match", "six", {}, "5S 5H 9D / 3C 4H 9S", 17),
        ("matching is not optional", "six", {}, "2S KH KD / 2C KS KC", 0),
        ("twos may keep their value", "six", {"twos_pair": "keep"}, "2S KH KD / 2C KS KC", -4),
        ("a pair of twos may score", "six", {"twos_pair": -20}, "2S KH KD / 2C KS KC", -20),
        ("jokers are a rank", "six", {}, "JK KH KD / JK KS KC", 0),
        ("a pair of jokers may score", "six", {"joker_pair": -7}, "JK KH KD / JK KS KC", -7),
        ("lines may cross", "nine", {}, "7S 7H 7D / 7C AS 3S / 7S 4S 5S", 13),
        ("diagonals are lines", "nine", {}, "AS KS 9D / KH 9C 3S / 9S 4S 5S", 13),
        ("two in a line do not match", "nine", {}, "7S 7H KD / KC AS KS / KS KH AD", 16),
        ("a row is no column", "nine", {"match": "column"}, "7S 7H 7D / KS KH AD / KS KH KD", 22),
        ("the third of a kind counts", "six", {"match": "any"}, "7S 7H 7D / KS AH 3D", 11),
        ("rows do not wrap", "six", {"match": "adjacent"}, "KS AH 7D / 7S KH 3D", 18),
        ("the best pairing counts", "eight", {"match": "adjacent"}, "9S 9H 9D 9C / KS AH KD AC", 2),
        ("a middle pair can spare two", "eight", {"match": "adjacent"}, "2S 2H 2D 2C / KS AH KD AC", -2),
        ("a wild jack must pair", "four", {"match": "column", **WILD}, "JS KH / JK KD", 0),
        ("a wild pair scores 0", "six", {"twos_pair": -20, **WILD}, "JH KH KD / 2C KS KC", 0),
        ("a kept rank takes no wild", "six", {"twos_pair": "keep", **WILD}, "JH KH KD / 2C KS KC", 8),
        ("a wild differs in each line", "nine", WILD, "AS 5S 3S / 9S JH 9D / 4S 5D 6S", 14),
        ("any two columns", "six", {"double_column": -10}, "8S AH 8D / 8H 3S 8C", -6),
        ("a square touches", "six", {"block": -20}, "8S AH 8D / 8H 3S 8C", 4),
        ("a bonus needs no matching", "four", {"block": -20}, "8S 8H / 8D 8C", -20),
        ("kept twos make a bonus", "four", {"block": -20, "twos_pair": "keep"}, "2S 2H / 2D 2C", -20),
        ("perhaps no bonus is best", "six", {"block": -5, "twos_pair": -20}, "2S 2H KS / 2D 2C KH", -40),
        ("a wild is a jack in a bonus", "six", {"block": -20, **WILD}, "8S 8H KS / 8D JS KH", 0),
        ("four jacks are a bonus", "six", {"block": -20, **WILD}, "JS JH KS / JD JC KH", -20),
        ("one bonus a card", "six", {"block": -20, "double_column": -10}, "8S 8H 8D / 8C 8S 8H", -20),
        ("no pair with a bonus card", "six", {"block": -20, "match": "any"}, "8S 8H 8D / 8C 8S KH", -12),
        ("a bonus completes a line", "nine", {"block": -25}, "8S 8H 8D / 8C 8S KH / KS AH KD", -24),
    ],
)
def test_ruling(ruling, game, options, layout, total):
    assert golfcards.score(layout, {"game": game, **options})["total"] == total, ruling


def test_an_unknown_card_counts_nothing_and_matches_nothing():
    jack, five = parse_cards("JS 5H")
    score = score_layout(rules(block=-20, **WILD), [None, None, jack, None, None, None])
    assert score.reasons == (("card", (2,), 10),)
    assert score_layout(rules(**WILD), [None, five, jack, None, None, five]).total == 5


def test_the_magic_score_waits_for_every_card():
    ten, ace, king = parse_cards("10S AH KD")
    chosen = rules("four", magic_score=21)
    assert [score_layout(chosen, [ten, ten, ace, last]).total for last in (None, king)] == [21, 0]


def test_a_bonus_that_gains_nothing_is_not_taken():
    score = score_layout(rules("four", match="column", block=0), parse_cards("8S 8H 8D 8C"))
    assert [group.kind for group in score.groups] == ["pair", "pair"]


KINDS = ["2S 2H", "JK JK", "QS QH", "JS JH JD", "JS", "JD JC", "7S 7H", "KS KH KD"]
BONUSES = ("block", "double_column", "three_columns", "four_columns", "four_jacks")


def crowded_case(rng, game):
    """Few ranks, odd values and every scoring option, so that the choices really compete."""
    ways = {
        "match": ["none", "column", "column", "adjacent", "any", "any", *["line"] * 3 * (game == "nine")],
        "wild_rank": [None, None, None, "2", "K", "joker", "J", "7"],
        "magic_score": [None, rng.randint(1, 12)],
        **{key: [True, False] for key in ("wild_jacks", "diagonals", "keep_in_bonus")},
        **{key: ["zero", "keep", rng.randint(-20, 0)] for key in ("twos_pair", "kings_pair", "joker_pair")},
        **{key: [None, rng.randint(-50, 0)] for key in BONUSES},
        **{key: [None, None, rng.randint(-20, 0)] for key in ("three_of_a_kind", "four_of_a_kind")},
        **{key: [None, rng.randint(-30, 40)] for key in ("queen_of_spades", "red_kings", "one_eyed_jacks")},
        **{f"values.{rank}": range(-12, 13) for rank in ("2", "7", "J", "Q", "K", "joker")},
    }
    chosen = rules(game).with_options({key: rng.choice(values) for key, values in ways.items()})
    while wrong := conflicts(chosen):
        key = wrong[0].keys[0]
        chosen = chosen.set(key, rules(game).get(key))
    kinds = rng.sample(KINDS, rng.randint(1, 5))
    return chosen, rng.choices(parse_cards(" ".join(kinds)), k=chosen.grid.size)


@pytest.mark.parametrize("cases", [150, pytest.param(2500, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("game", GRIDS)
def test_the_scorer_agrees_with_brute_force_and_its_reasons_add_up(game, cases):
    rng = random.Random(f"{game} {cases}")
    for _ in range(cases // 3 if game == "ten" else cases):
        chosen, cards = crowded_case(rng, game)
        score = score_layout(chosen, cards)
        assert score.total == BruteForce(chosen, cards).total(), (chosen, cards)
        assert score.total == sum(reason.points for reason in score.reasons)
        used = [at for reason in score.reasons if reason.kind != "line" for at in reason.places]
        assert len(used) == len(set(used))
        assert {at for reason in score.reasons for at in reason.places} == set(range(len(cards)))


@pytest.mark.parametrize("layout", ["JS JH JD JC JS JH JD JC JS JH", "JS 2S JH 2H JK 2S JS 2D JK QS"])
def test_the_worst_cases_agree_with_brute_force(layout):
    options = {
        "block": -3,
        "double_column": -4,
        "three_of_a_kind": -2,
        "four_of_a_kind": -3,
        "wild_rank": "2",
    }
    chosen = rules("ten", match="any", twos_pair=-9, queen_of_spades=40, **options, **WILD)
    cards = parse_cards(layout)
    assert score_layout(chosen, cards).total == BruteForce(chosen, cards).total()
