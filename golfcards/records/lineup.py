"""Following each player through the parts of an evening, as they move, are renamed, leave and come back."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from golfcards.records.game import Player, clean_name

Seats = tuple[int | None, ...]  # one player's seat in each part; None while they were not playing


class Seating(NamedTuple):
    """One part's table."""

    players: Sequence[Player]
    totals: Sequence[int]


def lineup(parts: Sequence[Seating]) -> list[Seats]:
    """Everyone who played: the last part's seats in order, and then those who left, the latest first."""
    rows: list[Seats] = [(seat,) for seat in range(len(parts[0].players))]
    latest = list(parts[0].players)  # each row's player, as last seen
    for count, part in enumerate(parts[1:], 1):
        found = _rows_of(part.players, latest, parts[count - 1].totals)
        left = [row for row in range(len(rows)) if row not in found]
        rows = [
            *((*((None,) * count if row is None else rows[row]), seat) for seat, row in enumerate(found)),
            *((*rows[row], None) for row in left),
        ]
        latest = [*part.players, *(latest[row] for row in left)]
    return rows


def _rows_of(players: Sequence[Player], known: Sequence[Player], totals: Sequence[int]) -> list[int | None]:
    """Who each player was. `known` begins with the table before, whose `totals` these are."""
    is_noted = any(player.seat_before is not None for player in players)

    def same_person(seat: int, row: int) -> bool:
        return players[seat].person is not None and players[seat].person == known[row].person

    def sat_before(seat: int, row: int) -> bool:
        """Whether this row was at the table before, and is not known to be somebody else."""
        return row < len(totals) and not (players[seat].person and known[row].person)

    def noted(seat: int, row: int) -> bool:
        return players[seat].seat_before == row and sat_before(seat, row)

    def same_name(seat: int, row: int) -> bool:
        return _comparable(players[seat].name) == _comparable(known[row].name)

    def renamed_in_place(seat: int, row: int) -> bool:
        """Release 1.1 noted no seats."""
        return not is_noted and seat == row and sat_before(seat, row) and players[seat].start == totals[row]

    found: list[int | None] = [None] * len(players)
    signs: tuple[Callable[[int, int], bool], ...] = (same_person, noted, same_name, renamed_in_place)
    for sign in signs:
        for seat in range(len(players)):
            if found[seat] is None:
                free = (row for row in range(len(known)) if row not in found)
                found[seat] = next((row for row in free if sign(seat, row)), None)
    return found


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFKC", clean_name(name)).casefold()
