"""CPU time to score one layout, from the ordinary to the worst: `python tests/benchmarks/scoring.py`."""

import random
import time
import timeit

from golfcards.rules.cards import parse_cards
from golfcards.rules.scoring import score_layout
from golfcards.rules.serialise import rules_from_dict

HARDEST = {
    "match": "any",
    "wild_jacks": True,
    "block": -20,
    "double_column": -10,
    "twos_pair": -5,
    "jokers": 12,
    "wild_rank": "2",
    "three_of_a_kind": -7,
    "four_of_a_kind": -9,
    "three_columns": -15,
    "four_columns": -20,
    "four_jacks": -5,
}


def microseconds(rules, cards):
    timer = timeit.Timer(lambda: score_layout(rules, cards), timer=time.process_time)
    return min(timer.repeat(repeat=3, number=3)) / 3 * 1e6


def report(title, rules, layouts):
    times = sorted((microseconds(rules, cards), cards) for cards in layouts)
    (median, _), (worst, cards) = times[len(times) // 2], times[-1]
    print(f"{title:<38} median {median:6.0f} us   worst {worst:6.0f} us   {cards}")


def main():
    rng = random.Random(1)
    for title, options in [
        ("six cards, standard", {"game": "six"}),
        ("nine cards, standard", {"game": "nine"}),
        ("ten cards, every option", {"game": "ten", **HARDEST}),
    ]:
        rules = rules_from_dict(options)
        report(title, rules, [rng.sample(rules.deck(2), rules.grid.size) for _ in range(500)])
    # The search is widest when nearly every card can pair with every other.
    pools = [
        parse_cards(text) for text in ("JS JH JD", "JS JH", "JS JH 2S", "JS JH 2S JK", "JS JH JS 2S 7S JK")
    ]
    crowded = [rng.choices(pool, k=10) for pool in pools for _ in range(40)]
    for match in ("any", "adjacent", "column"):
        report(f"ten cards, crowded, match={match}", rules.set("match", match), crowded)


if __name__ == "__main__":
    main()
