"""A layout as people type it, and its score as `golfcards score --json` prints it."""

import re
from collections.abc import Sequence
from typing import Any

from golfcards.errors import GolfError
from golfcards.rules.cards import Card, parse_cards
from golfcards.rules.games import GRIDS
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import ScoreReason
from golfcards.rules.scoring import score_layout


def parse_layout(rules: Rules, text: str) -> tuple[Card, ...]:
    """Rows from far to near, parted by slashes or line ends; or all the cards in one run."""
    lines = re.split(r"[/／\r\n]", re.sub("[,，、]", " ", text))
    rows = [row for row in map(parse_cards, lines) if row]
    cards = tuple(card for row in rows for card in row)
    shape = [len(row) for row in rows]
    fits = [game for game, grid in GRIDS.items() if shape in ([grid.size], [grid.columns] * grid.rows)]
    if rules.game in fits:
        return cards
    wanted = f"The {rules.game}-card game needs {rules.grid.rows} rows of {rules.grid.columns} cards"
    if fits:
        raise GolfError(f'{wanted}; for these {len(cards)} cards, choose the game "{fits[0]}".')
    given = " / ".join(map(str, shape[:5])) + " / ..." * (len(shape) > 5) or "none"
    raise GolfError(f"{wanted} with a slash between rows, but this layout has {given}.")


def scored(rules: Rules, cards: Sequence[Card]) -> dict[str, Any]:
    score = score_layout(rules, cards)
    return {
        "total": score.total,
        "cards": [str(card) for card in cards],
        "counted": list(score.counted),
        "groups": [_reason_to_dict(group) for group in score.groups],
        "reasons": [_reason_to_dict(reason) for reason in score.reasons],
    }


def _reason_to_dict(reason: ScoreReason) -> dict[str, Any]:
    return {"kind": reason.kind, "places": sorted(at + 1 for at in reason.places), "points": reason.points}
