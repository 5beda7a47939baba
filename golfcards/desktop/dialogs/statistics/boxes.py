"""The boxes of a person's page: their record against each level, their bests and their commonest mistake."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from golfcards.desktop.dialogs.statistics.share_bar import ShareBar
from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.theme import Panel, Words
from golfcards.desktop.wording.stored_games import RuleNames, date_text, tooltip
from golfcards.players.coach.accuracy import Accuracy
from golfcards.players.coach.principles import Principle, principle_lesson, principle_name
from golfcards.players.levels import LEVELS, level_name
from golfcards.storage.player_results import PlayerResult
from golfcards.storage.statistics import RECENT_GAMES, Bests, HeadToHead, ReviewedGame, recent_mistakes
from golfcards.text import number, tr

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_NONE = "–"


class _Box(Panel):
    """It takes the focus, so that a screen reader can read it whole."""

    def __init__(self, heading: str) -> None:
        super().__init__("box")
        self.setAccessibleName(heading)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.grid = QGridLayout()
        column = QVBoxLayout(self)
        column.addWidget(Words(heading, "heading", bold=True))
        column.addLayout(self.grid)
        column.addStretch()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QColor(theme.DISABLED_TEXT))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)


class LevelsBox(_Box):
    def __init__(self) -> None:
        super().__init__(tr("Wins against each level"))
        self.setToolTip(tr("Games in which you finished lower than every computer player of that level."))
        self._bars = {level: ShareBar() for level in LEVELS}
        self.records = {level: _figure() for level in LEVELS}
        for row, level in enumerate(LEVELS):
            name = Words(level_name(level))
            name.setWordWrap(False)
            for column, part in enumerate((name, self._bars[level], self.records[level])):
                self.grid.addWidget(part, row, column)
        self.grid.setColumnStretch(1, 1)

    def show_records(self, records: dict[str, HeadToHead]) -> None:
        for level in LEVELS:
            record = records.get(level)
            words = tr("{wins} of {games}").format(wins=record.ahead, games=record.games) if record else _NONE
            self.records[level].setText(words)
            self._bars[level].share = record.ahead / record.games if record else 0
            self._bars[level].update()
        met = [(level_name(level), self.records[level].text()) for level in LEVELS if level in records]
        self.setAccessibleDescription(_spoken(met))


class BestsBox(_Box):
    def __init__(self) -> None:
        super().__init__(tr("Personal bests"))
        self._titles = (
            tr("Lowest hole"),
            tr("Lowest nine holes"),
            tr("Highest accuracy"),
            tr("Most wins in a row"),
        )
        self.figures = [_figure() for _ in self._titles]
        for row, title in enumerate(self._titles):
            self.grid.addWidget(Words(title), row, 0)
            self.grid.addWidget(self.figures[row], row, 1)
        self.grid.setColumnStretch(0, 1)

    def show_bests(self, bests: Bests, reviewed: Sequence[ReviewedGame], names: RuleNames) -> None:
        def tip(result: PlayerResult | None) -> str:
            return tooltip(f"{names.of(result.game)}\n{date_text(result.game.played)}") if result else ""

        marked = (each for each in reviewed if each.holes)
        finest = max(marked, key=lambda each: each.marks / each.holes, default=None)
        rows = (
            (bests.hole.best_hole, bests.hole),
            (bests.full_match.points if bests.full_match else None, bests.full_match),
            (Accuracy(finest.marks, finest.holes).percent, finest.result) if finest else (None, None),
            (bests.wins_in_a_row or None, None),
        )
        for figure, (value, result) in zip(self.figures, rows, strict=True):
            figure.setText(_NONE if value is None else number(value))
            figure.setToolTip(tip(result))
        pairs = zip(self._titles, (figure.text() for figure in self.figures), strict=True)
        self.setAccessibleDescription(_spoken([pair for pair in pairs if pair[1] != _NONE]))


class MistakeBox(_Box):
    def __init__(self) -> None:
        super().__init__(tr("What to work on"))
        self.principle, self.lesson, self.count = Words(bold=True), Words(), Words(style="quiet")
        for row, words in enumerate((self.principle, self.lesson, self.count)):
            self.grid.addWidget(words, row, 0)

    def show_mistakes(self, reviewed: Sequence[ReviewedGame], is_busy: bool) -> None:
        mistakes, known = recent_mistakes(reviewed), {each.value: each for each in Principle}
        name = count = ""
        if commonest := next((each for each in mistakes.most_common() if each[0] in known), None):
            name, lesson = principle_name(known[commonest[0]]), principle_lesson(known[commonest[0]])
            games = min(len(reviewed), RECENT_GAMES)
            if games == 1:
                count = tr("Your commonest mistake: {some} of the {all} in your last game.")
            else:
                count = tr("Your commonest mistake: {some} of the {all} in your last {n} games.")
            count = count.format(some=commonest[1], all=mistakes.total(), n=games)
        elif is_busy:
            lesson = tr("The coach is looking at your games…")
        elif any(game.holes for game in reviewed[-RECENT_GAMES:]):
            lesson = tr("The coach found no mistakes in your latest games.")
        else:
            lesson = tr("Play another game, and the coach will look at your moves.")
        for words, text in ((self.principle, name), (self.lesson, lesson), (self.count, count)):
            words.setText(text)
            words.setVisible(bool(text))
        self.setAccessibleDescription("\n".join(filter(None, (name, lesson, count))))


def _figure() -> Words:
    words = Words(bold=True)
    words.setWordWrap(False)
    words.setAlignment(_RIGHT)
    return words


def _spoken(pairs: list[tuple[str, str]]) -> str:
    return "\n".join(tr("{option}: {value}").format(option=name, value=value) for name, value in pairs)
