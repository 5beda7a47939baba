import math
from itertools import combinations

import pytest

from golfcards.desktop.spots import STOCK, Kind, place_of, plate_of
from golfcards.desktop.table.geometry import Box, Room
from golfcards.desktop.table.seating import seating_for
from golfcards.rules.games import GRIDS

# The table's share of windows of 1024 x 640 and 1366 x 768, and then of others.
SMALL, LAPTOP = (768, 550), (1025, 675)
OTHER_SIZES = [(576, 470), (1540, 985), (800, 1200), (2200, 560)]
EVERY_TABLE = [(grid, seats) for grid in GRIDS.values() for seats in range(2, 13)]


def inside(inner, outer):
    return all(
        outer[at] - 1 <= inner[at] and inner[at] + inner[at + 2] <= outer[at] + outer[at + 2] + 1
        for at in (0, 1)
    )


def check_fit(seating):
    room = seating.room
    table, boxes = Box(0, 0, room.width, room.height), seating.boxes
    assert all(inside(box, table) for box in (*boxes.values(), *seating.mats, seating.piles))
    assert not any(one.meets(other) for one, other in combinations([*seating.mats, seating.piles], 2))
    for seat, mat in enumerate(seating.mats):
        cards = [boxes[place_of(seat, place)] for place in range(room.grid.size)]
        assert all(inside(card, mat) for card in cards)
        assert not any(one.meets(other) for one, other in combinations([*cards, boxes[plate_of(seat)]], 2))
        others = [seating.piles, *seating.mats[:seat], *seating.mats[seat + 1 :]]
        assert not any(map(boxes[plate_of(seat)].meets, others))


def is_in_halves(seating):
    return seating.mats[seating.room.front].right < seating.room.width / 2


def check_looks_like_a_table(seating):
    room, (x, y) = seating.room, seating.piles.centre
    front, *others = (seating.mats[(room.front + step) % room.seats] for step in range(room.seats))
    assert abs(x - room.width / 2) <= 1 and front.bottom >= max(mat.bottom for mat in others) - 1
    if is_in_halves(seating):
        assert room.seats == 2 or (room.shared and room.seats == 4)
        left, right = [front, *others][: room.seats // 2], others[::-1][: room.seats // 2]
        assert all(
            abs(a.x + b.right - room.width) <= 1 and a.y == b.y for a, b in zip(left, right, strict=True)
        )
        return
    assert abs(front.centre[0] - room.width / 2) <= 1
    assert min(mat.centre[1] for mat in others) < y and seating.piles.bottom <= front.y
    # Clockwise on the screen, seen from the piles and starting from straight down.
    angles = [math.atan2(x - mat.centre[0], mat.centre[1] - y) % math.tau for mat in others]
    assert angles == sorted(angles), room
    if room.seats > 3:
        assert others[0].centre[0] < front.x and others[-1].centre[0] > front.right
        is_horseshoe = room.seats == 5 and others[0].x == others[1].x
        assert is_horseshoe or any(mat.bottom <= seating.piles.y for mat in others)


def check_every_table(size, shared, line):
    for grid, seats in EVERY_TABLE:
        seating = seating_for(Room(*size, grid, seats, seats // 2, shared, line))
        check_fit(seating)
        check_looks_like_a_table(seating)
        widths = [seating.card_width(seat) for seat in range(seats)]
        front = widths.pop(seats // 2)
        are_equal = shared or is_in_halves(seating)
        assert len(set(widths)) == 1 and (front == widths[0] if are_equal else front > widths[0])


@pytest.mark.parametrize(
    ("size", "shared", "line"), [(SMALL, False, 14), (LAPTOP, True, 16), (SMALL, True, 22)]
)
def test_every_table_fits_and_runs_clockwise_round_the_piles(size, shared, line):
    check_every_table(size, shared, line)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [SMALL, LAPTOP, *OTHER_SIZES])
def test_and_in_windows_of_any_shape(size):
    for shared in (False, True):
        for line in (14, 22):
            check_every_table(size, shared, line)


def test_cards_are_readable_in_a_small_window_and_grow_with_it():
    for grid, seats in EVERY_TABLE:
        small, large = (seating_for(Room(*size, grid, seats, 0, False, 14)) for size in (SMALL, LAPTOP))
        assert small.card_width(1) >= (26 if seats > 9 else 32 if seats > 4 else 38), (grid, seats)
        assert small.card_width(0) >= 40 and small.boxes[STOCK].width >= 32
        assert small.room.text_line(small.card_width(1)) >= 13
        assert large.card_width(1) * large.card_width(0) > 1.3 * small.card_width(1) * small.card_width(0)


def test_people_who_share_a_laptop_get_large_cards_and_fewer_people_never_smaller_ones():
    tables = [seating_for(Room(*LAPTOP, GRIDS["six"], seats, 0, True, 18)) for seats in range(2, 7)]
    widths = [each.card_width(0) for each in tables]
    assert widths == sorted(widths, reverse=True) and widths[0] >= 100 and widths[3] >= 80


def test_a_dock_scales_the_table_without_reseating_it():
    def sides(seating):
        """Of each seat: left of, in line with or right of the piles, and whether it is in the top row."""
        x, top = seating.piles.centre[0], min(mat.y for mat in seating.mats)
        return [
            ((mat.centre[0] > x + 2) - (mat.centre[0] < x - 2), mat.y == top, seating.has_side_plate(seat))
            for seat, mat in enumerate(seating.mats)
        ]

    reseated = 0
    for grid, seats in EVERY_TABLE:
        room = Room(*LAPTOP, grid, seats, 0, False, 14)
        full, narrow = seating_for(room, LAPTOP), room._replace(width=700)
        docked = seating_for(narrow, LAPTOP)
        check_fit(docked)
        assert sides(docked) == sides(full), (grid, seats)
        assert docked.card_width(1) <= full.card_width(1)
        reseated += sides(seating_for(narrow)) != sides(full)
    assert reseated > 10  # as they would be without the full size


def test_a_cleared_column_stays_in_its_own_space():
    for grid in GRIDS.values():
        seating = seating_for(Room(*SMALL, grid, 4, 0, False, 14))
        for spot in (spot for spot in seating.boxes if spot.kind is Kind.PLACE):
            under = {at for at, box in seating.boxes.items() if box.meets(seating.cleared_box(spot))}
            assert {(at.seat, at.place % grid.columns) for at in under} == {
                (spot.seat, spot.place % grid.columns)
            }
