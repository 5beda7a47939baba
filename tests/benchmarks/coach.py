"""Measures the coach's reviews, and prints the table of docs/coach.md.

python -m tests.benchmarks.coach [--games four six] [--deals 200]
"""

import argparse
import time

from golfcards.players.coach.grades import MatchSummary
from golfcards.players.coach.review import review_hole
from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import play_hole
from golfcards.rules.rules import Rules
from tests.benchmarks.strength import heading, mean, row


def measure(game, level, deals, seed):
    """The level plays the Expert from each seat in turn."""
    reviews, seconds = [], 0
    for deal in range(deals):
        seat = deal % 2
        seated = ("expert", level) if seat else (level, "expert")
        match = play_hole(Rules.standard(game), seated, (seed << 32) + deal)
        start = time.process_time()
        reviews.append(review_hole(match, 0, seat))
        seconds += time.process_time() - start
    return (
        MatchSummary.of(reviews).accuracy.percent,
        mean([each.cost for each in reviews], digits=1),
        mean([each.luck for each in reviews], digits=1),
        f"{1000 * seconds / deals:.0f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", default=["four", "six"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    heading("Game", "Level", "Accuracy", "Decisions a hole", "Luck a hole", "CPU ms a hole")
    for game in options.games:
        for level in LEVELS:
            row(game, level, *measure(game, level, options.deals, options.seed))


if __name__ == "__main__":
    main()
