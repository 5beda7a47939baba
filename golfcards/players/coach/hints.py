"""Hints: the expert's opinion of every legal move, from what the seat has seen and nothing else."""

from dataclasses import replace
from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.view import View
from golfcards.players.coach.advice import Advice, Also
from golfcards.players.coach.motives import drawback, motive
from golfcards.players.coach.reasons import Explainer
from golfcards.players.expert.evaluation import Judge
from golfcards.players.expert.search import Weighed, weigh

TOO_CLOSE = 0.02  # units: about a seventh of a point with the usual cards
_MATCH_PLAY = 0.15  # units given up in this hole, above which the hint says that it is for the match
_TURN = (Phase.CHOOSING, Phase.DREW, Phase.TOOK)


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
    costs = [max(0.0, round(best.worth - each.worth, 2)) for each in weighed]
    worse = [each for each, cost in zip(weighed, costs, strict=True) if cost > TOO_CLOSE * unit]
    advice = []
    for each, cost in zip(weighed, costs, strict=True):
        reason, equal = explainer.reason(each), each not in worse
        if each is best and max(other.lead for other in weighed) - best.lead > _MATCH_PLAY * unit:
            reason = replace(reason, also=Also.FOR_THE_MATCH)
        elif view.phase in _TURN and not reason.also:
            also = motive(view, each, worse) if equal else drawback(view, each, best)
            reason = replace(reason, also=also)
        advice.append(Advice(each.move, cost, equal, reason, each.then))
    return Opinion(tuple(advice), weighed, unit)
