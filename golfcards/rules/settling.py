"""From layouts to a hole's scores: the closer's reward or penalty, paid looks, and the pot."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.rules.scoring import LayoutScore, score_layout


class SeatResult(NamedTuple):
    layout: LayoutScore
    closing: int  # what the closer's reward or penalty changed
    peeks: int  # points paid for looks
    chips: int  # taken from the pot, or (below 0) paid into it

    @property
    def score(self) -> int:
        return self.layout.total + self.closing + self.peeks


class HoleResult(NamedTuple):
    seats: tuple[SeatResult, ...]
    closer: int | None
    succeeded: bool

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(seat.score for seat in self.seats)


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


def settle(
    rules: Rules, layouts: Sequence[Sequence[Card]], closer: int | None, peeks: Sequence[int], pot: int
) -> HoleResult:
    scored = [score_layout(rules, layout) for layout in layouts]
    seats = [SeatResult(score, 0, n * rules.paid_peek, 0) for score, n in zip(scored, peeks, strict=True)]
    if closer is None:
        return HoleResult(tuple(seats), None, False)
    totals = [score.total for score in scored]
    succeeded = closer_succeeds(rules, totals, closer)
    seats[closer] = seats[closer]._replace(
        closing=closer_score(rules, totals, closer) - totals[closer], chips=pot if succeeded else -pot
    )
    return HoleResult(tuple(seats), closer, succeeded)
