"""Animations that act out no move."""

import math
import random

from PySide6.QtCore import QPointF

from golfcards.desktop.table.animator import Step, eased
from golfcards.desktop.table.painting import CHALK, GOLD, ROSE, SKY, blank
from golfcards.desktop.table.scene import TableScene
from golfcards.desktop.table.seating import Seating

_GLIDE, _FADE = 450, 250  # milliseconds


def glide(scene: TableScene, before: Seating) -> list[Step]:
    """Every card goes from its old place to its new one; then the words come back."""
    trips = [
        (card, QPointF(*old.centre), card.pos(), old.width, card.width)
        for spot, old in before.boxes.items()
        for card in scene.cards_at(spot)
    ]

    def show(t: float) -> None:
        along = eased(t)
        for card, start, end, old_width, width in trips:
            card.setPos(start + (end - start) * along)
            card.set_width(old_width + (width - old_width) * along)

    scene.fade_words(0)
    show(0)
    return [Step(0, _GLIDE, show), Step(_GLIDE - 100, _FADE, scene.fade_words)]


def confetti(scene: TableScene) -> list[Step]:
    rng = random.Random(0)

    def piece() -> Step:
        paper = blank(rng.uniform(7, 12), rng.uniform(4, 7), 1)
        paper.fill(rng.choice((GOLD, ROSE, SKY, CHALK)))
        item = scene.passing.label(paper, 0, 0)
        item.setPos(0, -20)
        x, sway, spin = rng.uniform(0, scene.width()), rng.uniform(10, 40), rng.uniform(-900, 900)

        def show(t: float) -> None:
            item.setPos(x + sway * math.sin(t * 9), (scene.height() + 40) * t - 20)
            item.setRotation(spin * t)

        return Step(rng.uniform(0, 1200), rng.uniform(1400, 2200), show)

    return [piece() for _ in range(110)]
