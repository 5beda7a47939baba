"""`golfcards simulate`: computer players against each other, as a table or as JSON."""

import argparse
import json
import shutil
import sys
import time

from golfcards.cli.console import table
from golfcards.errors import quoted
from golfcards.players.levels import LEVEL_NAMES
from golfcards.players.simulation.simulate import Plan, simulate
from golfcards.players.simulation.tally import Tally
from golfcards.rules.games import GAME_NAMES
from golfcards.rules.rules import Rules

MOST_DEALS = 1_000_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        metavar="NAMES",
        type=_names,
        default=("expert", "yardstick"),
        help=f"2 to 12 of {', '.join(LEVEL_NAMES)}, with commas between (default: expert,yardstick)",
    )
    parser.add_argument(
        "--deals",
        metavar="N",
        type=_count,
        default=500,
        help="each is played once for every seating (default: 500)",
    )
    parser.add_argument(
        "--seed", metavar="N", type=_whole, default=1, help="the same seed gives the same scores (default: 1)"
    )
    parser.add_argument(
        "--workers", metavar="N", type=_count, help="processes to use (default: one for each core)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")


def run(arguments: argparse.Namespace, rules: Rules) -> int:
    plan = Plan(rules, arguments.players, arguments.deals, arguments.seed)
    bar = _Bar(plan.deals)
    try:
        tally = simulate(plan, arguments.workers, bar.show if sys.stderr.isatty() else None)
    finally:
        bar.clear()
    print(_as_json(tally) if arguments.json else _as_table(plan, tally))
    return 0


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip().lower() for name in text.split(","))


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number") from None


def _count(text: str) -> int:
    if not 1 <= (count := _whole(text)) <= MOST_DEALS:
        raise argparse.ArgumentTypeError(f"give a number from 1 to {MOST_DEALS:,}, not {quoted(text)}")
    return count


def _as_json(tally: Tally) -> str:
    players = [
        {
            key: round(value, 4) if isinstance(value, float) else value
            for key, value in result._asdict().items()
        }
        for result in tally.results()
    ]
    turns = {"longest_hole": tally.longest_hole, "median_turns": tally.median_turns}
    return json.dumps({"deals": tally.deals, **turns, "players": players})


def _as_table(plan: Plan, tally: Tally) -> str:
    rows = [["Player", "Mean score", "Margin", "95% interval", "Chips", "Mean ms", "99% ms"]]
    for each in tally.results():
        interval = "-" if each.margin_ci95 is None else f"+/-{each.margin_ci95:.2f}"
        figures = f"{each.mean:.2f}", f"{each.margin:+.2f}", interval, f"{each.chips:+.2f}"
        rows.append([each.name, *figures, f"{each.ms_mean:.2f}", f"{each.ms_p99:.2f}"])
    if not plan.rules.pot:
        rows = [row[:4] + row[5:] for row in rows]
    deals = "1 deal" if tally.deals == 1 else f"{tally.deals:,} deals"
    game = GAME_NAMES[plan.rules.game]
    return (
        f"{game}: {deals} in {len(plan.levels)} seatings, seed {plan.seed}\n\n"
        f"{table(rows)}\n\n"
        "Margin is the others' mean score less the player's own, a hole. Times are for one decision.\n"
        f"A player's turns in a hole: {tally.median_turns} at the median, and {tally.longest_hole} at most."
    )


class _Bar:
    def __init__(self, deals: int) -> None:
        self._deals, self._started, self._drawn = deals, time.monotonic(), 0

    def show(self, done: int) -> None:
        left = round((time.monotonic() - self._started) * (self._deals - done) / max(done, 1))
        filled = 24 * done // self._deals
        line = f"[{'#' * filled:-<24}] {done:,} of {self._deals:,} deals, {left // 60}:{left % 60:02} left"
        line = line[: shutil.get_terminal_size().columns - 1]
        print(f"\r{line:<{self._drawn}}", end="", file=sys.stderr, flush=True)
        self._drawn = len(line)

    def clear(self) -> None:
        if self._drawn:
            print(
                f"\r{'':<{self._drawn + 2}}\r", end="", file=sys.stderr, flush=True
            )  # with the terminal's ^C
