"""Who plays, in what order, for how many holes, and perhaps which numbered deal."""

from itertools import pairwise

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from golfcards.desktop.dialogs.form.fields import Number
from golfcards.desktop.dialogs.form.focus import focus_by_key, pass_focus
from golfcards.desktop.dialogs.form.labels import PAD, Caption
from golfcards.desktop.dialogs.new_game.people_bar import PeopleBar
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.desktop.dialogs.new_game.seat_row import SeatRow
from golfcards.desktop.models.seats import SeatsModel
from golfcards.desktop.widgets.scroll_column import ScrollColumn
from golfcards.rules.cards import MAX_DEAL_NUMBER
from golfcards.rules.catalogue import OPTIONS
from golfcards.text import sentences, tr


class PlayersPage(QWidget):
    def __init__(
        self, seats: SeatsModel, model: RulesModel, deal_number: int | None, real_cards: bool
    ) -> None:
        super().__init__()
        self._seats, self._model, self._real_cards = seats, model, real_cards
        self.rows: list[SeatRow] = []
        self._count = seats.count
        self.scroller = ScrollColumn()
        self.caption, self.holes_caption = Caption(), Caption()
        span = OPTIONS["holes"].span
        assert span
        self.holes = Number(tr("Holes left") if seats.carry_on else tr("Holes"), *span)
        self.people = PeopleBar(seats)
        self.last_table = QPushButton(tr("Our Last &Table"), autoDefault=False)
        self.add_person = QPushButton(tr("Add a Pe&rson"), autoDefault=False)
        self.add_computer = QPushButton(tr("Add a Co&mputer"), autoDefault=False)
        about = [tr("A head start is points taken off that player's total.")]
        if not real_cards:
            about.append(tr("The memory aid keeps showing them the cards that they have seen."))
        self.help_caption = Caption(sentences(*about))
        self.numbered = QCheckBox(tr("Play &deal number"))
        self.number = Number(tr("Deal number"), 1, MAX_DEAL_NUMBER)
        self.deal_caption = Caption(
            tr("The same number, rules and seats give the same cards on any computer.")
        )
        # A record may carry any number: one that the box cannot hold is not passed off as another.
        if (
            deal_number is not None
            and 1 <= deal_number <= MAX_DEAL_NUMBER
            and not (seats.carry_on or real_cards)
        ):
            self.number.setValue(deal_number)
            self.numbered.setChecked(True)
        self._lay_out()
        self.holes.valueChanged.connect(model.set_holes)
        self.numbered.toggled.connect(self._numbering)
        self.add_person.clicked.connect(self._add_person)
        self.add_computer.clicked.connect(self._add_computer)
        seats.changed.connect(self._refresh)
        model.changed.connect(self._show_holes)
        self._refresh()
        self._show_holes()

    def deal_number(self) -> int | None:
        return self.number.value() if self.numbered.isChecked() else None

    def go_to_next_name(self) -> bool:
        """Move on from the name that is being typed, if one is."""
        names: list[QWidget] = [row.name for row in self.rows if row.isVisible()]
        for name, following in pairwise(
            [*names, self.add_person if self._seats.can_add else names[0]] if names else []
        ):
            if name.hasFocus():
                focus_by_key(following)
                self.scroller.reveal(following if following in names else name)
                return True
        return False

    def _lay_out(self) -> None:
        self.scroller.column.addStretch()
        for _ in range(self._seats.count):  # first, so that Tab reaches them before the buttons
            self._add_row()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2 * PAD, PAD, 0)
        length = QHBoxLayout()
        column.addLayout(length)
        for part in (QLabel(self.holes.accessibleName()), self.holes):
            length.addWidget(part)
        length.addWidget(self.holes_caption, 1)
        column.addSpacing(PAD)
        column.addWidget(self.caption)
        column.addWidget(self.scroller, 1)
        column.addWidget(self.help_caption)
        if self.people.tiles:
            column.addWidget(Caption(tr("Choose a face to seat that person, and again to take them out.")))
        column.addWidget(self.people)
        column.addLayout(_side_by_side(self.add_person, self.add_computer, self.last_table))
        column.addLayout(_side_by_side(self.numbered, self.number))
        column.addWidget(self.deal_caption)
        self.numbered.setHidden(self._seats.carry_on or self._real_cards)
        self.add_computer.setHidden(self._real_cards)

    def _refresh(self) -> None:
        seats = self._seats
        players = seats.players()
        while len(self.rows) < seats.count:
            self._add_row()
        for index, row in enumerate(self.rows):
            row.setVisible(index < seats.count)
            if index < seats.count:
                row.refresh(players[index])
        if seats.count > self._count:
            self.scroller.reveal(self.rows[seats.count - 1])
        self._count = seats.count
        self.add_person.setEnabled(seats.can_add)
        self.add_computer.setEnabled(seats.can_add)
        self.help_caption.setVisible(any(row.is_asked_for_help for row in self.rows[: seats.count]))
        for part in (self.number, self.deal_caption):
            part.setVisible(self.numbered.isChecked())
        people = sum(player.played_by_person for player in players)
        if seats.carry_on:
            self.caption.setText(tr("Everyone keeps their total. Whoever joins starts on the average."))
        elif people:
            self.caption.setText(tr("Players take turns in this order."))
        else:
            self.caption.setText(tr("No seat is a person's, so you will watch the computer play."))

    def _show_holes(self) -> None:
        rules = self._model.rules
        self.holes.show_value(rules.holes)
        self.holes.setEnabled(rules.target is None)
        if rules.target is None:
            self.holes_caption.setText(tr("A hole is one deal of the cards."))
        else:
            self.holes_caption.setText(
                tr("These rules play until someone passes {n}.").format(n=rules.target)
            )

    def _add_row(self) -> None:
        row = SeatRow(self._seats, len(self.rows), self._real_cards)
        row.moved.connect(self._move)
        row.removed.connect(self._remove)
        self.scroller.column.insertWidget(len(self.rows), row)
        # A new widget joins the end of the tab order, wherever it is shown.
        for before, after in pairwise([*(self.rows[-1].tab_stops[-1:] if self.rows else []), *row.tab_stops]):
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
        return self.rows[self._seats.count - 1]

    def _move(self, row: int, to: int) -> None:
        self._close_help()
        self._seats.move(row, to)
        there = self.rows[to]
        onward = there.up if to < row else there.down
        pass_focus(onward if onward.isEnabled() else there.name)  # it goes with the player
        self.scroller.reveal(there)

    def _remove(self, row: int) -> None:
        self._close_help()
        self._seats.remove(row)
        nearest = self.rows[min(row, self._seats.count - 1)]
        pass_focus(nearest.remove if self._seats.can_remove else self.add_person)

    def _close_help(self) -> None:
        """Editors that are open and empty belong to the row, and would stay behind when its player moves."""
        for row in self.rows:
            row.is_asked_for_help = False

    def _numbering(self, on: bool) -> None:
        self._refresh()
        if on:
            self.number.setFocus()
            self.number.selectAll()


def _side_by_side(*parts: QWidget) -> QHBoxLayout:
    line = QHBoxLayout()
    for part in parts:
        line.addWidget(part)
    line.addStretch()
    return line
