"""Measures the computer players, and prints the tables of docs/opponents.md.

python -m tests.benchmarks.strength              the strength and time table
python -m tests.benchmarks.strength levels pace ...
"""

import argparse
import random
import statistics

from golfcards.players.levels import LEVELS
from golfcards.players.simulation.simulate import Plan, play_hole, simulate
from golfcards.rules.games import GRIDS
from golfcards.rules.presets import POPULAR_WAYS
from golfcards.rules.rules import Rules
from golfcards.rules.variants import VARIANTS
from tests.players.waiting import turns_with_someone_waiting
from tests.playing import random_rules, rules

DUEL = ("expert", "yardstick")
# Each option of format 2 that changes a hole, in a game where it matters, with what it needs.
HOUSE_RULES = [
    ("six", {"opening_pattern": "column"}),
    ("six", {"opening_at_turn": True}),
    ("six", {"swap_face": "same", "knock": True}),
    ("six", {"lock": "full_column"}),
    ("six", {"lock": "matched_column"}),
    ("six", {"flip_after_discard": "optional_last"}),
    ("six", {"flip_after_discard": "endgame"}),
    ("six", {"pass_turn": True}),
    ("four", {"knock_after_turn": True}),
    ("four", {"knock_ends_hole": True}),
    ("six", {"reveal_limit": 2, "reveal_all": True}),
    ("six", {"red_kings": -5}),
    ("six", {"one_eyed_jacks": 0}),
    ("six", {"wild_rank": "2"}),
    ("six", {"kings_pair": -10}),
    ("nine", {"diagonals": False}),
    ("six", {"three_of_a_kind": -10}),
    ("six", {"four_of_a_kind": -20}),
    ("eight", {"three_columns": -30}),
    ("eight", {"four_columns": -40}),
    ("six", {"four_jacks": -20}),
    ("six", {"keep_in_bonus": True, "twos_pair": "keep", "double_column": -10}),
    ("six", {"magic_score": 21}),
    ("four", {"closer_bonus": -5}),
    ("six", {"lowest_bonus": -10}),
    ("four", {"tie_penalty": 10}),
]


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


def mean(values, digits=2):
    interval = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):+.{digits}f} ± {interval:.{digits}f}"


def times(result):
    return f"{result.ms_mean:.1f}", f"{result.ms_p99:.1f}"


def listed_variants(options):
    return [
        (variant.code, variant.apply(Rules.standard(variant.games[0])))
        for variant in VARIANTS
        if variant.games[0] in options.games
    ]


def presets(options):
    return [preset for preset in POPULAR_WAYS if preset.rules.game in options.games]


def strength(options):
    heading("Game", "Deals", "Margin", "Mean ms", "99th percentile ms", "Median turns", "Most turns")
    for game in options.games:
        tally = play(options, Rules.standard(game), DUEL, {"four": 5000, "ten": 400}.get(game, 1000))
        expert = tally.results()[0]
        row(game, tally.deals, margin(expert), *times(expert), tally.median_turns, tally.longest_hole)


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
    heading("Variant", "Deals", "Margin over the yardstick", "Most turns")
    for name, chosen in listed_variants(options):
        tally = play(options, chosen, DUEL, 300 if chosen.game == "four" else 150)
        expert, other = tally.results()
        chips = f", and {expert.chips - other.chips:+.2f} chips" if chosen.pot else ""
        row(name, tally.deals, margin(expert) + chips, tally.longest_hole)


def house(options):
    heading("Rules", "Deals", "Expert over Casual", "Mean ms", "99th percentile ms")
    named = [
        (" ".join([game, *(f"{key}={value}" for key, value in changes.items())]), rules(game, **changes))
        for game, changes in HOUSE_RULES
        if game in options.games
    ]
    for name, chosen in (*named, *presets(options)):
        tally = play(options, chosen, ("expert", "casual"), {"four": 150, "six": 80}.get(chosen.game, 40))
        row(name, tally.deals, margin(tally.results()[0]), *times(tally.results()[0]))


def chance(options):
    """Under rules drawn at random."""
    heading("Set", "Game", "Margin over the yardstick", "Mean ms", "99th percentile ms")
    rng, results = random.Random(options.seed), []
    for number in range(60):
        chosen = random_rules(rng, 2)
        results.append(play(options, chosen, DUEL, 15).results()[0])
        row(number, chosen.game, margin(results[-1]), *times(results[-1]))
    heading("Ahead by more than the interval", "Ahead by less", "Behind by less", "Behind by more")
    steps = [(it.margin < it.margin_ci95) + (it.margin < 0) + (it.margin < -it.margin_ci95) for it in results]
    row(*map(steps.count, range(4)))


def pace(options):
    """Tables of one level. The standard games are measured for each size, and other rules over all sizes."""
    heading("Rules", "Seats", *(f"{level}: median, most turns" for level in LEVELS))
    cases = [(game, Rules.standard(game), [seats], 40) for game in options.games for seats in (2, 3, 6)]
    cases += [(*named, [2, 2, 2, 3, 6], 10) for named in (*listed_variants(options), *presets(options))]
    for name, chosen, sizes, holes in cases:
        count = options.deals or holes * 2 // sizes[0]
        seatings = [sizes[hole % len(sizes)] for hole in range(count)]
        row(
            name,
            ", ".join(map(str, sorted(set(sizes)))),
            *(_pace(options, chosen, it, seatings) for it in LEVELS),
        )


def _pace(options, chosen, level, seatings):
    holes = [
        play_hole(chosen, (level,) * seats, (options.seed << 32) + deal).hole.turns
        for deal, seats in enumerate(seatings)
    ]
    return f"{statistics.median(map(statistics.median, holes)):g}, {max(map(max, holes))}"


def waiting(options):
    """Under rules drawn at random, against someone who only draws and discards."""
    heading("Holes", "Median turns", "Most turns")
    rng, turns = random.Random(options.seed), []
    for number in range(options.deals or 200):
        seated = rng.choices(LEVELS, k=rng.choice([1, 1, 2]))
        turns.append(turns_with_someone_waiting(random_rules(rng, 1 + len(seated)), seated, number))
    row(len(turns), statistics.median(turns), max(turns))


TABLES = {
    table.__name__: table
    for table in (strength, yardstick, levels, fours, variants, house, chance, pace, waiting)
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--games", nargs="+", choices=list(GRIDS), default=list(GRIDS))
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
