"""Values every legal move: each card that could come next is tried, with the best reply to it."""

from typing import NamedTuple, assert_never

import numpy as np

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.players.expert import candidates as ways
from golfcards.players.expert import guards
from golfcards.players.expert.candidates import Candidates
from golfcards.players.expert.card_kinds import Array
from golfcards.players.expert.evaluation import Evaluator, Values
from golfcards.players.expert.situation import Situation

POINTLESS = 0.05  # points that a pointless move is marked down by
_UNHEARD_OF = 1.0  # and a move that the search does not know, below the worst that it does


class MoveValue(NamedTuple):
    """In points. `closes`, `goes_out` and `ends` are about the whole turn, played on in the best way."""

    move: Move
    worth: float  # higher is better: `lead` or, late in a match, its equal in chances of winning
    lead: float  # the others' mean score less the mover's, expected at the end of the hole
    score: float  # the mover's own, expected at the end of the hole, without looks already paid for
    estimate: float  # the mover's layout after the move, with unknown cards at their average
    gain: float = 0.0  # how far the move lowers that estimate
    then: Move | None = None  # the best next move of the same turn, where no card is seen in between
    closes: bool = False  # the mover becomes the closer
    goes_out: bool = False
    ends: bool = False  # the hole ends at once
    most_gain: float = 0.0  # the most that the turn could gain, played on in any way but going out

    def at_most(self, worth: float) -> "MoveValue":
        excess = max(0.0, self.worth - worth)
        return self._replace(worth=self.worth - excess, lead=self.lead - excess)


def search(view: View, evaluator: Evaluator) -> list[MoveValue]:
    """Every legal move, best first."""
    found = {each.move: each for each in _of_this_phase(view, evaluator)}
    worst = min(found.values(), key=lambda each: each.worth)
    unheard_of = MoveValue(worst.move, worst.worth - _UNHEARD_OF, worst.lead, worst.score, worst.estimate)
    return best_first([found.get(move) or unheard_of._replace(move=move) for move in view.legal])


def best_first(moves: list[MoveValue]) -> list[MoveValue]:
    # Rounded, so that equal moves keep the order of their places whatever the arithmetic's last bit.
    return sorted(moves, key=lambda each: (-round(each.worth, 3), each.move.places))


def _of_this_phase(view: View, evaluator: Evaluator) -> list[MoveValue]:
    match view.phase:
        case Phase.OPENING:
            return _opening(view, evaluator)
        case Phase.REARRANGING:
            return _rearranging(view, evaluator)
        case Phase.CHOOSING:
            return _choosing(view, evaluator)
        case Phase.DREW | Phase.TOOK:
            return _holding(view, evaluator)
        case Phase.FLIPPING:
            return _flipping(evaluator)
        case Phase.KNOCKING:
            return _knocking(view, evaluator)
        case Phase.RESTOCKING | Phase.OVER:
            raise ValueError("Nobody has a move to make.")
        case _:
            assert_never(view.phase)


def _choosing(view: View, evaluator: Evaluator) -> list[MoveValue]:
    candidates = ways.choosing(evaluator.kinds, evaluator.now)
    values = evaluator.values(candidates)
    undrawn, *others = _by_first_move(candidates, values, float(values.estimate[0, 0]))
    worth, lead, score, estimate = _after_drawing(evaluator, evaluator.now)[:, 0].tolist()
    draw = MoveValue(DRAW, worth, lead, score, estimate, gain=undrawn.estimate - estimate)
    moves = [draw, *(_unless_pointless(evaluator, each, draw) for each in others)]
    best = max(moves, key=lambda each: each.worth)
    unlooked = best.worth if evaluator.is_last_turn else float(values.worth.max())
    return moves + [
        _paid_look(view, evaluator, move, best, unlooked) for move in view.legal if move.verb is Verb.PEEK
    ]


def _after_drawing(evaluator: Evaluator, now: Situation) -> Array:
    """`Values.points`, [field, batch], with the best use of each card that may come."""
    count, batch = evaluator.kinds.unknown, len(now.top)
    cards = np.tile(np.arange(count), batch)
    drawn = now.pick(np.arange(batch).repeat(count)).having_seen(cards, drawn=True)
    values = evaluator.values(ways.holding(evaluator.kinds, drawn, cards), drawn)
    best = values.points[:, values.worth.argmax(0), np.arange(len(cards))]
    chances = evaluator.table.draw * (now.stock + 1e-6) / (evaluator.now.stock + 1e-6)
    means: Array = (best.reshape(4, batch, count) * (chances / chances.sum(0)).T).sum(2)
    return means


def _unless_pointless(evaluator: Evaluator, each: MoveValue, draw: MoveValue) -> MoveValue:
    """Where the forecast cannot tell them apart, a draw is better than a pass or a useless card."""
    if evaluator.is_last_turn or each.ends:
        return each
    if each.move == PASS:
        return each._replace(worth=each.worth - POINTLESS)
    if each.move == TAKE and each.gain < 0.01:
        own, card = evaluator.now.cards[0, :, 0], int(evaluator.now.top[0])
        if guards.is_useless(evaluator.kinds, own, card, evaluator.table.draw[:, 0], each.closes):
            return each._replace(worth=min(each.worth, draw.worth - POINTLESS))
    return each


