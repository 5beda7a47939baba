"""What each card scored, marked on it once the hole is over."""

from PySide6.QtGui import QPen

from golfcards.desktop.spots import place_of
from golfcards.desktop.table.art import CORNER
from golfcards.desktop.table.layer import Layer
from golfcards.desktop.table.painting import CHALK, GOLD, INK, NIGHT, pill, pill_width
from golfcards.desktop.table.seating import Box, Seating, gap
from golfcards.desktop.wording.table import group_name
from golfcards.rules.scoring import Group
from golfcards.rules.settling import HoleResult
from golfcards.text import number


def mark_scores(layer: Layer, seating: Seating, result: HoleResult, ratio: float) -> None:
    for seat, outcome in enumerate(result.seats):
        score, card = outcome.layout, seating.card_width(seat)
        boxes = [seating.boxes[place_of(seat, place)] for place in range(len(score.counted))]
        line = seating.room.text_line(card)
        for group in score.groups:
            for box in _outlines(group, boxes):
                layer.outline(box, QPen(GOLD, gap(card) * 0.45), out=gap(card) * 0.2, radius=card * CORNER)
        for place, (box, points) in enumerate(zip(boxes, score.counted, strict=True)):
            if points is None:
                groups = [group for group in score.groups if place in group.places]
                group = min(groups, key=lambda each: not each.is_bonus)
                label = pill(_group_label(group, place, line, card), line, GOLD, INK, ratio)
            else:
                label = pill(number(points), line, NIGHT, CHALK, ratio)
            layer.label(label, box.centre[0], box.y + box.height - line * 0.7)


def _outlines(group: Group, boxes: list[Box]) -> list[Box]:
    """One ring round cards that lie together, or else one round each."""
    own = [boxes[place] for place in group.places]
    left, top = min(box.x for box in own), min(box.y for box in own)
    right, bottom = max(box.x + box.width for box in own), max(box.y + box.height for box in own)
    round_all = Box(left, top, right - left, bottom - top)
    return [round_all] if sum(map(round_all.meets, boxes)) == len(own) else own


def _group_label(group: Group, place: int, line: float, room: float) -> str:
    """A group's points stand on its last card alone, so that the marks add up to the score."""
    sign = "★" if group.is_bonus else "✓"
    points = number(group.points) if place == max(group.places) or not group.points else ""
    choices = (f"{group_name(group)} {points}", f"{sign} {points}", f"{sign}{points}", points or sign)
    return next((text for text in choices if pill_width(text.strip(), line) <= room), choices[-1]).strip()
