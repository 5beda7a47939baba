"""The keys of a hole that hold figures written by hand: `scores` and `adjust`."""

from collections.abc import Iterable
from typing import Any

from golfcards.engine.hole import WrittenHole
from golfcards.errors import GolfError
from golfcards.records.fields import required, tidied
from golfcards.rules.settling import Adjustment
from golfcards.text import tr

SINCE = 3  # the first format that has them
KEYS = {"scores", "adjust"}
_ADJUSTMENT_KEYS = {"seat", "points", "why"}


def written_from_dict(hole: dict[str, Any]) -> WrittenHole:
    if "deck" in hole or "moves" in hole:
        raise GolfError(tr('A hole has either "scores", or a "deck" and "moves", but not both.'))
    scores = required(hole, "scores", list)
    if any(type(score) is not int for score in scores):
        raise GolfError(tr('Each of the "scores" must be a whole number.'))
    return WrittenHole(tuple(scores), tuple(item for item in hole.items() if item[0] not in KEYS))


def written_to_dict(hole: WrittenHole) -> dict[str, object]:
    return {"scores": list(hole.scores), **dict(hole.other)}


def adjustments_from_dict(hole: dict[str, Any]) -> tuple[Adjustment, ...]:
    return tuple(map(_adjustment, required(hole, "adjust", list)))


def adjustments_to_dict(adjustments: Iterable[Adjustment]) -> dict[str, object]:
    changes = [
        {
            "seat": each.seat,
            "points": each.points,
            **({"why": each.why} if each.why else {}),
            **dict(each.other),
        }
        for each in adjustments
    ]
    return {"adjust": changes} if changes else {}


def _adjustment(data: object) -> Adjustment:
    if not isinstance(data, dict):
        raise GolfError(tr('Each change in "adjust" must be an object with a "seat" and "points".'))
    change = tidied(data, _ADJUSTMENT_KEYS)
    return Adjustment(
        required(change, "seat", int),
        required(change, "points", int),
        required(change, "why", str) if "why" in change else "",
        tuple(item for item in change.items() if item[0] not in _ADJUSTMENT_KEYS),
    )
