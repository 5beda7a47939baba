"""A seat's remark: a few words in a bubble, and a face to go with them. Both pass, and nothing moves."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPixmap, QPolygonF

from golfcards.desktop.spots import plate_of
from golfcards.desktop.system.fonts import LARGE_PRINT
from golfcards.desktop.table import painting as paint
from golfcards.desktop.table.card_item import MARKS
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.scene import TableScene

_SHOWN_FOR = 3000  # milliseconds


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
        self._scene.set_expression(seat, expression)
        self._layer.clear()
        for at, each in self.words.items() if self._scene.is_laid else ():
            self._draw(at, each)

    def _draw(self, seat: int, words: str) -> None:
        """On the cloth by the plate, or else over the name: never on a card, a face or a score."""
        seating, art = self._scene.seating, self._scene.art
        plate = seating.boxes[plate_of(seat)]
        line = seating.room.text_line(seating.card_width(seat)) * (LARGE_PRINT if art.large_print else 1.05)
        room = plate._replace(y=plate.y - line * 1.8, height=line * 1.8)
        others = [*seating.mats[:seat], *seating.mats[seat + 1 :], seating.piles]
        if plate.y >= line and not any(map(room.meets, others)):
            side, x, y = "bottom", plate.x, max(0, plate.y + 4 - room.height)
        elif seating.has_side_plate(seat):
            side, x, y = "top", plate.x, plate.bottom
        else:
            side, x, y = "left", plate.x + plate.height * 0.8, plate.y
        bubble = _bubble(words, line, side, art.ratio)
        size = bubble.deviceIndependentSize()
        self._layer.label(bubble, x + size.width() / 2, y + size.height() / 2)


def _bubble(words: str, line: float, side: str, ratio: float) -> QPixmap:
    """Its tail is on this `side`, and points at the portrait."""
    font, tail = paint.font_for(line, bold=True), line * 0.45
    width = max(paint.text_width(font, words) + line * 1.2, line * 3)
    area = QRectF(tail * (side == "left"), tail * (side == "top"), width, line * 1.35)
    corners = {
        "top": ((line, tail + 1), (line * 1.3, 0), (line * 1.9, tail + 1)),
        "bottom": (
            (line, area.bottom() - 1),
            (line * 1.3, area.bottom() + tail),
            (line * 1.9, area.bottom() - 1),
        ),
        "left": ((tail + 3, line * 0.35), (0, line), (tail + 3, line)),
    }[side]
    pixmap = paint.blank(area.right(), area.bottom() + tail * (side == "bottom"), ratio)
    with paint.painting(pixmap) as painter:
        paint.round_box(painter, area, line * 0.5, paint.CHALK)
        painter.drawPolygon(QPolygonF([QPointF(*each) for each in corners]))
        paint.write(painter, area, words, font, paint.INK)
    return pixmap
