"""Grades every answer to a position, from all that the mover has seen and nothing else."""

from collections.abc import Iterable
from dataclasses import replace

from golfcards.engine.match import Match
from golfcards.engine.moves import DRAW, TAKE
from golfcards.engine.view import view_of
from golfcards.players.coach.advice import Advice, remembering
from golfcards.players.coach.exercise import Choice, Exercise, GradedChoice
from golfcards.players.coach.grades import Decision, Grade
from golfcards.players.coach.hints import USUAL_UNIT, Opinion
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.review import grade_of

CLEAR_MARGIN = 1.0  # points, with the usual cards: over three times the coach's own error


def exercise_at(match: Match) -> Exercise:
    opinion = opinion_at(match)
    answers: dict[Choice, GradedChoice] = {}
    for each in opinion.advice:
        if each.move == TAKE:
            answers |= _takes(opinion, each)
        else:
            answers[each.move,] = GradedChoice(_decision(opinion, each))
    wrong = (each.decision.cost for each in answers.values() if not each.is_right)
    is_clear = has_clear_best(opinion) and _are_clear(wrong, opinion)
    return Exercise(match, opinion.advice, answers, principle_of(opinion.advice[0]), is_clear)


def opinion_at(match: Match) -> Opinion:
    return Opinion(remembering(view_of(match, match.turn)))


def has_clear_best(opinion: Opinion) -> bool:
    return _are_clear((each.cost for each in opinion.advice if not each.equal), opinion)


def principle_of(best: Advice) -> Principle:
    principle = best.reason.why.principle
    is_about_piles = best.move in (DRAW, TAKE) and principle in (Principle.LOWER, Principle.HIDDEN)
    return Principle.PILES if is_about_piles else principle


def _are_clear(costs: Iterable[float], opinion: Opinion) -> bool:
    return min(costs, default=0) >= CLEAR_MARGIN * opinion.unit / USUAL_UNIT


def _takes(opinion: Opinion, take: Advice) -> dict[Choice, GradedChoice]:
    """A discard that should have been left costs more again in a poor place."""
    swaps = opinion.once_taken
    if take.equal:
        return {(TAKE, each.move): GradedChoice(_decision(swaps, each), True) for each in swaps.advice}
    return {
        (TAKE, each.move): GradedChoice(
            _decision(opinion, replace(take, cost=take.cost + each.cost, then=each.move))
        )
        for each in swaps.advice
    }


def _decision(opinion: Opinion, chosen: Advice) -> Decision:
    move, lead = chosen.move, opinion.values[chosen.move].lead
    advice = tuple(chosen if each.move == move else each for each in opinion.advice)
    if chosen.equal:
        return Decision(0, move, 0.0, Grade.BEST, advice, None, lead, opinion.natural)
    cost = round(chosen.cost, 1)
    grade = grade_of(cost, opinion.unit)
    return Decision(0, move, cost, grade, advice, opinion.why_not(move), lead, opinion.natural)
