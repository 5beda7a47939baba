"""A match: its holes, totals, chips and winners."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from golfcards.engine import play
from golfcards.engine.hole import Hole, Phase
from golfcards.engine.legal import legal_moves
from golfcards.engine.moves import Entry, IllegalMove, Move
from golfcards.engine.play import Events
from golfcards.errors import GolfError
from golfcards.rules.cards import Card
from golfcards.rules.conflicts import check
from golfcards.rules.rules import Rules
from golfcards.rules.settling import HoleResult, settle
from golfcards.text import tr

HOLE_LIMIT = 200


class Match(NamedTuple):
    rules: Rules
    first_dealer: int
    starts: tuple[int, ...]  # the points that each total began from
    totals: tuple[int, ...]
    chips: tuple[int, ...]
    pot: int = 0
    holes: tuple[Hole, ...] = ()  # only the last can be unfinished
    results: tuple[HoleResult, ...] = ()
    due_after: int | None = None  # the number of holes after which it was due to end; only a tie plays on
    stopped: bool = False  # ended early

    @classmethod
    def start(cls, rules: Rules, players: int, first_dealer: int, starts: Sequence[int] = ()) -> Self:
        check(rules, players)
        if not 0 <= first_dealer < players:
            raise GolfError(tr("The first dealer must be a seat from 0 to {n}.").format(n=players - 1))
        totals = tuple(starts) or (0,) * players
        return cls(rules, first_dealer, totals, totals, (0,) * players)

    @property
    def players(self) -> int:
        return len(self.totals)

    @property
    def hole(self) -> Hole:
        """The hole in play, or else the one just finished."""
        return self.holes[-1]

    @property
    def in_play(self) -> bool:
        return len(self.holes) > len(self.results)

    @property
    def turn(self) -> int | None:
        return self.hole.turn if self.in_play else None

    @property
    def legal(self) -> tuple[Move, ...]:
        return legal_moves(self.hole) if self.in_play else ()

    @property
    def over(self) -> bool:
        if self.stopped or len(self.results) >= HOLE_LIMIT:
            return True
        return self.due_after is not None and (self.rules.tie_break == "share" or len(self.leaders) == 1)

    @property
    def in_extra_holes(self) -> bool:
        """Whether the match goes on only because the lowest total is shared."""
        return self.due_after is not None and not self.over

    @property
    def leaders(self) -> tuple[int, ...]:
        lowest = min(self.totals)
        return tuple(seat for seat, total in enumerate(self.totals) if total == lowest)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.over else ()

    def stop(self) -> Self:
        """End the match early, on its finished holes. A hole in play is dropped, and its stakes go back."""
        if not self.results:
            raise GolfError(tr("A match cannot be ended before one hole is finished."))
        return self.before_hole(len(self.results))._replace(stopped=True)

    def before_hole(self, index: int) -> Self:
        """This match as it stood before the deal of a hole, counted from 0."""
        match = self.start(self.rules, self.players, self.first_dealer, self.starts)
        for hole, result in zip(self.holes[:index], self.results, strict=False):
            match = match.staked(hole).settled(result)
        return match

    def deal(self, deck: tuple[Card, ...]) -> tuple[Self, Events]:
        if self.over:
            raise GolfError(tr("The match is already over."))
        if self.in_play:
            raise GolfError(tr("The hole before is not finished."))
        dealer = (self.first_dealer + len(self.holes)) % self.players
        hole, events = play.deal(self.rules, self.players, dealer, deck)
        return self.staked(hole), events

    def staked(self, hole: Hole) -> Self:
        """This match with one more hole, and the chips for it in the pot."""
        stake = 0 if self.pot else self.rules.pot
        return self._replace(
            holes=(*self.holes, hole),
            chips=tuple(chips - stake for chips in self.chips),
            pot=self.pot + stake * self.players,
        )

    def play(self, entry: Entry) -> tuple[Self, Events]:
        """Apply one entry of a record. To play a live game, with its reshuffles, see `dealing.advance`."""
        if not self.holes:
            raise IllegalMove(tr("No cards have been dealt."))
        hole, events = play.play(self.hole, entry)
        return self.continued(hole), events

    def continued(self, hole: Hole) -> Self:
        """This match with the hole in play moved on, and settled if that ended it."""
        match = self._replace(holes=(*self.holes[:-1], hole))
        if hole.phase is not Phase.OVER:
            return match
        return match.settled(settle(self.rules, hole.cards, hole.closer, hole.peeks, self.pot))

    def settled(self, result: HoleResult) -> Self:
        totals = tuple(total + score for total, score in zip(self.totals, result.scores, strict=True))
        target, played = self.rules.target, len(self.results) + 1
        ends = played >= self.rules.holes if target is None else max(totals) > target
        return self._replace(
            results=(*self.results, result),
            totals=totals,
            due_after=self.due_after or (played if ends else None),
            chips=tuple(chips + seat.chips for chips, seat in zip(self.chips, result.seats, strict=True)),
            pot=self.pot - sum(seat.chips for seat in result.seats),
        )

    def steps(self, first_hole: int = 0) -> Iterator[tuple[Self, Events]]:
        """This match played again from a hole's deal: the state and the events after each deal and entry."""
        match = self.before_hole(first_hole)
        for hole in self.holes[first_hole:]:
            match, events = match.deal(hole.deck)
            yield match, events
            for entry in hole.entries:
                match, events = match.play(entry)
                yield match, events
