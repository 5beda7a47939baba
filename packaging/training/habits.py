"""People-like players for the training tables. Each table's player has habits of its own."""

from enum import Enum, auto

import numpy as np

from golfcards.engine.moves import DRAW, KNOCK, Verb
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import Array, Kinds
from golfcards.players.expert.draw_odds import Layouts, prospects
from golfcards.players.expert.pace import brings_the_end_nearer, impatience
from golfcards.players.expert.situation import NO_CLOSER, Situation

_FIRMLY = 9  # units: more than a swap gains


class Habit(Enum):
    """When it ends the hole."""

    SENSIBLE = auto()  # it knocks with a fair layout, and goes out as its cards allow
    RACING = auto()  # as soon as it can
    FIXED_SCORE = auto()  # only below some score
    WAITING = auto()  # not for a great many turns


class RuleOfThumb:
    """Looks one swap ahead, with thresholds drawn afresh for every table."""

    def __init__(self, kinds: Kinds, count: int, rng: np.random.Generator, habit: Habit) -> None:
        self.kinds, self.habit = kinds, habit
        self.takes_for = rng.uniform(0.1, 0.6, count)
        self.likes_turning_up = rng.uniform(-0.2, 0.3, count) + (habit is Habit.RACING) * rng.uniform(
            0, 2, count
        )
        strictness = rng.uniform(0.6, 1.4 if habit is Habit.FIXED_SCORE else 1.1, count)
        self.ends_below = kinds.rules.grid.size * (kinds.mean - strictness * kinds.variance**0.5)
        self.tires_by = rng.uniform(0, 0.1 if habit is Habit.SENSIBLE else 0.02, count)
        self.minds_the_score = (rng.random(count) < 0.5) & (habit is not Habit.RACING)
        self.waits_until = rng.integers(14 if habit is Habit.WAITING else 30, 46, count)

    def choose(self, at: Array, now: Situation, candidates: Candidates, card: Array) -> Array:
        kinds, batch = self.kinds, np.arange(len(at))
        chances = np.tile((kinds.counts / kinds.counts.sum())[:, None], len(at))
        table = prospects(kinds, Layouts.of_seats(now, slice(None)), chances, chances)
        own, lowest = table.estimate[0], table.estimate[1:].min(0)
        gains, worth = np.zeros((2, *candidates.legal.shape))
        for index, line in enumerate(candidates.lines):
            move = next((move for move in line if move.places), line[0])
            if move.verb is Verb.SWAP:
                gains[index] = table.gains[move.place, card, 0, batch]
                worth[index] = gains[index] + self.likes_turning_up[at] * ~now.owner_saw[0, move.place]
            elif move == DRAW:
                worth[index] = self.takes_for[at]
        worth += self._for_ending(at, now, candidates, own - gains, lowest)
        worth -= 3 * impatience(kinds, now) * ~brings_the_end_nearer(kinds, now, candidates)
        return np.asarray(np.where(candidates.legal, worth, -np.inf).argmax(0))

    def _for_ending(
        self, at: Array, now: Situation, candidates: Candidates, own: Array, lowest: Array
    ) -> Array:
        """What it adds for each candidate that ends its hole. `own` is its layout after that candidate."""
        knocks, goes_out = candidates.having(KNOCK), candidates.face_up.all(0) & (now.closer == NO_CLOSER)
        is_low = own < self.ends_below[at] + self.tires_by[at] * now.turns
        waited = now.turns - self.waits_until[at]
        match self.habit:
            case Habit.SENSIBLE:
                behind = (own > lowest) & self.minds_the_score[at]
                return np.asarray(knocks * np.where(is_low, _FIRMLY, -_FIRMLY) - goes_out * behind)
            case Habit.RACING:
                return np.asarray((knocks | goes_out) * is_low * _FIRMLY + knocks * (now.turns > 1) * _FIRMLY)
            case Habit.FIXED_SCORE:
                willing = is_low | (waited >= 0)
            case Habit.WAITING:
                willing = np.broadcast_to(waited >= 0, own.shape)
        return np.asarray(
            np.where(
                willing,
                knocks * _FIRMLY + goes_out * 0.3 * np.maximum(1 + waited, 1),
                (knocks | goes_out) * -_FIRMLY,
            )
        )
