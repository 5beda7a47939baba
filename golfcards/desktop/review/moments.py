"""The few moves of a match that are worth a picture: the best one, and those to look at again."""

from collections.abc import Mapping
from typing import NamedTuple

from golfcards.desktop.review.finished_holes import FinishedHoles
from golfcards.desktop.review.timeline import Timeline
from golfcards.engine.hole import Phase
from golfcards.engine.view import View
from golfcards.players.coach.grades import Decision, Grade, HoleReview, MatchSummary

MOST_MOMENTS = 3
_TURN = 2  # entries from the first move of a turn to its last


class Moment(NamedTuple):
    hole: int
    decision: Decision
    view: View
    names: tuple[str, ...]  # by seat


def moments_to_look_at(
    holes: FinishedHoles, player: int, reviews: Mapping[int, HoleReview], first: int | None = None
) -> list[Moment]:
    """The costliest mistakes, or those of the hole `first` before any others, in the order of play."""
    mistakes = sorted(MatchSummary.of(reviews.values()).to_try_again, key=lambda each: each.hole != first)
    chosen = {(each.hole, each.index) for each in mistakes[:MOST_MOMENTS]}
    return [
        _moment(holes.timeline(hole, player), hole, each)
        for hole in sorted(reviews)
        for each in reviews[hole].decisions
        if (hole, each.index) in chosen
    ]


def best_moment(holes: FinishedHoles, player: int, reviews: Mapping[int, HoleReview]) -> Moment | None:
    """Of the coach's own moves, the one that most beat the natural move, or else the next best.

    Never one from a turn with a hint, which is no credit to the player.
    """
    found = []
    for hole in sorted(reviews):
        timeline = holes.timeline(hole, player)
        mistakes = [each.index for each in reviews[hole].mistakes]
        hints = [index for at, index in holes.hinted if at == hole]
        for each in reviews[hole].decisions:
            if any(0 <= each.index - at <= _TURN for at in hints):
                continue
            # Not in a turn that then went wrong, whose answer it would give away.
            if _is_worth_praise(each) and all(abs(each.index - at) > _TURN for at in mistakes):
                found.append(_moment(timeline, hole, each))
    return max(found, key=_merit, default=None)


def _is_worth_praise(decision: Decision) -> bool:
    """Only with a reason that speaks for it."""
    reason = decision.reason_for_it
    return decision.grade is Grade.BEST and reason is not None and not reason.is_vague


def _moment(timeline: Timeline, hole: int, decision: Decision) -> Moment:
    return Moment(hole, decision, timeline.view_before(decision.index), timeline.names)


def _merit(moment: Moment) -> tuple[bool, float, float]:
    costs = {each.move: each.cost for each in moment.decision.advice if not each.equal}
    has_cards_to_show = moment.view.phase is not Phase.OPENING
    return has_cards_to_show, costs.get(moment.decision.natural_move, 0), min(costs.values(), default=0)
