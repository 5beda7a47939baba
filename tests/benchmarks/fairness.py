"""Looks for rules and habits that beat the Expert, or that make its forecasts unfair. See docs/opponents.md.

python -m tests.benchmarks.fairness habits real mixed luck

Each table is first screened cheaply. Its most doubtful cases are then played in full on new deals.
"""

import argparse
import json
import random
import statistics
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from golfcards.engine.dealing import advance
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.review import review_hole
from golfcards.players.simulation.simulate import play_hole
from golfcards.rules.catalogue import changes
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import GRIDS
from golfcards.rules.presets import PRESETS
from golfcards.rules.rules import Rules
from golfcards.rules.serialise import rules_from_dict
from golfcards.rules.variants import VARIANTS
from golfcards.storage.daily import schedule
from tests.benchmarks import screening
from tests.benchmarks.strength import heading, mean, row
from tests.players.habits import HABITS
from tests.playing import dealt

SEATINGS = {
    "1 to 1": (True, False),
    "1 to 3": (True, False, False, False),
    "3 to 1": (True, True, True, False),
}
MATCH_LENGTH = {"holes": 99, "target": None, "tie_break": "share"}  # so that everyone plays for points


class Case(NamedTuple):
    name: str
    screen: partial  # given a number of deals and a seed, each gives one figure for each deal
    play: partial


def interval(values):
    return 1.96 * statistics.stdev(values) / len(values) ** 0.5


def trails(values):
    return statistics.mean(values) < -interval(values)


def real_tables():
    lines = (Path(__file__).parents[1] / "conformance" / "real-tables.jsonl").read_text("utf-8").splitlines()
    return [(f"table {number}", rules_from_dict(json.loads(line))) for number, line in enumerate(lines, 1)]


def distinct(options, named):
    """Without rules that differ from earlier ones only in the length of the match."""
    first = {}
    for name, rules in named:
        if rules.game in options.games and (not options.only or name in options.only):
            first.setdefault(replace(rules, **MATCH_LENGTH), name)
    return [(name, rules) for rules, name in first.items()]


def against_habit(rules, experts, habit, deals, seed):
    def margin(number, turn):
        is_expert = experts[turn:] + experts[:turn]
        people = [seat for seat, each in enumerate(is_expert) if not each]
        match = dealt(rules, len(experts), number)
        while (seat := match.turn) is not None:
            view = view_of(match, seat)
            move = habit.move(view) if seat in people else choose("expert", view, number, people)
            match, _ = advance(match, move, number)
        scores = [seat.score - seat.chips for seat in match.results[0].seats]
        theirs = sum(scores[seat] for seat in people)
        return theirs / len(people) - (sum(scores) - theirs) / sum(experts)

    turns = range(len(experts))
    return [statistics.mean(margin((seed << 32) + deal, turn) for turn in turns) for deal in range(deals)]


def against_level(rules, level, deals, seed):
    def margin(number):
        first, second = (
            play_hole(rules, pair, number).totals for pair in (("expert", level), (level, "expert"))
        )
        return (first[1] - first[0] + second[0] - second[1]) / 2

    return [margin((seed << 32) + deal) for deal in range(deals)]


def reviewed_luck(rules, seats, holes, seed):
    matches = (play_hole(rules, ("expert",) * seats, (seed << 32) + deal) for deal in range(holes))
    return [statistics.mean(review_hole(match, 0, seat).luck for seat in range(seats)) for match in matches]


def screen_then_play(options, cases, doubt, screened, played, suspects):
    """`doubt` is highest for the most doubtful figures. Returns both sets of figures, by name."""
    screened, played = options.screen or screened, options.deals or played
    heading("Case", f"Screened, {screened} deals")
    first = {}
    for number, case in enumerate(cases):
        first[case.name] = case.screen(screened, options.seed + number)
        row(case.name, mean(first[case.name]))
    heading("Most doubtful", "Screened", f"In full, {played} new deals")
    second = {}
    ranked = sorted(cases, key=lambda case: -doubt(first[case.name]))
    for case in ranked[: suspects if options.suspects is None else options.suspects]:
        second[case.name] = case.play(played, options.seed + len(cases))
        row(case.name, mean(first[case.name]), mean(second[case.name]))
    return first, second


