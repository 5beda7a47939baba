"""Who played in a store from before the program remembered people."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from golfcards.errors import GolfError
from golfcards.records.game import Player
from golfcards.records.seats import player_from_dict
from golfcards.storage.game_folder import unchecked_record
from golfcards.storage.people.names import folded
from golfcards.storage.settings import Settings
from golfcards.text import tr

_GAMES_READ = 100  # the first screen is waiting; the statistics and People find anyone else


def earlier_players(settings: Settings, games: Path) -> Iterator[Player]:
    """First whoever played the daily rounds, or else played alone, since that history is theirs."""
    last = (
        [each for each in settings.last_setup.players if each.belongs_to_person]
        if settings.last_setup
        else []
    )
    tables = list(_latest_tables(games))
    alone = [
        *(people[0] for is_daily, people in tables if is_daily and len(people) == 1),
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


def _latest_tables(games: Path) -> Iterator[tuple[bool, list[Player]]]:
    """From the records themselves, since an earlier release's index has yet to be brought up to date."""
    paths = []
    with contextlib.suppress(OSError):
        paths = sorted(games.glob("*.golf"), key=lambda path: path.name, reverse=True)  # named by their time
    for record in map(unchecked_record, paths[:_GAMES_READ]):
        if isinstance(seats := record.get("players"), list) and not record.get("practice"):
            with contextlib.suppress(GolfError):
                players = (player_from_dict(seat, 1) for seat in seats)  # format 1 has no running totals
                yield "daily" in record, [each for each in players if each.belongs_to_person]
