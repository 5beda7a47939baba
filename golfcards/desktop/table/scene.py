"""The table at rest, drawn from a picture alone."""

from collections.abc import Set

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from golfcards.desktop.picture import BACK, Face, Picture
from golfcards.desktop.spots import DISCARDS, HAND, PILES, STOCK, Spot, place_of, plate_of
from golfcards.desktop.system.fonts import plain_line
from golfcards.desktop.table.art import Art, Badge
from golfcards.desktop.table.banner import banner_box, paint_banner
from golfcards.desktop.table.card_item import FLYING, MARKS, RESTING, CardItem
from golfcards.desktop.table.geometry import Room, gap
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.marks import SeatMarks, draw_marks, marks_for
from golfcards.desktop.table.painting import CHALK, GOLD, MINT, NIGHT, faded
from golfcards.desktop.table.plates import paint_captions, paint_plate, plate_parts
from golfcards.desktop.table.seating import Seating, seating_for
from golfcards.desktop.wording.banner import banner_for
from golfcards.desktop.wording.plates import Plate, Wordings, plate_for, score_wordings
from golfcards.desktop.wording.table import Captions, captions_for

# Over the seats that wait, in a shared game. Poor sight needs the contrast of their cards too.
_SHADE, _LARGE_PRINT_SHADE = QColor(4, 16, 10, 68), QColor(4, 16, 10, 40)


