"""The sizes of cards, seats and piles, and the boxes that they take up."""

from typing import NamedTuple

from golfcards.rules.games import Grid

CARD_SHAPE = 1.4  # height to width
_PLATE_LINES = 3
_LEAST_LINE = 13.6  # pixels


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float, slack: float = 0) -> bool:
        return self.meets(Box(x, y, 0, 0), slack)

    def meets(self, other: "Box", slack: float = 0) -> bool:
        """Whether they overlap, or come within `slack` of each other."""
        return (
            self.x - slack < other.x + other.width
            and other.x - slack < self.x + self.width
            and self.y - slack < other.y + other.height
            and other.y - slack < self.y + self.height
        )

    def rounded(self) -> "Box":
        """Cards on whole pixels stay sharp."""
        return Box(*map(round, self))


class Room(NamedTuple):
    """What has to be fitted, and into what. Nothing here changes during a match."""

    width: int
    height: int
    grid: Grid
    seats: int
    front: int
    shared: bool  # several people play, so no seat is larger than another
    line: int  # the height of a line of ordinary print; large print lays the table out just the same

    def text_line(self, card: float) -> float:
        """Text grows with the cards, and gives way to them only when they are tiny."""
        wanted = max(self.line * 0.97, min(card * 0.23, self.line * 1.45))
        return min(wanted, max(card * 0.4, _LEAST_LINE), card * 0.56)

    def plate_height(self, card: float) -> int:
        return round(_PLATE_LINES * self.text_line(card) + 1.2 * gap(card))

    def side_plate_size(self, card: float) -> tuple[int, int]:
        """Of a plate that stands beside its cards."""
        line = self.text_line(card)
        return round(11.5 * line), round(7.6 * line)

    def cards_size(self, card: int) -> tuple[int, int]:
        space = gap(card)
        return self.grid.columns * (card + space) + space, self.grid.rows * (height_of(card) + space) + space

    def seat_size(self, card: int) -> tuple[int, int]:
        """With the plate above the cards."""
        width, height = self.cards_size(card)
        return max(width, round(8.4 * self.text_line(card))), self.plate_height(card) + height - gap(card)

    def piles_size(self, card: int) -> tuple[int, int]:
        """With a line of words above and below."""
        line = self.text_line(card)
        return round(3 * max(card + 3 * gap(card), 4.3 * line)), round(
            height_of(card) + 2.4 * line + gap(card)
        )


def gap(card: float) -> int:
    return max(3, round(card * 0.085))


def height_of(card: float) -> int:
    return round(card * CARD_SHAPE)


def badge_box(card: Box) -> Box:
    """The eye or lock at a card's top right corner."""
    size = max(14, round(card.width * 0.3))
    return Box(card.right - size + 2, card.y - 2, size, size)


def box_round(boxes: list[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
