"""From layouts to a hole's scores: the closer's reward or penalty, bonuses, paid looks and the pot."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import ScoreReason
from golfcards.rules.scoring import LayoutScore, score_layout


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


def closer_succeeds(rules: Rules, totals: Sequence[int], closer: int) -> bool:
    best_other = min(total for seat, total in enumerate(totals) if seat != closer)
    return totals[closer] <= best_other if rules.closer_wins_ties else totals[closer] < best_other


def closer_score(rules: Rules, totals: Sequence[int], closer: int) -> int:
    """The closer's layout total after their reward or penalty."""
    own = totals[closer]
    if closer_succeeds(rules, totals, closer):
        return {
            "none": own,
            "zero": min(own, 0),
            "add": own + rules.closer_reward_points,
            "minus_players": own - len(totals),
        }[rules.closer_reward]
    penalised = {
        "none": own,
        "add": own + rules.closer_penalty_points,
        "double": own * 2,
        "double_plus_five": own * 2 + 5,
        "highest": max(totals),
    }[rules.closer_penalty]
    return max(own, penalised)  # doubling a negative score must not reward failure


def hole_scores(rules: Rules, totals: Sequence[int], closer: int | None) -> list[int]:
    """Each seat's score from its layout's total, before paid looks."""
    return _adjusted(rules, totals, closer)[0]


def settle(
    rules: Rules, layouts: Sequence[Sequence[Card]], closer: int | None, peeks: Sequence[int], pot: int
) -> HoleResult:
    scored = [score_layout(rules, layout) for layout in layouts]
    totals = [score.total for score in scored]
    succeeded = closer is not None and closer_succeeds(rules, totals, closer)
    _, steps = _adjusted(rules, totals, closer)
    seats = []
    for seat, layout in enumerate(scored):
        adjustments = [ScoreReason(kind, (), points) for kind, points, whose in steps if seat in whose]
        chips = 0 if seat != closer else pot if succeeded else -pot
        seats.append(SeatResult(layout, (*adjustments, *_paid_looks(rules, peeks[seat])), chips))
    return HoleResult(tuple(seats), closer, succeeded)


def settle_alone(rules: Rules, cards: Sequence[Card | None], peeks: int) -> SeatResult:
    """As much of a seat's result as is known without the other layouts."""
    return SeatResult(score_layout(rules, cards), _paid_looks(rules, peeks), 0)


def _paid_looks(rules: Rules, peeks: int) -> tuple[ScoreReason, ...]:
    return (ScoreReason("peeks", (), peeks * rules.paid_peek),) if peeks and rules.paid_peek else ()


def _adjusted(
    rules: Rules, totals: Sequence[int], closer: int | None
) -> tuple[list[int], list[tuple[str, int, list[int]]]]:
    """The scores, and the steps that led to them. Each step sees the scores as the one before left them."""
    scores, steps = list(totals), []

    def add(kind: str, points: int, seats: list[int]) -> None:
        steps.append((kind, points, seats))
        for seat in seats:
            scores[seat] += points

    if closer is not None:
        change = closer_score(rules, totals, closer) - totals[closer]
        add(
            "closer_succeeded" if closer_succeeds(rules, totals, closer) else "closer_failed",
            change,
            [closer],
        )
        if rules.closer_bonus:
            add("closer_bonus", rules.closer_bonus, [closer])
    if rules.lowest_bonus:
        add("lowest_bonus", rules.lowest_bonus, [seat for seat, n in enumerate(scores) if n == min(scores)])
    if rules.tie_penalty:
        add("tie_penalty", rules.tie_penalty, [seat for seat, n in enumerate(scores) if scores.count(n) > 1])
    return scores, steps
