"""One position: the board, and a column that sets the scene and then gives the coach's verdict."""

from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.rules_page import RulesDialog
from golfcards.desktop.play.card_values import CardValues
from golfcards.desktop.practice.board import Board
from golfcards.desktop.review.badges import grade_banner
from golfcards.desktop.spots import DISCARDS, HAND, place_of
from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Button, Panel, Words
from golfcards.desktop.wording.advice import grade_text
from golfcards.desktop.wording.news import alert
from golfcards.desktop.wording.practice import (
    already_in_hand,
    bearings,
    buried_cards,
    choice_text,
    rules_in_brief,
    verdict_words,
)
from golfcards.desktop.wording.table import spot_facts, spot_name
from golfcards.desktop.worker.client import Worker
from golfcards.desktop.worker.practice_jobs import Position
from golfcards.players.coach.advice import remembering
from golfcards.players.coach.exercise import Choice
from golfcards.players.coach.principles import principle_lesson, principle_name
from golfcards.rules.presets import rules_name
from golfcards.storage.settings import Settings
from golfcards.text import sentences, tr

_SHARE, _LARGEST_SHARE = 0.27, 0.38  # of the width
_NARROWEST = 17  # lines' heights


class PositionPage(QWidget):
    answered = Signal(bool, object)  # whether rightly, and the principle that was taught
    missed = Signal()  # a wrong move, while the page keeps the answer

    def __init__(self, settings: Settings, worker: Worker) -> None:
        super().__init__()
        self.board = Board(settings, worker)
        self.title = Words(style="heading", scale=1.3, bold=True)
        self.keeps_the_answer = False  # until it is found or asked for
        self.chosen: Choice = ()  # empty if the answer was asked for
        self.body, self.rules = _rich_text(1.12), _rich_text(1)
        self._next_steps, self._values = _Stack(), _Stack()
        self.more, self.all_rules = (
            Button(tr("Rules and earlier discards"), "quiet"),
            Button(tr("All the rules…")),
        )
        self.more.setCheckable(True)
        for button in (self.more, self.all_rules):
            button.setAutoDefault(False)
        self._details = _Stack(self.rules, self.all_rules)
        self._scroll = scrolling(self.body, self._next_steps, self._values, self.more, self._details)
        self._details.hide()
        self._scroll.setAccessibleName(tr("What the coach says"))
        self._side = Panel("side")
        self.column = QVBoxLayout(self._side)
        self.column.setContentsMargins(12, 10, 12, 10)
        self.column.addWidget(self.title)
        self.column.addWidget(self._scroll, 1)
        self.show_me = self.add_button(tr("Show me the answer"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.board, 1)
        row.addWidget(self._side)
        self.more.toggled.connect(self._details.setVisible)
        self.all_rules.clicked.connect(self._show_rules)
        self.board.chose.connect(self._grade)
        self.show_me.clicked.connect(lambda: self._grade(None))

    def add_button(self, words: str, style: str = "", under_the_verdict: bool = False) -> Button:
        button = Button(words, style)
        button.setAutoDefault(False)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        (self._next_steps.column if under_the_verdict else self.column).addWidget(button)
        return button

    def ask(self, position: Position, title: str, source: str) -> None:
        self.position = position
        self.board.ask(position)
        assert self.board.session
        view, names = self.board.session.view, self.board.session.names
        question, facts, buried = tr("What is the best move?"), bearings(view, names), buried_cards(view)
        self.title.setText(title)
        self._write(
            _line(question, bold=True), _line(source), *(_line(each, theme.QUIET_TEXT) for each in facts)
        )
        while old := self._values.column.takeAt(0):
            if widget := old.widget():
                widget.hide()
                widget.deleteLater()
        self._values.column.addWidget(CardValues(view.rules, view.players))
        self._values.show()
        name = position.preset or rules_name(view.rules)
        brief = _line(sentences(*rules_in_brief(view)), theme.QUIET_TEXT)
        self.rules.setText(_line(buried) + _line(name, theme.GOLD, bold=True) + brief)
        self.show_me.show()
        scene = (source, *facts, buried, alert(view, names), *self._cards_aloud())
        announce(self, sentences(f"{title}.", *scene, question, self.board.prompt.text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The table's keys work wherever the focus is."""
        event.accept()
        self.board.keyPressEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        width = max(self.width() * _SHARE, _NARROWEST * self.fontMetrics().height())
        self._side.setFixedWidth(int(min(width, self.width() * _LARGEST_SHARE)))

    def _grade(self, choice: Choice | None) -> None:
        assert self.board.session
        exercise, view = self.position.exercise, remembering(self.board.session.view)
        answer, self.chosen = exercise.answers[choice] if choice else None, choice or ()
        words = verdict_words(exercise, choice, view, self.board.session.names, self.position.played)
        cost = grade_text(answer.decision) if answer else ""
        banner = (
            grade_banner(answer.decision) if answer and choice != exercise.best else ""
        )  # the bar praises it
        self._values.hide()
        self.more.setChecked(False)
        if choice and answer and not answer.is_right and self.keeps_the_answer:
            same = (
                tr("That is the move that was played in the game.") if choice == self.position.played else ""
            )
            self._write(banner, _line(words.chosen, theme.GOLD, bold=True), _line(same))
            self.board.show_miss(choice, words.headline)
            self.missed.emit()
            announce(self, sentences(*(_with_stop(each) for each in (words.headline, cost, same) if each)))
            return
        principle = tr("{principle}.").format(principle=principle_name(words.principle))
        lesson = principle_lesson(words.principle)
        before = ""
        if self.position.played:
            before = tr("In the game: {move}").format(move=choice_text(self.position.played, view))
        self._write(
            banner,
            _line(already_in_hand(view), theme.QUIET_TEXT),
            _line(words.chosen, theme.GOLD, bold=True),
            _line(words.best, theme.HINT, bold=not (answer and not answer.decision.cost)),
            _line(words.reason),
            f"<p style='margin:6px 0 0 0'><b>{escape(principle)}</b> {escape(lesson)}</p>",
            _line(before, theme.QUIET_TEXT),
        )
        self.board.show_answer(choice, words.headline)
        self.answered.emit(bool(answer and answer.is_right), words.principle)
        self.show_me.hide()
        said = (words.headline, cost, words.chosen, words.best, words.reason, principle, lesson, before)
        announce(self, sentences(*(_with_stop(each) for each in said if each)))

    def _show_rules(self) -> None:
        match = self.position.exercise.match
        show_modal(RulesDialog(match.rules, match.players, self, self.position.preset))

    def _write(self, *paragraphs: str) -> None:
        self.body.setText("".join(paragraphs))
        self._scroll.verticalScrollBar().setValue(0)

    def _cards_aloud(self) -> list[str]:
        """Someone who cannot see the table did not hear these cards come, as they would have in a game."""
        picture = self.board.table.picture
        assert picture
        spots = [place_of(picture.front, at) for at in range(picture.view.rules.grid.size)]
        spots.append(HAND if picture.held else DISCARDS)
        return [f"{spot_name(picture, spot)}: {spot_facts(picture, spot)[0]}." for spot in spots]


class _Stack(QWidget):
    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.column.addWidget(widget)


def _rich_text(scale: float) -> Words:
    words = Words(scale=scale)
    words.setTextFormat(Qt.TextFormat.RichText)
    return words


def _line(text: str, colour: str = theme.TEXT, bold: bool = False) -> str:
    html = f"<b>{escape(text)}</b>" if bold else escape(text)
    return f"<p style='color:{colour}; margin:6px 0 0 0'>{html}</p>" if text else ""


def _with_stop(text: str) -> str:
    return text if text.endswith((".", "!", "。", "！")) else tr("{move}.").format(move=text)
