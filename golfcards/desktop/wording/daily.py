"""A day's round in words: its award, its streak, and its scores beside the Expert's."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QLocale

from golfcards.records.game import Game
from golfcards.storage.daily import schedule
from golfcards.storage.daily.awards import LEAST_ACCURACY, Award
from golfcards.storage.daily.log import DailyLog
from golfcards.storage.daily.result import RoundResult, award_shown
from golfcards.text import QT_TR_NOOP, number, plural, tr

if TYPE_CHECKING:
    from golfcards.engine.moves import Move
    from golfcards.engine.view import View

_AWARDS = {
    Award.GOLD: (QT_TR_NOOP("Gold medal"), "🥇"),
    Award.SILVER: (QT_TR_NOOP("Silver medal"), "🥈"),
    Award.BRONZE: (QT_TR_NOOP("Bronze medal"), "🥉"),
    Award.FINISHED: (QT_TR_NOOP("Round finished"), "⛳"),
}
_SQUARES = 10


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def award_name(award: Award) -> str:
    return tr(_AWARDS[award][0])


def result_name(result: RoundResult, par: Sequence[int] | None) -> str:
    award = award_shown(result, par)
    return tr("Par or better") if award is Award.GOLD and not result.grade else award_name(award)


def next_award(award: Award) -> str:
    higher = dict(zip(list(Award)[1:], Award, strict=False)).get(award)
    return {
        None: tr("Hardly a move could have been better."),
        Award.GOLD: tr("Gold takes an accuracy of {n}."),
        Award.SILVER: tr("Silver takes an accuracy of {n}."),
        Award.BRONZE: tr("Bronze takes an accuracy of {n}."),
    }[higher].format(n=LEAST_ACCURACY[higher or award])


def streak_text(days: int) -> str:
    return plural(days, tr("A new streak: {n} day"), tr("{n} days in a row"))


def par_of(log: DailyLog, game: Game) -> tuple[int, ...]:
    """Empty unless the game is a day's round whose par is known."""
    day = schedule.day_of(game.daily)
    return (day and log.par(day)) or ()


def par_sentence(log: DailyLog, game: Game) -> str:
    """The hole just finished beside its par; or, once the round is over, the round beside its own."""
    scores, par = [result.scores[schedule.SEAT] for result in game.match.results], par_of(log, game)
    if not 0 < len(scores) <= len(par):
        return ""
    if len(scores) < len(par):
        sentence = tr("You scored {score} on this hole. Par, the Expert's score, is {par}.")
        return sentence.format(score=number(scores[-1]), par=number(par[len(scores) - 1]))
    sentence = tr("You scored {score} in the round. Par, the Expert's score, is {par}.")
    return sentence.format(score=number(sum(scores)), par=number(sum(par)))


def parting_sentence(own: "Move", view: "View") -> str:
    from golfcards.players.coach.advice import move_text, remembering  # late, since it loads the engine

    sentence = tr("This is where your play and the Expert's first parted. You chose: {move}")
    return sentence.format(move=move_text(own, remembering(view)))


def button_caption(result: RoundResult | None, streak: int) -> str:
    """Under "Today's round" on the first screen."""
    if result is None:
        return tr("Make it {n} days in a row").format(n=streak + 1) if streak else tr("Three new holes")
    played = (
        award_name(result.grade.award)
        if result.grade and result.grade.award is not Award.FINISHED
        else tr("Played")
    )
    return tr("{result}, day {n}").format(result=played, n=streak) if streak > 1 else played


def shared_result(day: date, result: RoundResult, par: Sequence[int] | None, streak: int) -> str:
    """A few lines to paste into a message. They give no card away, nor any hole's score."""
    grade = result.grade
    lines = [
        tr("Golf Cards, {date}").format(date=day_text(day)),
        tr(schedule.game_on(day).name),
    ]
    award = grade.award if grade else Award.FINISHED
    name = tr("{award}, with help").format(award=award_name(award)) if result.helped else award_name(award)
    lines.append(f"{_AWARDS[award][1]} {name}")
    if grade and grade.accuracy is not None:
        lines.append(tr("Accuracy: {n} out of 100").format(n=grade.accuracy))
        lines += [_bar(hole, each) for hole, each in enumerate(grade.by_hole, 1) if each is not None]
    score = tr("Points (fewer is better): me {score}, the Expert {par}") if par else tr("Points: {score}")
    lines.append(score.format(score=number(sum(result.scores)), par=number(sum(par or ()))))
    lines += [f"🔥 {streak_text(streak)}"] if streak > 1 else []
    return "\n".join(lines)


def _bar(hole: int, accuracy: int) -> str:
    """Only a faultless hole fills it."""
    squares = ("🟩" * (accuracy * _SQUARES // 100)).ljust(_SQUARES, "⬜")
    return " ".join((tr("Hole {n}").format(n=hole), squares, f"{accuracy}/100"))
