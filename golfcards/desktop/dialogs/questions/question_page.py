"""One question, with a picture to click for each answer."""

import math

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout

from golfcards.desktop.dialogs.diagram_painter import paint_diagram
from golfcards.desktop.dialogs.form.fields import paint_choice
from golfcards.desktop.dialogs.form.focus import focus_by_key
from golfcards.desktop.dialogs.form.labels import PAD
from golfcards.desktop.widgets.scroll_column import ScrollColumn
from golfcards.desktop.widgets.theme import Button, Words
from golfcards.rules.diagrams import Diagram
from golfcards.rules.interview import Interview
from golfcards.rules.questions import Answer
from golfcards.text import tr

_PICTURE_HEIGHTS = (96, 170)  # the least and the most
_MOST_ACROSS = 5


class AnswerButton(Button):
    def __init__(self, answer: Answer, diagram: Diagram, chosen: bool) -> None:
        super().__init__(tr(answer.text))
        self.answer, self._diagram, self._chosen = answer, diagram, chosen
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        words = Words(tr(answer.text), scale=1.1)
        words.setMinimumHeight(2 * words.fontMetrics().lineSpacing())
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(PAD, _PICTURE_HEIGHTS[0] + 2 * PAD, PAD, PAD)
        self._column.addStretch(1)
        self._words = words
        self.setMaximumHeight(_PICTURE_HEIGHTS[1] + words.minimumHeight() + 3 * PAD)
        self._column.addWidget(words)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._column.minimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus_by_key(self)  # so that the next question shows where the focus is
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # the page knows which answer lies that way
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_choice(painter, self, self._chosen, outlined=True)
            area = QRectF(PAD, PAD, self.width() - 2 * PAD, self._words.y() - 2 * PAD)
            paint_diagram(painter, area, self._diagram)


class QuestionPage(ScrollColumn):
    answered = Signal(Answer)

    def __init__(self, interview: Interview, earlier: Answer | None) -> None:
        """`earlier` is what was answered before going back."""
        super().__init__()
        question = interview.question
        assert question
        self.setAccessibleName(tr(question.text))
        self.buttons = [
            AnswerButton(answer, question.picture(answer.apply(interview.rules)), answer is earlier)
            for answer in interview.answers
        ]
        self._across = math.ceil(len(self.buttons) / math.ceil(len(self.buttons) / _MOST_ACROSS))
        grid = QGridLayout()
        grid.setSpacing(2 * PAD)
        self.column.addStretch(1)
        self.column.addLayout(grid, 100)
        self.column.addStretch(2)
        for index, button in enumerate(self.buttons):
            # Each spans two columns, so that a short last row can sit in the middle.
            row, column = divmod(index, self._across)
            indent = max(0, (row + 1) * self._across - len(self.buttons))
            grid.addWidget(button, row, 2 * column + indent, 1, 2)
            button.clicked.connect(self._clicked)
        for column in range(2 * self._across):
            grid.setColumnStretch(column, 1)
        start = earlier if earlier in interview.answers else interview.usual
        self.first = next(button for button in self.buttons if button.answer is start)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focus = Qt.Key, self.focusWidget()
        steps = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Up: -self._across, key.Key_Down: self._across}
        step = next((step for arrow, step in steps.items() if arrow == event.key()), 0)
        if step and isinstance(focus, AnswerButton):
            button = self.buttons[min(max(self.buttons.index(focus) + step, 0), len(self.buttons) - 1)]
            focus_by_key(button)
            self.reveal(button)
        else:
            super().keyPressEvent(event)

    def _clicked(self) -> None:
        button = self.sender()
        assert isinstance(button, AnswerButton)
        self.answered.emit(button.answer)
