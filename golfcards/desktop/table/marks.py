"""Marks that stay on a seat's cards: matches, frozen columns, the place last changed, and at last scores."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from golfcards.desktop.picture import Picture
from golfcards.desktop.spots import Spot, place_of
from golfcards.desktop.table.art import CORNER
from golfcards.desktop.table.geometry import Box, box_round, gap
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.painting import (
    ALARM,
    CHALK,
    ICE,
    INK,
    MINT,
    NIGHT,
    ORANGE,
    faded,
    pill,
    pill_width,
)
from golfcards.desktop.table.seating import Seating
from golfcards.desktop.wording.plates import Status, changed_places, status_of
from golfcards.rules.games import Places
from golfcards.rules.rules import Rules
from golfcards.rules.score_reason import ScoreReason
from golfcards.rules.score_words import reason_name
from golfcards.text import number, tr


class SeatMarks(NamedTuple):
    seat: int
    cleared: tuple[Places, ...]  # columns
    frozen: tuple[Places, ...] = ()
    groups: tuple[ScoreReason, ...] = ()
    changed: Places = ()
    last_hidden: int | None = None


def marks_for(picture: Picture, seat: int) -> SeatMarks:
    view, columns = picture.view, picture.view.rules.grid.column_places
    cleared = tuple(column for column in columns if place_of(seat, column[0]) in picture.cleared)
    if view.result:
        return SeatMarks(seat, cleared)
    frozen = tuple(
        each for each in columns if view.rules.lock == "full_column" and view.layouts[seat][each[0]].locked
    )
    groups = tuple(group for group in picture.showing(seat).groups if group.places not in cleared)
    changed = tuple(at for at in changed_places(view, seat) if place_of(seat, at) not in picture.cleared)
    hidden = [at for at, place in enumerate(view.layouts[seat]) if not place.face_up]
    last_hidden = hidden[0] if status_of(view, seat) is Status.ONE_HIDDEN else None
    return SeatMarks(seat, cleared, frozen, groups, changed, last_hidden)


def draw_marks(layer: Layer, seating: Seating, rules: Rules, marks: SeatMarks, ratio: float) -> None:
    boxes, card = _boxes(seating, marks.seat), seating.card_width(marks.seat)
    line, space, radius = seating.room.text_line(card), gap(card), card * CORNER
    for column in marks.cleared:
        area = box_round([boxes[at] for at in column])
        layer.outline(area, QPen(faded(MINT, 130), 1.5, Qt.PenStyle.DashLine), out=-1, radius=radius)
        words = _fitting((tr("Cleared"), "✓"), line * 0.9, card)
        layer.label(pill(words, line * 0.9, NIGHT, MINT, ratio), *boxes[column[-1]].centre)
    for column in marks.frozen:
        area = box_round([boxes[at] for at in column])
        layer.outline(area, QPen(ICE, max(1.5, space * 0.3)), radius=radius, fill=QColor(110, 185, 255, 56))
    for place in marks.changed:
        layer.outline(boxes[place], QPen(ORANGE, max(2, space * 0.42)), out=-1)
    if marks.last_hidden is not None:
        box, words = boxes[marks.last_hidden], _fitting((tr("Last one"), "!"), line * 0.9, card)
        layer.outline(box, QPen(ALARM.lighter(115), max(2.5, space * 0.5)), out=-1)
        layer.label(pill(words, line * 0.9, ALARM, CHALK, ratio), box.centre[0], box.y + box.height * 0.42)
    for group in marks.groups:
        _ring(layer, group, boxes)
        name, points = reason_name(rules, group), number(group.points)
        first, room = boxes[min(group.places)], card + space / 2 - line  # the card's number has the rest
        words = _fitting(
            (tr("{group}: {n}").format(group=name, n=points), name, _sign(group)), line * 0.9, room
        )
        x = max(first.centre[0], first.x + line + pill_width(words, line * 0.9) / 2)
        layer.label(pill(words, line * 0.9, MINT, INK, ratio), x, first.bottom - line * 0.1)
    for place in marks.changed:
        number_tab(layer, seating, place_of(marks.seat, place), str(place + 1), ORANGE, ratio)


def number_tab(layer: Layer, seating: Seating, spot: Spot, text: str, colour: QColor, ratio: float) -> None:
    """A place's number or a key, in the corner with no index. It is square, so as not to read as points."""
    box = seating.boxes[spot]
    line = seating.room.text_line(box.width) * 0.9
    tab = pill(text, line, colour, INK, ratio, radius=line * 0.22)
    size = tab.deviceIndependentSize()
    layer.label(tab, box.x + size.width() / 2 - 2, box.bottom - size.height() / 2 + 2)


def draw_scores(layer: Layer, seating: Seating, picture: Picture, ratio: float) -> None:
    """With the plate's words for the reasons that have no cards, they add up to each seat's score."""
    assert picture.view.result
    rules = picture.view.rules
    for seat, outcome in enumerate(picture.view.result.seats):
        boxes, card = _boxes(seating, seat), seating.card_width(seat)
        line = seating.room.text_line(card)
        for group in outcome.layout.groups:
            _ring(layer, group, boxes)
        for place, box in enumerate(boxes):
            reasons = [reason for reason in outcome.reasons if place in reason.places]
            reason = min(reasons, key=lambda each: not each.is_bonus)
            if reason.kind == "card":
                label = pill(number(reason.points), line, NIGHT, CHALK, ratio)
            elif place_of(seat, place) in picture.cleared and place != max(reason.places):
                continue
            else:
                label = pill(_group_words(rules, reason, place, line, card), line, MINT, INK, ratio)
            layer.label(label, box.centre[0], box.bottom - line * 0.7)


def _boxes(seating: Seating, seat: int) -> list[Box]:
    return [seating.boxes[place_of(seat, place)] for place in range(seating.room.grid.size)]


def _ring(layer: Layer, group: ScoreReason, boxes: list[Box]) -> None:
    """One ring round cards that lie together, or else one round each."""
    own, card = [boxes[place] for place in group.places], boxes[0].width
    together = box_round(own)
    for box in [together] if sum(map(together.meets, boxes)) == len(own) else own:
        layer.outline(box, QPen(MINT, max(2, gap(card) * 0.4)), out=gap(card) * 0.12, radius=card * CORNER)


def _sign(group: ScoreReason) -> str:
    return "★" if group.is_bonus else "✓"


def _group_words(rules: Rules, group: ScoreReason, place: int, line: float, room: float) -> str:
    """A group's points stand on its last card alone."""
    sign = _sign(group)
    points = number(group.points) if place == max(group.places) or not group.points else ""
    choices = (f"{reason_name(rules, group)} {points}", f"{sign} {points}", f"{sign}{points}", points or sign)
    return _fitting(tuple(text.strip() for text in choices), line, room)


def _fitting(choices: tuple[str, ...], line: float, room: float) -> str:
    return next((text for text in choices if pill_width(text, line) <= room), choices[-1])
