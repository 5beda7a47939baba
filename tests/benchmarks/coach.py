"""Measures each level's accuracy in each game, and prints the table of docs/coach.md.

python -m tests.benchmarks.coach [--games four six] [--levels beginner casual] [--deals 30]
"""

import argparse
import random

from golfcards.players.coach.review import review_hole
from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import play_hole
from golfcards.rules.games import GRIDS
from golfcards.rules.rules import Rules
from tests.benchmarks.strength import heading, mean, row
from tests.playing import dealt, random_play


def measure(game, level, deals, seed):
    """The level plays itself, and both seats are graded."""
    rules, percents = Rules.standard(game), []
    for number in range(seed << 32, (seed << 32) + deals):
        if level == "random":
            match = random_play(dealt(rules.set("holes", 1), 2, number), random.Random(number))
        else:
            match = play_hole(rules, (level, level), number)
        percents += [review_hole(match, 0, seat, rough_luck=True).accuracy.percent for seat in range(2)]
    return mean([each for each in percents if each is not None], digits=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", default=list(GRIDS))
    parser.add_argument("--levels", nargs="+", default=["random", *LEVELS])
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    heading("Game", *options.levels)
    for game in options.games:
        row(game, *(measure(game, level, options.deals, options.seed) for level in options.levels))


if __name__ == "__main__":
    main()
