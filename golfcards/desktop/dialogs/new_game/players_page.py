"""Who plays, in what order, and perhaps which numbered deal."""

from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.new_game.parts import PAD, Hint, Menu, Number, Sheet, focus_by_key, pass_focus
from golfcards.desktop.models.seats import NAME, PLAYED_BY, SeatsModel, played_by
from golfcards.players.levels import LEVELS
from golfcards.records.game import NAME_LIMIT
from golfcards.rules.cards import MAX_DEAL_NUMBER
from golfcards.text import tr


class SeatRow(QWidget):
    """The editors of one seat. The row stays where it is, and players move through it."""

    moved = Signal(int, int)
    removed = Signal(int)

    def __init__(self, seats: SeatsModel, row: int) -> None:
        super().__init__()
        self._seats, self._row = seats, row
        n = row + 1
        number = QLabel(str(n), alignment=Qt.AlignmentFlag.AlignCenter)
        number.setMinimumWidth(self.fontMetrics().horizontalAdvance("120"))
        self.name = QLineEdit(maxLength=NAME_LIMIT)
        self.name.setAccessibleName(tr("Name of player {n}").format(n=n))
        self.kind = Menu(tr("Who plays seat {n}").format(n=n))
        for level in (None, *LEVELS):
            self.kind.addItem(played_by(level), level or "")
        self.up = self._button("↑", tr("Move player {n} up").format(n=n))
        self.down = self._button("↓", tr("Move player {n} down").format(n=n))
        self.remove = self._button("×", tr("Remove player {n}").format(n=n))
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 2, 0, 2)
        line.setSpacing(4)
        for part in (number, self.name, self.kind, self.up, self.down, self.remove):
            line.addWidget(part)
        self.name.textChanged.connect(self._named)
        self.kind.activated.connect(self._kind_chosen)
        self.up.clicked.connect(self._move_up)
        self.down.clicked.connect(self._move_down)
        self.remove.clicked.connect(self._remove)

    def refresh(self) -> None:
        seats, row = self._seats, self._row
        name = seats.index(row, NAME).data()
        if name != self.name.text():
            with QSignalBlocker(self.name):
                self.name.setText(name)
            self.name.setCursorPosition(0)
        self.name.setPlaceholderText(seats.players()[row].name)
        level = seats.index(row, PLAYED_BY).data(Qt.ItemDataRole.EditRole)
        if self.kind.findData(level) < 0:
            self.kind.addItem(played_by(level), level)
        self.kind.setCurrentIndex(self.kind.findData(level))
        self.up.setEnabled(row > 0)
        self.down.setEnabled(row < seats.rowCount() - 1)
        self.remove.setEnabled(seats.can_remove)

    def _button(self, sign: str, name: str) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setText(sign)
        button.setToolTip(name)
        button.setAccessibleName(name)
        side = self.name.sizeHint().height() + 2
        button.setFixedSize(side, side)
        return button

    def _named(self, name: str) -> None:
        self._seats.setData(self._seats.index(self._row, NAME), name)

    def _kind_chosen(self) -> None:
        self._seats.setData(self._seats.index(self._row, PLAYED_BY), self.kind.currentData())

    def _move_up(self) -> None:
        self.moved.emit(self._row, self._row - 1)

    def _move_down(self) -> None:
        self.moved.emit(self._row, self._row + 1)

    def _remove(self) -> None:
        self.removed.emit(self._row)


