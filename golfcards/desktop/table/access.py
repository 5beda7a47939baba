"""The table for keyboards and screen readers.

Scene items are absent from the accessibility tree, so a real button lies hidden under every spot.
Only the arrows and Tab put the focus on one. Otherwise it stays on the table as a whole, so that a screen
reader tells what has happened, and not each card that the ring passes over.
"""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import HAND, STOCK, Kind, Spot
from golfcards.desktop.table.lights import DARK, Lights
from golfcards.desktop.table.seating import Seating
from golfcards.desktop.widgets.announcements import announce, focus_and_speak
from golfcards.desktop.widgets.pronouncing import spelt_out
from golfcards.desktop.wording.preview import preview
from golfcards.desktop.wording.table import spot_facts, spot_name
from golfcards.text import sentences, tr

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_PRESSES = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class SpotButtons(QWidget):
    chosen = Signal(object)
    hurried = Signal()  # Enter, with nothing to choose
    focus_moved = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: dict[Spot, _SpotButton] = {}
        self.current = STOCK
        self.keyboard_used = False
        self._is_stepping = False  # with the arrows and Enter
        self._seating: Seating | None = None
        self._picture: Picture | None = None
        self._lights = DARK
        self.setAccessibleName(tr("Card table"))
        self.setUpdatesEnabled(False)  # the canvas covers them all

    @property
    def focus(self) -> Spot | None:
        """Where the ring is drawn: nowhere for someone who is using the mouse."""
        button = self.buttons.get(self.current)
        return (
            self.current if self.keyboard_used and button and (button.hasFocus() or self.hasFocus()) else None
        )

    def describe(self, picture: Picture, seating: Seating, lights: Lights) -> None:
        if seating is not self._seating:
            self._lay_out(seating)
        if picture == self._picture and lights == self._lights:
            return
        self._picture, self._lights, labels = picture, lights, lights.words
        for spot, button in self.buttons.items():
            if spot.kind is Kind.PLACE and spot not in lights.targets and spot not in labels:
                # Most places are as they were, and a full table has 120 of them.
                place = picture.view.layouts[spot.seat][spot.place]
                state = picture.faces[spot.seat], place, picture.players, picture.view.result
                if state == button.state:
                    continue
                button.state = state
            else:
                button.state = None
            name = f"{spot_name(picture, spot)}: {', '.join(spot_facts(picture, spot))}"
            name = spelt_out(name)
            uses = []
            if spot in lights.targets:
                effect, warning = preview(picture, spot, lights.targets)
                uses = [*(effect or [tr("Can be chosen.")]), warning]
            use = spelt_out(sentences(*uses, labels.get(spot, "")))
            if name != button.accessibleName():
                button.setAccessibleName(name)
            if use != button.accessibleDescription():
                button.setAccessibleDescription(use)

    def take_focus(self) -> None:
        self.note_focus(self.first_choice)
        if self._is_stepping and self.current.kind is Kind.PLACE and self.current in self._lights.targets:
            announce(self, tr("Enter chooses card {n}.").format(n=self.current.place + 1))
        focus_and_speak(self)
        self.focus_moved.emit()

    def note_shortcut(self) -> None:
        """A letter or a number has chosen, wherever the ring was."""
        self.keyboard_used, self._is_stepping = True, False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Its buttons' keys come here too."""
        key = event.key()
        if key not in _ARROWS and key not in _PRESSES:
            event.ignore()
        elif key in _ARROWS or not event.isAutoRepeat():
            self.press(Qt.Key(key))

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self.focus_moved.emit()

    def go_to(self, spot: Spot) -> None:
        self.buttons[spot].setFocus()
        self.note_focus(spot)

    def note_focus(self, spot: Spot) -> None:
        """Tab stops once at the table, where the arrows left off."""
        if self.current in self.buttons:
            self.buttons[self.current].setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.current = spot
        self.buttons[spot].setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.focus_moved.emit()

    def press(self, key: Qt.Key) -> None:
        """The first key only brings the ring, so that nothing is chosen blind."""
        self._is_stepping = True
        if self.focus is None:
            self.keyboard_used = True
            self.go_to(self.first_choice)
            if key in _PRESSES:
                self.hurried.emit()
        elif key in _PRESSES:
            self.chosen.emit(self.current)
        else:
            self._step(*_ARROWS[key])

    @property
    def first_choice(self) -> Spot:
        """Where the focus is, if that can be used. With a card in hand it is never on the discards."""
        targets = self._lights.targets
        places = [spot for spot in targets if spot.kind is Kind.PLACE]
        choices = places if places and HAND in self._lights.movable else list(targets)
        if not choices or self.current in choices:
            return self.current
        return min(choices, key=lambda each: (each.kind.value, each.place))

    def _step(self, across: int, down: int) -> None:
        """To the nearest target or drawn card that way, and only failing that to anything else."""
        assert self._seating
        boxes = self._seating.boxes
        here = boxes[self.current]
        ahead, stops = [], self._lights.targets | self._lights.movable & {HAND}
        for spot, box in boxes.items():
            x, y = box.centre[0] - here.centre[0], box.centre[1] - here.centre[1]
            along = x * across + y * down
            slack = (box.width + here.width if down else box.height + here.height) / 2
            aside = abs(x * down + y * across)
            if along > (here.height if down else here.width) / 2:
                usable = spot in stops and self.current in stops
                ahead.append(((not usable, along + aside / 10 + 4 * max(0, aside - slack * 0.8)), spot))
        self.go_to(min(ahead, key=lambda each: each[0])[1] if ahead else self.current)

    def _lay_out(self, seating: Seating) -> None:
        self._seating, self._picture = seating, None
        for spot in self.buttons.keys() - seating.boxes.keys():
            gone = self.buttons.pop(spot)
            gone.setParent(None)
            gone.deleteLater()
        if not self.buttons:
            self.hide()  # showing them one by one in a visible parent is slow
        for spot, box in seating.boxes.items():
            if spot not in self.buttons:
                self.buttons[spot] = _SpotButton(spot, self)
            self.buttons[spot].setGeometry(QRect(*map(int, box)))
        self.show()
        self.current = self.current if self.current in self.buttons else STOCK
        self.buttons[self.current].setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class _SpotButton(QPushButton):
    def __init__(self, spot: Spot, buttons: SpotButtons) -> None:
        super().__init__(buttons)
        self._spot, self._buttons = spot, buttons
        self.state: object = None  # what its name was made from
        self.setFlat(True)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.clicked.connect(self._choose)
        self.show()

    def _choose(self) -> None:
        self._buttons.chosen.emit(self._spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._buttons.keyboard_used = True
        self._buttons.note_focus(self._spot)

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._buttons.focus_moved.emit()
