"""Where everything lies: the front seat at the bottom centre, the piles above it, and the others clockwise.

Two seats, or four at a shared screen, may sit half to each side instead, where that gives larger cards.
An arrangement is chosen for the table's full size. At any other size it is kept, and only the cards scale.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from golfcards.desktop.spots import PILES, Spot, place_of, plate_of
from golfcards.desktop.table.geometry import Box, Room, gap, height_of

_SMALLEST, _LARGEST = 6, 240  # a card's width
# The front seat's cards and the piles', against the other seats'.
_SOLO_SCALES = ((1.2, 1.0), (1.35, 1.1), (1.55, 1.25), (1.8, 1.4), (2.1, 1.6))
_SHARED_SCALES = ((1.0, 0.9), (1.0, 1.15), (1.0, 1.5), (1.0, 1.9))


class Arrangement(NamedTuple):
    """It is always the same on the left as on the right."""

    top: int  # seats along the top edge
    side: int  # down each side
    near: int  # along the bottom edge, on each side of the front seat
    corners: bool  # the top row reaches the corners, and the sides begin below it
    side_plates: bool  # the seats in the middle have their plates beside their cards, which saves height
    front_scale: float
    pile_scale: float
    halves: bool = False  # nobody is in the middle, and the front seat is the lowest on the left
    piles_above: bool = False  # the two halves, and not between them

    def cards(self, other: int) -> tuple[int, int, int]:
        """The widths of the other seats' cards, the front seat's and the piles'."""
        return other, int(other * self.front_scale), int(other * self.pile_scale)


class Seating(NamedTuple):
    room: Room
    boxes: dict[Spot, Box]
    mats: tuple[Box, ...]  # by seat: the cards, and the plate if it is above them
    piles: Box  # with the captions above and below

    def card_width(self, seat: int) -> int:
        return int(self.boxes[place_of(seat, 0)].width)

    def has_side_plate(self, seat: int) -> bool:
        return self.boxes[plate_of(seat)].x < self.mats[seat].x

    def spot_at(self, x: float, y: float) -> Spot | None:
        return next((spot for spot, box in self.boxes.items() if box.holds(x, y, slack=2)), None)

    def cleared_box(self, spot: Spot) -> Box:
        """Where a card lies once its column is cleared away: small, in a fan at the column's far end."""
        row, column = divmod(spot.place, self.room.grid.columns)
        top = self.boxes[place_of(spot.seat, column)]
        width = round(top.width * 0.6)
        x = top.x + (top.width - width) * (0.15 + 0.7 * row / (self.room.grid.rows - 1))
        return Box(x, top.y + width * (0.12 + 0.5 * row), width, height_of(width)).rounded()


class _Blocks(NamedTuple):
    mats: list[Box]  # clockwise from the front
    side_plates: dict[int, Box]  # by index in `mats`
    piles: Box


@lru_cache(maxsize=4)
def seating_for(room: Room, full_size: tuple[int, int] | None = None) -> Seating:
    width, height = full_size or (room.width, room.height)
    arrangement = arrangement_for(room._replace(width=width, height=height, front=0))
    card = _largest_card(room, arrangement, _SMALLEST)
    blocks = _blocks(room, arrangement, card)
    other, front, pile = arrangement.cards(card)
    boxes = _pile_boxes(blocks.piles, pile)
    mats = []
    for seat in range(room.seats):
        index = (seat - room.front) % room.seats
        mats.append(blocks.mats[index].rounded())
        boxes |= _seat_boxes(room, seat, mats[-1], blocks.side_plates.get(index), other if index else front)
    return Seating(room, boxes, tuple(mats), blocks.piles.rounded())


