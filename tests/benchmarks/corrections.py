"""What each thing that overrules the network is worth, under rules that it was not made for.

python -m tests.benchmarks.corrections [--deals 10]

The Expert plays an Expert without it, from both seats, at tables whose rules are mixed from real ones.
"""

import argparse
import contextlib
import math
from unittest.mock import patch

from golfcards.engine.dealing import advance
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.expert import guards, sacrifices
from golfcards.rules.games import GRIDS
from tests.benchmarks.fairness import mixed_tables
from tests.benchmarks.strength import heading, mean, row
from tests.playing import dealt

# For each: how to take it away, and the options that it needs to matter.
CORRECTIONS = {
    "ordered": (patch.object(guards, "ordered", lambda *given: given[-1]), {}),
    "is_useless": (patch.object(guards, "is_useless", lambda *_: False), {}),
    "most_learnt": (patch.object(guards, "most_learnt", lambda *_: math.inf), {"paid_peek": 1}),
    "sacrifices": (patch.object(sacrifices, "checked", lambda *given: given[-1]), {}),
}


def play(rules, number, without, seat_without):
    match = dealt(rules, 2, number)
    while (seat := match.turn) is not None:
        with without if seat == seat_without else contextlib.nullcontext():
            move = choose("expert", view_of(match, seat), number)
        match, _ = advance(match, move, number)
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=list(GRIDS), default=list(GRIDS))
    parser.add_argument("--deals", type=int, default=10, help="for each table")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    heading("Correction", "Deals", "In which it changed a move", "Margin")
    for name, (without, needs) in CORRECTIONS.items():
        tables = [rules.with_options(needs) for _, rules in mixed_tables(options)]
        margins, changed = [], 0
        for deal, rules in enumerate(tables * options.deals):
            first, second = (play(rules, (options.seed << 32) + deal, without, seat) for seat in (0, 1))
            margins.append((first.totals[0] - first.totals[1] + second.totals[1] - second.totals[0]) / 2)
            changed += first.hole.entries != second.hole.entries
        row(name, len(margins), changed, mean(margins))


if __name__ == "__main__":
    main()
