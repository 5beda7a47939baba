"""A small picture of one player's cards as the first turn begins."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfcards.desktop.dialogs.diagram_painter import paint_diagram
from golfcards.rules import diagrams
from golfcards.rules.rules import Rules
from golfcards.text import tr


def layout_image(rules: Rules, size: QSize, sharpness: int) -> QImage:
    image = QImage(size * sharpness, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(sharpness, sharpness)
        area = QRectF(0, 0, size.width(), size.height())
        paint_diagram(painter, area, diagrams.opening(rules), with_piles=True)
    return image


class LayoutPicture(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_rules(rules)

    def show_rules(self, rules: Rules) -> None:
        self._diagram = diagrams.opening(rules)
        sentence = tr("The stock, the discard pile, and your cards in {rows} rows of {columns}.")
        self.setAccessibleName(sentence.format(rows=rules.grid.rows, columns=rules.grid.columns))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 124)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_diagram(painter, QRectF(self.rect()), self._diagram, with_piles=True)
