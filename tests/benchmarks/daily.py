"""Plays daily rounds at each level, and prints the table of awards in docs/progress.md.

python -m tests.benchmarks.daily [--rounds 40] [--first 2026-11-16] [--players as-good beginner]
"""

import argparse
import random
from collections import Counter
from datetime import date, timedelta
from statistics import fmean

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from golfcards.players.coach.advice import remembering
from golfcards.players.coach.hints import hint
from golfcards.players.coach.review import summarise
from golfcards.records.game import Player
from golfcards.storage.daily import schedule
from golfcards.storage.daily.awards import Award, award_for
from tests.benchmarks.strength import heading, row

AS_GOOD = "as-good"


def play_round(day, player):
    """`player` is a level, or someone who picks at random among the moves that a hint calls as good."""
    game, rng = schedule.new_round(day, Player("Ann")), random.Random(day.toordinal())
    match, number = game.match, game.deal_number
    while not match.over:
        if (seat := match.turn) is None:
            match, _ = deal_next(match, number)
            continue
        view, level = view_of(match, seat), game.players[seat].computer or player
        if level == AS_GOOD:
            move = rng.choice([each.move for each in hint(remembering(view)).advice if each.equal])
        else:
            move = choose(level, view, number)
        match, _ = advance(match, move, number)
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2026, 11, 16))
    parser.add_argument("--players", nargs="+", default=[AS_GOOD, "strong", "casual", "beginner"])
    options = parser.parse_args()
    days = [options.first + timedelta(later) for later in range(options.rounds)]
    heading("Player", *(award.capitalize() for award in Award), "Mean accuracy", "Highest")
    for player in options.players:
        found = [summarise(play_round(day, player), schedule.SEAT).accuracy.percent for day in days]
        awards = Counter(map(award_for, found))
        row(player, *(awards[award] for award in Award), f"{fmean(found):.0f}", max(found))


if __name__ == "__main__":
    main()
