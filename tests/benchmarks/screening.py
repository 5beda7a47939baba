"""A first look that is some thirty times cheaper than the engine: the networks alone, at the training tables.

They play with no search, open at random and never pay to look, so they are a little weaker than the Expert.
"""

import sys
from pathlib import Path

from golfcards.players.expert.card_kinds import Kinds  # before NumPy, which then keeps to one thread

# isort: split
import numpy as np

from golfcards.players.expert.candidates import choosing
from golfcards.players.expert.features import describe
from golfcards.players.expert.network import network_for
from golfcards.players.expert.pace import Pace
from golfcards.players.expert.play_outs import NetworkSeat
from golfcards.players.expert.table_odds import table_odds
from tests.players import habits

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
from training.dealing import dealt
from training.habits import Habit, RuleOfThumb
from training.playing import play_holes

_LIKE = {habits.WAITING: Habit.WAITING, habits.RACING: Habit.RACING, habits.SCORING: Habit.FIXED_SCORE}


class _MixedSeat:
    """One seat of all the tables: the network's at some, and a habit's at the others."""

    def __init__(self, network, habit, is_expert):
        self._network, self._habit, self._is_expert = network, habit, is_expert

    def choose(self, at, now, candidates, card):
        chosen = np.zeros(len(at), int)
        for player, mine in ((self._network, self._is_expert[at]), (self._habit, ~self._is_expert[at])):
            if mine.any():
                some = candidates._make([candidates.lines, *(field[..., mine] for field in candidates[1:])])
                chosen[mine] = player.choose(at[mine], now.pick(mine.nonzero()[0]), some, card[mine])
        return chosen


def margins(rules, experts, habit, deals, seed):
    """For each deal, the Experts' margin in points over the rotations. `experts` marks their seats."""
    kinds, seats, rng = Kinds(rules, len(experts)), len(experts), np.random.default_rng(seed)
    tables = dealt(kinds, [Pace.PERSON] * seats, deals * seats, rng)
    for field in (tables.cards, tables.opened, tables.face_up, tables.owner_saw, tables.all_saw, tables.top):
        field[...] = np.tile(field[..., :deals], seats)
    tables.pile[:], tables.stocks[:] = (
        np.tile(tables.pile[:, :deals], seats),
        np.tile(tables.stocks[:deals], (seats, 1)),
    )
    is_expert = np.array([np.roll(experts, turn) for turn in range(seats)]).T.repeat(deals, axis=1)
    person = RuleOfThumb(kinds, deals * seats, rng, _LIKE[habit])
    person.takes_for[:], person.ends_below[:] = habits.TAKES_FOR / kinds.unit, habit.ends_below / kinds.unit
    person.likes_turning_up[:], person.tires_by[:] = 5 * (habit is habits.RACING), 0
    person.waits_until[:] = habit.waits_until
    play_holes(tables, [_MixedSeat(NetworkSeat(kinds), person, each) for each in is_expert])
    scores = tables.scores() * kinds.unit
    margin = np.mean(scores, 0, where=~is_expert) - np.mean(scores, 0, where=is_expert)
    return margin.reshape(seats, deals).mean(0).tolist()


def luck(rules, seats, holes, seed):
    """For each hole among networks, the mean of the scores less those forecast at each seat's first turn."""
    kinds, expected = Kinds(rules, seats), np.full((seats, holes), np.nan)
    tables = dealt(kinds, [Pace.EXPERT] * seats, holes, np.random.default_rng(seed))
    for seat in range(seats):
        (at,) = (tables.turn == seat).nonzero()
        now = tables.situation(seat, at)
        candidates = choosing(kinds, now)
        forecast = network_for(rules.game).forecast(describe(kinds, now, table_odds(kinds, now), candidates))
        best = np.where(candidates.legal, forecast.lead, -np.inf).argmax(0)
        expected[seat, at] = forecast.score[best, np.arange(len(at))]
        tables.play_turn(seat, NetworkSeat(kinds))
    _, scores = play_holes(tables, [NetworkSeat(kinds)] * seats)
    return (np.nanmean(scores - expected, 0) * kinds.unit).tolist()
