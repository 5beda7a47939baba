import math
from itertools import combinations

import pytest

from golfcards.desktop.spots import STOCK, Kind
from golfcards.desktop.table.seating import Box, Room, seating_for
from golfcards.rules.games import GRIDS

# The table's share of windows from 1024 x 640 up, and beside an open panel.
SIZES = [(1024, 545), (1920, 985), (1024, 1200), (2560, 560), (700, 545)]


def inside(inner, outer):
    return all(
        outer[at] - 1 <= inner[at] and inner[at] + inner[at + 2] <= outer[at] + outer[at + 2] + 1
        for at in (0, 1)
    )


@pytest.mark.parametrize("game", GRIDS)
@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(("line", "plate_lines"), [(17, 2), (30, 3)])
def test_everything_fits_and_nothing_overlaps(game, shared, line, plate_lines):
    for seats in range(2, 13):
        for size in SIZES:
            seating = seating_for(Room(*size, GRIDS[game], seats, seats // 2, shared, line, plate_lines))
            blocks = [*seating.mats, seating.piles]
            assert all(inside(block, Box(0, 0, *size)) for block in blocks)
            assert not any(one.meets(other) for one, other in combinations(blocks, 2))
            for index, block in enumerate(blocks):
                on_mat = (Kind.PLACE, Kind.PLATE)
                own = [
                    box
                    for at, box in seating.boxes.items()
                    if (at.seat if at.kind in on_mat else seats) == index
                ]
                assert all(inside(box, block) for box in own)
                assert not any(one.meets(other) for one, other in combinations(own, 2))
            widths = [seating.card_width(seat) for seat in range(seats)]
            front = widths.pop(seats // 2)
            assert front == max(widths) if shared else front > max(widths)
            assert seating.boxes[STOCK].width <= max(front, 96)


@pytest.mark.parametrize("game", GRIDS)
def test_cards_are_readable_in_the_smallest_window_and_grow_with_it(game):
    for seats in range(2, 13):
        small, large = (seating_for(Room(*size, GRIDS[game], seats, 0, False, 17, 2)) for size in SIZES[:2])
        assert small.smallest_card >= (30 if seats > 4 else 50)
        assert small.card_width(0) >= 50
        assert large.smallest_card * large.card_width(0) > 2.5 * small.smallest_card * small.card_width(0)


@pytest.mark.parametrize("game", GRIDS)
def test_seats_run_clockwise_from_the_front(game):
    for seats in range(3, 13):
        for size in SIZES:
            mats = seating_for(Room(*size, GRIDS[game], seats, 0, False, 17, 2)).mats
            x, y = mats[0].centre[0], 2 * size[1]  # seen from behind the front seat's chair
            near = [mat for mat in mats[1:] if mat.y + mat.height > mats[0].y]
            left = [mat for mat in near if mat.x < mats[0].x]
            assert list(mats[1 : 1 + len(left)]) == left
            assert list(mats[seats - len(near) + len(left) :]) == near[len(left) :]
            far = [mat for mat in mats[1:] if mat.y == min(each.y for each in mats) and mat not in near]
            angles = [math.atan2(mat.centre[0] - x, y - mat.centre[1]) for mat in far]
            assert angles == sorted(angles)
