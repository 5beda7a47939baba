"""Where two plays of the same round first went different ways."""

from itertools import groupby
from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import Entry, Move
from golfcards.storage.daily.schedule import SEAT


class Parting(NamedTuple):
    hole: int
    entry: int  # the Expert's
    own: Move


def first_parting(own: Match, expert: Match) -> Parting | None:
    """A hole in which an opponent left the Expert's game first, as a newer one may, has no parting."""
    for hole in range(min(len(own.results), len(expert.results))):
        for (seat, ours), (_, theirs) in zip(_choices(own, hole), _choices(expert, hole), strict=False):
            if ours.keys() == theirs.keys():
                continue
            move = next((each for each in ours if each not in theirs), None)
            entry = next((at for each, at in theirs.items() if each not in ours), None)
            if seat == SEAT and isinstance(move, Move) and entry is not None:
                return Parting(hole, entry, move)
            break
    return None


def _choices(match: Match, hole: int) -> list[tuple[int | None, dict[Entry, int]]]:
    """Each with its seat, and its entries' places. The opening cards are one choice, in whatever order."""
    steps = enumerate(zip(match.played(hole).entries, match.steps(hole), strict=False))
    moves = [(at, entry, before.turn, before.hole.phase) for at, (entry, (before, _)) in steps]
    runs = groupby(moves, key=lambda move: (move[2], None if move[3] is Phase.OPENING else move[0]))
    return [(seat, {entry: at for at, entry, *_ in run}) for (seat, _), run in runs]
