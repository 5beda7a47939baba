"""From layouts to a hole's scores: the closer's reward or penalty, bonuses, paid looks and the pot."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, NamedTuple

from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import ScoreReason
from golfcards.rules.scoring import LayoutScore, score_layout

# The computer players settle thousands of holes at once, with a NumPy array in place of each total. So what
# takes `Points` does arithmetic on them, and uses `_either`, `_lowest` and `_highest` for if, min and max.
Points = Any  # an int, or an array of them
Truth = Any  # a bool, or an array of them


class _Step(NamedTuple):
    kind: str
    points: Points
    applies: list[Truth]  # by seat


class Adjustment(NamedTuple):
    """A change made by hand to one score of a finished hole."""

    seat: int
    points: int
    why: str = ""
    other: tuple[tuple[str, object], ...] = ()  # the keys of its record that this version does not know


class SeatResult(NamedTuple):
    """What the cards and the rules gave one seat. Changes made by hand are in the `HoleResult`."""

    layout: LayoutScore
    adjustments: tuple[ScoreReason, ...]  # what the hole's own rules add, in the order that they apply
    chips: int  # taken from the pot, or (below 0) paid into it

    @property
    def reasons(self) -> tuple[ScoreReason, ...]:
        return self.layout.reasons + self.adjustments

    @property
    def score(self) -> int:
        return self.layout.total + sum(reason.points for reason in self.adjustments)


class HoleResult(NamedTuple):
    seats: tuple[SeatResult, ...]
    closer: int | None
    succeeded: bool
    by_hand: tuple[Adjustment, ...] = ()
    is_written: bool = False  # played with real cards, so that there are only scores

    @classmethod
    def written(cls, scores: Sequence[int]) -> "HoleResult":
        no_cards = LayoutScore((), ())
        seats = tuple(SeatResult(no_cards, (ScoreReason("written", (), score),), 0) for score in scores)
        return cls(seats, None, False, is_written=True)

    @property
    def scores(self) -> tuple[int, ...]:
        """What counts towards winning."""
        scores = list(self.unadjusted)
        for each in self.by_hand:
            scores[each.seat] += each.points
        return tuple(scores)

    @property
    def unadjusted(self) -> tuple[int, ...]:
        """The scores before any change made by hand: what counts for bests, accuracy and luck."""
        return tuple(seat.score for seat in self.seats)

    def adjustments_of(self, seat: int) -> tuple[Adjustment, ...]:
        return tuple(each for each in self.by_hand if each.seat == seat)


def closer_succeeds(rules: Rules, totals: Sequence[Points], closer: int) -> Truth:
    best_other = _lowest(total for seat, total in enumerate(totals) if seat != closer)
    return totals[closer] <= best_other if rules.closer_wins_ties else totals[closer] < best_other


def closer_score(rules: Rules, totals: Sequence[Points], closer: int) -> Points:
    """The closer's layout total after their reward or penalty."""
    own = totals[closer]
    rewarded = {
        "none": own,
        "zero": _lowest([own, 0]),
        "add": own + rules.closer_reward_points,
        "minus_players": own - len(totals),
    }[rules.closer_reward]
    penalised = {
        "none": own,
        "add": own + rules.closer_penalty_points,
        "double": own * 2,
        "double_plus_five": own * 2 + 5,
        "highest": _highest(totals),
    }[rules.closer_penalty]
    # Doubling a negative score must not reward failure.
    return _either(closer_succeeds(rules, totals, closer), rewarded, _highest([own, penalised]))


def hole_scores(rules: Rules, totals: Sequence[Points], closer: int | None) -> list[Points]:
    """Each seat's score from its layout's total, before paid looks."""
    return _adjusted(rules, totals, closer)[0]


def settle(
    rules: Rules, layouts: Sequence[Sequence[Card]], closer: int | None, peeks: Sequence[int], pot: int
) -> HoleResult:
    return settle_scored(rules, [score_layout(rules, layout) for layout in layouts], closer, peeks, pot)


def settle_scored(
    rules: Rules, scored: Sequence[LayoutScore], closer: int | None, peeks: Sequence[int], pot: int
) -> HoleResult:
    """Only the layouts' totals matter from here on."""
    totals = [score.total for score in scored]
    succeeded = closer is not None and closer_succeeds(rules, totals, closer)
    _, steps = _adjusted(rules, totals, closer)
    closing, seats = "closer_succeeded" if succeeded else "closer_failed", []
    for seat, layout in enumerate(scored):
        adjustments = [
            ScoreReason(closing if kind == "closer" else kind, (), points)
            for kind, points, applies in steps
            if applies[seat]
        ]
        chips = 0 if seat != closer else pot if succeeded else -pot
        seats.append(SeatResult(layout, (*adjustments, *_paid_looks(rules, peeks[seat])), chips))
    return HoleResult(tuple(seats), closer, succeeded)


def settle_alone(rules: Rules, layout: LayoutScore, peeks: int) -> SeatResult:
    """As much of a seat's result as is known without the other layouts."""
    return SeatResult(layout, _paid_looks(rules, peeks), 0)


def _paid_looks(rules: Rules, peeks: int) -> tuple[ScoreReason, ...]:
    return (ScoreReason("peeks", (), peeks * rules.paid_peek),) if peeks and rules.paid_peek else ()


def _adjusted(rules: Rules, totals: Sequence[Points], closer: int | None) -> tuple[list[Points], list[_Step]]:
    """The scores, and the steps that led to them. Each step sees the scores as the one before left them."""
    scores, steps = list(totals), []

    def add(kind: str, points: Points, applies: list[Truth]) -> None:
        steps.append(_Step(kind, points, applies))
        scores[:] = [score + points * does for score, does in zip(scores, applies, strict=True)]

    if closer is not None:
        is_closer = [seat == closer for seat in range(len(totals))]
        add("closer", closer_score(rules, totals, closer) - totals[closer], is_closer)
        if rules.closer_bonus:
            add("closer_bonus", rules.closer_bonus, is_closer)
    if rules.lowest_bonus:
        lowest = _lowest(scores)
        add("lowest_bonus", rules.lowest_bonus, [score == lowest for score in scores])
    if rules.tie_penalty:
        add("tie_penalty", rules.tie_penalty, [sum(own == score for score in scores) > 1 for own in scores])
    return scores, steps


def _either(condition: Truth, if_true: Points, if_false: Points) -> Points:
    return if_false + condition * (if_true - if_false)


def _lowest(totals: Iterable[Points]) -> Points:
    return reduce(lambda a, b: _either(a < b, a, b), totals)


def _highest(totals: Iterable[Points]) -> Points:
    return reduce(lambda a, b: _either(a > b, a, b), totals)
