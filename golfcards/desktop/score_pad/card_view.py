"""The pad's score card, as large as the window allows, with a field over each figure that can be typed."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QLabel, QScrollBar, QWidget

from golfcards.desktop.score_pad.paper import PAPER, PaperCard, Row, Ruling, paint_card
from golfcards.desktop.score_pad.score_field import ScoreField
from golfcards.desktop.table.painting import font_for, round_box
from golfcards.text import number, tr

Square = tuple[int, int]  # a row and a column
_MARGIN = 10


class CardView(QWidget):
    typed = Signal(int, object)  # a row of the column in play, and its score or None
    entered = Signal(int)  # Enter, in a row of that column
    corrected = Signal(int, int, int)  # a row, an earlier column, and the new figure
    returned = Signal()  # a correction is done with, by Enter or Esc
    moved = Signal()  # `square` is another

    def __init__(self) -> None:
        super().__init__()
        self.card = PaperCard((Row(""),), ())
        self.square: Square | None = None  # the one that has the focus, or had it last
        self.fields: dict[Square, ScoreField] = {}  # of the columns that have been on show
        self._figures: Mapping[Square, int | None] = {}
        self._totals: list[QLabel] = []  # empty, for screen readers
        self._bar = QScrollBar(Qt.Orientation.Horizontal, self)
        self._bar.setAccessibleName(tr("Earlier and later holes"))
        self._bar.valueChanged.connect(self._place_fields)
        self.setAccessibleName(tr("Score card"))
        self.setMinimumHeight(200)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_card(self, card: PaperCard, figures: Mapping[Square, int | None]) -> None:
        """`figures` is what is written in each square that can be typed in."""
        self.card, self._figures = card, figures
        if self.square not in figures:
            self.square = None
        while len(self._totals) < len(card.rows):
            self._totals.append(QLabel(self))
        self._place_fields()
        for square, field in self.fields.items():
            field.show_score(figures.get(square))

    def go_to(self, square: Square | None) -> None:
        """With None the card itself takes the focus, so that a stray key changes nothing."""
        self.square = square
        self._bring_into_view(len(self.card.columns) - 1 if square is None else square[1])
        (self if square is None else self.fields[square]).setFocus()
        if square:
            self.fields[square].selectAll()
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In one step, since a square that is scrolled out of sight on the way would lose the focus."""
        column = self.square[1] if self.square else len(self.card.columns) - 1
        with QSignalBlocker(self._bar):
            self._bar.setRange(0, len(self.card.columns))
            self._bar.setValue(column - len(self._ruling().shown) + 1)
        self._place_fields()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._bar.isVisible():
            self._bar.event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ruling = self._ruling()
        sheet = ruling.area.adjusted(-_MARGIN, -_MARGIN / 2, _MARGIN, _MARGIN / 2)
        if not self._bar.isHidden():
            sheet.setBottom(self._bar.geometry().bottom() + _MARGIN / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            round_box(painter, sheet, 12, PAPER)
            if self.card.columns:
                paint_card(painter, self.card, ruling)

    def _ruling(self) -> Ruling:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
        line = self.fontMetrics().height()
        if len(Ruling.fitting(self.card, room, line).shown) < len(self.card.columns):
            room.setBottom(room.bottom() - self._bar.sizeHint().height())
        return Ruling.fitting(self.card, room, line, self._bar.value())

    def _bring_into_view(self, column: int) -> None:
        shown = self._ruling().shown
        if column not in shown:
            self._bar.setValue(column if column < shown.start else column - len(shown) + 1)

    def _place_fields(self) -> None:
        ruling = self._ruling()
        hidden = max(0, len(self.card.columns) - len(ruling.shown))
        self._bar.setRange(0, hidden)
        self._bar.setPageStep(len(ruling.shown))
        self._bar.setVisible(hidden > 0)
        left, right = ruling.name(0).right(), ruling.total(0).left()
        self._bar.setGeometry(
            QRectF(left, ruling.area.bottom(), right - left, self._bar.sizeHint().height()).toRect()
        )
        wanted = {square for square in self._figures if square[1] in ruling.shown}
        for square in sorted(wanted - self.fields.keys()):
            self.fields[square] = self._field(square)
        font = font_for(ruling.figure_line, bold=True)
        for square, field in self.fields.items():
            if square in wanted:
                field.setGeometry(ruling.cell(*square).toRect())
                field.setFont(font)
                field.setAccessibleName(self._square_name(*square))
            elif field.hasFocus():
                self.setFocus()
            field.setVisible(square in wanted)
        for at, label in enumerate(self._totals):
            label.setVisible(at < len(self.card.rows))
            if at < len(self.card.rows):
                row = self.card.rows[at]
                label.setGeometry(ruling.total(at).toRect())
                label.setAccessibleName(
                    tr("{name}, total {n}").format(name=row.name, n=number(row.total or 0))
                )
                scores = (column.scores[at] for column in self.card.columns if column.hole is not None)
                label.setAccessibleDescription(tr(", ").join(number(n) for n in scores if n is not None))
        self.update()

    def _square_name(self, row: int, column: int) -> str:
        return tr("{name}, hole {n}").format(name=self.card.rows[row].name, n=self.card.columns[column].title)

    def _field(self, square: Square) -> ScoreField:
        field = ScoreField(self)
        field.show_score(self._figures[square])
        field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        field.textEdited.connect(lambda: self._edited(square))
        field.entered.connect(partial(self._enter, square))
        field.arrived.connect(partial(self._arrive, square))
        field.left.connect(partial(self._finish, square))
        field.escaped.connect(partial(self._escape, square))
        field.stepped.connect(partial(self._step, square))
        return field

    def _edited(self, square: Square) -> None:
        if square[1] == self.card.in_play:
            self.typed.emit(square[0], self.fields[square].score)

    def _arrive(self, square: Square) -> None:
        self.square = square
        self.moved.emit()

    def _enter(self, square: Square) -> None:
        if square[1] == self.card.in_play:
            self.entered.emit(square[0])
        else:
            self._finish(square)
            self.returned.emit()

    def _escape(self, square: Square) -> None:
        self.fields[square].show_score(self._figures[square])
        self.returned.emit()

    def _finish(self, square: Square) -> None:
        """The field goes back to the card's figure, which changes only if the correction is taken."""
        field, before = self.fields[square], self._figures.get(square)
        score = field.score
        field.setText("" if before is None else str(before))
        if square[1] != self.card.in_play and None not in (score, before) and score != before:
            self.corrected.emit(*square, score)

    def _step(self, square: Square, down: int, across: int) -> None:
        reach = range(1, max(len(self.card.rows), len(self.card.columns)))
        beyond = ((square[0] + down * n, square[1] + across * n) for n in reach)
        if found := next((each for each in beyond if each in self._figures), None):
            self.go_to(found)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab after a score goes on to the next, as in a spreadsheet. Otherwise it leaves the card."""
        in_play = {square: score for square, score in self._figures.items() if square[1] == self.card.in_play}
        if forward and self.square and in_play.get(self.square) is not None and None in in_play.values():
            self.entered.emit(self.square[0])
            return True
        self.setFocus()
        return super().focusNextPrevChild(forward)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The card is one stop for Tab, and the arrows go from square to square."""
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.go_to(self.square or self._last_square)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right):
            if self._figures:
                self.go_to(self.square or self._last_square)
            else:
                self._bar.event(event)
        else:
            super().keyPressEvent(event)

    @property
    def _last_square(self) -> Square | None:
        return max(self._figures, key=lambda square: (square[1], -square[0]), default=None)
