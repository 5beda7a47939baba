"""Who played in a store from before the program remembered people."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from golfcards.records.game import Player
from golfcards.storage.people.names import folded
from golfcards.storage.settings import Settings
from golfcards.storage.summary import Summary
from golfcards.text import tr


def earlier_players(settings: Settings, games: Sequence[Summary]) -> Iterator[Player]:
    """First whoever played the daily rounds, or else played alone: that history is theirs. Newest first."""
    last = (
        [each for each in settings.last_setup.players if each.belongs_to_person]
        if settings.last_setup
        else []
    )
    tables = [
        (
            game,
            [replace(game.player(seat), start=0) for seat, level in enumerate(game.levels) if level is None],
        )
        for game in games
    ]
    alone = [
        *(people[0] for game, people in tables if game.daily and len(people) == 1),
        *(last if len(last) == 1 else ()),
        *(people[0] for _, people in tables if len(people) == 1),
    ]
    if not alone and not last and settings.memory_aid:
        alone = [Player(tr("You"))]
    for first in alone[:1]:  # the last table knows their head start, and the settings their memory aid
        known = next((each for each in last if folded(each.name) == folded(first.name)), first)
        yield replace(known, memory_aid=known.memory_aid or settings.memory_aid)
    yield from last
    for _, people in tables:
        yield from people
