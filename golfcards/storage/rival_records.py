"""How each person has fared against each rival."""

from collections.abc import Iterable
from typing import NamedTuple

from golfcards.records.rivals import Rival, rival_playing
from golfcards.storage.evenings import stored_evenings
from golfcards.storage.people.person import Person
from golfcards.storage.people.register import People
from golfcards.storage.summary import Summary


class RivalRecord(NamedTuple):
    """A match is won against a rival by ending on a lower total than theirs, whoever else was lower still."""

    won: int = 0
    lost: int = 0
    tied: int = 0


class RivalRecords:
    def __init__(self, games: Iterable[Summary], people: People) -> None:
        """Pass the unfinished games too: a part that one of them carries on decides nothing."""
        self._people = people
        self._by_table: dict[
            tuple[str | None, ...], list[Summary]
        ] = {}  # the same few come up again and again
        for game in (evening.last for evening in stored_evenings(games)):
            if game.over and not game.practice:
                self._by_table.setdefault((*game.names, *game.levels, *game.people), []).append(game)

    def of(self, person: Person, rival: Rival) -> RivalRecord:
        margins = []
        for games in self._by_table.values():
            seated = [rival_playing(*each) for each in zip(games[0].names, games[0].levels, strict=True)]
            if rival in seated and person in (present := self._people.in_game(games[0])):
                own, theirs = present.index(person), seated.index(rival)
                margins += [game.totals[theirs] - game.totals[own] for game in games]
        return RivalRecord(
            sum(each > 0 for each in margins), sum(each < 0 for each in margins), margins.count(0)
        )
