"""Grades one seat's decisions in a finished hole, and splits its score into deal, luck and decisions."""

from collections.abc import Iterator

from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import Move, Verb
from golfcards.engine.view import View, view_of
from golfcards.errors import GolfError
from golfcards.players.coach.advice import Advice
from golfcards.players.coach.grades import Decision, Grade, HoleReview
from golfcards.players.coach.hints import opinion
from golfcards.text import tr

_UP_TO = {Grade.GOOD: 0.075, Grade.SLIP: 0.22, Grade.MISTAKE: 0.6}  # units


def review_hole(match: Match, hole_index: int, seat: int) -> HoleReview:
    """A hole still in play is refused, so that a review cannot give its cards away."""
    if not 0 <= hole_index < len(match.results):
        raise GolfError(tr("Only a finished hole can be reviewed."))
    if not 0 <= seat < match.players:
        raise GolfError(tr("There is no such player in this match."))
    score = match.results[hole_index].scores[seat]
    decisions: list[Decision] = []
    expected, mistakes, playing = float(score), 0.0, False
    for index, view, move in _turns(match, hole_index, seat):
        advice, weighed, unit = opinion(view)
        at = [each.move for each in advice].index(move)
        mattered = move.verb is not Verb.MOVE and not all(each.equal for each in advice)
        grade = _grade(advice[at], unit) if mattered else Grade.FORCED
        if not playing:
            expected = weighed[0].score - mistakes
            playing = view.phase is Phase.CHOOSING
        cost = advice[at].cost if grade > Grade.BEST else 0.0
        # Not the cost, which also counts what the move does for the others: this is the seat's own score.
        mistakes += weighed[at].score - weighed[0].score if cost else 0
        paid = view.peeks[seat] * view.rules.paid_peek
        decisions.append(Decision(index, move, cost, grade, advice, round(weighed[at].score + paid, 2)))
    expected, mistakes = round(expected, 2), round(mistakes, 2)
    return HoleReview(
        hole_index, seat, tuple(decisions), score, expected, score - expected - mistakes, mistakes
    )


def _turns(match: Match, hole_index: int, seat: int) -> Iterator[tuple[int, View, Move]]:
    replayed = _before(match, hole_index).deal(match.holes[hole_index].deck)[0]
    for index, entry in enumerate(match.holes[hole_index].entries):
        if isinstance(entry, Move) and replayed.turn == seat:
            yield index, view_of(replayed, seat), entry
        replayed = replayed.play(entry)[0]


def _before(match: Match, hole_index: int) -> Match:
    """Worked out from the earlier results, so that no earlier hole is played again."""
    before = Match.start(match.rules, match.players, match.first_dealer)
    for hole, result in zip(match.holes[:hole_index], match.results, strict=False):
        before = before.staked(hole).settled(result)
    return before


def _grade(played: Advice, unit: float) -> Grade:
    if played.equal:
        return Grade.BEST
    return next((grade for grade, limit in _UP_TO.items() if played.cost <= limit * unit), Grade.BLUNDER)
