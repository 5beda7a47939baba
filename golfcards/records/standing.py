"""Where a match stands, as `golfcards replay --json` prints it."""

from typing import Any

from golfcards.engine.match import Carried, Match


def standing(match: Match) -> dict[str, Any]:
    match = match.carrying(Carried())  # a record is judged alone, as every release judges it
    return {
        "scores": [list(result.scores) for result in match.results],
        "totals": list(match.totals),
        "chips": list(match.chips),
        "pot": match.pot,
        "winners": list(match.winners),
        "turn": match.turn,
        "legal": [str(move) for move in match.legal],
    }
