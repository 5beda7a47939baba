"""The banner that names a winner. It lies over the piles, and covers nobody's cards."""

from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPen, QPixmap, QTextOption
from PySide6.QtSvg import QSvgRenderer

from golfcards.desktop.spots import STOCK, plate_of
from golfcards.desktop.table import painting as paint
from golfcards.desktop.table.geometry import Box
from golfcards.desktop.table.seating import Seating
from golfcards.desktop.widgets.portraits import paint_portrait, portrait_of
from golfcards.desktop.wording.banner import Banner
from golfcards.resources import asset

_WIDEST = 4.2  # times its height
_MOST_FACES = 3
_TALLEST_LINE, _TALLEST_FOR_A_HOLE, _LEAST_LINE = 80, 58, 10  # pixels
_SPACE = 10  # pixels, to a seat at its side
_WRAPPED = paint.CENTRE | Qt.TextFlag.TextWordWrap


class _Plan(NamedTuple):
    faces: list[QRectF]
    trophy: QRectF | None
    words: QRectF


def banner_box(seating: Seating, is_final: bool) -> Box:
    """The piles' box, made as wide as the seats allow. A hole's leaves the hole's number in view."""
    box, plates = seating.piles, [seating.boxes[plate_of(seat)] for seat in range(seating.room.seats)]
    if not is_final:
        top = seating.boxes[STOCK].y - 4
        box = box._replace(y=top, height=box.bottom + 2 - top)
    while box.width < min(box.height * _WIDEST, seating.room.width - 24):
        wider = box._replace(x=box.x - 4, width=box.width + 8)
        reach = wider._replace(x=wider.x - _SPACE, width=wider.width + 2 * _SPACE)
        if any(map(reach.meets, (*seating.mats, *plates))):
            break
        box = wider
    return box


def paint_banner(banner: Banner, box: Box, ratio: float) -> QPixmap:
    """The faces stand beside the words, or above them if that lets them be larger.

    Gold and the trophy are kept for the match.
    """
    words, faces, is_final = banner.words, banner.players[:_MOST_FACES], banner.is_final
    area = QRectF(2, 2, box.width - 4, box.height - 4)
    colour, tallest = (paint.GOLD, _TALLEST_LINE) if is_final else (paint.MINT, _TALLEST_FOR_A_HOLE)
    plans = _in_a_row(area, len(faces), is_final), _stacked(area, len(faces), is_final)
    line, plan = max(((_largest_line(words, each.words, tallest), each) for each in plans), key=itemgetter(0))
    pixmap = paint.blank(box.width, box.height, ratio)
    with paint.painting(pixmap) as painter:
        radius = area.height() * (0.14 if is_final else 0.06)  # a rounder corner would show the piles
        paint.round_box(painter, area, radius, paint.faded(paint.NIGHT, 255), QPen(colour, 4))
        for player, face in zip(faces, plan.faces, strict=True):
            paint_portrait(painter, portrait_of(player), face, "pleased")
        if plan.trophy:
            trophy = QSvgRenderer(str(asset("icons", "trophy.svg")))
            trophy.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
            trophy.render(painter, plan.trophy)
        painter.setFont(paint.font_for(line, bold=True))
        painter.setPen(colour if is_final else paint.CHALK)
        text = QTextOption(paint.CENTRE)
        text.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        painter.drawText(plan.words, words, text)
    return pixmap


def _in_a_row(area: QRectF, faces: int, has_trophy: bool) -> _Plan:
    side, middle = min(area.height() * 0.72, area.width() * 0.22), area.center().y()
    edge, size = side * 0.16, min(side, area.height() * 0.9 / faces)
    left, end = area.left() + edge + (side - size) / 2, side + 1.5 * edge
    return _Plan(
        [QRectF(left, middle + size * (at - faces / 2), size, size) for at in range(faces)],
        QRectF(area.right() - edge - side, middle - side / 2, side, side) if has_trophy else None,
        area.adjusted(end, 6, -end if has_trophy else -edge, -6),
    )


def _stacked(area: QRectF, faces: int, has_trophy: bool) -> _Plan:
    side = min(area.height() * 0.38, area.width() / (faces + 2))
    step, top, count = side * 1.15, area.top() + side * 0.15, faces + has_trophy
    left = area.center().x() - ((count - 1) * step + side) / 2
    squares = [QRectF(left + at * step, top, side, side) for at in range(count)]
    trophy = squares.pop() if has_trophy else None
    return _Plan(squares, trophy, area.adjusted(12, side * 1.15, -12, -6))


def _largest_line(words: str, room: QRectF, tallest: int) -> int:
    for line in range(round(min(room.height() * 0.8, tallest)), _LEAST_LINE, -2):
        needed = QFontMetricsF(paint.font_for(line, bold=True)).boundingRect(room, _WRAPPED, words)
        if needed.width() <= room.width() and needed.height() <= room.height():
            return line
    return _LEAST_LINE
