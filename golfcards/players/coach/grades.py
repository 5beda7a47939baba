"""What a review finds. Light: the window imports it."""

from dataclasses import dataclass
from enum import IntEnum

from golfcards.engine.moves import Move
from golfcards.players.coach.advice import Advice
from golfcards.text import QT_TR_NOOP, tr


class Grade(IntEnum):
    """From best to worst. The costs given are for the usual cards, and grow with the cards' values."""

    FORCED = 0  # every move was as good, or a step in rearranging, which can be undone for nothing
    BEST = 1  # the best move, or too close to it to call
    GOOD = 2  # up to about half a point
    SLIP = 3  # up to about 1.5 points
    MISTAKE = 4  # up to about 4 points
    BLUNDER = 5


_NAMES = {
    Grade.FORCED: QT_TR_NOOP("Not graded"),
    Grade.BEST: QT_TR_NOOP("Best move"),
    Grade.GOOD: QT_TR_NOOP("Good move"),
    Grade.SLIP: QT_TR_NOOP("Slip"),
    Grade.MISTAKE: QT_TR_NOOP("Mistake"),
    Grade.BLUNDER: QT_TR_NOOP("Blunder"),
}


def grade_name(grade: Grade) -> str:
    return tr(_NAMES[grade])


@dataclass(frozen=True)
class Decision:
    """One move of the reviewed seat, judged on what that seat knew before making it.

    index:    its position in `match.holes[hole_index].entries`; the table showed the entries before it.
    move:     what was played.
    cost:     points, 0 or more, as in `Advice.cost`; 0 for a move graded FORCED or BEST.
    advice:   every legal move, best first, as a hint would have given them then.
    expected: the seat's score for the hole as expected just after this move, for a chart over time.
    """

    index: int
    move: Move
    cost: float
    grade: Grade
    advice: tuple[Advice, ...]
    expected: float

    @property
    def played(self) -> Advice:
        return next(advice for advice in self.advice if advice.move == self.move)


@dataclass(frozen=True)
class HoleReview:
    """One seat's finished hole. `expected + luck + mistakes == score`, and lower is better for each.

    hole_index: counts from 0.
    decisions:  in the order played.
    score:      the real score for the hole, with any reward, penalty and paid looks.
    expected:   what an expert would expect to score from this deal, once the opening cards were seen.
    mistakes:   what the decisions added to this seat's own score, against the best ones. It is below 0 when
                they saved points here but gave the others more.
    luck:       the rest: the cards that came and what the others did. Below 0 is good luck.
    """

    hole_index: int
    seat: int
    decisions: tuple[Decision, ...]
    score: int
    expected: float
    luck: float
    mistakes: float

    @property
    def cost(self) -> float:
        """Of all the decisions, against the other players: the measure of how well the seat played."""
        return sum(each.cost for each in self.decisions)

    @property
    def costliest(self) -> tuple[Decision, ...]:
        """The decisions that cost something, worst first."""
        return tuple(sorted((each for each in self.decisions if each.cost), key=lambda each: -each.cost))
