"""Drawing what comes and goes with the player's attention: lights, the pointer, the focus and previews."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from golfcards.desktop.keys import key_for
from golfcards.desktop.spots import DISCARDS, Kind, Spot, place_of, plate_of
from golfcards.desktop.table.card_item import BUBBLES, MARKS, RESTING
from golfcards.desktop.table.geometry import Box, badge_box, gap
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.lights import Lights
from golfcards.desktop.table.marks import card_label, number_tab
from golfcards.desktop.table.painting import (
    CHALK,
    GOLD,
    INK,
    SKY,
    bubble,
    faded,
    fitted_line,
    pill,
    pill_width,
)
from golfcards.desktop.table.scene import TableScene
from golfcards.desktop.wording.preview import preview, swap_labels
from golfcards.desktop.wording.table import groups_at
from golfcards.rules.score_words import points_text
from golfcards.text import tr

_GREY = QColor("#dde3e8")  # a dark label would be lost on a spade
_BELOW_LARGE_RANK = 0.84  # of a card's height


def label_y(card: Box, line: float) -> float:
    """Clear of the index above it and of the number below."""
    return min(card.y + card.height * 0.68, card.bottom - line * 1.5)


class Highlights:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._under = Layer(scene, RESTING - 1)
        self._over = Layer(scene, MARKS + 2)
        self._bubble = Layer(scene, BUBBLES + 1)
        self._shown: object = None
        self._previewed: set[int] = set()  # seats

    def is_among_previews(self, spot: Spot) -> bool:
        return spot.kind is Kind.PLACE and spot.seat in self._previewed

    def clear(self) -> None:
        self._shown = None
        self._previewed.clear()
        for layer in (self._under, self._over, self._bubble):
            layer.clear()

    def show(self, lights: Lights, pointer: Spot | None, on_eye: bool, focus: Spot | None) -> None:
        """`focus` is None until the keyboard is used. No card is scaled, for that would blur it."""
        if (lights, pointer, on_eye, focus) == self._shown:
            return
        self.clear()
        self._shown = lights, pointer, on_eye, focus
        for spot in lights.targets:
            self._glow(spot, GOLD)
        for spot in lights.marked | ({lights.chosen} if lights.chosen else set()):
            self._brighten(spot, SKY)
        if pointer and on_eye:
            eye = badge_box(self._scene.seating.boxes[pointer])
            self._over.outline(eye, QPen(SKY, 3), out=1, radius=eye.width / 2)
        elif pointer and pointer in lights.targets | lights.movable:
            self._brighten(pointer, SKY if pointer in lights.marked or pointer == lights.chosen else GOLD)
        if focus:
            self._ring(focus)
        self._show_numbers(lights, with_keys=focus is not None)
        for spot, text in lights.words.items():
            self._label(spot, text, SKY if spot in lights.marked else _GREY)
        self._show_previews(lights)
        if pointer and on_eye:
            self._say(pointer, [(tr("Look at this card again"), SKY)])
        elif at := pointer or focus:
            self._explain(at, lights)

    def _glow(self, spot: Spot, colour: QColor) -> None:
        box = self._scene.seating.boxes[spot]
        space = gap(box.width)
        self._under.outline(box, QPen(faded(colour, 70), space * 0.7), out=space * 0.2)
        self._under.outline(box, QPen(colour, max(2, space * 0.34)), out=max(1, space * 0.16))

    def _brighten(self, spot: Spot, colour: QColor) -> None:
        box = self._scene.seating.boxes[spot]
        width = max(4, gap(box.width) * 0.8)
        self._under.outline(box, QPen(colour.lighter(115), width), out=width / 2)
        self._over.outline(box, QPen(colour, max(2, width * 0.4)), out=-1)

    def _ring(self, spot: Spot) -> None:
        box, radius = self._scene.seating.boxes[spot], 4 if spot.kind is Kind.PLATE else None
        self._over.outline(box, QPen(INK, 6), out=2, radius=radius)
        self._over.outline(box, QPen(CHALK, 3, Qt.PenStyle.DashLine), out=2, radius=radius)

    def _show_numbers(self, lights: Lights, with_keys: bool) -> None:
        scene = self._scene
        seats = {spot.seat for spot in lights.numbers if spot.kind is Kind.PLACE}
        places = range(scene.seating.room.grid.size)  # all of them, for one number alone reads as a rank
        tabs = {place_of(seat, at): (str(at + 1), CHALK) for seat in seats for at in places}
        for spot in lights.targets if with_keys else ():
            tabs.setdefault(spot, (key_for(spot, scene.picture.held is not None), GOLD))
        for spot, (text, colour) in tabs.items():
            number_tab(self._over, scene.seating, spot, text, colour, scene.art)

    def _show_previews(self, lights: Lights) -> None:
        """On the cards themselves, since a finger cannot hover. They give way to a hint's figures.

        All are grey: they only count what shows, and a colour would pass for advice.
        """
        scene = self._scene
        for spot in () if lights.labels else lights.targets - lights.words.keys():
            if wordings := swap_labels(scene.picture, spot, lights.targets):
                box = scene.seating.boxes[spot]
                room = scene.art.label_room(box) if scene.picture.face_at(spot).card else box
                label = card_label(wordings, scene.seating, box.width, scene.art, _GREY, room=room.width)
                down = _BELOW_LARGE_RANK if scene.art.large_print else 0.67
                self._over.label(label, room.centre[0], box.y + box.height * down)
                self._previewed.add(spot.seat)

    def _label(self, spot: Spot, text: str, fill: QColor) -> None:
        scene = self._scene
        box = scene.seating.boxes[spot]
        line = scene.seating.room.text_line(box.width)
        y = box.y + box.height * _BELOW_LARGE_RANK if scene.art.large_print else label_y(box, line)
        x = box.centre[0]
        if scene.art.large_print and scene.picture.face_at(spot).card:
            room = scene.art.label_room(box)
            line = fitted_line(text, room.width - line * 0.6, line, line * 0.75)
            x = min(room.centre[0], room.right - pill_width(text, line) / 2)
            if spot == DISCARDS and scene.picture.held:  # or long words would lie on the card in hand
                x = max(x, min(box.centre[0], box.x + pill_width(text, line) / 2))
        self._over.label(pill(text, line, fill, INK, scene.art.ratio), x, y)

    def _explain(self, spot: Spot, lights: Lights) -> None:
        picture = self._scene.picture
        is_swap = spot in lights.targets and spot.kind is Kind.PLACE and picture.held
        is_labelled = spot in lights.words or spot in picture.tagged or groups_at(picture, spot) or is_swap
        if not is_labelled and (card := picture.face_at(spot).card):
            self._label(spot, points_text(picture.view.rules.points(card)), _GREY)
        if is_swap:
            self._say(spot, [(text, CHALK) for text in preview(picture, spot, lights.targets).effect])

    def _say(self, spot: Spot, lines: list[tuple[str, QColor]]) -> None:
        """Over the seat's plate or the piles' captions, where it hides no card."""
        if not lines:
            return
        seating = self._scene.seating
        box = seating.boxes[spot]
        plate = seating.boxes[plate_of(spot.seat)]
        beside = spot.kind is Kind.PLACE and seating.has_side_plate(spot.seat)
        line = max(seating.room.line, seating.room.text_line(box.width))
        widest = max(plate.right, 12 * line) if beside else seating.room.width
        pixmap = bubble(lines, line, widest, self._scene.art.ratio)
        size = pixmap.deviceIndependentSize()
        if beside:
            x, y = plate.right - size.width() / 2, plate.y - size.height() / 2 - 3
        elif spot.kind is Kind.PLACE:
            x, y = plate.centre[0], plate.bottom - size.height() / 2
        else:
            x, y = box.centre[0], box.bottom + size.height() / 2 + 3
        self._bubble.label(pixmap, x, y)
