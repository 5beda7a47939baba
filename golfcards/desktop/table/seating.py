"""Where everything lies. Seats run clockwise in a horseshoe round the front seat and the piles.

Every way of sharing the seats between the far edge and the sides is tried, and the largest cards win.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from golfcards.desktop.spots import PILES, Spot, place_of, plate_of
from golfcards.rules.games import Grid

CARD_SHAPE = 1.4  # height to width
_MARGIN = 8
_SMALLEST, _LARGEST = 8, 260
_FRONT_RATIOS = (1.15, 1.3, 1.5, 1.75, 2.0, 2.4)
_SHARED_PILE_RATIOS = (0.85, 1.0, 1.25, 1.5, 2.0)
_AMPLE_PILE = 96  # piles outgrow the players' cards only where those are small


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float, slack: float = 0) -> bool:
        return self.meets(Box(x - slack, y - slack, 2 * slack, 2 * slack))

    def meets(self, other: "Box") -> bool:
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )


class Room(NamedTuple):
    """What has to be fitted, and into what."""

    width: int
    height: int
    grid: Grid
    seats: int
    front: int
    shared: bool  # several people play, so no seat is larger than another
    line: int  # the height of a line of the system's font
    plate_lines: int

    def text_line(self, card: float) -> float:
        """Text grows with the cards, and gives way to them only when they are tiny."""
        return min(max(self.line * 0.92, card * 0.2), self.line * 1.6, card * 0.44)

    def plate_height(self, card: float) -> int:
        return round(self.plate_lines * self.text_line(card) + 1.5 * gap(card))

    def seat_size(self, card: int) -> tuple[float, float]:
        columns, rows = self.grid.columns, self.grid.rows
        width = max(columns * (card + gap(card)) + gap(card), 7.2 * self.text_line(card))
        return width, self.plate_height(card) + rows * (height_of(card) + gap(card))

    def piles_size(self, card: int) -> tuple[float, float]:
        return 3 * (card + 2 * gap(card)), height_of(card) + 2 * (self.text_line(card) * 1.15 + gap(card))


class Seating(NamedTuple):
    room: Room
    boxes: dict[Spot, Box]
    mats: tuple[Box, ...]  # by seat: the plate and the cards
    piles: Box  # with the captions above and below

    def card_width(self, seat: int) -> int:
        return int(self.boxes[place_of(seat, 0)].width)

    @property
    def smallest_card(self) -> int:
        return min(map(self.card_width, range(self.room.seats)))

    def spot_at(self, x: float, y: float) -> Spot | None:
        return next((spot for spot, box in self.boxes.items() if box.holds(x, y, slack=2)), None)


class _Plan(NamedTuple):
    far: int
    left: int
    right: int
    stacked: bool  # the seats of a side lie one above another, not in a row
    piles_above: bool  # not beside the front seat


class _Cards(NamedTuple):
    other: int
    front: int
    pile: int


def gap(card: float) -> int:
    return max(4, round(card * 0.085))


def height_of(card: float) -> int:
    return round(card * CARD_SHAPE)


@lru_cache(maxsize=4)
def seating_for(room: Room) -> Seating:
    plans = list(_plans(room.seats - 1))
    best, best_merit = (plans[-1], _Cards(*[_SMALLEST] * 3)), 0.0
    for plan, ratio in product(plans, _SHARED_PILE_RATIOS if room.shared else _FRONT_RATIOS):
        low, high = _SMALLEST, int(_LARGEST / max(1, ratio))
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (
                (middle, high) if _fits(room, plan, _sized(room, middle, ratio)) else (low, middle - 1)
            )
        cards = _sized(room, low, ratio)
        merit = cards.other**0.5 * cards.front**0.4 * cards.pile**0.1 * _grace(plan)
        if merit > best_merit and _fits(room, plan, cards):
            best, best_merit = (plan, cards), merit
    return _lay_out(room, *best)


def _plans(others: int) -> Iterator[_Plan]:
    for far in range(others + 1):
        right = (others - far) // 2
        left = others - far - right
        for stacked, piles_above in product((True, False) if left > 1 else (True,), (True, False)):
            yield _Plan(far, left, right, stacked, piles_above)


def _grace(plan: _Plan) -> float:
    """A table that looks like a table is worth slightly smaller cards."""
    balance = 1 if plan.left == plan.right else 0.75 if plan.right or plan.far else 0.84
    return balance * (1 if plan.piles_above else 0.95)


def _sized(room: Room, other: int, ratio: float) -> _Cards:
    if room.shared:
        return _Cards(other, other, int(min(other * ratio, max(other, _AMPLE_PILE))))
    front = int(other * ratio)
    return _Cards(other, front, (front + other) // 2)


def _side_size(room: Room, plan: _Plan, count: int, card: int) -> tuple[float, float]:
    width, height = (length + _MARGIN for length in room.seat_size(card))
    return (
        (width * min(count, 1), height * count) if plan.stacked else (width * count, height * min(count, 1))
    )


def _fits(room: Room, plan: _Plan, cards: _Cards) -> bool:
    seat, front, piles = room.seat_size(cards.other), room.seat_size(cards.front), room.piles_size(cards.pile)
    left, right = (_side_size(room, plan, count, cards.other) for count in (plan.left, plan.right))
    width = room.width - _MARGIN
    height = room.height - _MARGIN - (seat[1] + _MARGIN if plan.far else 0)
    if plan.piles_above:
        middle = max(front[0], piles[0]) + _MARGIN, front[1] + piles[1] + 2 * _MARGIN
    else:
        middle = front[0] + piles[0] + 2 * _MARGIN, max(front[1], piles[1]) + _MARGIN
    return (
        plan.far * (seat[0] + _MARGIN) <= width
        and left[0] + middle[0] + right[0] <= width
        and max(left[1], middle[1]) <= height
    )


def _spread(start: float, length: float, sizes: list[float]) -> list[float]:
    """Where things of these sizes begin, with equal space between and round them."""
    space = (length - sum(sizes)) / (len(sizes) + 1)
    return [start + space * (index + 1) + sum(sizes[:index]) for index in range(len(sizes))]


def _lay_out(room: Room, plan: _Plan, cards: _Cards) -> Seating:
    seat, front, piles = room.seat_size(cards.other), room.seat_size(cards.front), room.piles_size(cards.pile)
    middle_height = front[1] + piles[1] + _MARGIN if plan.piles_above else max(front[1], piles[1])
    near_height = max(middle_height, _side_size(room, plan, plan.left, cards.other)[1] - _MARGIN)
    far_y = _spread(0, room.height, [seat[1], near_height])[0]
    top = far_y + seat[1] if plan.far else 0
    height = room.height - top

    left_columns, right_columns = (min(n, 1) if plan.stacked else n for n in (plan.left, plan.right))
    middle = [max(front[0], piles[0])] if plan.piles_above else [piles[0], front[0]]
    xs = _spread(0, room.width, [seat[0]] * left_columns + middle + [seat[0]] * right_columns)

    def side(columns: list[float], count: int) -> list[Box]:
        ys = _spread(top, height, [seat[1]] * (count if plan.stacked else 1))
        return [Box(x, y, *seat) for x in columns[::-1] for y in ys]

    left = side(xs[:left_columns], plan.left)
    far = [Box(x, far_y, *seat) for x in _spread(0, room.width, [seat[0]] * plan.far)]
    others = [*(left[::-1] if plan.stacked else left), *far, *side(xs[len(xs) - right_columns :], plan.right)]

    x = xs[left_columns]
    if plan.piles_above:
        piles_y, front_y = _spread(top, height, [piles[1], front[1]])
        piles_box = Box(x + (middle[0] - piles[0]) / 2, piles_y, *piles)
        front_box = Box(x + (middle[0] - front[0]) / 2, front_y, *front)
    else:
        piles_box = Box(x, top + (height - piles[1]) / 2, *piles)
        front_box = Box(xs[left_columns + 1], top + (height - front[1]) / 2, *front)
        centred = (room.width - front[0]) / 2
        if not plan.left and centred >= piles[0] + 2 * _MARGIN:
            front_box = front_box._replace(x=centred)
            piles_box = piles_box._replace(x=(centred - piles[0]) / 2)
            between = piles_box._replace(y=(room.height - piles[1]) / 2)
            piles_box = piles_box if any(map(between.meets, others)) else between

    ring = [front_box, *others]
    mats = tuple(_whole(ring[(each - room.front) % room.seats]) for each in range(room.seats))
    return Seating(room, _boxes(room, cards, mats, piles_box), mats, _whole(piles_box))


def _whole(box: Box) -> Box:
    """Cards on whole pixels stay sharp."""
    return Box(*map(round, box))


def _boxes(room: Room, cards: _Cards, mats: tuple[Box, ...], piles: Box) -> dict[Spot, Box]:
    boxes = {}
    card, height = cards.pile, height_of(cards.pile)
    for index, spot in enumerate(PILES):
        x = piles.x + gap(card) + index * (card + 2 * gap(card))
        boxes[spot] = _whole(Box(x, piles.y + (piles.height - height) / 2, card, height))
    for seat, mat in enumerate(mats):
        card = cards.front if seat == room.front else cards.other
        height, space, plate = height_of(card), gap(card), room.plate_height(card)
        left = mat.x + (mat.width - room.grid.columns * (card + space) + space) / 2
        boxes[plate_of(seat)] = Box(mat.x, mat.y, mat.width, plate - 2)
        for place in range(room.grid.size):
            row, column = divmod(place, room.grid.columns)
            at = Box(left + column * (card + space), mat.y + plate + row * (height + space), card, height)
            boxes[place_of(seat, place)] = _whole(at)
    return boxes