def _paid_look(view: View, evaluator: Evaluator, move: Move, best: MoveValue, unlooked: float) -> MoveValue:
    kinds, chances, learnt = evaluator.kinds, evaluator.table.buried[:, 0], 0.0
    if evaluator.now.cards[0, move.place, 0] == kinds.unknown:
        cards = np.arange(kinds.unknown)
        now = evaluator.now.pick(np.zeros_like(cards)).having_seen(cards, drawn=False)
        now.cards[0, move.place], now.owner_saw[0, move.place] = cards, True
        worth = evaluator.values(ways.choosing(kinds, now), now).worth
        if evaluator.is_last_turn:  # then no forecast stands for the draw
            worth[0] = _after_drawing(evaluator, now)[0]
        learnt = max(0.0, float(worth.max(0) @ chances) - unlooked)
        # Under extreme card values the network can overrate a look. The small share keeps the places' order.
        learnt = min(learnt, guards.most_learnt(kinds, chances) + 0.01 * learnt)
    net = learnt - view.rules.paid_peek
    return MoveValue(move, best.worth + net, best.lead + net, best.score - net, best.estimate)


def _holding(view: View, evaluator: Evaluator) -> list[MoveValue]:
    candidates = ways.holding(evaluator.kinds, evaluator.now, np.array([evaluator.kinds.of[view.held]]))
    values = evaluator.values(candidates)
    discarded = values.estimate[candidates.having(DISCARD) & candidates.legal]
    return _by_first_move(candidates, values, float(discarded[0]) if len(discarded) else evaluator.estimate())


def _flipping(evaluator: Evaluator) -> list[MoveValue]:
    candidates = ways.flipping(evaluator.kinds, evaluator.now)
    rests = [line[1:] for line in candidates.lines]
    lines = tuple(rest if rest and rest[0].verb is Verb.FLIP else (PASS, *rest) for rest in rests)
    return _by_first_move(candidates._replace(lines=lines), evaluator.values(candidates))


def _knocking(view: View, evaluator: Evaluator) -> list[MoveValue]:
    candidates = ways.knocking(evaluator.kinds, evaluator.now, DISCARD if view.skip_due else PASS)
    return _by_first_move(candidates._replace(lines=((PASS,), (KNOCK,))), evaluator.values(candidates))


def _opening(view: View, evaluator: Evaluator) -> list[MoveValue]:
    count = evaluator.kinds.unknown
    candidates = _copies(evaluator, [(move,) for move in view.legal for _ in range(count)])
    for index, move in enumerate(view.legal):
        rows = slice(index * count, (index + 1) * count)
        candidates.cards[move.place, rows, 0] = np.arange(count)
        candidates.face_up[move.place, rows] = move.verb is Verb.FLIP
    values = evaluator.values(_locked_anew(evaluator, candidates))
    means = [field.reshape(-1, count) @ evaluator.table.buried[:, 0] for field in values.points]
    if view.rules.rearrange:  # any place will do, since the cards can then be moved
        means = [np.full_like(field, field[means[0].argmax()]) for field in means]
    return [
        MoveValue(move, worth, lead, score, estimate)
        for move, (worth, lead, score, estimate) in zip(view.legal, np.array(means).T.tolist(), strict=True)
    ]


def _rearranging(view: View, evaluator: Evaluator) -> list[MoveValue]:
    """Each trade is valued as the whole situation that it makes, so trading back cannot also look better."""
    now = evaluator.now.pick(np.zeros(len(view.legal), int))
    for index, move in enumerate(view.legal):
        for field in (now.cards, now.face_up, now.owner_saw, now.opened):
            field[0, list(move.places), index] = field[0, list(move.places[::-1]), index]
    values = evaluator.values(_locked_anew(evaluator, ways.standing(now, (READY,), now.top)), now)
    as_it_is = float(values.estimate[0, view.legal.index(READY)])
    return [
        MoveValue(move, worth - POINTLESS * (move != READY), lead, score, estimate, as_it_is - estimate)
        for move, (worth, lead, score, estimate) in zip(
            view.legal, values.points[:, 0].T.tolist(), strict=True
        )
    ]


def _copies(evaluator: Evaluator, lines: list[ways.Line]) -> Candidates:
    """The layout as it is, once for each line, to be changed."""
    _, *fields = ways.standing(evaluator.now, (), evaluator.now.top)
    return Candidates(tuple(lines), *(field.repeat(len(lines), axis=-2) for field in fields))


def _locked_anew(evaluator: Evaluator, candidates: Candidates) -> Candidates:
    locked = ways.locks(evaluator.kinds, candidates.cards, candidates.face_up, candidates.locked)
    return candidates._replace(locked=locked)


def _by_first_move(candidates: Candidates, values: Values, as_it_is: float | None = None) -> list[MoveValue]:
    """The best legal line for each first move. Gains are measured from the estimate `as_it_is`."""
    lines: dict[Move, list[MoveValue]] = {}
    rows = zip(*(field[:, 0].tolist() for field in values), strict=True)
    for line, legal, row in zip(candidates.lines, candidates.legal[:, 0], rows, strict=True):
        if legal:
            worth, lead, score, estimate, *how_it_ends = row
            gain, then = 0.0 if as_it_is is None else as_it_is - estimate, line[1] if line[1:] else None
            each = MoveValue(line[0], worth, lead, score, estimate, gain, then, *how_it_ends)
            lines.setdefault(each.move, []).append(each)
    return [_best_line(alike) for alike in lines.values()]


def _best_line(lines: list[MoveValue]) -> MoveValue:
    best = max(lines, key=lambda each: round(each.worth, 3))
    then, seconds = best.then, {each.then.verb for each in lines if each.then}
    # Where the line leaves out a flip or a knock that another has, the mover passes that up.
    if seconds and (then is None or (then == KNOCK and Verb.FLIP in seconds)):
        then = PASS
    most_gain = max((each.gain for each in lines if not each.goes_out), default=0.0)
    return best._replace(then=then, most_gain=most_gain)
