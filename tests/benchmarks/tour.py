"""How steep the Tour is: python -m tests.benchmarks.tour

A simulated player takes the person's seat and plays whole attempts. A shared first place is a win, as it is
in the Tour. With no options it takes about seven minutes of one core.
"""

import argparse
import math
import time
from collections.abc import Sequence

from golfcards.engine.match import Match
from golfcards.players.coach.review import summarise
from golfcards.storage.tour.attempts import ACCURATE
from golfcards.storage.tour.courses import COURSES, SEAT, Course
from tests.benchmarks.solo_play import PLAYERS, play

SEED = 2026
FIRST, LAST, BETWEEN = 200, 90, 10  # attempts


def attempt(course: Course, level: str, index: int) -> Match:
    number = (SEED * 100 + course.number) * 1000 + index
    levels = [level, *(rival.level for rival in course.rivals)]
    return play(Match.start(course.rules, len(levels), len(levels) - 1), levels, number)


def share_won(matches: Sequence[Match]) -> str:
    """With Wilson's 95% interval."""
    wins, count, z = sum(SEAT in match.winners for match in matches), len(matches), 1.96
    middle = (wins + z * z / 2) / (count + z * z)
    half = z * math.sqrt(wins * (count - wins) / count + z * z / 4) / (count + z * z)
    return f"{wins} of {count} | {wins / count:.0%} ({abs(middle - half):.0%} to {middle + half:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--courses", nargs="+", choices=COURSES, default=list(COURSES))
    parser.add_argument(
        "--player", choices=PLAYERS, help="default: Strong at the last course, or else Casual"
    )
    parser.add_argument("--attempts", type=int, help=f"default: {FIRST}, then {BETWEEN} each, then {LAST}")
    parser.add_argument("--accuracy", action="store_true", help="also list each attempt's accuracy")
    options, start = parser.parse_args(), time.process_time()
    accuracies: list[int] = []
    by_rival: dict[str, list[Match]] = {}
    print("| Course | Player | Won | Share (95% interval) |\n|---|---|---|---|")
    for course in map(COURSES.__getitem__, options.courses):
        level, count = {1: ("casual", FIRST), len(COURSES): ("strong", LAST)}.get(
            course.number, ("casual", BETWEEN)
        )
        level = options.player or level
        matches = [attempt(course, level, index) for index in range(options.attempts or count)]
        found = [summarise(match, SEAT).accuracy.percent or 0 for match in matches if options.accuracy]
        accuracies += found
        print(f"| {course.number} {course.name} | {level} | {share_won(matches)} |", *found, flush=True)
        if count == BETWEEN:
            by_rival.setdefault(course.rivals[0].level, []).extend(matches)
    for rival, matches in by_rival.items():
        print(f"| Between, against {rival} | {options.player or 'casual'} | {share_won(matches)} |")
    if accuracies:
        print(f"{sum(each >= ACCURATE for each in accuracies)} of {len(accuracies)} earn the third mark")
    print(f"{time.process_time() - start:.0f} s of processor time")


if __name__ == "__main__":
    main()
