"""Who plays in a game that is started without choosing the players."""

from dataclasses import replace

from golfcards.records.game import Player
from golfcards.records.rivals import free_opponent, with_rivals
from golfcards.records.setup import Setup
from golfcards.rules.conflicts import conflicts
from golfcards.rules.rules import Rules
from golfcards.storage.settings import Settings
from golfcards.text import tr


def usual_setup(settings: Settings, rules: Rules, preset: str | None = None, alone: bool = True) -> Setup:
    """Last time's table if it suits, and otherwise one person against a Beginner and a Casual.

    A table of several people suits only if `alone` is false.
    """
    last = with_rivals(settings.last_setup.players) if settings.last_setup else ()
    people = sum(player.played_by_person for player in last)
    if people > 1 and not alone and not conflicts(rules, len(last)):
        return Setup(rules, last, preset=preset)
    players = last if people == 1 else (Player(tr("You")), free_opponent("beginner"), free_opponent("casual"))
    seats = [replace(each, memory_aid=settings.memory_aid and each.played_by_person) for each in players]
    while len(seats) > 2 and conflicts(rules, len(seats)):  # too few cards
        seats.remove(next(each for each in reversed(seats) if not each.played_by_person))
    return Setup(rules, tuple(seats), preset=preset)
