"""A position to practise, with every answer already graded. It needs no NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from golfcards.engine.match import Match
from golfcards.engine.moves import TAKE, Move
from golfcards.players.coach.advice import Advice
from golfcards.players.coach.grades import Decision, Grade
from golfcards.players.coach.principles import Principle

Choice = tuple[Move, ...]  # one move, or `take` and its swap, which the table makes together


class GradedChoice(NamedTuple):
    decision: Decision
    about_the_place: bool = False  # taking the discard was right, so `decision` grades where it went

    @property
    def is_right(self) -> bool:
        return self.decision.grade <= Grade.GOOD


@dataclass(frozen=True)
class Exercise:
    match: Match  # with the seat to move
    advice: tuple[Advice, ...]  # best first
    answers: Mapping[Choice, GradedChoice]
    principle: Principle  # the one that the best move teaches
    is_clear: bool  # no answer is so near the line between right and wrong that the coach could be mistaken

    @property
    def seat(self) -> int:
        assert self.match.turn is not None
        return self.match.turn

    @property
    def best(self) -> Choice:
        first = self.advice[0]
        return (TAKE, first.then) if first.move == TAKE and first.then else (first.move,)
