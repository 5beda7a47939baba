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
        """Above the plate if there is cloth there, and otherwise on its foot, but never on a card."""
        seating, art = self._scene.seating, self._scene.art
        plate = seating.boxes[plate_of(seat)]
        line = seating.room.text_line(seating.card_width(seat)) * (LARGE_PRINT if art.large_print else 1.05)
        room = plate._replace(y=plate.y - line * 1.8, height=line * 1.8)
        others = [*seating.mats[:seat], *seating.mats[seat + 1 :], seating.piles]
        is_above = plate.y >= line and not any(map(room.meets, others))
        bubble = _bubble(words, line, is_above, art.ratio)
        size = bubble.deviceIndependentSize()
        y = max(plate.y + 4, size.height()) if is_above else plate.bottom
        self._layer.label(bubble, plate.x + size.width() / 2, y - size.height() / 2)


def _bubble(words: str, line: float, is_above: bool, ratio: float) -> QPixmap:
    """Its tail points at the portrait."""
    font, tail = paint.font_for(line, bold=True), line * 0.45
    area = QRectF(0, 0 if is_above else tail, paint.text_width(font, words) + line * 1.2, line * 1.35)
    area.setWidth(max(area.width(), line * 3))
    pixmap = paint.blank(area.width(), area.height() + tail, ratio)
    with paint.painting(pixmap) as painter:
        paint.round_box(painter, area, line * 0.5, paint.CHALK)
        base, tip = (area.bottom() - 1, area.bottom() + tail) if is_above else (tail + 1, 0)
        painter.drawPolygon(
            QPolygonF([QPointF(line, base), QPointF(line * 1.3, tip), QPointF(line * 1.9, base)])
        )
        paint.write(painter, area, words, font, paint.INK)
    return pixmap
