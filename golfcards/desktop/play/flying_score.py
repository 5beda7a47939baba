"""A seat's score on its way from the table to the score card, which stays blank until it lands."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QLabel, QWidget

from golfcards.desktop.play.score_view import ScoreView
from golfcards.desktop.spots import plate_of
from golfcards.desktop.table.animator import eased
from golfcards.desktop.table.painting import GOLD, INK, pill
from golfcards.desktop.table.table import Table
from golfcards.text import number

_ARC = 40  # pixels


class FlyingScore(QLabel):
    def __init__(self, table: Table, card: ScoreView, screen: QWidget) -> None:
        super().__init__(screen)
        self._table, self._card, self._screen = table, card, screen
        self._seat: int | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        table.score_flew.connect(self._fly)

    def end(self) -> None:
        """However far the count had come."""
        self._seat = None
        self.hide()
        self._card.withhold(())

    def _fly(self, seat: int, t: float) -> None:
        table, picture = self._table, self._table.picture
        assert picture and picture.view.result
        if t == 1:
            self._seat = None
            self.hide()
            self._card.withhold(self._card.withheld - {seat})
            return
        if seat != self._seat:
            self._seat, line = seat, self.fontMetrics().height() * 1.8
            words = number(picture.view.result.scores[seat])
            self.setPixmap(pill(words, line, GOLD, INK, self.devicePixelRatioF()))
            self.adjustSize()
            self.raise_()
            self.show()
        start = table.mapTo(self._screen, QPointF(*table.scene.seating.boxes[plate_of(seat)].centre))
        end = self._card.mapTo(self._screen, self._card.latest_score_at(seat))
        at = start + (end - start) * eased(t) - QPointF(0, _ARC * math.sin(math.pi * t))
        self.move((at - QPointF(self.rect().center())).toPoint())
