"""One seat's cards as a small picture on the cloth, with the card to decide about beside them."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfcards.desktop.picture import BACK, Face, picture_of
from golfcards.desktop.spots import DISCARDS, HAND
from golfcards.desktop.table.art import CORNER, Art, shadow_of
from golfcards.desktop.table.felt import paint_felt
from golfcards.desktop.table.geometry import height_of
from golfcards.desktop.table.painting import CHALK, INK, SKY, font_for, round_box, write
from golfcards.engine.moves import DISCARD, DRAW, TAKE, Move
from golfcards.engine.view import View
from golfcards.records.game import Player
from golfcards.storage.settings import Settings
from golfcards.text import tr

_GAP, _APART = 0.1, 0.35  # of a card's width: between cards, and before the one beside them


class ShownCards(NamedTuple):
    columns: int
    faces: Sequence[Face]
    beside: Face | None = None
    beside_name: str = ""
    marked: frozenset[int] = frozenset()  # places; the card beside them is one past the last
    is_numbered: bool = False  # for words that call a card by its number
    draws: bool = False  # the stock is shown too, and marked

    @classmethod
    def of(cls, view: View, marked: Sequence[Move] = ()) -> Self:
        """What the seat to move has seen of its own cards, and the card in its hand or on the discards."""
        assert view.seat is not None
        picture = picture_of(view, (Player(""),) * view.players, front=view.seat, memory_aid=True)
        faces = picture.faces[view.seat]
        places = {place for move in marked for place in move.places}
        if TAKE in marked or DISCARD in marked:
            places.add(len(faces))
        beside = picture.face_at(HAND if view.holding else DISCARDS)
        name = tr("In hand") if view.holding else tr("Discards")
        shown = beside if beside.card else None
        return cls(view.rules.grid.columns, faces, shown, name, frozenset(places), draws=DRAW in marked)

    @classmethod
    def of_another(cls, view: View, seat: int) -> Self:
        """What the seat to move has seen of that seat's cards."""
        picture = picture_of(view, (Player(""),) * view.players, front=view.seat, memory_aid=True)
        return cls(view.rules.grid.columns, picture.faces[seat])

    @property
    def piles(self) -> list[tuple[Face, str, bool]]:
        """The cards beside the layout: each with its name, and whether it is marked."""
        stock = [(BACK, tr("Stock"), True)] if self.draws else []
        return stock + (
            [(self.beside, self.beside_name, len(self.faces) in self.marked)] if self.beside else []
        )


class LayoutPicture(QWidget):
    """Words or a button nearby say what it shows, so it takes no focus."""

    clicked = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.cards = ShownCards(1, ())
        self._cloth = settings.table_colour
        self._art = Art(settings.card_back, settings.four_colour, large_print=settings.large_print)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_cards(self, cards: ShownCards) -> None:
        self.cards = cards
        self._art.clear()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(13, 9) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(90, 80)

    def resizeEvent(self, _event: object) -> None:
        self._art.clear()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.clicked.emit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._art.ratio != self.devicePixelRatioF():
            self._art.ratio = self.devicePixelRatioF()
            self._art.clear()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = QPainterPath()
            outline.addRoundedRect(QRectF(self.rect()), 8, 8)
            painter.setClipPath(outline)
            paint_felt(painter, QRectF(self.rect()), self._cloth)
            if self.cards.faces:
                self._paint_cards(painter)

    def _paint_cards(self, painter: QPainter) -> None:
        cards = self.cards
        rows, tall = len(cards.faces) // cards.columns, height_of(1000) / 1000
        grid = cards.columns * (1 + _GAP) - _GAP
        across, down = grid + (1 + _APART) * len(cards.piles), rows * (tall + _GAP) - _GAP
        width = max(8, int(min(self.width() / (across + 0.45), self.height() / (down + 0.35))))
        self._art.choose_faces(width, shared=False)
        left, top = (self.width() - across * width) / 2, (self.height() - down * width) / 2
        for place, face in enumerate(cards.faces):
            row, column = divmod(place, cards.columns)
            x, y = left + column * (1 + _GAP) * width, top + row * (tall + _GAP) * width
            self._paint_card(painter, face, QRectF(x, y, width, tall * width), place in cards.marked)
            if cards.is_numbered:
                side = min(width * 0.4, self.fontMetrics().height() * 1.1)
                tab = QRectF(x, y + tall * width - side, side, side)
                round_box(painter, tab, side * 0.2, CHALK, QPen(INK, 1))
                write(painter, tab, str(place + 1), font_for(side), INK)
        for at, (face, name, is_marked) in enumerate(cards.piles):
            x, y = left + (grid + _APART + at * (1 + _APART)) * width, (self.height() - tall * width) / 2
            area = QRectF(x, y, width, tall * width)
            self._paint_card(painter, face, area, is_marked)
            line = min(self.fontMetrics().height(), width * 0.4)
            below = QRectF(x - width * 0.22, area.bottom() + 3, width * 1.44, line)
            write(painter, below, name, font_for(line), CHALK)

    def _paint_card(self, painter: QPainter, face: Face, area: QRectF, is_marked: bool) -> None:
        width = int(area.width())
        corner = QPointF(round(area.x()), round(area.y())) - QPointF(1, 1) * shadow_of(width)
        painter.drawPixmap(corner, self._art.card(face, width))
        if is_marked:
            clear, pen = QColor(Qt.GlobalColor.transparent), QPen(SKY, max(2.5, width * 0.07))
            round_box(painter, area.adjusted(-1, -1, 1, 1), width * CORNER, clear, pen)
