"""The table at rest, drawn from a picture alone."""

from collections.abc import Set

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QGuiApplication, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from golfcards.desktop.picture import BACK, Face, Picture
from golfcards.desktop.spots import DISCARDS, HAND, PILES, STOCK, Spot, place_of, plate_of
from golfcards.desktop.table.art import Art, Badge
from golfcards.desktop.table.card_item import FLYING, MARKS, RESTING, CardItem
from golfcards.desktop.table.geometry import Room, gap
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.marks import SeatMarks, draw_marks, draw_scores, marks_for
from golfcards.desktop.table.painting import ALARM, CHALK, GOLD, faded
from golfcards.desktop.table.plates import paint_captions, paint_plate
from golfcards.desktop.table.seating import Seating, seating_for
from golfcards.desktop.wording.plates import Plate, Status, plate_for


class _SeatItems:
    """Each part is drawn again only when it changes."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.plate: Plate | None = None
        self.marks: SeatMarks | None = None
        self.plate_layer, self.mark_layer = Layer(scene, 0), Layer(scene, MARKS)


class TableScene(QGraphicsScene):
    picture: Picture
    seating: Seating

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.art = Art()
        self.planned: tuple[int, int] | None = None  # the size that the seats are arranged for
        self.places: dict[Spot, CardItem] = {}
        self.held: CardItem | None = None
        self.discards: list[CardItem] = []  # the top two, top last
        self.eyes: list[Spot] = []  # cards whose eye can be clicked
        self.temporary = Layer(self, FLYING)  # whatever an animation adds
        self.marks = Layer(self, MARKS + 1)  # a finished hole's scores
        self._cards: set[CardItem] = set()
        self._stock: list[CardItem] = []
        self._piles = Layer(self, 0)
        self._seats: list[_SeatItems] = []

    @property
    def is_laid(self) -> bool:
        return bool(self._seats)

    @property
    def numbered(self) -> set[Spot]:
        """The places that show their numbers already, as the last changed."""
        marks = {seat: each.marks for seat, each in enumerate(self._seats) if each.marks}
        return {place_of(seat, place) for seat, each in marks.items() for place in each.changed}

    def new_card(self, face: Face, spot: Spot, height: float = RESTING) -> CardItem:
        card = CardItem(self.art)
        card.rest(face, self.seating.boxes[spot], height)
        self.addItem(card)
        self._cards.add(card)
        return card

    def card_at(self, spot: Spot) -> CardItem | None:
        if spot in self.places:
            return self.places[spot]
        if spot == HAND:
            return self.held
        pile = {STOCK: self._stock, DISCARDS: self.discards}.get(spot)
        return pile[-1] if pile else None

    def clear_marks(self, coming: Picture, moving: Set[int]) -> None:
        """Before an animation: of the `moving` seats, and of any other whose cards will look different."""
        self.marks.clear()
        for seat, items in enumerate(self._seats):
            if seat in moving or coming.faces[seat : seat + 1] != self.picture.faces[seat : seat + 1]:
                items.marks = None
                items.mark_layer.clear()

    def wipe(self) -> None:
        self.places, self.held, self.discards, self._stock, self.eyes = {}, None, [], [], []
        self._remove_unused()
        for layer in (self.temporary, self.marks, self._piles):
            layer.clear()
        for items in self._seats:
            items.plate_layer.clear()
            items.mark_layer.clear()
        self._seats = []

    def show(self, picture: Picture) -> None:
        rules, seats = picture.view.rules, len(picture.players)
        line = QFontMetrics(QGuiApplication.font()).height()
        room = Room(
            int(self.width()), int(self.height()), rules.grid, seats, picture.front, picture.shared, line
        )
        seating, wild = seating_for(room, self.planned), frozenset(rules.wild_cards)
        if not self.is_laid or seating != self.seating or wild != self.art.wild:
            self.wipe()
            self.art.clear()
            self.seating, self.art.wild = seating, wild
            self._seats = [_SeatItems(self) for _ in range(seats)]
        self.picture = picture
        self.temporary.clear()
        self.marks.clear()
        for seat in range(seats):
            self._show_cards(seat)
            self._show_plate(seat)
            self._show_marks(seat)
        self.eyes = [spot for spot in self.places if picture.has_eye(spot)]
        self._show_piles()
        self._remove_unused()
        if picture.view.result:
            draw_scores(self.marks, self.seating, picture, self.art.ratio)

    def _show_cards(self, seat: int) -> None:
        picture, seating = self.picture, self.seating
        lock = Badge.SNOWFLAKE if picture.view.rules.lock == "full_column" else Badge.LOCK
        for place, (face, state) in enumerate(
            zip(picture.faces[seat], picture.view.layouts[seat], strict=True)
        ):
            spot = place_of(seat, place)
            card = self.places[spot] = self.places.get(spot) or self.new_card(face, spot)
            if spot in picture.cleared:
                card.rest(face, seating.cleared_box(spot), RESTING + place / 100)
                card.set_badge(None)
            else:
                card.rest(face, seating.boxes[spot])
                card.set_badge(Badge.EYE if picture.has_eye(spot) else lock if state.locked else None)

    def _show_plate(self, seat: int) -> None:
        plate, items, seating = plate_for(self.picture, seat), self._seats[seat], self.seating
        if plate == items.plate:
            return
        items.plate = plate
        items.plate_layer.clear()
        edge = QPen(Qt.PenStyle.NoPen)
        if plate.active:
            edge = QPen(faded(GOLD, 225), 2)
        elif plate.status not in (None, Status.LAST_TURN):
            edge = QPen(ALARM.lighter(125), 2)
        items.plate_layer.shape(self._mat(seat), edge, QColor(0, 0, 0, 100 if plate.active else 62))
        box, words = seating.boxes[plate_of(seat)], paint_plate(plate, seating, seat, self.art.ratio)
        items.plate_layer.add(QGraphicsPixmapItem(words)).setPos(box.x, box.y)

    def _mat(self, seat: int) -> QPainterPath:
        seating, mat, tab = self.seating, QPainterPath(), QPainterPath()
        radius = gap(seating.card_width(seat)) * 1.6
        mat.addRoundedRect(QRectF(*seating.mats[seat]), radius, radius)
        if not seating.has_side_plate(seat):
            return mat
        tab.addRoundedRect(
            QRectF(*seating.boxes[plate_of(seat)]).adjusted(0, 0, 3 * radius, 0), radius, radius
        )
        return mat.united(tab)

    def _show_marks(self, seat: int) -> None:
        marks, items = marks_for(self.picture, seat), self._seats[seat]
        if marks != items.marks:
            items.marks = marks
            items.mark_layer.clear()
            draw_marks(items.mark_layer, self.seating, self.picture.view.rules, marks, self.art.ratio)

    def _show_piles(self) -> None:
        picture, boxes = self.picture, self.seating.boxes
        self._piles.clear()
        for spot in PILES:
            style = Qt.PenStyle.DashLine if spot == HAND else Qt.PenStyle.SolidLine
            shade = None if spot == HAND else QColor(0, 0, 0, 40)
            self._piles.outline(boxes[spot], QPen(faded(CHALK, 60), 1.5, style), out=-1, fill=shade)
        words = paint_captions(picture, self.seating, self.art.ratio)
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

    def _remove_unused(self) -> None:
        kept = {*self.places.values(), *self._stock, *self.discards, *([self.held] if self.held else [])}
        for card in self._cards - kept:
            self.removeItem(card)
        self._cards = kept
