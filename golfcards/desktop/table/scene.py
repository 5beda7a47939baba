"""The table at rest, drawn from a picture alone."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFontMetrics, QGuiApplication, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from golfcards.desktop.picture import BACK, Face, Look, Picture
from golfcards.desktop.spots import DISCARDS, HAND, PILES, STOCK, Spot, place_of, plate_of
from golfcards.desktop.table.art import Art, Badge
from golfcards.desktop.table.card_item import FLYING, MARKS, RESTING, CardItem
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.marks import mark_scores
from golfcards.desktop.table.painting import CHALK, GOLD, faded
from golfcards.desktop.table.plates import paint_captions, paint_plate
from golfcards.desktop.table.seating import Room, Seating, gap, seating_for
from golfcards.desktop.wording import table as wording

_PLAYABLE_CARD = 50  # pixels wide


class _Seat(NamedTuple):
    plate: wording.Plate
    layer: Layer


def room_for(picture: Picture, width: int, height: int) -> Room:
    """In a shared game the seats stay put, all one size, unless that makes the cards too small to play with.

    Then the table turns, keeping its order, to bring each person's cards to the front.
    """
    rules, shared = picture.view.rules, picture.lead is not None
    line = QFontMetrics(QGuiApplication.font()).height()
    seats = len(picture.players)
    room = Room(width, height, rules.grid, seats, picture.front, shared, line, wording.plate_lines(rules))
    if picture.lead is not None and seating_for(room).smallest_card < _PLAYABLE_CARD:
        return room._replace(front=picture.lead, shared=False)
    return room


class TableScene(QGraphicsScene):
    picture: Picture
    seating: Seating

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.art = Art()
        self.places: dict[Spot, CardItem] = {}
        self.planned: tuple[int, int] | None = None  # the size that the seats are arranged for
        self.held: CardItem | None = None
        self.discards: list[CardItem] = []  # the top two, top last
        self.passing = Layer(self, FLYING)  # whatever an animation adds
        self.marks = Layer(self, MARKS)
        self._cards: set[CardItem] = set()
        self._stock: list[CardItem] = []
        self._piles = Layer(self, 0)
        self._seats: dict[int, _Seat] = {}
        self._room: Room | None = None

    @property
    def is_laid(self) -> bool:
        return self._room is not None

    def new_card(self, face: Face, spot: Spot, height: float = RESTING) -> CardItem:
        card = CardItem(self.art)
        card.rest(face, self.seating.boxes[spot], height)
        self.addItem(card)
        self._cards.add(card)
        return card

    def cards_at(self, spot: Spot) -> list[CardItem]:
        """Top last."""
        if spot in self.places:
            return [self.places[spot]]
        return {STOCK: self._stock, DISCARDS: self.discards, HAND: [self.held] if self.held else []}.get(
            spot, []
        )

    def card_at(self, spot: Spot) -> CardItem | None:
        return next(reversed(self.cards_at(spot)), None)

    def fade_words(self, opacity: float) -> None:
        for layer in self._word_layers():
            for item in layer.items:
                item.setOpacity(opacity)

    def wipe(self) -> None:
        self.places, self.held, self.discards, self._stock = {}, None, [], []
        self._sweep()
        for layer in (self.passing, *self._word_layers()):
            layer.clear()
        self._seats, self._room = {}, None

    def show(self, picture: Picture) -> None:
        room = room_for(picture, int(self.width()), int(self.height()))
        if room != self._room:
            self.wipe()
            self._room, self.seating = room, seating_for(room)
            self.art.keep_only({int(box.width) for box in self.seating.boxes.values()})
        self.picture = picture
        self.passing.clear()
        self.marks.clear()
        for seat in range(room.seats):
            self._show_seat(seat)
        self._show_piles()
        self._sweep()
        self.fade_words(1)
        if picture.view.result:
            mark_scores(self.marks, self.seating, picture.view.result, self.art.ratio)

    def _word_layers(self) -> list[Layer]:
        return [self.marks, self._piles, *(seat.layer for seat in self._seats.values())]

    def _show_seat(self, seat: int) -> None:
        picture, seating = self.picture, self.seating
        for place, (face, state) in enumerate(
            zip(picture.faces[seat], picture.view.layouts[seat], strict=True)
        ):
            spot = place_of(seat, place)
            card = self.places[spot] = self.places.get(spot) or self.new_card(face, spot)
            card.rest(face, seating.boxes[spot])
            seen = face.look is Look.PRIVATE or state.reviewable
            card.set_badge(Badge.LOCK if state.locked else Badge.EYE if seen else None)
        plate, drawn = wording.plate_for(picture, seat), self._seats.get(seat)
        if drawn and drawn.plate == plate:
            return
        layer = drawn.layer if drawn else Layer(self, 0)
        layer.clear()
        self._seats[seat] = _Seat(plate, layer)
        width, box = seating.card_width(seat), seating.boxes[plate_of(seat)]
        edge = QPen(faded(GOLD, 215), 2) if plate.active else QPen(Qt.PenStyle.NoPen)
        shade = QColor(0, 0, 0, 95 if plate.active else 55)
        layer.outline(seating.mats[seat], edge, radius=gap(width) * 1.6, fill=shade)
        words = paint_plate(plate, box, width, seating.room.text_line(width), self.art.ratio)
        layer.add(QGraphicsPixmapItem(words)).setPos(box.x, box.y)

    def _show_piles(self) -> None:
        picture, boxes = self.picture, self.seating.boxes
        self._piles.clear()
        for spot in PILES:
            style = Qt.PenStyle.DashLine if spot == HAND else Qt.PenStyle.SolidLine
            shade = None if spot == HAND else QColor(0, 0, 0, 40)
            self._piles.outline(boxes[spot], QPen(faded(CHALK, 60), 1.5, style), out=-1, fill=shade)
        words = paint_captions(
            wording.heading(picture.view), wording.pile_captions(picture), self.seating, self.art.ratio
        )
        self._piles.add(QGraphicsPixmapItem(words)).setPos(self.seating.piles.x, self.seating.piles.y)
        depth = min(3, (picture.view.stock_size + 7) // 8)
        self._stock = [self.new_card(BACK, STOCK) for _ in range(depth)]
        for below, card in enumerate(reversed(self._stock)):
            card.setZValue(RESTING - 2 * below)
            card.moveBy(below, below * 2)
        self.discards = [
            self.new_card(Face(card), DISCARDS, RESTING + level)
            for level, card in enumerate(picture.discards[-2:])
        ]
        self.held = self.new_card(picture.held, HAND, RESTING + 5) if picture.held else None

    def _sweep(self) -> None:
        kept = {*self.places.values(), *self._stock, *self.discards, *([self.held] if self.held else [])}
        for card in self._cards - kept:
            self.removeItem(card)
        self._cards = kept
