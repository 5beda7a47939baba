"""Where cards must lie to match or to make a bonus. Every scorer takes its shapes from here."""

from functools import cache, lru_cache
from itertools import combinations

from golfcards.rules.games import GRIDS, Places
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import BonusKind, Group


def match_shapes(rules: Rules) -> tuple[Places, ...]:
    """Every set of places whose cards cancel if they match: two are a pair, and more are a line."""
    return _match_shapes(rules.game, rules.match, rules.diagonals)


def bonus_shapes(rules: Rules) -> tuple[Group, ...]:
    """Every shape that scores a bonus if its cards are of one rank (for `four_jacks`, jacks)."""
    return _bonus_shapes(
        rules.game,
        rules.block,
        rules.double_column,
        rules.three_columns,
        rules.four_columns,
        rules.four_jacks,
    )


@cache
def _match_shapes(game: str, match: str, diagonals: bool) -> tuple[Places, ...]:
    grid = GRIDS[game]
    if match == "line":
        return (*grid.column_places, *grid.row_places, *(grid.diagonals if diagonals else ()))
    anywhere = tuple(combinations(range(grid.size), 2))
    return {"none": (), "column": grid.column_places, "adjacent": grid.neighbours, "any": anywhere}[match]


@lru_cache(maxsize=64)
def _bonus_shapes(
    game: str, block: int | None, two: int | None, three: int | None, four: int | None, jacks: int | None
) -> tuple[Group, ...]:
    grid = GRIDS[game]
    by_columns: list[tuple[BonusKind, int, int | None]] = [
        ("double_column", 2, two),
        ("three_columns", 3, three),
        ("four_columns", 4, four),
        ("four_jacks", 2, None if jacks is None else jacks + (two or 0)),
    ]
    squares = [] if block is None else [Group("block", square, block) for square in grid.squares]
    return (
        *squares,
        *(
            Group(kind, sum(columns, ()), points)
            for kind, count, points in by_columns
            if points is not None
            for columns in combinations(grid.column_places, count)
        ),
    )
