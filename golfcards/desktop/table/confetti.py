"""The celebration of a win."""

import math
import random

from golfcards.desktop.table.animator import Tween
from golfcards.desktop.table.painting import CHALK, GOLD, ROSE, SKY, blank
from golfcards.desktop.table.scene import TableScene


def confetti(scene: TableScene) -> list[Tween]:
    rng = random.Random(0)

    def piece() -> Tween:
        paper = blank(rng.uniform(7, 12), rng.uniform(4, 7), 1)
        paper.fill(rng.choice((GOLD, ROSE, SKY, CHALK)))
        item = scene.temporary.label(paper, 0, 0)
        item.setPos(0, -20)
        x, sway, spin = rng.uniform(0, scene.width()), rng.uniform(10, 40), rng.uniform(-900, 900)

        def show(t: float) -> None:
            item.setPos(x + sway * math.sin(t * 9), (scene.height() + 40) * t - 20)
            item.setRotation(spin * t)

        return Tween(rng.uniform(0, 1200), rng.uniform(1400, 2200), show)

    def unfurl(t: float) -> None:
        for banner in scene.banner.items:
            banner.setTransformOriginPoint(banner.boundingRect().center())
            banner.setScale(1 - math.cos(2.5 * math.pi * t) * (1 - t) ** 2)

    return [Tween(0, 650, unfurl), *(piece() for _ in range(110))]
