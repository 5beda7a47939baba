"""The editors of one seat."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from golfcards.desktop.dialogs.form.fields import DropDown, Number
from golfcards.desktop.dialogs.form.labels import PAD
from golfcards.desktop.dialogs.new_game.portrait_chooser import PortraitChooser
from golfcards.desktop.models.seats import SeatsModel, played_by
from golfcards.desktop.widgets.name_field import NameField
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_name, portrait_of
from golfcards.desktop.widgets.theme import BUTTON, FOCUS, restyle
from golfcards.players.levels import LEVELS
from golfcards.records.game import NAME_LIMIT, START_LIMIT, Player
from golfcards.records.rivals import rival_of
from golfcards.text import tr

_PORTRAIT_STYLE = f"""
QToolButton {{ border: 2px solid transparent; border-radius: 8px; }}
QToolButton#person {{ background: {BUTTON}; }}
QToolButton:hover, QToolButton:focus {{ border-color: {FOCUS}; }}
"""


class SeatRow(QWidget):
    """The row stays where it is, and players move through it."""

    moved = Signal(int, int)
    removed = Signal(int)

    def __init__(self, seats: SeatsModel, row: int, real_cards: bool) -> None:
        super().__init__()
        self._seats, self._row, self._real_cards = seats, row, real_cards
        self._sign = 1 if seats.carry_on else -1  # a head start of 5 is a total that starts at -5
        n = row + 1
        self.portrait = QToolButton()
        self.portrait.setStyleSheet(_PORTRAIT_STYLE)
        self.portrait.setCursor(Qt.CursorShape.PointingHandCursor)
        self.portrait.setIconSize(QSize(2, 2) * self.fontMetrics().height())
        self.name = NameField(maxLength=NAME_LIMIT)
        self.name.setAccessibleName(tr("Name of player {n}").format(n=n))
        self.name.setMinimumWidth(5 * self.fontMetrics().height())
        self.kind = DropDown(tr("Who plays seat {n}").format(n=n))
        self.kind.setMinimumWidth(4 * self.fontMetrics().height())  # it gives way on a small screen
        for level in (None, *LEVELS):
            self.kind.addItem(played_by(level), level or "")
        self.is_asked_for_help = False  # their editors are open, though they may have none yet
        self.helping = QPushButton(tr("Give Help"), autoDefault=False)
        self.helping.setCheckable(True)
        self.helping.setObjectName("quiet")
        self.helping.setAccessibleName(tr("Give help to player {n}").format(n=n))
        self.helping.setToolTip(tr("A head start") if real_cards else tr("A head start, or the memory aid"))
        policy = self.helping.sizePolicy()
        policy.setRetainSizeWhenHidden(not seats.carry_on)  # so that the rows line up
        self.helping.setSizePolicy(policy)
        self.up = self._button("↑", tr("Move player {n} up").format(n=n))
        self.down = self._button("↓", tr("Move player {n} down").format(n=n))
        self.remove = self._button("×", tr("Remove player {n}").format(n=n))
        start = tr("Total so far of player {n}") if seats.carry_on else tr("Head start of player {n}")
        self.start = Number(start.format(n=n), -START_LIMIT, START_LIMIT)
        self.memory_aid = QCheckBox(tr("Memory aid"))
        self.memory_aid.setAccessibleName(tr("Memory aid for player {n}").format(n=n))
        self.renaming = QCheckBox()
        self.renaming.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._help = QWidget()
        self._lay_out()
        self.kind.setHidden(real_cards)
        self.renaming.clicked.connect(self._renaming_chosen)
        self.portrait.clicked.connect(self._choose_portrait)
        self.name.textChanged.connect(self._named)
        self.kind.activated.connect(self._kind_chosen)
        self.helping.clicked.connect(self._help_asked)
        self.up.clicked.connect(self._move_up)
        self.down.clicked.connect(self._move_down)
        self.remove.clicked.connect(self._remove)
        self.start.valueChanged.connect(self._start_chosen)
        self.memory_aid.clicked.connect(self._aid_chosen)

    @property
    def tab_stops(self) -> list[QWidget]:
        return [
            self.portrait,
            self.name,
            self.kind,
            self.helping,
            self.up,
            self.down,
            self.remove,
            self.renaming,
            self.start,
            self.memory_aid,
        ]

    def refresh(self, player: Player) -> None:
        seats, row = self._seats, self._row
        if seats.typed[row].name != self.name.text():
            with QSignalBlocker(self.name):
                self.name.setText(seats.typed[row].name)
            self.name.setCursorPosition(0)
        self.name.setPlaceholderText(player.name)
        rival = rival_of(player)
        self.name.setToolTip(rival.introduction if rival else "")
        self._offer_renaming()
        self._show_portrait(player)
        level = player.computer or ""
        if self.kind.findData(level) < 0:
            self.kind.addItem(played_by(level), level)
        self.kind.setCurrentIndex(self.kind.findData(level))
        self.up.setEnabled(row > 0)
        self.down.setEnabled(row < seats.count - 1)
        self.remove.setEnabled(seats.can_remove)
        has_help = bool(player.start or (player.memory_aid and not self._real_cards))
        may_have_help = not seats.carry_on and (player.played_by_person or has_help)
        self.is_asked_for_help &= may_have_help
        self.helping.setVisible(may_have_help)
        self.helping.setChecked(may_have_help and (has_help or self.is_asked_for_help))
        self._help.setVisible(seats.carry_on or self.helping.isChecked())
        with QSignalBlocker(self.start):
            self.start.setMinimum(-START_LIMIT if seats.carry_on or player.start > 0 else 0)
        self.start.show_value(self._sign * player.start)
        self.memory_aid.setVisible(player.played_by_person and not self._real_cards)
        self.memory_aid.setChecked(player.memory_aid)

    def _offer_renaming(self) -> None:
        person = self._seats.typed_over(self._row)
        self.renaming.setVisible(person is not None)
        if person:
            words = tr("The same person as “{name}”, with a new name").format(name=person.name)
            self.renaming.setText(words.replace("&", "&&"))
            self.renaming.setChecked(self._seats.is_renaming(person))

    def _renaming_chosen(self, on: bool) -> None:
        if person := self._seats.typed_over(self._row):
            self._seats.set_renaming(person, on)

    def _show_portrait(self, player: Player) -> None:
        portrait, played_by_person = portrait_of(player), player.played_by_person
        self.portrait.setIcon(portrait_icon(portrait))
        name = tr("Picture of player {n}: {picture}").format(n=self._row + 1, picture=portrait_name(portrait))
        self.portrait.setAccessibleName(name)
        self.portrait.setToolTip(tr("Choose a picture") if played_by_person else "")
        # An opponent's face is its own. Disabling the button would turn it grey.
        restyle(self.portrait, "person" if played_by_person else "computer")
        self.portrait.setFocusPolicy(Qt.FocusPolicy.TabFocus if played_by_person else Qt.FocusPolicy.NoFocus)
        self.portrait.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not played_by_person)

    def _lay_out(self) -> None:
        second = QHBoxLayout(self._help)
        second.setContentsMargins(0, 0, 0, PAD)
        second.addWidget(QLabel(tr("Total so far") if self._seats.carry_on else tr("Head start")))
        second.addWidget(self.start)
        second.addSpacing(2 * PAD)
        second.addWidget(self.memory_aid)
        second.addStretch()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(0)
        for column, part in enumerate(self.tab_stops[:7]):
            grid.addWidget(part, 0, column)
        grid.addWidget(self.renaming, 1, 1, 1, 6)
        grid.addWidget(self._help, 2, 1, 1, 6)
        grid.setColumnStretch(1, 1)

    def _button(self, sign: str, name: str) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setText(sign)
        button.setToolTip(name)
        button.setAccessibleName(name)
        side = self.name.sizeHint().height() + 2
        button.setFixedSize(side, side)
        return button

    def _choose_portrait(self) -> None:
        if (player := self._seats.players()[self._row]).played_by_person:
            chooser = PortraitChooser(portrait_of(player), self.portrait, self._seats.earned_portraits)
            chooser.chosen.connect(self._portrait_chosen)
            chooser.show()

    def _portrait_chosen(self, portrait: str) -> None:
        self._seats.edit(self._row, portrait=portrait)

    def _named(self, name: str) -> None:
        self._seats.rename(self._row, name)

    def _kind_chosen(self) -> None:
        self._seats.set_level(self._row, self.kind.currentData() or None)

    def _help_asked(self, on: bool) -> None:
        self.is_asked_for_help = on
        if on:
            self._seats.changed.emit()
        else:
            self._seats.edit(self._row, start=0, memory_aid=False)

    def _start_chosen(self, points: int) -> None:
        self.is_asked_for_help = True  # or the box would vanish as it passes 0
        self._seats.edit(self._row, start=self._sign * points)

    def _aid_chosen(self, on: bool) -> None:
        self.is_asked_for_help = True
        self._seats.edit(self._row, memory_aid=on)

    def _move_up(self) -> None:
        self.moved.emit(self._row, self._row - 1)

    def _move_down(self) -> None:
        self.moved.emit(self._row, self._row + 1)

    def _remove(self) -> None:
        self.removed.emit(self._row)
