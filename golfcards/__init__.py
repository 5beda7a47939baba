"""The card game Golf. The names in `__all__` are public; every submodule is private and may change.

The functions import what they need when they are called, so that `import golfcards` costs nothing.
"""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from golfcards.errors import GolfError

__version__ = "1.2.0"
__all__ = ["GolfError", "__version__", "replay", "score"]


def score(layout: str, rules: Mapping[str, object] | None = None) -> dict[str, Any]:
    """What `golfcards score --json` prints, under house rules that default to the six-card game.

    >>> score("2S 5H 7D / 2C 3H 9S")["total"]
    24
    >>> score("QS QH / 3D AC", {"game": "four", "match": "any"})["groups"]
    [{'kind': 'pair', 'places': [1, 2], 'points': 0}]
    """
    from golfcards.records.layouts import parse_layout, scored
    from golfcards.rules.conflicts import check
    from golfcards.rules.serialise import rules_from_dict

    chosen = rules_from_dict({"game": "six"} if rules is None else rules)
    check(chosen)
    return scored(chosen, parse_layout(chosen, layout))


def replay(record: str | PathLike[str] | dict[str, Any]) -> dict[str, Any]:
    """What `golfcards replay --json` prints for a `.golf` file, or for a record that is already parsed.

    >>> players = [{"name": "North"}, {"name": "South"}]
    >>> replay({"format": 1, "rules": {"game": "six"}, "players": players, "first_dealer": 0, "holes": []})
    {'scores': [], 'totals': [0, 0], 'chips': [0, 0], 'pot': 0, 'winners': [], 'turn': None, 'legal': []}
    """
    from pathlib import Path

    from golfcards.records.golf_file import game_from_dict, read_game
    from golfcards.records.standing import standing

    game = read_game(Path(record)) if isinstance(record, str | PathLike) else game_from_dict(record)
    return standing(game.match)
