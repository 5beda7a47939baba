"""Who sits at a batch of training tables."""

import random
from typing import NamedTuple

from golfcards.players.expert.pace import Pace
from training.habits import Habit


class LineUp(NamedTuple):
    """Some seats are the network's, at `pace`. The others have a habit, or else are the network's too."""

    share: int  # of the batches, in percent
    pace: Pace
    others_pace: Pace
    others_habit: Habit | None
    score_weight: float = 0.0  # a score depends on how soon the others end the hole: it is for good players
    length: float = 1.0  # about how many times as long as usual its holes are


LINE_UPS = (
    LineUp(50, Pace.EXPERT, Pace.EXPERT, None, score_weight=0.5),
    LineUp(5, Pace.PERSON, Pace.HASTY, None, score_weight=0.1),
    LineUp(10, Pace.EXPERT, Pace.PERSON, None, score_weight=0.05, length=1.5),
    LineUp(11, Pace.EXPERT, Pace.HASTY, Habit.SENSIBLE),
    LineUp(6, Pace.EXPERT, Pace.PERSON, Habit.SENSIBLE),
    LineUp(4, Pace.EXPERT, Pace.PERSON, Habit.RACING),
    LineUp(6, Pace.EXPERT, Pace.PERSON, Habit.FIXED_SCORE, length=1.5),
    LineUp(8, Pace.EXPERT, Pace.PERSON, Habit.WAITING, length=2),
)


def next_line_up(rng: random.Random) -> LineUp:
    return rng.choices(LINE_UPS, [each.share for each in LINE_UPS])[0]
