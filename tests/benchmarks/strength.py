"""Measures the computer players and the coach, and prints the tables of docs/opponents.md.

python -m tests.benchmarks.strength              the strength and time table
python -m tests.benchmarks.strength levels coach ...
"""

import argparse
import random
import statistics
from collections import Counter

from golfcards.engine.moves import Move
from golfcards.engine.view import view_of
from golfcards.players.coach.review import review_hole
from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import Plan, play_hole, simulate
from golfcards.rules.rules import Rules
from golfcards.rules.variants import VARIANTS
from tests.players.positions import absurdity
from tests.playing import random_rules

DUEL = ("expert", "yardstick")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def play(options, rules, levels, deals):
    return simulate(Plan(rules, levels, options.deals or deals, options.seed), options.workers)


def margin(result):
    return f"{result.margin:+.2f} ± {result.margin_ci95:.2f}"


def mean(values):
    return f"{statistics.mean(values):+.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"


def strength(options):
    heading("Game", "Deals", "Margin", "Mean ms", "99th percentile ms", "Longest hole")
    for game in options.games:
        tally = play(options, Rules.standard(game), DUEL, 5000 if game == "four" else 1000)
        expert = tally.results()[0]
        row(
            game,
            tally.deals,
            margin(expert),
            f"{expert.ms_mean:.1f}",
            f"{expert.ms_p99:.1f}",
            tally.longest_hole,
        )


def yardstick(options):
    heading("Game", "Deals", "Mean score of two yardsticks")
    for game in options.games:
        holes = [
            play_hole(Rules.standard(game), ("yardstick",) * 2, (options.seed << 32) + deal)
            for deal in range(options.deals or 3000)
        ]
        row(game, len(holes), mean([sum(hole.totals) / 2 for hole in holes]).lstrip("+"))


def levels(options):
    pairs = [*zip(LEVELS[1:], LEVELS, strict=False), ("beginner", "yardstick")]
    heading("Game", "Deals", *(f"{upper} over {lower}" for upper, lower in pairs))
    for game in options.games:
        tallies = [
            play(options, Rules.standard(game), pair, 600 if game == "four" else 200) for pair in pairs
        ]
        row(game, tallies[0].deals, *(margin(tally.results()[0]) for tally in tallies))


def fours(options):
    heading("Game", "Deals", "Margin over three yardsticks", "Mean ms")
    for game in options.games:
        tally = play(options, Rules.standard(game), DUEL + DUEL[1:] * 2, 600 if game == "four" else 100)
        expert = tally.results()[0]
        row(game, tally.deals, margin(expert), f"{expert.ms_mean:.1f}")


def variants(options):
    heading("Variant", "Game", "Deals", "Margin", "Longest hole")
    for variant in VARIANTS:
        if variant.games[0] in options.games:
            rules = variant.apply(Rules.standard(variant.games[0]))
            tally = play(options, rules, DUEL, 500 if rules.game == "four" else 60)
            expert, other = tally.results()
            chips = f", and {expert.chips - other.chips:+.2f} chips" if rules.pot else ""
            row(variant.name, rules.game, tally.deals, margin(expert) + chips, tally.longest_hole)


def chance(options):
    """Under rules drawn at random."""
    heading("Sets of rules", "Expert ahead of the yardstick", "Behind", "Most turns of two experts")
    rng, margins, longest = random.Random(options.seed), [], 0
    for number in range(options.deals or 100):
        rules = random_rules(rng, 2)
        expert, other = simulate(Plan(rules, DUEL, 4, options.seed + number), 1).results()
        margins.append(expert.margin + expert.chips - other.chips)
        longest = max(longest, *play_hole(rules, ("expert",) * 2, number).hole.turns)
    row(len(margins), sum(each > 0 for each in margins), sum(each < 0 for each in margins), longest)


def stalling(options):
    heading("Holes of two experts, over every choice of every variant", "Most turns")
    turns = [
        max(
            play_hole(
                variant.apply(Rules.standard(variant.games[0]), choice), ("expert",) * 2, number
            ).hole.turns
        )
        for variant in VARIANTS
        for choice in range(len(variant.choices))
        for number in range(options.seed, options.seed + (options.deals or 4))
    ]
    row(len(turns), max(turns))


def coach(options):
    """Each level plays the expert, and its holes are reviewed."""
    heading("Game", "Level", "Holes", "Cost", "Expected", "Decisions", "Luck", "Score", "Moves", "Absurd")
    for game in options.games:
        for level in reversed(LEVELS):
            reviews, absurd = [], Counter()
            for deal in range(options.deals or 200):
                seat = deal % 2
                seated = ("expert", level) if seat else (level, "expert")
                match = play_hole(Rules.standard(game), seated, (options.seed << 32) + deal)
                reviews.append(review_hole(match, 0, seat))
                absurd.update(_absurdities(match, seat))
            expected, score = (
                statistics.mean(getattr(each, name) for each in reviews) for name in ("expected", "score")
            )
            mistakes, luck = (
                f"{statistics.mean(each.mistakes for each in reviews):+.2f}",
                mean([each.luck for each in reviews]),
            )
            moves = absurd.total()
            del absurd[None]
            row(
                game,
                level,
                len(reviews),
                mean([each.cost for each in reviews]).lstrip("+"),
                f"{expected:.2f}",
                mistakes,
                luck,
                f"{score:.2f}",
                moves,
                dict(absurd) or 0,
            )


def _absurdities(match, seat):
    for (before, _), entry in zip(match.steps(), match.hole.entries, strict=False):
        if before.turn == seat and isinstance(entry, Move):
            yield absurdity(view_of(before, seat), entry)


TABLES = {
    table.__name__: table for table in (strength, yardstick, levels, fours, variants, chance, stalling, coach)
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--games", nargs="+", default=["four", "six", "eight", "nine"])
    parser.add_argument("--deals", type=int, help="instead of each table's own number")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"there is no table {unknown.pop()}")
    for name in options.tables or ["strength"]:
        TABLES[name](options)


if __name__ == "__main__":
    main()
