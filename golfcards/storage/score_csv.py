"""A score card for spreadsheets."""

import csv
import io
import unicodedata
from pathlib import Path

from golfcards.records.files import write_atomically
from golfcards.records.game import Game
from golfcards.text import tr


def write_score_csv(path: Path, game: Game) -> None:
    """A column for each player and a row for each finished hole."""
    match = game.match
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow([tr("Hole"), *map(_as_text, game.names)])
    if any(match.starts):
        sheet.writerow([tr("Starting points"), *match.starts])
    sheet.writerows([hole, *result.scores] for hole, result in enumerate(match.results, 1))
    sheet.writerow([tr("Total"), *match.totals])
    if match.rules.pot:
        sheet.writerow([tr("Chips"), *match.chips])
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # without the mark, Excel garbles Zoë


def _as_text(name: str) -> str:
    """An apostrophe wherever a formula could start, even if the sheet splits at semicolons."""
    parts = name.split(";")
    starts = [unicodedata.normalize("NFKC", part).lstrip().lstrip('"')[:1] for part in parts]
    return ";".join(
        f"'{part}" if start in ("=", "+", "-", "@") else part
        for part, start in zip(parts, starts, strict=True)
    )
