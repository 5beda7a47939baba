"""First looks that are much cheaper than the full benchmarks of `fairness`."""

import copy
import sys
from pathlib import Path

from golfcards.players.expert.card_kinds import Kinds  # before NumPy, which then keeps to one thread

# isort: split
import numpy as np

from golfcards.engine.hole import Phase
from golfcards.engine.view import view_of
from golfcards.players.expert.encode_view import situation_of
from golfcards.players.expert.expected_score import trusts_the_forecast
from golfcards.players.expert.move_values import value_moves
from golfcards.players.expert.pace import Pace
from golfcards.players.expert.play_outs import NetworkSeat, dealt_afresh, final_scores
from golfcards.players.simulation.simulate import play_hole
from tests.players import habits

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
from training.dealing import dealt
from training.habits import Habit, RuleOfThumb
from training.playing import play_holes

_PLAY_OUTS = 4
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
    """For each deal, the Experts' margin in points over the rotations. `experts` marks their seats.

    The networks stand in for them, with no search, random openings and no paid looks, and so a little weaker.
    """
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
    """For each hole among real Experts, the mean of their scores less those that the review would expect.

    It saves time by grading no moves, and by giving each position a few play-outs, all in one batch.
    """
    kinds, lucks, waiting = Kinds(rules, seats), np.zeros((holes, seats)), {}
    for hole in range(holes):
        match = play_hole(rules, ("expert",) * seats, (seed << 32) + hole)
        for seat, view in _first_turns(match).items():
            lucks[hole, seat] = match.totals[seat]
            if trusts_the_forecast(view):
                lucks[hole, seat] -= value_moves(view).moves[0].score
            else:
                now = situation_of(kinds, view._replace(pot=0), Pace.EXPERT)
                waiting[hole, seat] = dealt_afresh(kinds, now, None, _PLAY_OUTS)
    if waiting:
        expected = final_scores(_joined(list(waiting.values()))).reshape(-1, _PLAY_OUTS).mean(1)
        lucks[tuple(zip(*waiting, strict=True))] -= expected
    return lucks.mean(1).tolist()


def _first_turns(match):
    views = {}
    for before, _ in match.steps(0):
        if before.in_play and before.hole.phase is Phase.CHOOSING and before.turn not in views:
            views[before.turn] = view_of(before, before.turn)
    return views


def _joined(batches):
    whole = copy.copy(batches[0])
    for name, field in vars(whole).items():
        if isinstance(field, np.ndarray):
            parts = [getattr(each, name) for each in batches]
            setattr(whole, name, np.concatenate(parts, axis=0 if name == "stocks" else -1))
    return whole
