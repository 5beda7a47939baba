"""Who plays in a game that is started without choosing the players."""

from collections.abc import Sequence
from dataclasses import replace

from golfcards.records.game import Player
from golfcards.records.rivals import free_opponent, with_rivals
from golfcards.records.setup import Setup
from golfcards.rules.conflicts import conflicts
from golfcards.rules.games import MIN_PLAYERS
from golfcards.rules.rules import Rules
from golfcards.storage.people.register import People
from golfcards.storage.store import Store


def last_table(store: Store) -> Setup:
    """The table that was last chosen, with its rules and as its people are today."""
    last = store.settings.last_setup
    if last is None:
        return usual_setup(store, Rules())
    players = as_today(store.people, last.players)
    lost_everyone = _people_among(last.players) and not _people_among(players)
    if len(players) < MIN_PLAYERS or lost_everyone:
        return usual_setup(store, last.rules, last.preset)
    return last._replace(players=players)


def last_shared_table(store: Store) -> Setup | None:
    """The same for the last table of several people, which a game alone does not displace."""
    for last in filter(None, (store.settings.last_shared_setup, store.settings.last_setup)):
        if _people_among(players := as_today(store.people, last.players)) > 1:
            return last._replace(players=players)
    return None


def usual_setup(store: Store, rules: Rules, preset: str | None = None) -> Setup:
    """Whoever plays alone, against last time's opponents or else a Beginner and a Casual."""
    last, person = store.settings.last_setup, store.people.current.player()
    if last and _people_among(last.players) == 1 and any(each.computer for each in last.players):
        seats = [person if each.played_by_person else each for each in with_rivals(last.players)]
    else:
        seats = [replace(person, start=0), free_opponent("beginner", [person.name])]
        seats.append(free_opponent("casual", [person.name]))
    while len(seats) > MIN_PLAYERS and conflicts(rules, len(seats)):  # too few cards
        seats.remove(next(each for each in reversed(seats) if not each.played_by_person))
    return Setup(rules, tuple(seats), preset=preset)


def as_today(people: People, players: Sequence[Player]) -> tuple[Player, ...]:
    """A stored table for a new match: without anyone since removed, and with two who were merged as one."""
    seats: list[Player] = []
    for seat, player in enumerate(with_rivals(players)):
        person = people.of(player, seat)
        if person is None or not people.get(person.key):
            seats.append(player)
        elif not person.removed and all(each.person != person.key for each in seats):
            seats.append(replace(person.player(), portrait=person.portrait or player.portrait))
    return tuple(seats)


def _people_among(players: Sequence[Player]) -> int:
    return sum(player.played_by_person for player in players)
