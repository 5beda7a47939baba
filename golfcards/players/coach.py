"""Hints: the expert's opinion of every legal move, from what the seat has seen and nothing else."""

from dataclasses import replace
from typing import NamedTuple

from golfcards.engine.view import View
from golfcards.players.advice import Advice, Also
from golfcards.players.judge import Judge
from golfcards.players.reasons import Explainer
from golfcards.players.weighing import Weighed, weigh

TOO_CLOSE = 0.02  # units: about a seventh of a point with the usual cards
_MATCH_PLAY = 0.15  # units given up in this hole, above which the hint says that it is for the match


class Opinion(NamedTuple):
    advice: tuple[Advice, ...]
    weighed: list[Weighed]  # in the same order
    unit: float


def hint(view: View) -> tuple[Advice, ...]:
    """Every legal move, best first; nothing when it is not this seat's turn."""
    return opinion(view).advice if view.legal else ()


def opinion(view: View) -> Opinion:
    judge = Judge(view)
    weighed, unit = weigh(view, judge), judge.kinds.unit
    explainer, best = Explainer(view, judge, weighed), weighed[0]
    advice = []
    for each in weighed:
        cost, reason = max(0.0, round(best.worth - each.worth, 2)), explainer.reason(each)
        if each is best and max(other.lead for other in weighed) - best.lead > _MATCH_PLAY * unit:
            reason = replace(reason, also=Also.FOR_THE_MATCH)
        advice.append(Advice(each.move, cost, cost <= TOO_CLOSE * unit, reason, each.then))
    return Opinion(tuple(advice), weighed, unit)
