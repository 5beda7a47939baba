"""The chart of a person's accuracy, or their average hole, from their first game to their latest."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from golfcards.desktop.widgets.chart import LineChart, Point
from golfcards.desktop.widgets.theme import Words
from golfcards.desktop.wording.stored_games import date_text, decimal
from golfcards.players.coach.accuracy import Accuracy
from golfcards.storage.player_results import PlayerResult
from golfcards.storage.statistics import ReviewedGame, moving_average
from golfcards.text import plural, sentences, tr

ACCURACY, AVERAGE_HOLE = range(2)
MOST_POINTS = 120  # with more games than this, each point stands for several
SPAN = 10  # the games at each end that are compared, and the points that the line averages

Figure = tuple[float, float, float]  # a game's time, and an amount with the weight that divides it


class Measure(NamedTuple):
    of_mean: Callable[[float], float]
    words: Callable[[float], str]
    span: tuple[float, ...] = ()  # values that the axis always reaches

    def over(self, games: Sequence[Figure]) -> float:
        amount, weight = _sums(games)
        return self.of_mean(amount / weight)


_AVERAGE_HOLE = Measure(float, decimal)
_ACCURACY = Measure(lambda mean: 100 if mean == 100 else min(99, round(mean)), str, span=(90, 100))


class Trend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._results: Sequence[PlayerResult] = ()
        self._reviewed: Sequence[ReviewedGame] = ()
        self._waiting = 0
        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("What the chart shows"))
        self.tabs.addTab(tr("Accuracy"))
        self.tabs.addTab(tr("Average hole"))
        self.tabs.currentChanged.connect(self._show)
        self.verdict, self.meaning = Words(bold=True), Words(style="quiet")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.chart = LineChart(tr("Chart of progress, game by game"))
        self.chart.chosen.connect(lambda at: self.verdict.setText(self.chart.points[at].words))
        top = QHBoxLayout()
        top.addWidget(self.tabs)
        top.addWidget(self.verdict, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.chart, 1)
        column.addWidget(self.meaning)

    def offer_accuracy(self, offered: bool) -> None:
        """Someone who has played only with real cards has none."""
        if offered != self.tabs.isTabVisible(ACCURACY):
            self.tabs.setTabVisible(ACCURACY, offered)
            self.tabs.setCurrentIndex(ACCURACY if offered else AVERAGE_HOLE)

    def show_games(
        self, results: Sequence[PlayerResult], reviewed: Sequence[ReviewedGame], waiting: int
    ) -> None:
        self._results, self._reviewed, self._waiting = results, reviewed, waiting
        self._show()

    def _show(self) -> None:
        if self.tabs.currentIndex() == AVERAGE_HOLE:
            self._plot([(each.game.played, each.points, each.holes) for each in self._results], _AVERAGE_HOLE)
            self.meaning.setText(tr("Points for each hole, on average. Lower is better."))
            return
        percents = ((each.result, Accuracy(each.marks, each.holes).percent) for each in self._reviewed)
        games = [(result.game.played, percent, 1) for result, percent in percents if percent is not None]
        self._plot(games, _ACCURACY, is_whole=not self._waiting)
        waiting = plural(
            self._waiting,
            tr("The coach has {n} game still to look at."),
            tr("The coach has {n} games still to look at."),
        )
        meaning = tr("Accuracy is how near your moves came to the best ones, from 0 to 100.")
        self.meaning.setText(sentences(meaning, waiting if self._waiting else ""))

    def _plot(self, games: Sequence[Figure], measure: Measure, is_whole: bool = True) -> None:
        size = max(1, math.ceil(len(games) / MOST_POINTS))
        groups = [games[max(0, end - size) : end] for end in reversed(range(len(games), 0, -size))]
        points = []
        for group in groups:
            sentence = tr("{date}: {value}") if len(group) == 1 else tr("{n} games up to {date}: {value}")
            when, value = date_text(group[-1][0], with_time=False), measure.over(group)
            points.append(Point(value, sentence.format(n=len(group), date=when, value=measure.words(value))))
        means = moving_average(list(map(_sums, groups)), SPAN) if len(groups) > SPAN else ()
        first, last = (date_text(games[end][0], with_time=False) if games else "" for end in (0, -1))
        self.verdict.setText(_verdict(games, measure, is_whole))
        self.chart.show_points(
            points,
            trend=list(map(measure.of_mean, means)),
            ends=(first if first != last else "", last),
            span=measure.span,
            description=self.verdict.text(),
        )


def _verdict(games: Sequence[Figure], measure: Measure, is_whole: bool) -> str:
    """Unless the games are the whole history, the first of them are not the person's first."""
    if not games:
        return ""
    count = max(1, min(SPAN, len(games) // 2)) if is_whole else 1
    early, late = (measure.words(measure.over(part)) for part in (games[:count], games[-count:]))
    if count == 1:
        return tr("{value} in your last game").format(value=late)
    return tr("{late} in your last {n} games, {early} in your first {n}").format(
        n=count, early=early, late=late
    )


def _sums(games: Sequence[Figure]) -> tuple[float, float]:
    return sum(game[1] for game in games), sum(game[2] for game in games)