class PlayersPage(QWidget):
    def __init__(self, seats: SeatsModel, deal_number: int | None) -> None:
        super().__init__()
        self._seats = seats
        self.rows: list[SeatRow] = []
        self.sheet = Sheet()
        self.hint = Hint()
        self.add_person = QPushButton(tr("Add a Pe&rson"), autoDefault=False)
        self.add_computer = QPushButton(tr("Add a Co&mputer"), autoDefault=False)
        self.numbered = QCheckBox(tr("Play &deal number"))
        self.number = Number(tr("Deal number"), 1, MAX_DEAL_NUMBER)
        # A record may carry any number: one that the box cannot hold is not passed off as another.
        if deal_number is not None and 1 <= deal_number <= MAX_DEAL_NUMBER:
            self.number.setValue(deal_number)
            self.numbered.setChecked(True)
        self.number.setEnabled(self.numbered.isChecked())
        self._lay_out()
        self.numbered.toggled.connect(self._numbering)
        self.add_person.clicked.connect(self._add_person)
        self.add_computer.clicked.connect(self._add_computer)
        seats.changed.connect(self._refresh)
        self._refresh()

    def deal_number(self) -> int | None:
        return self.number.value() if self.numbered.isChecked() else None

    def go_to_next_name(self) -> bool:
        """Move on from the name that is being typed, if one is."""
        names = [row.name for row in self.rows if row.isVisible()]
        for name, following in pairwise([*names, self.add_person if self._seats.can_add else self.numbered]):
            if name.hasFocus():
                focus_by_key(following)
                self.sheet.reveal(following if following in names else name)
                return True
        return False

    def _lay_out(self) -> None:
        self.sheet.column.addStretch()
        for _ in range(self._seats.rowCount()):  # first, so that Tab reaches them before the buttons
            self._add_row()
        adding, dealing = QHBoxLayout(), QHBoxLayout()
        for line, parts in (
            (adding, (self.add_person, self.add_computer)),
            (dealing, (self.numbered, self.number)),
        ):
            for part in parts:
                line.addWidget(part)
            line.addStretch()
        column = QVBoxLayout(self)
        column.addWidget(self.hint)
        column.addWidget(self.sheet, 1)
        column.addLayout(adding)
        column.addSpacing(PAD)
        column.addLayout(dealing)
        column.addWidget(Hint(tr("The same number, rules and seats give the same cards on any computer.")))

    def _refresh(self) -> None:
        count = self._seats.rowCount()
        while len(self.rows) < count:
            self._add_row()
        for index, row in enumerate(self.rows):
            row.setVisible(index < count)
            if index < count:
                row.refresh()
        self.add_person.setEnabled(self._seats.can_add)
        self.add_computer.setEnabled(self._seats.can_add)
        people = sum(player.is_person for player in self._seats.players())
        if people > 1:
            self.hint.setText(tr("Players take turns in this order. People share this computer."))
        elif people:
            self.hint.setText(tr("Players take turns in this order. Up to 12 can play."))
        else:
            self.hint.setText(tr("No seat is a person's, so you will watch the computer play."))

    def _add_row(self) -> None:
        row = SeatRow(self._seats, len(self.rows))
        row.moved.connect(self._move)
        row.removed.connect(self._remove)
        self.sheet.column.insertWidget(len(self.rows), row)
        # A new widget joins the end of the tab order, wherever it is shown.
        chain: list[QWidget] = [self.rows[-1].remove] if self.rows else []
        chain += [row.name, row.kind, row.up, row.down, row.remove]
        for before, after in pairwise(chain):
            QWidget.setTabOrder(before, after)
        self.rows.append(row)

    def _add_person(self) -> None:
        row = self._add(None)
        row.name.setFocus()
        row.name.selectAll()

    def _add_computer(self) -> None:
        levels = [player.computer for player in self._seats.players() if player.computer]
        self._add(levels[-1] if levels else "casual")

    def _add(self, level: str | None) -> SeatRow:
        self._seats.add(level)
        row = self.rows[self._seats.rowCount() - 1]
        self.sheet.reveal(row)
        return row

    def _move(self, row: int, to: int) -> None:
        self._seats.move(row, to)
        there = self.rows[to]
        onward = there.up if to < row else there.down
        pass_focus(onward if onward.isEnabled() else there.name)  # it goes with the player
        self.sheet.reveal(there)

    def _remove(self, row: int) -> None:
        self._seats.remove(row)
        nearest = self.rows[min(row, self._seats.rowCount() - 1)]
        pass_focus(nearest.remove if self._seats.can_remove else self.add_person)

    def _numbering(self, on: bool) -> None:
        self.number.setEnabled(on)
        if on:
            self.number.setFocus()
            self.number.selectAll()
