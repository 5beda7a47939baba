"""The pencil: adding to a score or taking from it by hand, and taking such a change back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCompleter,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from golfcards.desktop.dialogs.form.fields import DropDown, Number
from golfcards.desktop.widgets.message_box import ask
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.desktop.widgets.scroll_column import scrolling
from golfcards.desktop.widgets.theme import Words, apply_theme, restyle
from golfcards.desktop.wording.corrections import adjustment_line, change_of_ending
from golfcards.engine.match import POINTS_LIMIT, WHY_LIMIT
from golfcards.records.evening import Evening, EveningHole, evening_of
from golfcards.records.game import Game, shown_reason
from golfcards.rules.settling import Adjustment
from golfcards.text import about, number, tr

_MOST_LISTED = 4  # without scrolling


def confirm_correction(
    parent: QWidget, before: Game, after: Game, then: Callable[[], object]
) -> QDialog | None:
    """Call `then` at once, unless the correction moves the end of the match. Returns any question."""
    if text := change_of_ending(evening_of(before), evening_of(after)):
        return ask(parent, tr("Change when the match ends?"), text, {tr("Make the change"): then})
    then()
    return None


class PencilDialog(QDialog):
    """Once it is accepted, `hole` is to have `by_hand` as all its adjustments."""

    def __init__(self, evening: Evening, parent: QWidget | None = None, hole: int = -1, row: int = 0) -> None:
        super().__init__(parent)
        apply_theme(self)
        self.setWindowTitle(tr("Adjust a score"))
        self._evening = evening
        self.hole = evening.holes[hole]
        self.by_hand = self.hole.result.by_hand
        self.holes, self.players = DropDown(tr("Hole")), DropDown(tr("Player"))
        self.holes.addItems([str(each.number) for each in evening.holes])
        self.holes.setCurrentIndex(self.hole.number - 1)
        self.take_off, self.add = QRadioButton(tr("Take points off")), QRadioButton(tr("Add points"))
        self.take_off.setChecked(True)
        self.points = Number(tr("Points"), 0, POINTS_LIMIT)
        self.why = QLineEdit(
            maxLength=WHY_LIMIT, placeholderText=tr("Such as a house rule; you can leave it out")
        )
        self.why.setAccessibleName(tr("Reason"))
        used = {shown_reason(each.why) for hole in evening.holes for each in hole.result.by_hand}
        self.why.setCompleter(
            QCompleter(sorted(used - {""}), self, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        )
        self.preview = Words(style="heading")
        self.take_backs: list[QPushButton] = []
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.adjust = buttons.addButton(tr("Adjust the score"), QDialogButtonBox.ButtonRole.AcceptRole)
        restyle(self.adjust, "primary")
        self.adjust.setDefault(True)
        self._lay_out(buttons)
        buttons.accepted.connect(self._adjust)
        buttons.rejected.connect(self.reject)
        self.holes.currentIndexChanged.connect(lambda: self._list_players(self.players.currentData()))
        for signal in (self.players.currentIndexChanged, self.add.toggled, self.points.valueChanged):
            signal.connect(self._show_preview)
        self._list_players(row)
        self.players.setFocus()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        line = self.fontMetrics().height()
        ways = QHBoxLayout()
        for way in (self.take_off, self.add):
            ways.addWidget(way)
        ways.addStretch()
        form = QFormLayout()
        form.setSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field in (self.holes, self.players):
            form.addRow(field.accessibleName(), field)
        form.addRow("", ways)
        for box in (self.points, self.why):
            form.addRow(box.accessibleName(), box)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 20, 20, 14)
        column.setSpacing(10)
        column.addLayout(form)
        column.addWidget(self.preview)
        self.preview.setMinimumSize(line * 26, line * 2)
        holes = reversed(self._evening.holes)
        if made := [self._made(hole, at) for hole in holes for at in range(len(hole.result.by_hand))]:
            column.addWidget(Words(tr("Changes so far"), bold=True))
            listing = scrolling(*made)
            listing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            listing.setFixedHeight(min(len(made), _MOST_LISTED) * (line * 2 + 12))
            column.addWidget(listing)
        column.addWidget(buttons)

    def _made(self, hole: EveningHole, at: int) -> QWidget:
        words = adjustment_line(self._evening, hole, hole.result.by_hand[at])
        button = QPushButton(tr("Take back"), autoDefault=False)
        button.setAccessibleName(tr("Take back: {change}").format(change=words))
        button.clicked.connect(partial(self._take_back, hole, at))
        self.take_backs.append(button)
        label, made = Words(words), QWidget()
        label.setMinimumWidth(1)  # a long reason with no spaces must not push the button away
        row = QHBoxLayout(made)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(label, 1)
        row.addWidget(button)
        return made

    def _list_players(self, chosen: int) -> None:
        """Those who played the hole."""
        self.hole = self._evening.holes[self.holes.currentIndex()]
        with QSignalBlocker(self.players):
            self.players.clear()
            for row in self.hole.rows:
                each = self._evening.players[row]
                self.players.addItem(portrait_icon(portrait_of(each.player)), each.name, row)
            self.players.setCurrentIndex(max(0, self.players.findData(chosen)))
        self._show_preview()

    @property
    def _change(self) -> int:
        return self.points.value() * (1 if self.add.isChecked() else -1)

    def _show_preview(self) -> None:
        row, change = self.players.currentData(), self._change
        player, score = self._evening.players[row], self.hole.score(row) or 0
        sentence = about(
            player.name,
            tr("{name} has {score} for this hole, and a total of {total}."),
            tr("You have {score} for this hole, and a total of {total}."),
        )
        if change:
            sentence = tr("{name} will have {score} for this hole, and a total of {total}.")
        self.preview.setText(
            sentence.format(
                name=player.name, score=number(score + change), total=number(player.total + change)
            )
        )
        self.adjust.setEnabled(bool(change))

    def _adjust(self) -> None:
        change = Adjustment(self.players.currentIndex(), self._change, shown_reason(self.why.text()))
        self.by_hand = (*self.hole.result.by_hand, change)
        self.accept()

    def _take_back(self, hole: EveningHole, at: int) -> None:
        self.hole, self.by_hand = hole, hole.result.by_hand[:at] + hole.result.by_hand[at + 1 :]
        self.accept()
