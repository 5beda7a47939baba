"""One person's first finished try at a day's round, and how `daily.json` writes it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from golfcards.storage.daily.awards import Award
from golfcards.storage.daily.schedule import HOLES


class RoundGrade(NamedTuple):
    award: Award
    accuracy: int | None
    by_hole: tuple[int | None, ...]  # None where no choice mattered


class RoundResult(NamedTuple):
    scores: tuple[int, ...]
    helped: bool
    file_name: str  # of its record, which may since have been deleted
    played: float | None = None  # None for a round from before there were awards, which never gets one
    grade: RoundGrade | None = None

    @property
    def awaits_award(self) -> bool:
        return self.grade is None and self.played is not None

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        grade = None
        if data.get("award") in tuple(Award):
            grade = RoundGrade(Award(data["award"]), data.get("accuracy"), tuple(data["holes"]))
        helped, name = data.get("helped") is True, str(data.get("game", ""))
        return cls(tuple(data["scores"]), helped, name, data.get("played"), grade)


def award_shown(result: RoundResult, par: Sequence[int] | None) -> Award:
    """Before there were awards, a day was gold for a score at or under par. Such days stay so."""
    if result.grade:
        return result.grade.award
    was_gold = result.played is None and par is not None and sum(result.scores) <= sum(par)
    return Award.GOLD if was_gold else Award.FINISHED


def is_row(row: object, gaps: bool = False) -> bool:
    """A whole number for each hole."""
    return (
        isinstance(row, list)
        and len(row) == HOLES
        and all(type(each) is int or (gaps and each is None) for each in row)
    )


def is_result(data: object) -> bool:
    if not (isinstance(data, dict) and is_row(data.get("scores"))):
        return False
    if "award" in data and not (
        is_row(data.get("holes"), gaps=True) and type(data.get("accuracy") or 0) is int
    ):
        return False
    return type(data.get("played", 0)) in (int, float)
