"""The questions one after another, then anything else, and then the written rules to check, name and save."""

from collections.abc import Sequence
from itertools import count, pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.focus import focus_by_key, keyboard_in_use
from golfcards.desktop.dialogs.form.labels import PAD, Caption, Note
from golfcards.desktop.dialogs.form.preset_name import PresetName
from golfcards.desktop.dialogs.questions.extras_page import ExtrasPage
from golfcards.desktop.dialogs.questions.question_page import QuestionPage
from golfcards.desktop.dialogs.rules_document import MARK
from golfcards.desktop.dialogs.rules_page import RulesPage, size_on_screen
from golfcards.desktop.widgets.announcements import announce, focus_and_speak, muffled
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Button, Words, apply_theme
from golfcards.records.setup import Setup
from golfcards.rules.differences import differences
from golfcards.rules.extras import Extras
from golfcards.rules.interview import Interview
from golfcards.rules.questions import Answer, Question
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from golfcards.text import tr


class _StepButton(Button):
    """It stays in its place, so two quick clicks are two steps."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class QuestionsDialog(QDialog):
    """Accepting it saves the rules as a preset. `setup()` is then the given table with those rules."""

    answered = Signal(Rules, str)  # the rules and their name

    @muffled()
    def __init__(self, setup: Setup, store: Store, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("How Does Your Family Play?"))
        self._setup, self._store = setup, store
        self._steps = [Interview()]
        self._earlier: dict[Question, Answer] = {}
        self._extras = Extras()
        self.question_page: QuestionPage | None = None
        self.extras_page: ExtrasPage | None = None
        self.count, self.heading = Caption(), Words(style="heading", scale=1.45, bold=True)
        self.rules_page = RulesPage(Rules(), len(setup.players))
        self.naming, self.note = PresetName(store.presets), Note()
        self.naming.box.setPlaceholderText("")
        self.naming.box.setText(self._free_name())
        self.usual, self.special = Caption(), Words()
        self.back, self.not_sure = _StepButton(tr("Back")), _StepButton(tr("Not sure"))
        self.cancel = Button(tr("Cancel"))
        self.next = Button(tr("That's All"), "primary")
        self.save = Button(tr("Save These Rules"), "primary")
        self._pages = QStackedWidget()
        self._lay_out()
        self.back.clicked.connect(self._go_back)
        self.cancel.clicked.connect(self.reject)
        self.not_sure.clicked.connect(self._take_usual)
        self.next.clicked.connect(self._show_rules)
        self.save.clicked.connect(self.accept)
        self.naming.box.textChanged.connect(self._named)
        self.rules_page.saved.connect(self.note.say)
        self._show_step()
        self.resize(size_on_screen(self, 140, 41))

    @property
    def interview(self) -> Interview:
        return self._steps[-1]

    def setup(self) -> Setup:
        rules = self._extras.rules.set("holes", self._setup.rules.holes)
        return Setup(rules, self._setup.players, preset=self.naming.name())

    def accept(self) -> None:
        if self.save.isVisible() and self.naming.save(self._extras.rules):
            self.answered.emit(self._extras.rules, self.naming.name())
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():  # Enter, held on the last answer, would save rules that nobody has read
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        last = QWidget()
        beside = QVBoxLayout()
        beside.setSpacing(2 * PAD)
        beside.addWidget(self.naming)
        beside.addWidget(scrolling(self.special), 1)
        beside.addWidget(Caption(tr("Not quite right? Go back. You can also change any rule after saving.")))
        beside.addWidget(self.note)
        halves = QHBoxLayout(last)
        halves.setContentsMargins(0, 0, 0, 0)
        halves.setSpacing(3 * PAD)
        halves.addWidget(self.rules_page, 3)
        halves.addLayout(beside, 2)
        self._pages.addWidget(last)
        column = QVBoxLayout(self)
        column.setContentsMargins(3 * PAD, 2 * PAD, 3 * PAD, 2 * PAD)
        for part in (self.count, self.heading):
            column.addWidget(part)
        column.addWidget(self._pages, 1)
        buttons = QHBoxLayout()
        column.addSpacing(PAD)
        column.addLayout(buttons)
        buttons.addWidget(self.not_sure)
        buttons.addWidget(self.usual, 1)
        for button in (self.back, self.cancel, self.next, self.save):
            buttons.addWidget(button)
        for button in (self.not_sure, self.back, self.cancel, self.next):
            button.setAutoDefault(False)

    def _show_step(self) -> None:
        interview, done = self.interview, len(self._steps) - 1
        if not (question := interview.question):
            self._show_extras()
            return
        total = done + len(interview.questions_left)
        self.count.setText(tr("Question {n} of about {total}").format(n=done + 1, total=total))
        page = QuestionPage(interview, self._earlier.get(question))
        page.answered.connect(self._answer)
        self._turn_to(page, tr(question.text), page.buttons, page.first)
        self.usual.setText(tr("The usual answer: {answer}").format(answer=tr(interview.usual.text)))
        self.not_sure.setAccessibleDescription(self.usual.text())

    def _show_extras(self) -> None:
        self.count.setText(tr("Check the points under each card, and tick any rule that is yours."))
        page = ExtrasPage(self._extras.after(self.interview.rules), self._pages.width())
        self._turn_to(page, tr("Anything else?"), page.tab_stops, self.next)

    def _show_rules(self) -> None:
        self.count.setText(tr("All done"))
        self._turn_to(None, tr("Is this how your family plays?"), [], self.naming.box)
        rules = self.setup().rules
        lines = differences(Rules.standard(rules.game), rules, len(self._setup.players), most=None)
        title = tr("Different from the usual game:") if lines else ""
        self.special.setText("\n\n".join([title, *(f"{MARK} {line}" for line in lines)]))
        self._named()
        self.naming.box.selectAll()

    def _turn_to(self, page: QWidget | None, heading: str, stops: Sequence[QWidget], focus: QWidget) -> None:
        """With no page, to the written rules."""
        by_keyboard, old = keyboard_in_use(self), self.question_page or self.extras_page
        if self.extras_page:
            self._extras = self.extras_page.extras
        self.question_page = page if isinstance(page, QuestionPage) else None
        self.extras_page = page if isinstance(page, ExtrasPage) else None
        self.heading.setText(heading)
        self.usual.clear()
        self._pages.setCurrentIndex(self._pages.addWidget(page) if page else 0)
        for before, after in pairwise([self.save, *stops]):
            QWidget.setTabOrder(before, after)
        self.not_sure.setVisible(self.question_page is not None)
        self.next.setVisible(self.extras_page is not None)
        self.save.setVisible(page is None)
        self.save.setDefault(page is None)
        announce(self, heading)
        focus_and_speak(focus, focus_by_key if by_keyboard else QWidget.setFocus)
        self.back.setEnabled(len(self._steps) > 1)
        if old:
            self._pages.removeWidget(old)
            old.deleteLater()

    def _answer(self, answer: Answer) -> None:
        assert self.interview.question
        self._earlier[self.interview.question] = answer
        self._steps.append(self.interview.after(answer))
        self._show_step()

    def _take_usual(self) -> None:
        self._answer(self.interview.usual)

    def _go_back(self) -> None:
        if self.question_page or self.extras_page:
            self._steps.pop()
        self._show_step()

    def _named(self) -> None:
        self.save.setEnabled(bool(self.naming.name()))
        self.rules_page.show_rules(self.setup().rules, len(self._setup.players), self.naming.name())

    def _free_name(self) -> str:
        name = tr("Our rules")
        names = (name if n == 1 else f"{name} {n}" for n in count(1))
        return next(each for each in names if each not in self._store.presets.names())
