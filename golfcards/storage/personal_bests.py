"""Whether the hole that has just ended is somebody's best ever."""

from collections import Counter
from functools import cache, partial

from golfcards.records.evening import evening_of
from golfcards.records.game import Game
from golfcards.rules.presets import same_way
from golfcards.storage.people.person import Person
from golfcards.storage.store import Store

LEAST_HOLES = 9  # among fewer, a poor hole is too often the best


class PersonalBests:
    """For one game. The stored games are looked through once, when its first hole ends."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored: dict[Person, int] | None = None

    def in_last_hole(self, game: Game) -> frozenset[int]:
        """The seats whose person has finished enough holes under these rules, and never so low a one."""
        if game.practice or not game.match.results:
            return frozenset()
        if self._stored is None:
            self._stored = self._lowest_stored(game)
        *earlier, last = evening_of(game).holes
        found = set()
        for seat, player in enumerate(game.players):
            person = self._store.people.of(player, seat)
            if person and person in self._stored:
                own = [hole.result.unadjusted[hole.rows.index(seat)] for hole in earlier if seat in hole.rows]
                if last.result.unadjusted[seat] < min([self._stored[person], *own]):
                    found.add(seat)
        return frozenset(found)

    def _lowest_stored(self, game: Game) -> dict[Person, int]:
        own, lowest = {part.identity for part in game.parts}, dict[Person, int]()
        holes = Counter[Person]()
        is_alike = cache(partial(same_way, game.match.rules))
        for stored in self._store.library.known(over=True):
            if stored.practice or stored.identity in own or not is_alike(stored.rules):
                continue
            for person, best in zip(self._store.people.in_game(stored), stored.best_holes, strict=False):
                if person:
                    lowest[person] = min(best, lowest.get(person, best))
                    holes[person] += stored.holes
        return {person: best for person, best in lowest.items() if holes[person] >= LEAST_HOLES}
