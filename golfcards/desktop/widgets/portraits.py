"""The players' round portraits: which there are, who has which, and their pictures."""

import zlib
from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from golfcards.records.game import Player
from golfcards.records.rivals import RIVALS, rival_named
from golfcards.resources import asset
from golfcards.text import QT_TR_NOOP, tr

OPPONENTS = tuple(RIVALS)
_FACES = {
    "girl": QT_TR_NOOP("Girl with short black hair"),
    "boy": QT_TR_NOOP("Boy with spiky hair"),
    "bunches": QT_TR_NOOP("Girl with bunches"),
    "freckles": QT_TR_NOOP("Boy with freckles"),
    "long-hair": QT_TR_NOOP("Woman with long hair"),
    "short-hair": QT_TR_NOOP("Man with short hair"),
    "ponytail": QT_TR_NOOP("Woman with a ponytail"),
    "beard": QT_TR_NOOP("Man with a beard"),
    "glasses": QT_TR_NOOP("Woman with glasses"),
    "curls": QT_TR_NOOP("Man with curly hair"),
    "grandmother": QT_TR_NOOP("Grandmother"),
    "grandfather": QT_TR_NOOP("Grandfather"),
}
_ANIMALS = {
    "cat": QT_TR_NOOP("Cat"),
    "dog": QT_TR_NOOP("Dog"),
    "fox": QT_TR_NOOP("Fox"),
    "owl": QT_TR_NOOP("Owl"),
    "rabbit": QT_TR_NOOP("Rabbit"),
    "bear": QT_TR_NOOP("Bear"),
    "panda": QT_TR_NOOP("Panda"),
    "frog": QT_TR_NOOP("Frog"),
    "penguin": QT_TR_NOOP("Penguin"),
    "lion": QT_TR_NOOP("Lion"),
    "koala": QT_TR_NOOP("Koala"),
    "tiger": QT_TR_NOOP("Tiger"),
}
_EARNED = {
    "duckling": QT_TR_NOOP("Duckling"),
    "parrot": QT_TR_NOOP("Pirate parrot"),
    "dragon": QT_TR_NOOP("Dragon"),
}
EARNED = tuple(_EARNED)  # on the Tour
EXPRESSIONS = ("pleased", "surprised", "rueful")
ANIMALS = tuple(_ANIMALS)
CHOICES = (*_FACES, *ANIMALS)  # for people


def portrait_of(player: Player) -> str:
    """The one chosen; or else a named opponent's own; or else one that the name always gets.

    For a person that is an animal, which guesses nothing about them.
    """
    if player.portrait in (*OPPONENTS, *CHOICES, *EARNED):
        return player.portrait
    if not player.belongs_to_person and (rival := rival_named(player.name)):
        return rival.key
    return ANIMALS[zlib.crc32(player.name.encode(errors="replace")) % len(ANIMALS)]


def portrait_name(portrait: str) -> str:
    """What to call it in a list, and to a screen reader."""
    return tr((_FACES | _ANIMALS | _EARNED).get(portrait, portrait.capitalize()))


def paint_portrait(painter: QPainter, portrait: str, area: QRectF, expression: str | None = None) -> None:
    """Only the rivals' faces have expressions."""
    path = asset("portraits", f"{portrait}.svg")
    if expression and portrait in OPPONENTS:
        path = asset("expressions", f"{portrait}-{expression}.svg")
    QSvgRenderer(str(path)).render(painter, area)


def portrait_pixmap(portrait: str, size: int, ratio: float, expression: str | None = None) -> QPixmap:
    """Kept for a while, since a seat's plate is painted again at every move."""
    key, pixmap = f"portrait {portrait} {size} {ratio} {expression}", QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    pixmap = QPixmap(QSize(size, size) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_portrait(painter, portrait, QRectF(0, 0, size, size), expression)
    QPixmapCache.insert(key, pixmap)
    return pixmap


@cache
def portrait_icon(portrait: str) -> QIcon:
    icon = QIcon()
    for size in (24, 48, 128):
        pixmap = portrait_pixmap(portrait, size, 1)
        icon.addPixmap(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or a list tints it
    return icon
