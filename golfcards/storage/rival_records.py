"""How each person has fared against each rival."""

from collections import Counter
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
        self._deciding = [
            each.last for each in stored_evenings(games) if each.last.over and not each.last.practice
        ]

    def of(self, person: Person, rival: Rival) -> RivalRecord:
        signs: Counter[int] = Counter()
        for game in (each for each in self._deciding if rival.level in each.levels):
            seated = [rival_playing(*each) for each in zip(game.names, game.levels, strict=True)]
            if rival in seated and person in (present := self._people.in_game(game)):
                own, theirs = game.totals[present.index(person)], game.totals[seated.index(rival)]
                signs[(own > theirs) - (own < theirs)] += 1
        return RivalRecord(signs[-1], signs[1], signs[0])
