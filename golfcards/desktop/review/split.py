"""A score taken apart into what was expected, luck and decisions, in figures and in a sentence."""

from collections.abc import Collection
from typing import NamedTuple, Self

from golfcards.players.coach.grades import HoleReview
from golfcards.text import number, sentences, tr

_EVEN = 0.5  # points that are not worth a mention


def tenths(points: float, sign: bool = False) -> str:
    return (f"{points:+.1f}" if sign and round(points, 1) else f"{points:z.1f}").replace("-", "−")


def part_names() -> tuple[str, str, str, str]:
    return tr("Expected"), tr("Luck"), tr("Decisions"), tr("Score")


class Split(NamedTuple):
    """Rounded to tenths, so that the figures on show add up."""

    expected: float
    luck: float
    decisions: float
    score: int
    cost: float  # of the decisions, against the other players

    @classmethod
    def of(cls, reviews: Collection[HoleReview]) -> Self:
        expected = round(sum(round(each.expected, 1) for each in reviews), 1)
        decisions = round(sum(round(each.mistakes, 1) for each in reviews), 1)
        score = sum(each.score for each in reviews)
        return cls(
            expected,
            round(score - expected - decisions, 1),
            decisions,
            score,
            sum(each.cost for each in reviews),
        )

    @property
    def stops(self) -> tuple[float, float, float, float]:
        """The running total, from nothing to the score."""
        return 0, self.expected, self.expected + self.luck, self.score

    @property
    def figures(self) -> tuple[str, str, str, str]:
        return (
            tenths(self.expected),
            tenths(self.luck, True),
            tenths(self.decisions, True),
            number(self.score),
        )

    def sentence(self, name: str) -> str:
        score = tr("{name} scored {score} where an expert would expect {expected}.")
        if abs(self.luck) < _EVEN:
            luck = tr("Luck made little difference.")
        else:
            luck = tr("Good luck saved {n} points.") if self.luck < 0 else tr("Bad luck cost {n} points.")
        if self.decisions > 0:
            decisions = tr("Decisions cost {n} points.")
        elif self.decisions < 0:
            decisions = tr("Decisions saved {n} points.")
        else:
            decisions = tr("Decisions cost nothing.")
        others = tr("Counting their effect on the other players, they cost {n}.")
        return sentences(
            score.format(name=name, score=number(self.score), expected=tenths(self.expected)),
            luck.format(n=tenths(abs(self.luck))),
            decisions.format(n=tenths(abs(self.decisions))),
            others.format(n=tenths(self.cost)) if abs(self.cost - self.decisions) >= _EVEN else "",
        )
