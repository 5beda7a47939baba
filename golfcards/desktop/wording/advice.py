"""The coach's figures as words. Its reasons are worded in `players/coach`, which the commands use too."""

from collections.abc import Collection
from typing import NamedTuple, Self

from golfcards.players.coach.accuracy import Accuracy
from golfcards.players.coach.advice import Advice
from golfcards.players.coach.grades import Decision, HoleReview, MatchSummary, Mistake, grade_name
from golfcards.text import number, sentences, tr

_EVEN = 0.5  # points of luck that are not worth a mention


def tenths(points: float, sign: bool = False) -> str:
    return (f"{points:+.1f}" if sign and round(points, 1) else f"{points:z.1f}").replace("-", "−")


def cost_text(advice: Advice) -> str:
    return tr("As good") if advice.equal else tenths(advice.cost, sign=True)


def accuracy_text(accuracy: Accuracy) -> str:
    return "–" if accuracy.percent is None else str(accuracy.percent)


def best_moves_text(summary: MatchSummary) -> str:
    return tr("Best moves found: {n} of {all}").format(n=summary.best_moves, all=summary.choices)


def accuracy_sentence(percent: int) -> str:
    return tr("Accuracy: {n} out of 100.").format(n=percent)


def why_accuracy_is_low(summary: MatchSummary) -> str:
    """Empty unless it is below the share of best moves, which would seem to contradict it."""
    is_low = (summary.accuracy.percent or 0) * summary.choices < 100 * summary.best_moves
    is_said = is_low and summary.mistakes
    return tr("One costly move can cancel out two good ones.") if is_said else ""


def cost_key() -> str:
    return tr(
        "A number with + is about how many points that move loses you against the others. "
        "It counts their scores and any penalty too."
    )


def grade_text(graded: Decision | Mistake) -> str:
    if not graded.cost:
        return grade_name(graded.grade)
    sentence = tr("{grade}: cost {cost} points")
    return sentence.format(grade=grade_name(graded.grade), cost=tenths(graded.cost))


def mistake_sentence(mistake: Mistake) -> str:
    return tr("The move to look at first is in hole {n}.").format(n=mistake.hole + 1)


def lead_text(lead: float, players: int) -> str:
    if not round(lead, 1):
        return tr("Level with the others")
    ahead, behind = tr("{n} points ahead"), tr("{n} points behind")
    if players > 2:
        ahead, behind = (
            tr("{n} points ahead of the others' average"),
            tr("{n} points behind the others' average"),
        )
    return (ahead if lead > 0 else behind).format(n=tenths(abs(lead)))


def lead_key(is_against_average: bool) -> str:
    if is_against_average:
        return tr("Above 0 is ahead of the others' average.")
    return tr("Above 0 is ahead, and below 0 is behind.")


def luck_text(luck: float) -> str:
    """Good luck has a minus sign, which would pass for bad."""
    if abs(luck) < _EVEN:
        return tenths(luck, True)
    return (tr("{n} (lucky)") if luck < 0 else tr("{n} (unlucky)")).format(n=tenths(luck, True))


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
            luck_text(self.luck),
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
