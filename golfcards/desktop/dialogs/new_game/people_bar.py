"""Everyone whom the program knows, to seat with a click each."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy, QToolButton, QWidget

from golfcards.desktop.dialogs.form.labels import PAD
from golfcards.desktop.models.seats import SeatsModel
from golfcards.desktop.widgets import theme
from golfcards.desktop.widgets.portraits import portrait_icon, portrait_of
from golfcards.storage.people.person import Person
from golfcards.text import tr

_ACROSS = 7
_MOST = 2 * _ACROSS  # any more wait in a menu
_STYLE = f"""
QToolButton {{ color: {theme.QUIET_TEXT}; border: 2px solid transparent; border-radius: 8px;
              padding-top: 3px; }}
QToolButton:hover {{ background: {theme.BUTTON}; }}
QToolButton:checked {{ color: {theme.TEXT}; background: {theme.SURFACE}; border-color: {theme.GOLD}; }}
QToolButton:focus {{ border-color: {theme.FOCUS}; }}
"""


class PersonTile(QToolButton):
    def __init__(self, person: Person) -> None:
        super().__init__()
        self._name = person.name
        self.setCheckable(True)
        self.setAccessibleName(tr("Seat {name}").format(name=person.name))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setIcon(portrait_icon(portrait_of(person.player())))
        self.setIconSize(QSize(2, 2) * self.fontMetrics().height())
        self.setText(" ")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        shown = self.fontMetrics().elidedText(self._name, Qt.TextElideMode.ElideRight, self.width() - 2 * PAD)
        self.setText(shown.replace("&", "&&"))
        self.setToolTip(Qt.convertFromPlainText(self._name) if shown != self._name else "")


class PeopleBar(QWidget):
    """Nobody moves when they are seated, so that quick clicks land where they were aimed."""

    def __init__(self, seats: SeatsModel) -> None:
        super().__init__()
        self._seats = seats
        self.setStyleSheet(_STYLE)
        known = [each for each in seats.people.everyone() if each.is_named]
        shown = known if len(known) <= _MOST else known[: _MOST - 1]
        self.tiles = {person: PersonTile(person) for person in shown}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for column in range(_ACROSS):
            grid.setColumnStretch(column, 1)
        for at, (person, tile) in enumerate(self.tiles.items()):
            grid.addWidget(tile, *divmod(at, _ACROSS))
            tile.clicked.connect(partial(self._switch, person))
        self.more = QMenu(self)
        self._others = {
            each: self.more.addAction(each.name.replace("&", "&&")) for each in known[len(shown) :]
        }
        for person, action in self._others.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._switch, person))
        if self._others:
            button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
            button.setText(tr("Others"))
            button.setAccessibleName(tr("Other people"))
            button.setMenu(self.more)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            grid.addWidget(button, *divmod(len(shown), _ACROSS))
        if not known:
            self.hide()
        seats.changed.connect(self._refresh)
        self._refresh()

    def _switch(self, person: Person, _checked: bool = False) -> None:
        if (row := self._seats.row_of(person)) is None:
            self._seats.seat(person)
        else:
            self._seats.unseat(row)

    def _refresh(self) -> None:
        seated = {self._seats.people.get(each.person) for each in self._seats.players()}
        for person, tile in self.tiles.items():
            tile.setChecked(person in seated)
        for person, action in self._others.items():
            action.setChecked(person in seated)
