"""The banner that names the winner of a match. It lies over the piles, and covers nobody's cards."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import plate_of
from golfcards.desktop.table import painting as paint
from golfcards.desktop.table.geometry import Box
from golfcards.desktop.table.seating import Seating
from golfcards.desktop.widgets.portraits import paint_portrait, portrait_of
from golfcards.desktop.wording.results import winners_headline
from golfcards.resources import asset

_WIDEST = 4.2  # times its height
_MOST_FACES = 3
_TALLEST_LINE = 80  # pixels
_SPACE = 10  # pixels, to a seat at its side
_WRAPPED = paint.CENTRE | Qt.TextFlag.TextWordWrap


class _Plan(NamedTuple):
    faces: list[QRectF]
    trophy: QRectF
    words: QRectF


def banner_box(seating: Seating) -> Box:
    """The piles' box, made as wide as the seats allow."""
    box, plates = seating.piles, [seating.boxes[plate_of(seat)] for seat in range(seating.room.seats)]
    while box.width < min(box.height * _WIDEST, seating.room.width - 24):
        wider = box._replace(x=box.x - 4, width=box.width + 8)
        reach = wider._replace(x=wider.x - _SPACE, width=wider.width + 2 * _SPACE)
        if any(map(reach.meets, (*seating.mats, *plates))):
            break
        box = wider
    return box


def paint_banner(picture: Picture, box: Box, ratio: float) -> QPixmap:
    """The faces and the trophy stand at the ends of the words, or above them if that lets them be larger."""
    winners, area = picture.honours.winners, QRectF(2, 2, box.width - 4, box.height - 4)
    words, faces = winners_headline([picture.names[seat] for seat in winners]), winners[:_MOST_FACES]
    plans = _in_a_row(area, len(faces)), _stacked(area, len(faces))
    plan = max(plans, key=lambda each: _largest_line(words, each.words))
    pixmap = paint.blank(box.width, box.height, ratio)
    with paint.painting(pixmap) as painter:
        paint.round_box(
            painter, area, area.height() * 0.14, paint.faded(paint.NIGHT, 255), QPen(paint.GOLD, 4)
        )
        for seat, face in zip(faces, plan.faces, strict=True):
            paint_portrait(painter, portrait_of(picture.players[seat]), face, "pleased")
        trophy = QSvgRenderer(str(asset("icons", "trophy.svg")))
        trophy.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        trophy.render(painter, plan.trophy)
        painter.setFont(paint.font_for(_largest_line(words, plan.words), bold=True))
        painter.setPen(paint.GOLD)
        painter.drawText(plan.words, _WRAPPED, words)
    return pixmap


def _in_a_row(area: QRectF, faces: int) -> _Plan:
    side, middle = min(area.height() * 0.72, area.width() * 0.22), area.center().y()
    edge, size = side * 0.16, min(side, area.height() * 0.9 / faces)
    left = area.left() + edge + (side - size) / 2
    return _Plan(
        [QRectF(left, middle + size * (at - faces / 2), size, size) for at in range(faces)],
        QRectF(area.right() - edge - side, middle - side / 2, side, side),
        area.adjusted(side + 1.5 * edge, 6, -side - 1.5 * edge, -6),
    )


def _stacked(area: QRectF, faces: int) -> _Plan:
    side = min(area.height() * 0.38, area.width() / (faces + 2))
    step, top = side * 1.15, area.top() + side * 0.15
    left = area.center().x() - (faces * step + side) / 2
    *squares, trophy = (QRectF(left + at * step, top, side, side) for at in range(faces + 1))
    return _Plan(squares, trophy, area.adjusted(12, side * 1.15, -12, -6))


def _largest_line(words: str, room: QRectF) -> int:
    for line in range(max(10, round(min(room.height() * 0.8, _TALLEST_LINE))), 9, -2):
        needed = QFontMetricsF(paint.font_for(line, bold=True)).boundingRect(room, _WRAPPED, words)
        if needed.width() <= room.width() and needed.height() <= room.height():
            break
    return line
