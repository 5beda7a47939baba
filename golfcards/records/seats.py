"""A player as a record or the settings store one."""

from collections.abc import Callable

from golfcards.errors import GolfError
from golfcards.records.fields import is_count, is_flag, is_label, required, still_unknown, tidied
from golfcards.records.game import START_LIMIT, Player, check_name
from golfcards.rules.spelling import plain
from golfcards.text import tr

# Another program may use these keys in its own way: such a value is kept like an unknown key.
_NOTES: dict[str, Callable[[object], bool]] = {
    "memory_aid": is_flag,
    "portrait": is_label,
    "person": is_label,
    "hints": is_count,
    "undos": is_count,
    "aided": is_flag,
    "seat_before": is_count,
}


def player_from_dict(data: object, version: int) -> Player:
    if not isinstance(data, dict):
        raise GolfError(tr('A player must be an object with a "name".'))
    known = {"name", "computer", "stand_in"} | ({"start"} if version >= 2 else set())
    seat = tidied(data, {*known, *_NOTES})
    name = required(seat, "name", str).strip()
    check_name(name)
    level = None if seat.get("computer") is None else plain(required(seat, "computer", str))
    start = seat.get("start", 0) if "start" in known else 0
    if type(start) is not int or abs(start) > START_LIMIT:
        raise GolfError(tr('"start" must be a whole number from -9999 to 9999.'))
    notes = {key: seat[key] for key, fits in _NOTES.items() if fits(seat.get(key))}
    other = {key: value for key, value in seat.items() if key not in known and key not in notes}
    return Player(name, level or None, bool(level) and seat.get("stand_in") is True, other, start, **notes)


def player_to_dict(player: Player, version: int) -> dict[str, object]:
    """A player with a `start` needs format 2."""
    notes = {key: getattr(player, key) for key in ("computer", "stand_in", "start", *_NOTES)}
    return {
        "name": player.name,
        **still_unknown(player.other, {"start"}, version >= 2),
        **{key: value for key, value in notes.items() if value or (key == "seat_before" and value == 0)},
    }
