"""Grades one seat's decisions in finished holes, and splits each score into deal, luck and decisions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import Move, Verb
from golfcards.engine.view import View, view_of
from golfcards.errors import GolfError
from golfcards.players.coach.accuracy import Accuracy, mark
from golfcards.players.coach.advice import Advice, remembering
from golfcards.players.coach.contrasts import FINE, SLIP
from golfcards.players.coach.grades import Decision, Grade, HoleReview, MatchSummary
from golfcards.players.coach.hints import Opinion
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.players.expert.expected_score import expected_score
from golfcards.text import tr

_HARM = 3  # points
_UP_TO = {Grade.GOOD: FINE, Grade.SLIP: SLIP, Grade.MISTAKE: 0.6}  # typical cards


def summarise(match: Match, seat: int) -> MatchSummary:
    return MatchSummary.of(review_hole(match, hole, seat, rough_luck=True) for hole in match.played_holes)


def review_hole(match: Match, hole_index: int, seat: int, *, rough_luck: bool = False) -> HoleReview:
    """A hole still in play is refused, so that a review cannot give its cards away.

    `rough_luck` saves over half the time, for those who want only the grades.
    """
    if not 0 <= hole_index < len(match.results):
        raise GolfError(tr("Only a finished hole can be reviewed."))
    if not 0 <= seat < match.players:
        raise GolfError(tr("There is no such player in this match."))
    scores = match.results[hole_index].unadjusted
    decisions: list[Decision] = []
    marks: list[float] = []
    expected, playing = float(scores[seat]), False
    first_lead = last_lead = _lead(scores, seat)
    for index, view, move in _turns(match, hole_index, seat):
        opinion = Opinion(remembering(view))
        if not playing:
            # A lead means little until the others have opened too.
            first_lead = opinion.best.lead
            decisions = [replace(each, lead=first_lead) for each in decisions]
            playing, expected = view.phase is Phase.CHOOSING, opinion.best.score
            if playing and not rough_luck:
                expected = expected_score(view, expected)
            expected -= sum(each.cost for each in decisions)
        decision = _decision(index, view, move, opinion)
        decisions.append(decision)
        if decision.grade is not Grade.FORCED:
            costs = [0.0 if each.equal else each.cost for each in opinion.advice]
            marks.append(mark(decision.cost, costs, opinion.unit))
    accuracy = Accuracy.of_hole(marks)
    return HoleReview(
        hole_index, seat, tuple(decisions), scores[seat], round(expected, 1), accuracy, first_lead, last_lead
    )


def review_move(view: View, move: Move) -> Decision:
    """One legal move by itself, as the first entry of a hole."""
    return _decision(0, view, move, Opinion(remembering(view)))


def grade_of(cost: float, unit: float) -> Grade:
    """Of a move that is not as good as the best. `unit` is the size of a typical card."""
    return next((grade for grade, limit in _UP_TO.items() if cost <= limit * unit), Grade.BLUNDER)


def _decision(index: int, view: View, move: Move, opinion: Opinion) -> Decision:
    assert view.seat is not None
    played = next(each for each in opinion.advice if each.move == move)
    cost, lesson = 0.0, None
    if move.verb is Verb.MOVE or all(each.equal for each in opinion.advice):
        grade = Grade.FORCED
    elif played.equal:
        grade = Grade.BEST
    else:
        cost, lesson = round(played.cost, 1), _lesson(opinion, played)
        grade = grade_of(cost, opinion.unit)
    paid = _lead([looks * view.rules.paid_peek for looks in view.peeks], view.seat)
    lead = opinion.values[move].lead + paid
    return Decision(index, move, cost, grade, opinion.advice, lesson, lead, opinion.natural)


def _lesson(opinion: Opinion, played: Advice) -> Reason:
    """A swap that harms the mover's own cards is blamed for that before what it gives away."""
    reason = opinion.why_not(played.move)
    is_harm = played.reason.why is Why.BREAKS or (played.reason.why is Why.ADDS and played.reason.n >= _HARM)
    if is_harm and reason.why.principle is Principle.NEXT_PLAYER and not reason.before:
        return reason.led_by(replace(played.reason, after=()))
    return reason


def _lead(scores: Sequence[int], seat: int) -> float:
    return (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]


def _turns(match: Match, hole_index: int, seat: int) -> Iterator[tuple[int, View, Move]]:
    entries = match.played(hole_index).entries
    for index, (entry, (before, _)) in enumerate(zip(entries, match.steps(hole_index), strict=False)):
        if isinstance(entry, Move) and before.turn == seat:
            yield index, view_of(before, seat), entry
