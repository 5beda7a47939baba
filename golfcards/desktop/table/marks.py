"""Marks that stay on a seat's cards: matches, frozen columns, the place last changed, and praise."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen, QPixmap

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import Spot, place_of
from golfcards.desktop.system.fonts import LARGE_PRINT
from golfcards.desktop.table.art import CORNER, Art
from golfcards.desktop.table.geometry import Box, box_round, gap
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.painting import (
    CHALK,
    GOLD,
    ICE,
    INK,
    MINT,
    NIGHT,
    ORANGE,
    ROSE,
    faded,
    fitted_line,
    pill,
    pill_width,
)
from golfcards.desktop.table.seating import Seating
from golfcards.desktop.wording.count import praise
from golfcards.desktop.wording.plates import Wordings, changed_places, displaced_working, last_hidden
from golfcards.rules.games import Places
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import Group
from golfcards.rules.score_words import reason_name
from golfcards.text import number, tr


class SeatMarks(NamedTuple):
    seat: int
    cleared: tuple[Places, ...]  # columns
    groups: tuple[Group, ...] = ()
    frozen: tuple[Places, ...] = ()
    changed: Places = ()
    last_hidden: int | None = None
    praise: str = ""
    working: str = ""  # of the hole's score, when the plate shows the total
    previewing: bool = False  # its cards say what a swap would do, so its matches go without their labels


def marks_for(picture: Picture, seat: int) -> SeatMarks:
    view, columns = picture.view, picture.view.rules.grid.column_places
    cleared = tuple(column for column in columns if place_of(seat, column[0]) in picture.cleared)
    groups = tuple(group for group in picture.showing(seat).groups if group.places not in cleared)
    if view.result:
        return SeatMarks(
            seat, cleared, groups, praise=praise(picture, seat), working=displaced_working(picture, seat)
        )
    frozen = tuple(
        each for each in columns if view.rules.lock == "full_column" and view.layouts[seat][each[0]].locked
    )
    changed = tuple(at for at in changed_places(view, seat) if place_of(seat, at) not in picture.cleared)
    previewing = seat == view.turn and bool(picture.held and picture.held.card)
    last = last_hidden(view, seat)
    if last is not None and place_of(seat, last) in picture.tagged:
        last = None
    return SeatMarks(seat, cleared, groups, frozen, changed, last, previewing=previewing)


def draw_marks(layer: Layer, seating: Seating, rules: Rules, marks: SeatMarks, art: Art) -> None:
    boxes, card = seat_boxes(seating, marks.seat), seating.card_width(marks.seat)
    space, radius = gap(card), card * CORNER
    for column in marks.cleared:
        area = box_round([boxes[at] for at in column])
        layer.outline(area, QPen(faded(MINT, 130), 1.5, Qt.PenStyle.DashLine), out=-1, radius=radius)
        layer.label(
            card_label((tr("Cleared"), "✓"), seating, card, art, NIGHT, MINT), *boxes[column[-1]].centre
        )
    for column in marks.frozen:
        area = box_round([boxes[at] for at in column])
        layer.outline(area, QPen(ICE, max(1.5, space * 0.3)), radius=radius, fill=QColor(110, 185, 255, 56))
    for place in marks.changed:
        layer.outline(boxes[place], QPen(ORANGE, max(2, space * 0.42)), out=-1)
    if marks.last_hidden is not None:
        box = boxes[marks.last_hidden]
        label = card_label((tr("Last one"), tr("Last"), "!"), seating, card, art, ROSE)
        layer.label(label, box.centre[0], box.y + box.height * 0.42)
    for group in marks.groups:
        draw_group(layer, seating, rules, marks.seat, group, art, labelled=not marks.previewing)
    if marks.praise or marks.working:
        mat = seating.mats[marks.seat]
        line = min(seating.room.text_line(card) * 1.35, mat.width / 8)
        words, fill, ink = (f"★ {marks.praise}", GOLD, INK) if marks.praise else (marks.working, INK, CHALK)
        line = fitted_line(words, mat.width - line, line, line / 2)
        below = mat._replace(y=mat.bottom, height=line * 1.15)  # where it covers no suit, if there is room
        others = [*seating.mats[: marks.seat], *seating.mats[marks.seat + 1 :], seating.piles]
        y = mat.bottom - line * 0.6 if any(map(below.meets, others)) else below.centre[1] - space / 2
        layer.label(pill(words, line, fill, ink, art.ratio), mat.centre[0], y)


def draw_group(
    layer: Layer, seating: Seating, rules: Rules, seat: int, group: Group, art: Art, labelled: bool = True
) -> None:
    """One ring round cards that lie together, or else one round each, and what they score."""
    boxes, card = seat_boxes(seating, seat), seating.card_width(seat)
    own = [boxes[place] for place in group.places]
    together = box_round(own)
    for box in [together] if sum(map(together.meets, boxes)) == len(own) else own:
        layer.outline(box, QPen(MINT, max(2, gap(card) * 0.4)), out=gap(card) * 0.12, radius=card * CORNER)
    if not labelled:
        return
    name, points, sign = reason_name(rules, group), number(group.points), "★" if group.is_bonus else "✓"
    wordings = tr("{group}: {n}").format(group=name, n=points), f"{sign} {points}", points
    first = boxes[min(group.places)]
    room = art.label_room(first)
    label = card_label(wordings, seating, card, art, MINT, room=room.width)
    overhang = gap(card) + 2  # and no more, since the rank of the card below begins there
    layer.label(label, room.centre[0], first.bottom + overhang - label.deviceIndependentSize().height() / 2)


def card_label(
    wordings: Wordings,
    seating: Seating,
    card: float,
    art: Art,
    fill: QColor,
    ink: QColor = INK,
    *,
    room: float = 0,
) -> QPixmap:
    """The longest of the wordings that a card of this width has room for. Large print gives way first."""
    plain, room = seating.room.text_line(card) * 0.9, (room or card + gap(card)) - 2
    scales = (LARGE_PRINT, (1 + LARGE_PRINT) / 2, 1) if art.large_print else (1,)
    choices = [(text, plain * scale) for text in wordings for scale in scales]
    words, line = next((each for each in choices if pill_width(*each) <= room), choices[-1])
    return pill(words, line, fill, ink, art.ratio)


def number_tab(layer: Layer, seating: Seating, spot: Spot, text: str, colour: QColor, art: Art) -> None:
    """A place's number or a key, in the corner with no index. It is square, so as not to read as points."""
    box = seating.boxes[spot]
    line = seating.room.text_line(box.width) * 0.9
    tab = pill(text, line, colour, INK, art.ratio, radius=line * 0.22)
    size = tab.deviceIndependentSize()
    # In large print, labels and the suit take up the foot of a card.
    y = box.y + size.height() / 2 - 2 if art.large_print else box.bottom - size.height() / 2 + 2
    layer.label(tab, box.x + size.width() / 2 - 2, y)


def seat_boxes(seating: Seating, seat: int) -> list[Box]:
    return [seating.boxes[place_of(seat, place)] for place in range(seating.room.grid.size)]
