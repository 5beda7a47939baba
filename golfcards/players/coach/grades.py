"""What a review finds. It needs no NumPy."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from golfcards.engine.moves import DRAW, TAKE, Move
from golfcards.players.coach.accuracy import Accuracy
from golfcards.players.coach.advice import Advice
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.reasons import Reason
from golfcards.text import QT_TR_NOOP, tr


class Grade(IntEnum):
    """From best to worst. The costs given are for the usual cards, and grow with the cards' values."""

    FORCED = 0  # every move was as good, or a step in rearranging, which can be undone for nothing
    BEST = 1  # the best move, or too close to it to call
    GOOD = 2  # up to about 0.7 points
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

    index:  its position in the hole's entries; the table showed the entries before it.
    cost:   as in `Advice.cost`, but in whole tenths, and 0 for a move graded FORCED or BEST.
    advice: every legal move, best first, as a hint would have given them with the memory aid.
    lesson: what the best move had over this one, if this one cost anything.
    lead:   by how much the seat could expect to beat the others' mean score, just after this move.
    natural_move: what a sensible beginner would have played.
    """

    index: int
    move: Move
    cost: float
    grade: Grade
    advice: tuple[Advice, ...]
    lesson: Reason | None
    lead: float
    natural_move: Move

    @property
    def natural(self) -> Advice:
        return next(advice for advice in self.advice if advice.move == self.natural_move)

    @property
    def played(self) -> Advice:
        return next(advice for advice in self.advice if advice.move == self.move)

    @property
    def reason_for_it(self) -> Reason | None:
        """If it was the coach's own move. Any other move's `reason` says what it does, for good or ill."""
        is_advised = self.played is self.advice[0] or self.played.same_reason
        return self.advice[0].reason if is_advised else None

    @property
    def best(self) -> Advice:
        """The move played, if none was clearly better."""
        return self.advice[0] if self.cost else self.played

    @property
    def principle(self) -> Principle | None:
        """The one that was missed."""
        if self.lesson is None:
            return None
        principle = self.lesson.why.principle
        wrong_pile = {self.move, self.best.move} == {DRAW, TAKE}
        return (
            Principle.PILES if wrong_pile and principle in (Principle.LOWER, Principle.HIDDEN) else principle
        )


@dataclass(frozen=True)
class Mistake:
    """A decision graded a slip or worse."""

    hole: int  # from 0
    index: int  # in the hole's entries, from 0
    move: Move
    best: Move
    cost: float
    grade: Grade
    margin: float  # by which the best move, and those as good, beat all the others
    principle: Principle
    whole_cost: float  # for a take, with the cost of where the card then went


@dataclass(frozen=True)
class HoleReview:
    """One seat's finished hole. `expected + luck + cost == score`, and lower is better for each.

    score:      the real score for the hole, with any reward, penalty and paid looks.
    expected:   what the Expert would expect to score from this deal, once the opening cards were seen.
    first_lead: by how much the Expert would have expected to beat the others' mean score, at that point.
    last_lead:  by how much the seat did beat it.
    """

    hole_index: int
    seat: int
    decisions: tuple[Decision, ...]
    score: int
    expected: float
    accuracy: Accuracy
    first_lead: float
    last_lead: float

    @property
    def cost(self) -> float:
        return round(sum(each.cost for each in self.decisions), 1) + 0.0

    @property
    def luck(self) -> float:
        """The cards that came and what the others did. Below 0 is good luck."""
        return round(self.score - self.expected - self.cost, 1) + 0.0

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        costs = {each.index: each.cost for each in self.decisions}
        return tuple(
            Mistake(
                self.hole_index,
                each.index,
                each.move,
                each.best.move,
                each.cost,
                each.grade,
                min(advice.cost for advice in each.advice if not advice.equal),
                each.principle,
                round(each.cost + (costs.get(each.index + 1, 0) if each.move == TAKE else 0), 1),
            )
            for each in self.decisions
            if each.grade >= Grade.SLIP and each.principle
        )


@dataclass(frozen=True)
class MatchSummary:
    by_hole: tuple[Accuracy, ...]
    mistakes: tuple[Mistake, ...]  # costliest first
    best_moves: int = 0
    choices: int = 0  # the decisions that were graded

    @classmethod
    def of(cls, holes: Iterable[HoleReview]) -> Self:
        holes = sorted(holes, key=lambda hole: hole.hole_index)
        mistakes = sorted((each for hole in holes for each in hole.mistakes), key=lambda each: -each.cost)
        grades = [each.grade for hole in holes for each in hole.decisions if each.grade is not Grade.FORCED]
        by_hole = tuple(hole.accuracy for hole in holes)
        return cls(by_hole, tuple(mistakes), grades.count(Grade.BEST), len(grades))

    @property
    def accuracy(self) -> Accuracy:
        return sum(self.by_hole, Accuracy())

    @property
    def to_try_again(self) -> list[Mistake]:
        """Costliest first. A wrong take and its swap are one: no place for that card is a right answer."""
        swaps = {(each.hole, each.index + 1) for each in self.mistakes if each.move == TAKE}
        kept = (each for each in self.mistakes if (each.hole, each.index) not in swaps)
        return sorted(kept, key=lambda each: -each.whole_cost)

    @property
    def most_worth_seeing(self) -> Mistake | None:
        return next(iter(self.to_try_again), None)

    @property
    def by_principle(self) -> Counter[Principle]:
        return Counter(each.principle for each in self.mistakes)
