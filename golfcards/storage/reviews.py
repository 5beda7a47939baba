"""A cache of what the coach made of each person's finished games: accuracy, and the clearest mistakes.

A row counts only while its record has the same time and size. Any may be lost, and is then worked out again.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from golfcards.storage import cache_file
from golfcards.storage.summary import Summary

FILE_NAME = "reviews-2.jsonl"  # a coach that grades differently needs a new version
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
    clearest: str  # `StoredMistake`s as JSON, read only when wanted, so that the cache loads quickly


class PastMistake(NamedTuple):
    game: Summary
    seat: int
    mistake: StoredMistake


def seat_review(marks: int, holes: int, mistakes: Iterable[StoredMistake]) -> SeatReview:
    every = [each._replace(cost=round(each.cost, 2), margin=round(each.margin, 2)) for each in mistakes]
    clearest = sorted(every, key=lambda each: (each.margin, each.cost), reverse=True)[:MISTAKES_KEPT]
    return SeatReview(
        marks,
        holes,
        dict(Counter(each.principle for each in every)),
        json.dumps(clearest, separators=(",", ":")),
    )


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

    def missing(self, games: Iterable[Summary]) -> Iterator[tuple[Summary, int]]:
        """The people's seats still to review, in the order of `games`."""
        return ((game, seat) for game, seat in _peoples_seats(games) if not self.get(game, seat))

    def mistakes(self, games: Iterable[Summary]) -> Iterator[PastMistake]:
        """In the order of `games`, and each seat's clearest first."""
        for game, seat in _peoples_seats(games):
            if review := self.get(game, seat):
                yield from (
                    PastMistake(game, seat, StoredMistake(*each)) for each in json.loads(review.clearest)
                )

    @cached_property
    def _rows(self) -> dict[tuple[str, int], list[Any]]:
        found, lines = cache_file.read_rows(self._path)
        rows = {(row[0], row[1]): row for row in found if type(row) is list and len(row) == 8}
        if lines > len(rows) + cache_file.SPARE_LINES:
            cache_file.write_rows(self._path, rows.values())
        return rows


def _peoples_seats(games: Iterable[Summary]) -> Iterator[tuple[Summary, int]]:
    for game in games:
        if game.over and not game.practice:
            yield from ((game, seat) for seat, level in enumerate(game.levels) if level is None)
