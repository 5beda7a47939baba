"""A match: its holes, totals, chips and winners."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from golfcards.engine import play
from golfcards.engine.hole import Hole, Phase, WrittenHole
from golfcards.engine.legal import legal_moves
from golfcards.engine.moves import Entry, IllegalMove, Move
from golfcards.engine.play import Events
from golfcards.errors import GolfError
from golfcards.rules.cards import Card
from golfcards.rules.conflicts import check
from golfcards.rules.rules import Rules
from golfcards.rules.settling import Adjustment, HoleResult, settle
from golfcards.rules.standings import Standings
from golfcards.text import tr

HOLE_LIMIT = 200
POINTS_LIMIT = 9999  # of a written score or an adjustment, either side of 0
WHY_LIMIT = 80


class Carried(NamedTuple):
    """What a match takes over, besides the totals, from the one that it carries on."""

    holes: int = 0
    chips: tuple[int, ...] = ()  # by seat
    pot: int = 0


class Match(NamedTuple):
    rules: Rules
    first_dealer: int
    starts: tuple[int, ...]  # the points that each total began from
    totals: tuple[int, ...]
    chips: tuple[int, ...]
    pot: int = 0
    holes: tuple[Hole | WrittenHole, ...] = ()  # only the last can be unfinished
    results: tuple[HoleResult, ...] = ()  # one for each finished hole, written or played
    due_after: int | None = None  # the number of holes after which it was due to end; only a tie plays on
    stopped: bool = False  # ended early
    carried: Carried = Carried()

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
    def whole_rules(self) -> Rules:
        """With a length that counts the holes before any change of table."""
        before = self.carried.holes
        return replace(self.rules, holes=before + self.rules.holes) if before else self.rules

    @property
    def hole(self) -> Hole:
        """The hole in play, or else the one just finished."""
        return self.played(len(self.holes) - 1)

    def played(self, index: int) -> Hole:
        """The cards and moves of a hole, counted from 0. A written hole has none, and is refused."""
        hole = self.holes[index]
        if isinstance(hole, WrittenHole):
            sentence = tr("Hole {n} was played with real cards, so only its scores are known.")
            raise GolfError(sentence.format(n=index + 1))
        return hole

    @property
    def played_holes(self) -> tuple[int, ...]:
        """The indexes of the finished holes that have cards and moves."""
        return tuple(index for index, result in enumerate(self.results) if not result.is_written)

    @property
    def has_cards(self) -> bool:
        """Whether there is a `hole` to show: one has been dealt, and none written since."""
        return bool(self.holes) and isinstance(self.holes[-1], Hole)

    @property
    def next_dealer(self) -> int:
        return (self.first_dealer + len(self.holes)) % self.players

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
        return Standings(self.totals).leaders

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
        carried = self.carried
        match = match._replace(carried=carried, chips=carried.chips or match.chips, pot=carried.pot)
        for hole, result in zip(self.holes[:index], self.results, strict=False):
            match = match.staked(hole).settled(result)
        return match

    def carrying(self, carried: Carried) -> Self:
        """The same holes, had the match begun with these chips and this pot."""
        return self if carried == self.carried else self._replace(carried=carried)._settled_again()

    def starting_from(self, starts: Sequence[int]) -> Self:
        """The same holes from other totals. If it now ends sooner, it loses the later holes."""
        return self._replace(starts=tuple(starts))._settled_again()

    def deal(self, deck: tuple[Card, ...]) -> tuple[Self, Events]:
        self._check_ready_for_hole()
        hole, events = play.deal(self.rules, self.players, self.next_dealer, deck)
        return self.staked(hole), events

    def write(self, hole: WrittenHole, by_hand: Sequence[Adjustment] = ()) -> Self:
        """This match with one more hole, which was played with real cards."""
        self._check_ready_for_hole()
        return self.staked(hole).settled(self._written_result(hole, by_hand))

    def adjusted(self, index: int, by_hand: Sequence[Adjustment]) -> Self:
        """This match with these as all the adjustments of a finished hole. See `corrected`."""
        if not 0 <= index < len(self.results):
            raise GolfError(tr("Only the scores of a finished hole can be adjusted."))
        return self._revised(index, self.holes[index], self._with(self.results[index], by_hand))

    def corrected(self, index: int, hole: WrittenHole) -> Self:
        """This match with other scores in a written hole. If it now ends sooner, it loses the later holes."""
        if not (0 <= index < len(self.results) and self.results[index].is_written):
            raise GolfError(tr("Only a written hole can be given other scores."))
        return self._revised(index, hole, self._written_result(hole, self.results[index].by_hand))

    def staked(self, hole: Hole | WrittenHole) -> Self:
        """This match with one more hole, and the chips for it in the pot."""
        stake = 0 if self.pot or isinstance(hole, WrittenHole) else self.rules.pot
        return self._replace(
            holes=(*self.holes, hole),
            chips=tuple(chips - stake for chips in self.chips),
            pot=self.pot + stake * self.players,
        )

    def play(self, entry: Entry) -> tuple[Self, Events]:
        """Apply one entry of a record. To play a live game, with its reshuffles, see `dealing.advance`."""
        if not self.has_cards:
            raise IllegalMove(tr("No cards have been dealt."))
        hole, events = play.play(self.hole, entry)
        return self.continued(hole), events

    def continued(self, hole: Hole, by_hand: Sequence[Adjustment] = ()) -> Self:
        """This match with the hole in play moved on and, if that ended it, settled and adjusted."""
        match = self._replace(holes=(*self.holes[:-1], hole))
        if hole.phase is not Phase.OVER:
            return match
        result = settle(self.rules, hole.cards, hole.closer, hole.peeks, self.pot)
        return match.settled(self._with(result, by_hand))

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
        """This match played again from a hole's deal: the state and the events after each deal and entry.

        A written hole is one step, with no events.
        """
        match = self.before_hole(first_hole)
        for index, hole in enumerate(self.holes[first_hole:], first_hole):
            by_hand = self.results[index].by_hand if index < len(self.results) else ()
            if isinstance(hole, WrittenHole):
                match = match.write(hole, by_hand)
                yield match, ()
                continue
            match, events = match.deal(hole.deck)
            yield match, events
            for entry in hole.entries:
                moved, events = play.play(match.hole, entry)
                match = match.continued(moved, by_hand)
                yield match, events

    def _settled_again(self) -> Self:
        match = self.before_hole(0)
        for index, hole in enumerate(self.holes):
            if match.over:
                return match
            by_hand = self.results[index].by_hand if index < len(self.results) else ()
            if isinstance(hole, WrittenHole):
                match = match.write(hole, by_hand)
            else:
                match = match.staked(hole).continued(hole, by_hand)
        return match._replace(stopped=self.stopped)

    def _check_ready_for_hole(self) -> None:
        if self.over:
            raise GolfError(tr("The match is already over."))
        if self.in_play:
            raise GolfError(tr("The hole before is not finished."))

    def _written_result(self, hole: WrittenHole, by_hand: Sequence[Adjustment]) -> HoleResult:
        if len(hole.scores) != self.players:
            sentence = tr("There must be one score for each of the {players} players, not {n}.")
            raise GolfError(sentence.format(players=self.players, n=len(hole.scores)))
        if any(abs(score) > POINTS_LIMIT for score in hole.scores):
            raise GolfError(tr("A score must be from -9999 to 9999."))
        return self._with(HoleResult.written(hole.scores), by_hand)

    def _with(self, result: HoleResult, by_hand: Sequence[Adjustment]) -> HoleResult:
        for each in by_hand:
            if not 0 <= each.seat < self.players:
                sentence = tr("An adjustment must be for a seat from 0 to {n}.")
                raise GolfError(sentence.format(n=self.players - 1))
            if abs(each.points) > POINTS_LIMIT:
                raise GolfError(tr("An adjustment must be from -9999 to 9999 points."))
            if len(each.why) > WHY_LIMIT:
                raise GolfError(tr("The reason for an adjustment is longer than the limit of 80 characters."))
        return result._replace(by_hand=tuple(by_hand))

    def _revised(self, index: int, hole: Hole | WrittenHole, result: HoleResult) -> Self:
        match = self.before_hole(index).staked(hole).settled(result)
        for later in range(index + 1, len(self.holes)):
            if match.over:
                return match
            match = match.staked(self.holes[later])
            if later < len(self.results):
                match = match.settled(self.results[later])
        return match._replace(stopped=self.stopped)
