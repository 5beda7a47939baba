"""The coach's figures as words. Its reasons are worded in `players/coach`, which the commands use too."""

from collections.abc import Collection
from typing import NamedTuple, Self

from golfcards.players.coach.accuracy import Accuracy
from golfcards.players.coach.advice import Advice
from golfcards.players.coach.grades import Decision, HoleReview, Mistake, grade_name
from golfcards.text import number, sentences, tr

_EVEN = 0.5  # points of luck that are not worth a mention


def tenths(points: float, sign: bool = False) -> str:
    return (f"{points:+.1f}" if sign and round(points, 1) else f"{points:z.1f}").replace("-", "−")


def cost_text(advice: Advice) -> str:
    return tr("As good") if advice.equal else tenths(advice.cost, sign=True)


def accuracy_text(accuracy: Accuracy) -> str:
    return "–" if accuracy.percent is None else str(accuracy.percent)


def grade_text(graded: Decision | Mistake) -> str:
    if not graded.cost:
        return grade_name(graded.grade)
    sentence = tr("{grade}: cost {cost} points")
    return sentence.format(grade=grade_name(graded.grade), cost=tenths(graded.cost))


def mistake_sentence(mistake: Mistake) -> str:
    return tr("There was a better move in hole {n}. Can you find it?").format(n=mistake.hole + 1)


def lead_text(lead: float) -> str:
    if not round(lead, 1):
        return tr("Level with the others")
    return (tr("{n} points ahead") if lead > 0 else tr("{n} points behind")).format(n=tenths(abs(lead)))


def part_names() -> tuple[str, str, str, str]:
    return tr("Expected"), tr("Luck"), tr("Decisions"), tr("Score")


class ScoreParts(NamedTuple):
    """The first three add up to the score."""

    expected: float
    luck: float
    decisions: float
    score: int

    @classmethod
    def of(cls, reviews: Collection[HoleReview]) -> Self:
        return cls(
            sum(each.expected for each in reviews),
            sum(each.luck for each in reviews),
            sum(each.cost for each in reviews),
            sum(each.score for each in reviews),
        )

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
        elif self.luck < 0:  # it is what is left over, so it is not all luck
            luck = tr("Luck and everything else saved {n} points.")
        else:
            luck = tr("Luck and everything else cost {n} points.")
        decisions = tr("Decisions cost {n} points.") if self.decisions else tr("Decisions cost nothing.")
        return sentences(
            score.format(name=name, score=number(self.score), expected=tenths(self.expected)),
            decisions.format(n=tenths(self.decisions)),
            luck.format(n=tenths(abs(self.luck))),
        )
