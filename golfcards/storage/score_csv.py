"""A score card for spreadsheets."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from golfcards.records.evening import Evening, evening_of
from golfcards.records.files import write_atomically
from golfcards.records.game import Game, shown_reason
from golfcards.text import tr


def write_score_csv(path: Path, game: Game) -> None:
    """A column for everyone who played, which adds up to their total. A hole that they missed is empty."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(_rows(evening_of(game)))
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # without the mark, Excel garbles Zoë


def _rows(evening: Evening) -> Iterator[list[int | str]]:
    players = evening.players

    def by_player(cells: dict[int, int]) -> list[int | str]:
        return [cells.get(row, "") for row in range(len(players))]

    yield [tr("Hole"), *(_as_text(each.name) for each in players)]
    if any(each.start for each in players):
        yield [tr("Starting points"), *(each.start for each in players)]
    for hole in evening.holes:
        yield [hole.number, *by_player(dict(zip(hole.rows, hole.result.unadjusted, strict=True)))]
        for change in hole.result.by_hand:
            why = shown_reason(change.why)
            label = tr("Hole {n} adjusted: {why}") if why else tr("Hole {n} adjusted")
            cells = by_player({hole.rows[change.seat]: change.points})
            yield [_as_text(label.format(n=hole.number, why=why)), *cells]
    yield [tr("Total"), *(each.total for each in players)]
    if evening.has_chips:
        yield [tr("Chips"), *(each.chips for each in players)]


def _as_text(name: str) -> str:
    """An apostrophe wherever a formula could start, even if the sheet splits at semicolons."""
    parts = name.split(";")
    starts = [unicodedata.normalize("NFKC", part).lstrip().lstrip('"')[:1] for part in parts]
    return ";".join(
        f"'{part}" if start in ("=", "+", "-", "@") else part
        for part, start in zip(parts, starts, strict=True)
    )
