"""A whole match, across every change of players or rules, as its score card shows it.

A record has one table and one set of rules, so a change stops it and another carries it on. Each is a part
of the evening, and the last holds the others as `Game.earlier`. Most evenings have a single part.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from golfcards.engine.match import Carried
from golfcards.records.game import Game, Player
from golfcards.records.lineup import Seating, Seats, lineup
from golfcards.rules.settling import Adjustment, HoleResult
from golfcards.rules.standings import Standings


class EveningHole(NamedTuple):
    """A finished hole."""

    number: int  # in the evening, from 1
    part: int  # which of `Game.parts` holds it
    in_part: int  # its place among that part's holes, from 0
    result: HoleResult  # by the seats of that part
    rows: tuple[int, ...]  # for each of those seats, which of the evening's players sat there

    def score(self, row: int) -> int | None:
        """With any adjustments; None for someone who was not playing."""
        return self.result.scores[self.rows.index(row)] if row in self.rows else None

    def adjustments(self, row: int) -> tuple[Adjustment, ...]:
        return self.result.adjustments_of(self.rows.index(row)) if row in self.rows else ()


class EveningPlayer(NamedTuple):
    player: Player  # as they last sat
    name: str  # as it is shown
    seats: Seats
    start: int  # their points from no hole: a head start, or a total given to them at a change of table
    total: int
    chips: int

    @property
    def has_left(self) -> bool:
        return self.seats[-1] is None


class Evening(NamedTuple):
    """Public facts only. Those still playing come first, so their row is their seat."""

    players: tuple[EveningPlayer, ...]
    holes: tuple[EveningHole, ...]
    holes_dealt: int
    holes_planned: int | None  # None when it is played to a target
    has_chips: bool
    pot: int
    over: bool

    @property
    def standings(self) -> Standings:
        """Of those still playing: whoever has left has no place."""
        return Standings([each.total for each in self.players if not each.has_left])

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standings.leaders if self.over else ()


def evening_of(game: Game) -> Evening:
    parts, match = game.parts, game.match
    everyone = _lineup(parts)
    holes: list[EveningHole] = []
    for at, part in enumerate(parts):
        rows = {seats[at]: row for row, seats in enumerate(everyone)}
        by_seat = tuple(rows[seat] for seat in range(len(part.players)))
        for index, result in enumerate(part.match.results):
            holes.append(EveningHole(len(holes) + 1, at, index, result, by_seat))
    players = []
    for row, seats in enumerate(everyone):
        last, seat = _last_seen(parts, seats)
        total = last.match.totals[seat]
        start = total - sum(hole.score(row) or 0 for hole in holes)
        players.append(
            EveningPlayer(last.players[seat], last.names[seat], seats, start, total, last.match.chips[seat])
        )
    return Evening(
        tuple(players),
        tuple(holes),
        len(holes) + match.in_play,
        match.whole_rules.holes if match.rules.target is None else None,
        any(part.match.rules.pot for part in parts),
        match.pot,
        match.over,
    )


def joined(parts: Sequence[Game]) -> Game:
    """These records, oldest first, as one game: each takes the holes, chips and pot of those before it."""
    done: list[Game] = []
    for at, part in enumerate(parts):
        match = part.match
        if at < len(parts) - 1 and not match.stopped:  # its last save may have failed
            if not match.results:
                continue
            match = match.stop()
        alone = replace(part, match=match, earlier=())
        done.append(_following(done, alone) if done else replace(alone, match=match.carrying(Carried())))
    return replace(done[-1], earlier=tuple(done[:-1]))


def _following(earlier: Sequence[Game], part: Game) -> Game:
    """Its seats are noted too, if its record had not done so, so that a renaming cannot confuse them."""
    chips, players = [], []
    for player, seats in zip(part.players, _lineup([*earlier, part]), strict=False):
        players.append(replace(player, seat_before=seats[-2]))
        if any(seat is not None for seat in seats[:-1]):
            last, seat = _last_seen(earlier, seats[:-1])
            chips.append(last.match.chips[seat])
        else:
            chips.append(0)
    before = earlier[-1].match
    carried = Carried(before.carried.holes + len(before.results), tuple(chips), before.pot)
    return replace(part, match=part.match.carrying(carried), players=tuple(players))


def _lineup(parts: Sequence[Game]) -> list[Seats]:
    return lineup([Seating(part.players, part.match.totals) for part in parts])


def _last_seen(parts: Sequence[Game], seats: Seats) -> tuple[Game, int]:
    return [(part, seat) for part, seat in zip(parts, seats, strict=True) if seat is not None][-1]
