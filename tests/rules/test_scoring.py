"""The scoring rulings as diagrams, and the scorer against one that simply tries everything."""

import random
from itertools import combinations

import pytest

import golfcards
from golfcards.rules.cards import parse_cards
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GRIDS
from golfcards.rules.scoring import score_layout
from tests.playing import rules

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
    assert score == (10, (), (None, None, 10, None, None, None))
    assert score_layout(rules(**WILD), [None, five, jack, None, None, five]).total == 5


def brute_force(chosen, cards):
    """Written from the rules' text, with its own geometry and no short cuts."""
    width, places = chosen.grid.columns, range(len(cards))
    spot = [divmod(place, width) for place in places]
    columns = [set(places[at::width]) for at in range(width)]
    special = {"2": chosen.twos_pair, "joker": chosen.joker_pair}

    def match(group):
        wild = [at for at in group if chosen.wild_jacks and str(cards[at]) in ("JS", "JH")]
        ranks = {cards[at].rank for at in group if at not in wild}
        rule = special.get(min(ranks, default=None), "zero")
        if len(ranks) > 1 or rule == "keep":
            return None
        return 0 if wild or rule == "zero" else rule

    def may_pair(a, b):
        down, across = abs(spot[a][0] - spot[b][0]), abs(spot[a][1] - spot[b][1])
        placed = {"any": True, "adjacent": down + across == 1, "column": across == 0 and len(cards) != 9}
        return placed.get(chosen.match) and match((a, b)) is not None

    pairs = {pair for pair in combinations(places, 2) if may_pair(*pair)}
    threes = []
    if len(cards) == 9 and chosen.match in ("column", "line"):
        others = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 4, 8}, {2, 4, 6}]
        threes = columns + (others if chosen.match == "line" else [])
    lined = {at for line in threes if match(line) is not None for at in line}

    def totals(rest, single):
        if not rest:
            if pairs.isdisjoint(combinations(single, 2)):
                yield sum(chosen.points(cards[at]) for at in single if at not in lined)
            return
        first, *others = rest
        yield from totals(others, [*single, first])
        for second in others:
            if (first, second) in pairs:
                worth = match((first, second))
                yield from (worth + total for total in totals([at for at in others if at != second], single))

    shapes = [(left | right, chosen.double_column) for left, right in combinations(columns, 2)]
    corners = [at for at in places[:-width] if spot[at][1] < width - 1]
    shapes += [({at, at + 1, at + width, at + width + 1}, chosen.block) for at in corners]
    bonuses = [
        (cells, n) for cells, n in shapes if n is not None and len({cards[at].rank for at in cells}) == 1
    ]
    return min(
        sum(n for _, n in taken) + min(totals([at for at in places if at not in used], []))
        for count in range(3)
        for taken in combinations(bonuses, count)
        if len(used := {at for cells, _ in taken for at in cells}) == 4 * count
    )


def crowded_case(rng, game):
    """Few ranks, odd values and every scoring option, so that the choices really compete."""
    while True:
        chosen = rules(
            game,
            match=rng.choice(["none", "column", "adjacent", "adjacent", "any", "any", "line"]),
            wild_jacks=rng.random() < 0.6,
            twos_pair=rng.choice(["zero", "keep", rng.randint(-20, 0)]),
            joker_pair=rng.choice(["zero", "keep", rng.randint(-20, 0)]),
            block=rng.choice([None, rng.randint(-30, 0)]),
            double_column=rng.choice([None, rng.randint(-30, 0)]),
            queen_of_spades=rng.choice([None, 40, -30]),
            values={rank: rng.randint(-12, 12) for rank in ("2", "7", "J", "Q", "joker")},
        )
        if not conflicts(chosen):
            kinds = rng.sample(["2S 2H", "JK JK", "QS QH", "JS JH JD", "JS", "7S 7H"], rng.randint(1, 4))
            return chosen, rng.choices(parse_cards(" ".join(kinds)), k=chosen.grid.size)


@pytest.mark.parametrize("game", GRIDS)
def test_the_scorer_agrees_with_brute_force_and_its_reasons_add_up(game):
    rng = random.Random(game)
    for _ in range(400):
        chosen, cards = crowded_case(rng, game)
        score = score_layout(chosen, cards)
        assert score.total == brute_force(chosen, cards), (chosen, cards)
        assert score.total == sum(group.points for group in score.groups) + sum(filter(None, score.counted))
        used = [at for group in score.groups if group.kind != "line" for at in group.places]
        assert len(used) == len(set(used))


@pytest.mark.parametrize("layout", ["JS JH JD JC JS JH JD JC JS JH", "JS 2S JH 2H JK 2S JS 2D JK QS"])
def test_the_worst_cases_agree_with_brute_force(layout):
    chosen = rules("ten", match="any", block=-3, double_column=-4, twos_pair=-9, queen_of_spades=40, **WILD)
    assert score_layout(chosen, parse_cards(layout)).total == brute_force(chosen, parse_cards(layout))
