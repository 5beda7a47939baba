"""Buttons that look like cards: the keys to tap, and the places of the layout that they fill."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from golfcards.desktop.score_pad.card_kinds import CardKind
from golfcards.desktop.table.painting import (
    CHALK,
    GOLD,
    INK,
    MINT,
    faded,
    font_for,
    round_box,
    text_width,
    write,
)
from golfcards.rules.cards import JOKER, SUIT_SIGNS
from golfcards.text import tr

_RED = QColor("#c81e2f")
_SHAPE = 1.3  # height over width


class CardButton(QAbstractButton):
    """With no kind, it is an empty place. It is checked when the next card will go there."""

    def __init__(self, lines: float, kind: CardKind | None = None) -> None:
        """`lines` is the width that it would like, in lines of text."""
        super().__init__()
        self.kind, self.is_matched = kind, False
        self._width = round(self.fontMetrics().height() * lines)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)

    def show_kind(self, kind: CardKind | None, is_matched: bool) -> None:
        self.kind, self.is_matched = kind, is_matched
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._width, round(self._width * _SHAPE))

    def minimumSizeHint(self) -> QSize:
        return QSize(32, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        radius = area.width() * 0.1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.kind is None:
                round_box(
                    painter, area, radius, faded(CHALK, 20), QPen(faded(CHALK, 110), 2, Qt.PenStyle.DashLine)
                )
            else:
                ground = GOLD if self.isDown() else MINT if self.is_matched else CHALK
                round_box(painter, area, radius, ground.lighter(106) if self.underMouse() else ground)
                _paint_face(painter, area, self.kind)
            if self.isChecked() or self.hasFocus():
                edge = QColor("#2f9bff") if self.hasFocus() else GOLD
                round_box(painter, area, radius, faded(edge, 0), QPen(edge, 4))


def _paint_face(painter: QPainter, area: QRectF, kind: CardKind) -> None:
    size = min(area.width(), area.height() / _SHAPE)
    area = area.adjusted(3, 0, -3, 0)
    is_joker, font = kind.rank == JOKER.rank, font_for(size * 0.4)
    below = area.adjusted(0, area.height() * 0.56, 0, -2)
    if is_joker:
        share = min(1, below.width() * 0.94 / text_width(font, tr("Joker")))
        write(painter, below, tr("Joker"), font_for(size * 0.4 * share), INK)
    for at, suit in enumerate(kind.suits):
        width = below.width() / len(kind.suits)
        box = QRectF(below.left() + at * width, below.top(), width, below.height())
        write(painter, box, SUIT_SIGNS[suit], font, _colour(suit))
    if is_joker or kind.suits:
        area = area.adjusted(0, 0, 0, -area.height() * 0.3)
    write(
        painter, area, "★" if is_joker else kind.rank, font_for(size * 0.72, bold=True), _colour(kind.suits)
    )


def _colour(suits: str) -> QColor:
    return _RED if suits and set(suits) <= {"H", "D"} else INK
