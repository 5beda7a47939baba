"""A seat's remark: a few words in a bubble, and a face to go with them. Both pass, and nothing moves."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPixmap, QPolygonF

from golfcards.desktop.spots import plate_of
from golfcards.desktop.system.fonts import LARGE_PRINT
from golfcards.desktop.table import painting as paint
from golfcards.desktop.table.banner import banner_box
from golfcards.desktop.table.card_item import MARKS
from golfcards.desktop.table.geometry import Box
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.scene import TableScene
from golfcards.desktop.wording.banner import banner_for

_SHOWN_FOR = 3000  # milliseconds
_TAIL = 0.45  # of a line


class _Place(NamedTuple):
    side: str  # of the tail
    box: Box
    line: float  # the size of the print
    is_on_plate: bool = False


class Remarks(QObject):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.words: dict[int, str] = {}  # by seat
        self._scene = scene
        self._layer = Layer(scene, MARKS + 4)
        self._timers: dict[int, QTimer] = {}

    def show(self, seat: int, words: str, expression: str | None) -> None:
        if seat not in self._timers:
            self._timers[seat] = QTimer(self, singleShot=True, interval=_SHOWN_FOR)
            self._timers[seat].timeout.connect(partial(self._set, seat, "", None))
        self._timers[seat].start()
        self._set(seat, words, expression)

    def clear(self) -> None:
        for seat, timer in self._timers.items():
            timer.stop()
            self._set(seat, "", None)

    def _set(self, seat: int, words: str, expression: str | None) -> None:
        self.words = {at: each for at, each in (self.words | {seat: words}).items() if each}
        scene = self._scene
        places = {at: self._place(at, each) for at, each in self.words.items()} if scene.is_laid else {}
        scene.set_expression(seat, expression, seat in places and places[seat].is_on_plate)
        self._layer.clear()
        for at, place in places.items():
            aim = scene.seating.boxes[plate_of(at)].x + place.line * 1.3 - place.box.x
            self._layer.label(_bubble(self.words[at], place, aim, scene.art.ratio), *place.box.centre)

    def _place(self, seat: int, words: str) -> _Place:
        """On the cloth by the seat, or else under the name: never on a name, a face or a hole's score."""
        scene, seating = self._scene, self._scene.seating
        plate, plain = seating.boxes[plate_of(seat)], seating.room.text_line(seating.card_width(seat))
        line, mat = plain * (LARGE_PRINT if scene.art.large_print else 1.05), seating.mats[seat]

        def place(side: str, x: float, y: float, line: float = line) -> _Place:
            width, height = _size(words, line, side)
            return _Place(side, Box(max(0, min(x, scene.width() - width)), y, width, height), line)

        above = place("bottom", plate.x, max(0, plate.y + 4 - line * 1.8))
        others = [*seating.mats[:seat], *seating.mats[seat + 1 :], seating.piles]
        if plate.y >= line * 1.6 and not any(map(above.box.meets, others)):
            return above
        if seating.has_side_plate(seat):
            return place("top", plate.x, plate.bottom)
        if not scene.picture.view.result:
            corner = scene.under_name(seat)
            return place("left", corner.x(), corner.y(), plain * 1.05)._replace(is_on_plate=True)
        taken = [*others, mat, *(seating.boxes[plate_of(at)] for at in range(seating.room.seats))]
        if banner := banner_for(scene.picture):
            taken.append(banner_box(seating, banner.is_final))
        for size in (line, plain):
            for each in (
                place("right", mat.x - _size(words, size, "right")[0] - 1, plate.y, size),
                place("left", mat.right + 1, plate.y, size),
                place("top", plate.x, mat.bottom + 1, size),
            ):
                if each.box.bottom <= scene.height() and not any(map(each.box.meets, taken)):
                    return each
        return place("top", plate.x, plate.bottom - line * _TAIL)  # a full table; its cards have been counted


def _size(words: str, line: float, side: str) -> tuple[float, float]:
    """With the tail."""
    width = max(paint.text_width(paint.font_for(line, bold=True), words) + line * 1.2, line * 3)
    is_sideways = side in ("left", "right")
    return width + line * _TAIL * is_sideways, line * (1.35 + _TAIL * (not is_sideways))


def _bubble(words: str, place: _Place, aim: float, ratio: float) -> QPixmap:
    """A tail above or below points at `aim`, the portrait's distance from the bubble's left."""
    side, line, width, height = place.side, place.line, place.box.width, place.box.height
    tail, aim = line * _TAIL, max(line, min(aim, width - line * 1.2))
    area = QRectF(0, 0, width, height).adjusted(
        tail * (side == "left"), tail * (side == "top"), -tail * (side == "right"), -tail * (side == "bottom")
    )
    start, end = aim - line * 0.3, aim + line * 0.6
    corners = {
        "top": ((start, tail + 1), (aim, 0), (end, tail + 1)),
        "bottom": ((start, area.bottom() - 1), (aim, height), (end, area.bottom() - 1)),
        "left": ((tail + 3, line * 0.3), (0, line * 0.2), (tail + 3, line * 0.9)),
        "right": ((area.right() - 3, line * 0.3), (width, line * 0.6), (area.right() - 3, line * 0.9)),
    }[side]
    pixmap = paint.blank(width, height, ratio)
    with paint.painting(pixmap) as painter:
        paint.round_box(painter, area, line * 0.5, paint.CHALK)
        painter.drawPolygon(QPolygonF([QPointF(*each) for each in corners]))
        paint.write(painter, area, words, paint.font_for(line, bold=True), paint.INK)
    return pixmap
