"""draw_icon.py SVG FOLDER SIZE...: write SIZE.png for each size, and the Windows installer's banner.bmp.

It runs in the build's own Python, which has Qt.
"""

import sys

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

svg, folder, *sizes = sys.argv[1:]
application = QGuiApplication(["draw_icon", "-platform", "offscreen"])
art = QSvgRenderer(svg)


def draw(name: str, width: int, height: int, ground: str, place: QRectF) -> None:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        art.render(painter, place)
    if not (art.isValid() and image.save(f"{folder}/{name}")):
        sys.exit(f"{svg} could not be drawn into {folder}.")


for size in map(int, sizes):
    draw(f"{size}.png", size, size, "transparent", QRectF(0, 0, size, size))
draw("banner.bmp", 164, 314, "#0e3d27", QRectF(18, 60, 128, 128))
