"""The processor time of the Expert's decisions beside a person, under real and mixed rules.

python -m tests.benchmarks.decisions [--deals 1]
"""

import argparse
import statistics
import time

from golfcards.engine.dealing import advance
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GRIDS
from tests.benchmarks.fairness import mixed_tables, real_tables
from tests.benchmarks.strength import heading, row
from tests.players.habits import SCORING
from tests.playing import dealt

TABLES = {"2 seats": (2, 0), "2 seats, paid looks": (2, 1), "4 seats": (4, 0), "12 seats": (12, 0)}


def decision_times(rules, seats, number):
    """In milliseconds. The Expert has one seat, and so is under no limit on turns."""
    match = dealt(rules, seats, number)
    while (seat := match.turn) is not None:
        view, began = view_of(match, seat), time.process_time()
        move = SCORING.move(view) if seat else choose("expert", view, number, range(1, seats))
        if not seat and len(view.legal) > 1:
            yield 1000 * (time.process_time() - began)
        match, _ = advance(match, move, number)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=list(GRIDS), default=list(GRIDS))
    parser.add_argument("--deals", type=int, default=1, help="for each set of rules")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    every = [rules for _, rules in real_tables() + mixed_tables(options) if rules.game in options.games]
    heading("Table", "Decisions", "Mean ms", "99th percentile ms", "Longest ms", "Slowest hole's mean ms")
    for name, (seats, price) in TABLES.items():
        changed = (rules.set("paid_peek", price) if price else rules for rules in every)
        holes = [
            [*decision_times(rules, seats, (options.seed << 32) + deal)]
            for deal, rules in enumerate(
                [each for each in changed if not conflicts(each, seats)] * options.deals
            )
        ]
        times = [each for hole in holes for each in hole]
        slowest = max(statistics.mean(hole) for hole in holes if hole)
        figures = statistics.mean(times), statistics.quantiles(times, n=100)[-1], max(times), slowest
        row(name, len(times), *(f"{each:.0f}" for each in figures))


if __name__ == "__main__":
    main()
