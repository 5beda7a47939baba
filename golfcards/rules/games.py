"""The five games and the shape of their layouts. Places count from 0 here, and from 1 for people."""

from dataclasses import dataclass
from functools import cached_property

from golfcards.text import QT_TR_NOOP

MIN_PLAYERS = 2
MAX_PLAYERS = 12

Places = tuple[int, ...]


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    @cached_property
    def size(self) -> int:
        return self.columns * self.rows

    @cached_property
    def near_row(self) -> Places:
        return self.row_places[-1]

    @cached_property
    def row_places(self) -> tuple[Places, ...]:
        return tuple(tuple(range(at, at + self.columns)) for at in range(0, self.size, self.columns))

    @cached_property
    def column_places(self) -> tuple[Places, ...]:
        return tuple(tuple(range(at, self.size, self.columns)) for at in range(self.columns))

    @cached_property
    def diagonals(self) -> tuple[Places, ...]:
        return ((0, 4, 8), (2, 4, 6)) if self.rows == 3 else ()

    @cached_property
    def neighbours(self) -> tuple[Places, ...]:
        across = [(row[at], row[at + 1]) for row in self.row_places for at in range(self.columns - 1)]
        down = [(place, place + self.columns) for place in range(self.size - self.columns)]
        return (*across, *down)

    @cached_property
    def squares(self) -> tuple[Places, ...]:
        return tuple(
            (place, place + 1, place + self.columns, place + self.columns + 1)
            for row in self.row_places[:-1]
            for place in row[:-1]
        )


GRIDS = {
    "four": Grid(2, 2),
    "six": Grid(3, 2),
    "eight": Grid(4, 2),
    "nine": Grid(3, 3),
    "ten": Grid(5, 2),
}

GAME_NAMES = {
    "four": QT_TR_NOOP("Four-card Golf"),
    "six": QT_TR_NOOP("Six-card Golf"),
    "eight": QT_TR_NOOP("Eight-card Golf"),
    "nine": QT_TR_NOOP("Nine-card Golf"),
    "ten": QT_TR_NOOP("Ten-card Golf"),
}


def usual_packs(game: str, players: int) -> int:
    if game == "four":
        return 1 if players <= 8 else 2
    return (players + 3) // 4 + (game != "six")
