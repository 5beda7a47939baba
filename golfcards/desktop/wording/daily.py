"""A day's round against par, in words."""

from collections.abc import Sequence
from datetime import date
from enum import Enum

from golfcards.records.game import Game
from golfcards.storage.daily import schedule
from golfcards.storage.daily.log import DailyLog, RoundResult
from golfcards.text import QT_TR_NOOP, number, plural, sentences, tr

FAR = 10  # points from par that make an eagle or a double bogey: about one bad card


class HoleMark(Enum):
    EAGLE = QT_TR_NOOP("Eagle")
    BIRDIE = QT_TR_NOOP("Birdie")
    PAR = QT_TR_NOOP("Par")
    BOGEY = QT_TR_NOOP("Bogey")
    DOUBLE_BOGEY = QT_TR_NOOP("Double bogey")


def hole_mark(score: int, par: int) -> HoleMark:
    if score < par:
        return HoleMark.EAGLE if par - score >= FAR else HoleMark.BIRDIE
    if score > par:
        return HoleMark.DOUBLE_BOGEY if score - par >= FAR else HoleMark.BOGEY
    return HoleMark.PAR


def against_par(difference: int) -> str:
    if not difference:
        return tr("level with par")
    return (tr("{n} under par") if difference < 0 else tr("{n} over par")).format(n=abs(difference))


def hole_sentence(score: int, par: int) -> str:
    sentence = tr("{mark}: you scored {score}, and par is {par}.")
    return sentence.format(mark=tr(hole_mark(score, par).value), score=number(score), par=number(par))


def round_sentence(scores: Sequence[int], par: Sequence[int]) -> str:
    sentence = tr("Your round: {points}, {against_par}.")
    return sentence.format(points=_points(scores), against_par=against_par(sum(scores) - sum(par)))


def par_of(log: DailyLog, game: Game) -> tuple[int, ...]:
    """Empty unless the game is a day's round whose par is known."""
    day = schedule.day_of(game.daily)
    return (day and log.par(day)) or ()


def par_sentence(log: DailyLog, game: Game) -> str:
    """The hole just finished against par, and the round too once it is over. Nothing for another game."""
    scores, par = [result.scores[schedule.SEAT] for result in game.match.results], par_of(log, game)
    if not 0 < len(scores) <= len(par):
        return ""
    last = hole_sentence(scores[-1], par[len(scores) - 1])
    if len(scores) < len(par):
        return last
    day = schedule.day_of(game.daily)
    first = day and log.result(day)
    again = tr("Your first try is the one that counts.") if first and list(first.scores) != scores else ""
    return sentences(last, round_sentence(scores, par), again)


def result_line(day: date, result: RoundResult, par: Sequence[int]) -> str:
    """One line to paste into a message. It gives no card away."""
    marks = (tr(hole_mark(score, each).value) for score, each in zip(result.scores, par, strict=True))
    parts = [
        tr("Golf Cards") + " " + day.isoformat(),
        tr(schedule.game_on(day).name),
        tr("{points}, {against_par}").format(
            points=_points(result.scores), against_par=against_par(sum(result.scores) - sum(par))
        ),
        " / ".join(marks),
    ]
    return " · ".join([*parts, tr("With help")] if result.helped else parts)


def _points(scores: Sequence[int]) -> str:
    return plural(sum(scores), tr("{n} point"), tr("{n} points"))
