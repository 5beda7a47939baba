"""Plays daily rounds at each level, and prints the table of awards in docs/progress.md.

python -m tests.benchmarks.daily [--rounds 40] [--first 2026-11-16] [--players as-good beginner]
"""

import argparse
from collections import Counter
from datetime import date, timedelta
from statistics import fmean

from golfcards.players.coach.review import summarise
from golfcards.records.game import Player
from golfcards.storage.daily import schedule
from golfcards.storage.daily.awards import Award, award_for
from tests.benchmarks.solo_play import AS_GOOD, PLAYERS, play
from tests.benchmarks.strength import heading, row


def accuracy_on(day, player):
    game = schedule.new_round(day, Player("Ann"))
    match = play(game.match, (player, *schedule.LEVELS), game.deal_number)
    return summarise(match, schedule.SEAT).accuracy.percent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2026, 11, 16))
    players = [AS_GOOD, "strong", "casual", "beginner"]
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=players)
    parser.add_argument("--list", action="store_true", help="also list each round's accuracy")
    options = parser.parse_args()
    days = [options.first + timedelta(later) for later in range(options.rounds)]
    heading("Player", *(award.capitalize() for award in Award), "Mean accuracy", "Highest")
    for player in options.players:
        found = [accuracy_on(day, player) for day in days]
        awards = Counter(map(award_for, found))
        row(player, *(awards[award] for award in Award), f"{fmean(found):.0f}", max(found))
        if options.list:
            print(found, flush=True)


if __name__ == "__main__":
    main()
