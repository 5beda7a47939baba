"""What is lit for the player: legal targets, a hint, the keyboard's focus, and a swap's preview."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen

from golfcards.desktop.spots import DISCARDS, HAND, STOCK, Kind, Spot, plate_of
from golfcards.desktop.table.card_item import BUBBLES, MARKS, RESTING
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.painting import CHALK, GOLD, INK, NIGHT, SKY, faded, pill
from golfcards.desktop.table.scene import TableScene
from golfcards.desktop.table.seating import gap
from golfcards.desktop.wording.table import swap_preview


class Lights(NamedTuple):
    targets: frozenset[Spot] = frozenset()
    movable: frozenset[Spot] = frozenset()  # where a drag may start
    chosen: Spot | None = None  # the first of two cards to trade places
    marked: frozenset[Spot] = frozenset()  # a hint, or a move under review
    mark: str = ""  # the word on what is marked
    numbered: bool = False  # targets show their numbers, which a hint speaks of
    numbers: frozenset[Spot] = frozenset()  # places that show their numbers, because words speak of them
    labels: tuple[tuple[Spot, str], ...] = ()  # a few characters on a card or pile, such as a move's cost


DARK = Lights()


class Lamp:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._glow = Layer(scene, RESTING - 1)
        self._over = Layer(scene, MARKS + 1)
        self._bubble = Layer(scene, BUBBLES + 1)
        self._raised: list[Spot] = []

    def put_out(self) -> None:
        for layer in (self._glow, self._over, self._bubble):
            layer.clear()
        for spot in self._raised:
            if card := self._scene.card_at(spot):
                card.setScale(1)
        self._raised = []

    def shine(self, lights: Lights, pointer: Spot | None, focus: Spot | None) -> None:
        """`focus` is None until the keyboard is used."""
        self.put_out()
        scene = self._scene
        for spot in lights.targets | lights.marked:
            box = scene.seating.boxes[spot]
            colour, space = SKY if spot in lights.marked else GOLD, gap(box.width)
            self._glow.outline(box, QPen(faded(colour, 70), space * 0.7), out=space * 0.2)
            self._glow.outline(box, QPen(colour, max(2, space * 0.34)), out=max(1, space * 0.16))
        for spot in lights.marked if lights.mark else ():
            self._tag(spot, lights.mark, marked=True)
        for spot in lights.targets | lights.movable:
            if spot in (pointer, lights.chosen) and (card := scene.card_at(spot)):
                card.setScale(1.12 if spot == lights.chosen else 1.05)
                self._raised.append(spot)
        if focus:
            box = scene.seating.boxes[focus]
            radius = 4 if focus.kind is Kind.PLATE else None
            self._over.outline(box, QPen(INK, 5), out=2, radius=radius)
            self._over.outline(box, QPen(CHALK, 3, Qt.PenStyle.DashLine), out=2, radius=radius)
        for spot in lights.targets - lights.marked:
            if focus or (lights.numbered and spot.kind is Kind.PLACE):
                self._tag(
                    spot, _key_for(spot, scene.picture.held is not None) if focus else str(spot.place + 1)
                )
        for spot in lights.numbers:
            box = scene.seating.boxes[spot]
            line = scene.seating.room.text_line(box.width)
            self._over.label(pill(str(spot.place + 1), line, CHALK, INK, scene.art.ratio), *box.centre)
        for spot, text in lights.labels:
            self._tag(spot, text, marked=spot in lights.marked)
        at = pointer or focus
        if at and at in lights.targets and at.kind is Kind.PLACE and scene.picture.held:
            box = scene.seating.boxes[at]
            line = max(scene.seating.room.line, scene.seating.room.text_line(box.width))
            bubble = pill(swap_preview(scene.picture, at), line, faded(NIGHT, 255), CHALK, scene.art.ratio)
            # On the plate, over the figure that it changes, so that it hides no card.
            plate = scene.seating.boxes[plate_of(at.seat)]
            self._bubble.label(bubble, plate.centre[0], plate.y + plate.height - line * 0.75)

    def _tag(self, spot: Spot, text: str, marked: bool = False) -> None:
        box = self._scene.seating.boxes[spot]
        line = self._scene.seating.room.text_line(box.width)
        tag = pill(text, line, SKY if marked else GOLD, INK, self._scene.art.ratio)
        self._over.label(tag, box.centre[0], box.y + box.height - line * 0.7)


def _key_for(spot: Spot, holding: bool) -> str:
    if spot.kind is Kind.PLACE:
        return str((spot.place + 1) % 10)
    return {STOCK: "D", DISCARDS: "X" if holding else "T", HAND: ""}[spot]
