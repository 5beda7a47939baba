"""Every reason has words, and the numbers in the words add up to the score."""

import random
from typing import get_args

from golfcards.records.layouts import parse_layout
from golfcards.rules.games import GRIDS
from golfcards.rules.score_reason import BonusKind
from golfcards.rules.score_words import reason_lines
from golfcards.rules.settling import settle
from tests.playing import rules
from tests.rules.test_scoring import crowded_case


def lines(chosen, *layouts, closer=None, peeks=(0, 0)):
    cards = [parse_layout(chosen, layout) for layout in layouts]
    return reason_lines(
        chosen, cards[0], settle(chosen, cards, closer, peeks, 0).seats[0].reasons, knocked=True
    )


def test_the_magic_score_is_a_reason_of_its_own():
    assert lines(rules(magic_score=21), "10S 5H KD / 3C 3H KS", "AS AH AD / AC 3D 3S") == [
        "Cards: 10 + 5 + 3 + 3 = 21",
        "Pair, K♦ K♠: 0",
        "Exactly 21 counts 0: −21",
    ]


def test_the_holes_reasons_come_in_the_order_that_they_apply():
    options = {"closer_penalty": "add", "closer_bonus": -11, "lowest_bonus": -2, "tie_penalty": 4}
    chosen = rules("four", paid_peek=3, three_of_a_kind=-1, match="any", wild_rank="3", **options)
    assert lines(chosen, "9S 9H / 9D 8S", "AS 5S / KS KH", closer=0, peeks=(2, 0)) == [
        "Cards: 8",
        "Three of a kind bonus, 9♠ 9♥ 9♦: −1",
        "Knocked but was not the lowest (penalty): +10",
        "Bonus for closing the hole: −11",
        "Bonus for the lowest score: −2",
        "Same score as someone else: +4",
        "2 paid looks: +6",
    ]


def last_number(line):
    word = line.rpartition(" ")[2].replace("−", "-")
    return int(word) if word.lstrip("+-").isdigit() else 0


def test_every_kind_of_reason_is_worded_and_the_lines_add_up():
    rng, seen = random.Random(1), set()
    extras = {
        "closer_bonus": -1,
        "lowest_bonus": -2,
        "tie_penalty": 3,
        "paid_peek": 2,
        "closer_penalty": "double",
    }
    for game in [*GRIDS] * 150:
        chosen, cards = crowded_case(rng, game)
        layouts = [cards, rng.sample(cards, len(cards))]
        seat = settle(chosen.with_options(extras), layouts, rng.choice([None, 0]), (1, 0), 0).seats[0]
        assert (
            sum(map(last_number, reason_lines(chosen.with_options(extras), cards, seat.reasons)))
            == seat.score
        )
        seen |= {reason.kind for reason in seat.reasons}
    of_the_hole = {
        "closer_succeeded",
        "closer_failed",
        "closer_bonus",
        "lowest_bonus",
        "tie_penalty",
        "peeks",
    }
    assert seen == {"card", "pair", "line", "magic_score", *get_args(BonusKind), *of_the_hole}