@lru_cache(maxsize=4)
def arrangement_for(room: Room) -> Arrangement:
    """Of those that look like a card table, the one with the largest cards."""
    arrangements = list(_arrangements(room))
    best, best_size = arrangements[0], 0.0
    for each in arrangements:
        is_uneven = each.near or each.halves or (each.side > 1 and not each.top)  # so it must gain clearly
        weight = each.front_scale**0.3 * each.pile_scale**0.1 * (0.93 if is_uneven else 1)
        least = max(_SMALLEST, int(best_size / weight) + 1)
        if _fits(room, each, least):
            best, best_size = each, _largest_card(room, each, least) * weight
    return best


def _arrangements(room: Room) -> Iterator[Arrangement]:
    others = room.seats - 1
    for side, near in product(range(others // 2 + 1), range(3)):
        top = others - 2 * (side + near)
        is_ring = side >= (2 if near else 1) and max(1, side - 1) <= top <= 2 * side + 2 * near + 1
        is_horseshoe = (top, side, near) == (0, 2, 0)  # with the far edge left to the piles
        if is_ring or is_horseshoe or (others <= 2 and not near):
            for corners, side_plates, scales in product(
                (False, True) if top > 1 else (False,),
                (False, True) if others <= 4 else (False,),
                _SHARED_SCALES if room.shared else _SOLO_SCALES,
            ):
                yield Arrangement(top, side, near, corners, side_plates, *scales)
    if room.seats == 2 or (room.shared and room.seats == 4):
        for scales, above in product(_SHARED_SCALES, (False, True) if room.seats == 2 else (False,)):
            yield Arrangement(0, room.seats // 2, 0, False, False, *scales, halves=True, piles_above=above)


def _largest_card(room: Room, arrangement: Arrangement, low: int) -> int:
    high = int(_LARGEST / max(arrangement.front_scale, arrangement.pile_scale))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if _fits(room, arrangement, middle) else (low, middle - 1)
    return low


def _margin(card: int) -> int:
    return max(4, round(card * 0.15) - 1)


def _fits(room: Room, arrangement: Arrangement, card: int) -> bool:
    if max(arrangement.cards(card)) > _LARGEST:
        return False
    blocks, space = _blocks(room, arrangement, card), _margin(card) - 1
    boxes = [(None, blocks.piles), *blocks.side_plates.items(), *enumerate(blocks.mats)]
    if any(min(box.x, box.y, room.width - box.right, room.height - box.bottom) < space for _, box in boxes):
        return False
    return not any(a != b and one.meets(other, space) for (a, one), (b, other) in combinations(boxes, 2))


def _evenly(first: float, last: float, count: int) -> list[float]:
    if count == 1:
        return [(first + last) / 2]
    return [first + (last - first) * index / (count - 1) for index in range(count)]


def _blocks(room: Room, plan: Arrangement, card: int) -> _Blocks:
    """They may overlap, or run off the table, if the cards are too large."""
    if plan.halves:
        return _halves(room, plan, card)
    other, front, pile = plan.cards(card)
    margin, lone_top = _margin(card), plan.side_plates and plan.top == 1
    width, height = room.seat_size(other)
    top_width, top_height = room.cards_size(other) if lone_top else (width, height if plan.top else 0)
    front_width, front_height = room.cards_size(front) if plan.side_plates else room.seat_size(front)
    piles_width, piles_height = room.piles_size(pile)

    # Spare room is shared between the edges and the gaps.
    rows, across = plan.side + plan.corners, plan.top + (0 if plan.corners else 2)
    spare = room.height - top_height - piles_height - front_height
    edge_y = max(margin, min(spare / 5, (room.height - rows * height) / (rows + 1)))
    middle = max(front_width, piles_width)
    edge_x = min(
        (room.width - middle - 2 * width) / 5,
        (room.width - across * width) / (across + 1) if plan.top > 1 else room.width,
        (room.width - front_width - 2 * (plan.near + 1) * width) / (2 * plan.near + 4)
        if plan.near
        else room.width,
    )
    edge_x = max(margin, edge_x)

    front_box = Box(
        (room.width - front_width) / 2, room.height - edge_y - front_height, front_width, front_height
    )
    piles_y = (edge_y + top_height + front_box.y - piles_height) / 2
    if not plan.top:  # seats in the top corners, and the piles still nearer than they are
        piles_y = max(piles_y, edge_y + 0.56 * height - piles_height / 2)
    piles = Box((room.width - piles_width) / 2, piles_y, piles_width, piles_height)

    lowest = room.height - edge_y - height
    if plan.side > 1:
        ys = _evenly(edge_y, lowest, rows)[plan.corners :]
    elif not plan.top:
        ys = [edge_y]
    elif plan.corners:
        ys = [(edge_y + height + margin + lowest) / 2]
    else:
        ys = [max(edge_y, piles.centre[1] - height / 2)]
    near_xs = _evenly(edge_x, front_box.x, plan.near + 2)[1:-1]
    left = [Box(x, lowest, width, height) for x in reversed(near_xs)]
    left += [Box(edge_x, y, width, height) for y in reversed(ys)] if plan.side else []
    right = [box._replace(x=room.width - box.right) for box in reversed(left)]

    if plan.top <= 2:
        reach = max(width + margin, room.width / (3.6 if plan.side else 2.6)) * (plan.top - 1)
        xs = _evenly((room.width - top_width - reach) / 2, (room.width - top_width + reach) / 2, plan.top)
    else:
        xs = _evenly(edge_x, room.width - edge_x - width, across)
    if plan.top > 1 and plan.side and not plan.corners:
        xs = _evenly(edge_x, room.width - edge_x - width, across)[1:-1]
    top = [Box(x, edge_y, top_width, top_height) for x in xs]

    plates = {}
    if plan.side_plates:
        across, down = room.side_plate_size(front)
        plates[0] = Box(front_box.x - across, front_box.bottom - down, across, down)
    if lone_top:
        across, down = room.side_plate_size(other)
        plates[len(left) + 1] = Box(top[0].x - across, edge_y, across, down)
    return _Blocks([front_box, *left, *top, *right], plates, piles)


def _halves(room: Room, plan: Arrangement, card: int) -> _Blocks:
    (width, height), (piles_width, piles_height) = room.seat_size(card), room.piles_size(plan.cards(card)[2])
    if plan.piles_above:
        edge_x, edge_y = (room.width - 2 * width) / 3, (room.height - height - piles_height) / 3
        ys, piles_y = [room.height - edge_y - height], edge_y
    else:
        edge_x = (room.width - 2 * width - piles_width) / 4
        edge_y = (room.height - plan.side * height) / (plan.side + 1)
        ys, piles_y = (
            _evenly(room.height - edge_y - height, edge_y, plan.side),
            (room.height - piles_height) / 2,
        )
    left = [Box(edge_x, y, width, height) for y in ys]
    right = [box._replace(x=room.width - box.right) for box in reversed(left)]
    return _Blocks(left + right, {}, Box((room.width - piles_width) / 2, piles_y, piles_width, piles_height))


def _pile_boxes(piles: Box, card: int) -> dict[Spot, Box]:
    third, y = piles.width / len(PILES), piles.centre[1] - height_of(card) / 2
    return {
        spot: Box(piles.x + (index + 0.5) * third - card / 2, y, card, height_of(card)).rounded()
        for index, spot in enumerate(PILES)
    }


def _seat_boxes(room: Room, seat: int, mat: Box, side_plate: Box | None, card: int) -> dict[Spot, Box]:
    space, (width, height) = gap(card), room.cards_size(card)
    left, top = round(mat.x + (mat.width - width) / 2) + space, mat.bottom - height + space
    plate = Box(mat.x, mat.y, mat.width, room.plate_height(card) - 2)
    if side_plate:
        plate = side_plate.rounded()._replace(x=mat.x - side_plate.width)
    boxes = {plate_of(seat): plate}
    for place in range(room.grid.size):
        row, column = divmod(place, room.grid.columns)
        x, y = left + column * (card + space), top + row * (height_of(card) + space)
        boxes[place_of(seat, place)] = Box(x, y, card, height_of(card))
    return boxes