def margins(options, cases, screened, played, suspects):
    def doubt(values):
        return -statistics.mean(values) / max(interval(values), 0.01)

    found = screen_then_play(options, cases, doubt, screened, played, suspects)
    heading("Stage", "Cases", "Ahead by more than the interval", "Behind by more", "Mean margin")
    for stage, figures in zip(("Screened", "In full"), found, strict=True):
        if every := [value for values in figures.values() for value in values]:
            ahead = sum(trails([-value for value in values]) for values in figures.values())
            row(stage, len(figures), ahead, sum(map(trails, figures.values())), mean(every))


def habits(options):
    """Experts against people with a habit, under each listed variant and real table."""
    variants = [
        (
            variant.code + "abcd"[way] * (len(variant.choices) > 1),
            variant.apply(Rules.standard(variant.games[0]), way),
        )
        for variant in VARIANTS
        for way in range(len(variant.choices))
    ]
    cases = [
        Case(
            f"{name}, {seating}, {habit.name}",
            *(partial(how, rules, experts, habit) for how in (screening.margins, against_habit)),
        )
        for name, rules in distinct(options, variants + real_tables())
        for seating, experts in SEATINGS.items()
        for habit in HABITS
        if seating in options.seatings
    ]
    margins(options, cases, 40, 60, 12)


def _levels(options, named, levels):
    for level in levels:
        plays = [(f"{name}, {level}", partial(against_level, rules, level)) for name, rules in named]
        margins(options, [Case(name, play, play) for name, play in plays], 16, 80, 4)


def real(options):
    """The Expert against Strong and Casual at each real table. The screen is a few deals in full."""
    _levels(options, distinct(options, real_tables()), options.levels)


def mixed_tables(options, count=16):
    """Each takes every option from one or the other of two real tables, and half have a newer rule too."""
    rng, made = random.Random(options.seed), {}
    tables = [rules for _, rules in real_tables() if rules.game in options.games]
    while len(made) < count:
        first, second = rng.sample(tables, 2)
        keys = sorted({*changes(first), *changes(second)})
        rules = first.with_options({key: rng.choice([first, second]).get(key) for key in keys})
        if newer := rng.choice(["must_swap", "reveal_before_last_turn", None, None]):
            rules = rules.set(newer, True)
        if not conflicts(rules, 2) and rules not in tables:
            made[replace(rules, **MATCH_LENGTH)] = None
    return [(f"mixed {number}", rules) for number, rules in enumerate(made, 1)]


def mixed(options):
    """Rules that no network was trained on as such."""
    _levels(options, mixed_tables(options), ("strong",))
    _luck(options, [(name, rules, 2) for name, rules in mixed_tables(options)], 2)


def _luck(options, tables, suspects):
    cases = [
        Case(
            f"{name}, {seats} seats", *(partial(how, rules, seats) for how in (screening.luck, reviewed_luck))
        )
        for name, rules, seats in tables
        if rules.game in options.games and (not options.only or name in options.only)
    ]
    screen_then_play(options, cases, lambda values: abs(statistics.mean(values)), 200, 100, suspects)


def luck(options):
    """The mean luck that the review tells Experts who play each other, under each preset and day's round."""
    days = [schedule.game_on(date(2024, 1, 1) + timedelta(day)) for day in range(7)]
    presets = [(each.name, each.rules, 2) for each in PRESETS]
    _luck(options, presets + [(each.name, each.rules, 1 + len(schedule.LEVELS)) for each in days], 4)


TABLES = {table.__name__: table for table in (habits, real, mixed, luck)}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tables", nargs="+", choices=list(TABLES))
    parser.add_argument("--games", nargs="+", choices=list(GRIDS), default=list(GRIDS))
    parser.add_argument("--only", nargs="+", help="the names of some rules, such as F15 or 'table 3'")
    parser.add_argument(
        "--seatings", nargs="+", choices=list(SEATINGS), default=list(SEATINGS), help="Experts to people"
    )
    parser.add_argument("--levels", nargs="+", default=["strong", "casual"], help="to play at real tables")
    parser.add_argument("--screen", type=int, help="deals for each case")
    parser.add_argument("--suspects", type=int, help="how many cases are played in full")
    parser.add_argument("--deals", type=int, help="for each of those")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    for name in options.tables:
        TABLES[name](options)


if __name__ == "__main__":
    main()
