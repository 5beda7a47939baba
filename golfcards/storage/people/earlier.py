"""Who played in a store from before the program remembered people."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from golfcards.records.game import Player
from golfcards.storage.people.names import folded
from golfcards.storage.settings import Settings
from golfcards.storage.summary import Summary


def earlier_players(settings: Settings, games: Sequence[Summary]) -> Iterator[Player]:
    """First whoever played the daily rounds, or else played alone: that history is theirs. Newest first."""
    last = (
        [each for each in settings.last_setup.players if each.belongs_to_person]
        if settings.last_setup
        else []
    )
    if len(last) == 1:
        last = [replace(last[0], memory_aid=settings.memory_aid)]
    tables = [
        (game, [game.player(seat) for seat, level in enumerate(game.levels) if level is None])
        for game in games
    ]
    alone = [
        *(people[0] for game, people in tables if game.daily and len(people) == 1),
        *(last if len(last) == 1 else ()),
        *(people[0] for _, people in tables if len(people) == 1),
    ]
    for first in alone[:1]:  # the last table knows their head start and memory aid
        yield next((each for each in last if folded(each.name) == folded(first.name)), first)
    yield from last
    for _, people in tables:
        yield from people
