"""A cache of what the coach made of each person's finished games: accuracy, and the costliest mistakes.

A row counts only while its record has the same time and size. Any may be lost, and is then worked out again.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from golfcards.storage import cache_file
from golfcards.storage.game_folder import stamp_of, unchecked_record
from golfcards.storage.library import Library
from golfcards.storage.summary import Summary, summary_of

if TYPE_CHECKING:
    from golfcards.players.coach.grades import MatchSummary
    from golfcards.records.game import Game

FILE_NAME = "reviews-3.jsonl"  # a coach that grades differently needs a new version
MISTAKES_KEPT = 5  # for each seat of each game


class StoredMistake(NamedTuple):
    hole: int  # from 0
    entry: int  # the move's place among the hole's entries, from 0
    cost: float
    margin: float  # by which the best moves beat all the others
    principle: str


class SeatReview(NamedTuple):
    marks: int  # with `holes`, the coach's `Accuracy`
    holes: int
    principles: dict[str, int]  # how many mistakes went against each
    costliest: str  # `StoredMistake`s as JSON, read only when wanted, so that the cache loads quickly


class PastMistake(NamedTuple):
    game: Summary
    seat: int
    mistake: StoredMistake


def seat_review(marks: int, holes: int, mistakes: Iterable[StoredMistake]) -> SeatReview:
    every = [each._replace(cost=round(each.cost, 2), margin=round(each.margin, 2)) for each in mistakes]
    costliest = sorted(every, key=lambda each: (each.cost, each.margin), reverse=True)[:MISTAKES_KEPT]
    return SeatReview(
        marks,
        holes,
        dict(Counter(each.principle for each in every)),
        json.dumps(costliest, separators=(",", ":")),
    )


def review_of(summary: "MatchSummary") -> SeatReview:
    mistakes = (
        StoredMistake(each.hole, each.index, each.whole_cost, each.margin, each.principle.value)
        for each in summary.to_try_again
    )
    review = seat_review(summary.accuracy.marks, summary.accuracy.holes, mistakes)
    return review._replace(principles={each.value: n for each, n in summary.by_principle.items()})


class Reviews:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME

    def get(self, game: Summary, seat: int) -> SeatReview | None:
        row = self._rows.get((game.file_name, seat))
        return SeatReview(*row[4:]) if row and (row[2], row[3]) == game.stamp else None

    def add(self, game: Summary, seat: int, review: SeatReview) -> None:
        row = [game.file_name, seat, *game.stamp, *review]
        self._rows[game.file_name, seat] = row
        cache_file.append_row(self._path, row)

    def add_evening(
        self, library: Library, path: Path, game: "Game", player: int, summary: "MatchSummary"
    ) -> None:
        """Share out what the coach found in an evening among its records, of which `path` is the last."""
        for stored, seat, review in _by_record(library, path, game, player, summary):
            if self.get(stored, seat) != review:
                self.add(stored, seat, review)

    def missing(self, games: Iterable[Summary]) -> Iterator[tuple[Summary, int]]:
        """The people's seats still to review, in the order of `games`."""
        return ((game, seat) for game, seat in _peoples_seats(games) if not self.get(game, seat))

    def mistakes(self, games: Iterable[Summary]) -> Iterator[PastMistake]:
        """In the order of `games`, and each seat's costliest first."""
        for game, seat in _peoples_seats(games):
            if review := self.get(game, seat):
                yield from _costliest(game, seat, review)

    @cached_property
    def _rows(self) -> dict[tuple[str, int], list[Any]]:
        found, lines = cache_file.read_rows(self._path)
        rows = {(row[0], row[1]): row for row in found if type(row) is list and len(row) == 8}
        if lines > len(rows) + cache_file.SPARE_LINES:
            cache_file.write_rows(self._path, rows.values())
        return rows


def mistakes_in_evening(
    library: Library, path: Path, game: "Game", player: int, summary: "MatchSummary"
) -> list[PastMistake]:
    """Straight from the coach, so the evening need not be over."""
    return [past for each in _by_record(library, path, game, player, summary) for past in _costliest(*each)]


def _costliest(game: Summary, seat: int, review: SeatReview) -> Iterator[PastMistake]:
    return (PastMistake(game, seat, StoredMistake(*each)) for each in json.loads(review.costliest))


def _by_record(
    library: Library, path: Path, game: "Game", player: int, summary: "MatchSummary"
) -> Iterator[tuple[Summary, int, SeatReview]]:
    from golfcards.records.evening import evening_of  # late, since it loads the engine

    evening = evening_of(game)
    seats = evening.players[player].seats
    graded = [each for each in evening.holes if player in each.rows and not each.result.is_written]
    accuracies = dict(zip((each.number for each in graded), summary.by_hole, strict=True))
    found: Path | None = path
    for at, part in reversed(list(enumerate(game.parts))):
        seat, holes = seats[at], {each.number: each.in_part for each in graded if each.part == at}
        if found and (stamp := stamp_of(found)) and seat is not None and part.players[seat].played_by_person:
            mistakes = (
                replace(each, hole=holes[each.hole + 1])
                for each in summary.mistakes
                if each.hole + 1 in holes
            )
            own = replace(
                summary, by_hole=tuple(map(accuracies.__getitem__, holes)), mistakes=tuple(mistakes)
            )
            yield summary_of(found, stamp, part), seat, review_of(own)
        found = found and library.find(str(unchecked_record(found).get("continues", "")))


def _peoples_seats(games: Iterable[Summary]) -> Iterator[tuple[Summary, int]]:
    for game in games:
        if game.over and not game.practice:
            yield from ((game, seat) for seat, level in enumerate(game.levels) if level is None)
