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
        is_laid = self._scene.is_laid
        self._scene.set_expression(
            seat, expression, bool(words and is_laid) and self._place(seat)[0] == "left"
        )
        self._layer.clear()
        for at, each in self.words.items() if is_laid else ():
            side, x, y, line = self._place(at)
            bubble = _bubble(each, line, side, self._scene.art.ratio)
            size = bubble.deviceIndependentSize()
            self._layer.label(bubble, x + size.width() / 2, y + size.height() / 2)

    def _place(self, seat: int) -> tuple[str, float, float, float]:
        """The side of the tail, the corner, and the size of the print.

        On the cloth by the plate, or else under the name: never on a name, a face or a hole's score.
        """
        scene, seating = self._scene, self._scene.seating
        plate, plain = seating.boxes[plate_of(seat)], seating.room.text_line(seating.card_width(seat))
        line = plain * (LARGE_PRINT if scene.art.large_print else 1.05)
        room = plate._replace(y=plate.y - line * 1.8, height=line * 1.8)
        others = [*seating.mats[:seat], *seating.mats[seat + 1 :], seating.piles]
        if plate.y >= line * 1.6 and not any(map(room.meets, others)):
            return "bottom", plate.x, max(0, plate.y + 4 - room.height), line
        if seating.has_side_plate(seat):
            return "top", plate.x, plate.bottom, line
        if scene.picture.view.result:  # its cards have been counted
            return "top", plate.x, plate.bottom - line * 0.45, line
        corner = scene.under_name(seat)
        return "left", corner.x(), corner.y(), plain * 1.05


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
        "left": ((tail + 3, line * 0.3), (0, line * 0.2), (tail + 3, line * 0.9)),
    }[side]
    pixmap = paint.blank(area.right(), area.bottom() + tail * (side == "bottom"), ratio)
    with paint.painting(pixmap) as painter:
        paint.round_box(painter, area, line * 0.5, paint.CHALK)
        painter.drawPolygon(QPolygonF([QPointF(*each) for each in corners]))
        paint.write(painter, area, words, font, paint.INK)
    return pixmap