class _SeatItems:
    """Each part is drawn again only when it changes."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.plate: Plate | None = None
        self.is_speaking = False  # a remark lies on the plate, in place of its points and last move
        self.drawn: Plate | None = None
        self.marks: SeatMarks | None = None
        self.plate_layer, self.mark_layer = Layer(scene, 0), Layer(scene, MARKS)
        self.shade_layer = Layer(scene, MARKS + 1)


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
        self.counting = Layer(self, MARKS + 1)  # on the cards of the seat that is being counted
        self.banner = Layer(self, MARKS + 1)
        self.expressions: dict[int, str] = {}  # of the portraits, by seat
        self._cards: set[CardItem] = set()
        self._stock: list[CardItem] = []
        self._piles, self._caption_layer = Layer(self, 0), Layer(self, 0)
        self._captions: Captions | None = None
        self._seats: list[_SeatItems] = []

    @property
    def is_laid(self) -> bool:
        return bool(self._seats)

    def plate(self, seat: int) -> Plate | None:
        """As it is drawn at this instant."""
        return self._seats[seat].plate

    def unshade(self) -> None:
        for items in self._seats:
            items.shade_layer.clear()

    def end_turns(self) -> None:
        """As the last cards turn up, what the plates said of the play stops being true."""
        self.unshade()
        for seat, items in enumerate(self._seats):
            if items.plate:
                self._show_plate(seat, items.plate._replace(points=(), note=(), lit=False))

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
        self.banner.clear()
        for seat, items in enumerate(self._seats):
            if seat in moving or coming.faces[seat : seat + 1] != self.picture.faces[seat : seat + 1]:
                items.marks = None
                items.mark_layer.clear()

    def wipe(self) -> None:
        self.places, self.held, self.discards, self._stock, self.eyes = {}, None, [], [], []
        self._remove_unused()
        for layer in (self.temporary, self.counting, self.banner, self._piles, self._caption_layer):
            layer.clear()
        for items in self._seats:
            items.plate_layer.clear()
            items.mark_layer.clear()
            items.shade_layer.clear()
        self._seats, self._captions = [], None

    def show(self, picture: Picture, uncounted: bool = False) -> None:
        """`uncounted` leaves out all that a finished hole's count is about to show."""
        rules, seats = picture.view.rules, len(picture.players)
        line = plain_line()
        room = Room(
            int(self.width()), int(self.height()), rules.grid, seats, picture.front, picture.shared, line
        )
        seating, wild = seating_for(room, self.planned), frozenset(rules.wild_cards)
        if not self.is_laid or seating != self.seating or wild != self.art.wild:
            self.wipe()
            self.art.clear()
            self.seating, self.art.wild = seating, wild
            narrowest = min(int(seating.boxes[STOCK].width), *map(seating.card_width, range(seats)))
            self.art.choose_faces(narrowest, picture.shared)
            self._seats = [_SeatItems(self) for _ in range(seats)]
            self._outline_piles()
        self.picture = picture
        if not uncounted:  # the count has made some of what it needs already
            self.temporary.clear()
        self.counting.clear()
        self.banner.clear()
        for seat in range(seats):
            self._show_cards(seat)
            self._shade(seat)
            marks = marks_for(picture, seat)
            if uncounted:
                self.show_count(seat, ())
            else:
                self._show_plate(seat, plate_for(picture, seat))
            self._show_marks(SeatMarks(seat, marks.cleared) if uncounted else marks)
        self.eyes = [spot for spot in self.places if picture.has_eye(spot)]
        self._show_piles()
        self._remove_unused()
        if not uncounted and (banner := banner_for(picture)):
            box = banner_box(seating, banner.is_final)
            self.banner.label(paint_banner(banner, box, self.art.ratio), *box.centre)

    def show_count(self, seat: int, points: Wordings, lit: bool = False) -> None:
        """A seat's plate, part of the way through the count."""
        plate = plate_for(self.picture, seat)
        self._show_plate(
            seat, plate._replace(points=points, lit=lit, counting=lit, outlined=False, standing="")
        )

    def show_counted(self, seat: int) -> None:
        self.show_count(seat, score_wordings(self.picture.view, seat))
        self._show_marks(marks_for(self.picture, seat)._replace(working=""))

    def set_expression(self, seat: int, expression: str | None, is_speaking: bool = False) -> None:
        self.expressions.pop(seat, None)
        if expression:
            self.expressions[seat] = expression
        if seat < len(self._seats) and (plate := self._seats[seat].plate):
            self._seats[seat].is_speaking = is_speaking
            self._show_plate(seat, plate)

    def under_name(self, seat: int) -> QPointF:
        """Beside the portrait."""
        plate, box = self._seats[seat].plate, self.seating.boxes[plate_of(seat)]
        assert plate
        face, rows = plate_parts(plate, self.seating, seat, self._is_large(plate))
        return QPointF(box.x + face.right(), box.y + rows[0].bottom())

    def _is_large(self, plate: Plate) -> bool:
        return self.art.large_print or (plate.lit and self.picture.shared)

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

    def _show_plate(self, seat: int, plate: Plate) -> None:
        plate = plate._replace(expression=self.expressions.get(seat))
        items, seating = self._seats[seat], self.seating
        items.plate = plate
        if items.is_speaking and not plate.scored:
            plate = plate._replace(points=(), note=())
        if plate == items.drawn:
            return
        items.drawn = plate
        items.plate_layer.clear()
        box, mat, no_edge = seating.boxes[plate_of(seat)], self._mat(seat), QPen(Qt.PenStyle.NoPen)
        if plate.outlined:  # like the banner that names it
            items.plate_layer.shape(mat, QPen(MINT, 4), NIGHT)
        elif plate.lit:
            band, light = QPainterPath(), CHALK if plate.counting else GOLD  # gold would seem to have won
            band.addRect(QRectF(*box))
            items.plate_layer.shape(mat, QPen(light, 4), QColor(0, 0, 0, 110))
            items.plate_layer.shape(mat.intersected(band), no_edge, light)
        else:
            items.plate_layer.shape(mat, no_edge, QColor(0, 0, 0, 62))
        words = paint_plate(plate, seating, seat, self.art.ratio, self._is_large(plate))
        items.plate_layer.add(QGraphicsPixmapItem(words)).setPos(box.x, box.y)

    def _shade(self, seat: int) -> None:
        layer = self._seats[seat].shade_layer
        if not self.picture.shared or self.picture.active in (None, seat):
            layer.clear()
        elif not layer.items:
            shade = _LARGE_PRINT_SHADE if self.art.large_print else _SHADE
            layer.shape(self._mat(seat), QPen(Qt.PenStyle.NoPen), shade)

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

    def _show_marks(self, marks: SeatMarks) -> None:
        items = self._seats[marks.seat]
        if marks != items.marks:
            items.marks = marks
            items.mark_layer.clear()
            draw_marks(items.mark_layer, self.seating, self.picture.view.rules, marks, self.art)

    def _outline_piles(self) -> None:
        boxes = self.seating.boxes
        for spot in PILES:
            style = Qt.PenStyle.DashLine if spot == HAND else Qt.PenStyle.SolidLine
            shade = None if spot == HAND else QColor(0, 0, 0, 40)
            self._piles.outline(boxes[spot], QPen(faded(CHALK, 60), 1.5, style), out=-1, fill=shade)

    def _show_piles(self) -> None:
        picture, box = self.picture, self.seating.piles
        if (captions := captions_for(picture)) != self._captions:
            self._captions = captions
            self._caption_layer.clear()
            words = paint_captions(captions, self.seating, self.art.ratio, self.art.large_print)
            self._caption_layer.add(QGraphicsPixmapItem(words)).setPos(box.x, box.y)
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
