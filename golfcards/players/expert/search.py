"""Weighs every legal move: each card that could come next is tried, and the best reply to it is judged."""

from typing import NamedTuple

import numpy as np

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, READY, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.players.expert import candidates as ways
from golfcards.players.expert import guards
from golfcards.players.expert.candidates import Options
from golfcards.players.expert.card_kinds import Array
from golfcards.players.expert.evaluation import Judge, Values

_BOTHER = 0.05  # points that a pointless move is marked down by


class Weighed(NamedTuple):
    """A move with the fields of `Values`, and `gain`: how far it lowers the layout's estimate at once."""

    move: Move
    worth: float
    lead: float
    score: float
    estimate: float
    impatience: float = 0.0
    closes: bool = False
    goes_out: bool = False
    ends: bool = False
    gain: float = 0.0
    then: Move | None = None  # the best second move, where the turn needs one
    helps: float = 0.0  # for a draw: the chance of a card worth keeping


def weigh(view: View, judge: Judge | None = None) -> list[Weighed]:
    """Every legal move, best first."""
    judge = judge or Judge(view)
    weighed = _PHASES[view.phase](view, judge)
    # Rounded, so that equal moves keep the order of their places whatever the arithmetic's last bit.
    return sorted(weighed, key=lambda each: (-round(each.worth, 3), each.move.places))


def _choosing(view: View, judge: Judge) -> list[Weighed]:
    options = ways.choosing(judge.kinds, judge.now)
    values = judge.values(options)
    undrawn, *others = _by_first_move(options, values, float(values.estimate[0, 0]))
    draw = _draw(judge, undrawn)
    weighed = [draw, *(_take(judge, each, draw) if each.move == TAKE else each for each in others)]
    best = max(weighed, key=lambda each: each.worth)
    unlooked = float(values.worth.max())
    return weighed + [
        _paid_look(view, judge, move, best, unlooked) for move in view.legal if move.verb is Verb.PEEK
    ]


def _draw(judge: Judge, undrawn: Weighed) -> Weighed:
    cards = np.arange(judge.kinds.unknown)
    now = judge.now.pick(np.zeros_like(cards)).having_seen(cards, drawn=True)
    options = ways.holding(judge.kinds, now, cards)
    values = judge.values(options, now)
    best, chances = values.worth.argmax(0), judge.table.draw[:, 0]
    worth, lead, score, estimate = (float(field[best, cards] @ chances) for field in values[:4])
    helps = float((values.estimate[best, cards] < undrawn.estimate - 1e-3) @ chances)
    return Weighed(
        DRAW, worth, lead, score, estimate, undrawn.impatience, gain=undrawn.estimate - estimate, helps=helps
    )


def _take(judge: Judge, take: Weighed, draw: Weighed) -> Weighed:
    own, card = judge.now.cards[0, :, 0], int(judge.now.top[0])
    if take.gain < 0.01 and guards.is_useless(judge.kinds, own, card, judge.table.draw[:, 0], take.closes):
        return take._replace(worth=min(take.worth, draw.worth - _BOTHER))
    return take


def _paid_look(view: View, judge: Judge, move: Move, best: Weighed, unlooked: float) -> Weighed:
    learnt = 0.0
    if judge.now.cards[0, move.place, 0] == judge.kinds.unknown:
        cards = np.arange(judge.kinds.unknown)
        now = judge.now.pick(np.zeros_like(cards)).having_seen(cards, drawn=False)
        now.cards[0, move.place], now.owner_saw[0, move.place] = cards, True
        looked = judge.values(ways.choosing(judge.kinds, now), now).worth.max(0)
        learnt = max(0.0, float(looked @ judge.table.buried[:, 0]) - unlooked)
        # Under extreme card values the network can overrate a look. The small share keeps the places' order.
        learnt = min(learnt, guards.most_learnt(judge.kinds, judge.table.buried[:, 0]) + 0.01 * learnt)
    net = learnt - view.rules.paid_peek
    return Weighed(move, best.worth + net, best.lead + net, best.score - net, best.estimate, best.impatience)


def _holding(view: View, judge: Judge) -> list[Weighed]:
    kinds, now = judge.kinds, judge.now
    options = ways.holding(kinds, now, np.array([kinds.of[view.held]]))
    values = judge.values(options)
    as_it_is = float(values.estimate[options.lines.index((DISCARD,)), 0])
    return [each for each in _by_first_move(options, values, as_it_is) if each.move in view.legal]


def _flipping(_view: View, judge: Judge) -> list[Weighed]:
    options = ways.flips(judge.kinds, judge.now, judge.now.top, (DISCARD,))
    values = judge.values(options)
    return _by_first_move(options._replace(lines=tuple(line[1:] for line in options.lines)), values)


def _opening(view: View, judge: Judge) -> list[Weighed]:
    kinds, count = judge.kinds, judge.kinds.unknown
    options = _copies(judge, [(move,) for move in view.legal for _ in range(count)])
    for index, move in enumerate(view.legal):
        rows = slice(index * count, (index + 1) * count)
        options.cards[move.place, rows, 0] = np.arange(count)
        options.face_up[move.place, rows] = move.verb is Verb.FLIP
        options.locked[move.place, rows] = move.verb is Verb.FLIP and kinds.rules.lock == "face_up"
    means = [field.reshape(-1, count) @ judge.table.buried[:, 0] for field in judge.values(options)[:4]]
    if view.rules.rearrange:  # any place will do, since the cards can then be moved
        means = [np.full_like(field, field[means[0].argmax()]) for field in means]
    return [
        Weighed(move, worth, lead, score, estimate)
        for move, (worth, lead, score, estimate) in zip(view.legal, np.array(means).T.tolist(), strict=True)
    ]


def _rearranging(view: View, judge: Judge) -> list[Weighed]:
    options = _copies(judge, [(move,) for move in view.legal])
    for index, move in enumerate(view.legal):
        for field in (options.cards, options.face_up, options.locked):
            field[list(move.places), index] = field[list(move.places[::-1]), index]
    values = judge.values(options)
    weighed = _by_first_move(options, values, float(values.estimate[view.legal.index(READY), 0]))
    return [each if each.move == READY else each._replace(worth=each.worth - _BOTHER) for each in weighed]


def _copies(judge: Judge, lines: list[ways.Line]) -> Options:
    """The layout as it is, once for each line, to be changed."""
    fields: list[Array] = list(ways.standing(judge.now, (), judge.now.top)[1:])
    return Options(tuple(lines), *(field.repeat(len(lines), axis=-2) for field in fields))


def _by_first_move(options: Options, values: Values, as_it_is: float | None = None) -> list[Weighed]:
    """The best legal line for each first move."""
    best: dict[Move, Weighed] = {}
    rows = zip(*(field[:, 0].tolist() for field in values), strict=True)
    for line, legal, row in zip(options.lines, options.legal[:, 0], rows, strict=True):
        each = Weighed(line[0], *row)._replace(then=line[1] if len(line) > 1 else None)
        if legal and (each.move not in best or round(each.worth - best[each.move].worth, 3) > 0):
            best[each.move] = each if as_it_is is None else each._replace(gain=as_it_is - each.estimate)
    return list(best.values())


_PHASES = {
    Phase.OPENING: _opening,
    Phase.REARRANGING: _rearranging,
    Phase.CHOOSING: _choosing,
    Phase.DREW: _holding,
    Phase.TOOK: _holding,
    Phase.FLIPPING: _flipping,
}
