"""The banner that names the winner of a match. It lies over the piles, and covers nobody's cards."""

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
_SPACE = 10  # pixels, to a seat at its side
_WRAPPED = paint.CENTRE | Qt.TextFlag.TextWordWrap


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
    winners, area = picture.honours.winners, QRectF(2, 2, box.width - 4, box.height - 4)
    words = winners_headline([picture.names[seat] for seat in winners])
    pixmap, side = paint.blank(box.width, box.height, ratio), min(area.height() * 0.72, area.width() * 0.22)
    edge = side * 0.16
    with paint.painting(pixmap) as painter:
        paint.round_box(painter, area, side * 0.25, paint.faded(paint.NIGHT, 255), QPen(paint.GOLD, 4))
        faces = winners[:_MOST_FACES]
        size = min(side, area.height() * 0.9 / len(faces))
        for at, seat in enumerate(faces):
            top = area.center().y() + size * (at - len(faces) / 2)
            face = QRectF(area.left() + edge + (side - size) / 2, top, size, size)
            paint_portrait(painter, portrait_of(picture.players[seat]), face, "pleased")
        trophy = QSvgRenderer(str(asset("icons", "trophy.svg")))
        trophy.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        trophy.render(painter, QRectF(area.right() - edge - side, area.center().y() - side / 2, side, side))
        room = area.adjusted(side + 1.5 * edge, 6, -side - 1.5 * edge, -6)
        for line in range(max(10, round(room.height() * 0.55)), 9, -2):
            font = paint.font_for(line, bold=True)
            metrics = QFontMetricsF(font)
            needed, most = metrics.boundingRect(room, _WRAPPED, words), metrics.height() * (len(faces) + 1.5)
            if needed.width() <= room.width() and needed.height() <= min(room.height(), most):
                break
        painter.setFont(font)
        painter.setPen(paint.GOLD)
        painter.drawText(room, _WRAPPED, words)
    return pixmap
