"""How the four levels choose. The weaker ones forget, look less far ahead and misjudge close calls."""

import random
from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.players.expert.evaluation import Judge
from golfcards.players.expert.search import Weighed, weigh


class Style(NamedTuple):
    """Sizes are in units: about seven points with the usual cards."""

    foresight: float  # the share of the rest of the hole that it takes into account
    discards_remembered: int
    forgetting: float  # the chance that a face-down card, once seen, has slipped its mind
    vagueness: float  # the standard deviation of its misjudgements
    worst: float  # the most that it lets a move cost


STYLES = {
    "beginner": Style(0.0, 1, 0.55, 0.75, 1.4),
    "casual": Style(0.25, 3, 0.35, 0.3, 0.75),
    "strong": Style(0.55, 6, 0.2, 0.16, 0.45),
}
_RASH = 0.12  # closing the hole may cost no more than this
_PLAIN_GAIN = 0.4
_OBVIOUS_GAIN = 1.1  # nobody overlooks a discard that saves this much
_WORTH_TAKING = 0.25
_SEES_SACRIFICES = 0.5  # the foresight needed to give up points now, as for going out sooner


def expert(view: View) -> Move:
    return _keenest(weigh(view)).move


def weaker(style: Style, view: View, seed: int) -> Move:
    judge = Judge(view, plays_the_match=False)
    weighed = weigh(view, judge)
    best, unit = _keenest(weighed), judge.kinds.unit
    if view.phase is Phase.REARRANGING:  # dithering over where the cards lie would never end
        return best.move
    on_offer = max(each.gain for each in weighed if not each.closes or each is best)
    sensible = [each for each in weighed if _is_sensible(each, best, on_offer, style, unit)]
    if len(sensible) <= 1:
        return (sensible or [best])[0].move
    rng = random.Random(f"{seed}/{view.seat}/{view.hole_number}/{len(view.history)}")
    recalled = _as_recalled(view, style, rng)
    felt = {each.move: each for each in weigh(recalled, Judge(recalled, style.foresight, False))}
    careless = _careless_swaps(felt, recalled, unit)
    noticed = [each for each in sensible if each is best or each.move not in careless]
    return max(
        noticed or [best],
        key=lambda each: felt[each.move].worth - each.impatience + rng.gauss(0, style.vagueness * unit),
    ).move


def _careless_swaps(felt: dict[Move, Weighed], recalled: View, unit: float) -> set[Move]:
    """Those that replace one remembered card, when another that it remembers is far worse."""
    assert recalled.seat is not None
    cards = recalled.known(recalled.seat)
    gains = {each: felt[each].gain for each in felt if each.verb is Verb.SWAP and cards[each.place]}
    most = max(gains.values(), default=0.0)
    return {move for move, gain in gains.items() if most - gain > _PLAIN_GAIN * unit}


def _keenest(weighed: list[Weighed]) -> Weighed:
    return max(weighed, key=lambda each: round(each.worth - each.impatience, 3))


def _is_sensible(move: Weighed, best: Weighed, on_offer: float, style: Style, unit: float) -> bool:
    """Whether a person might make this move where `best` is right, without looking silly.

    `on_offer` is the most that any move gains at once.
    """
    if move is best and (style.foresight >= _SEES_SACRIFICES or move.move in (DRAW, DISCARD)):
        return True
    cost = (best.worth - best.impatience - move.worth + move.impatience) / unit
    if cost > (_RASH if move.closes or move.move.verb is Verb.PEEK else style.worst):
        return False
    if move.move == TAKE:
        return move.gain >= _WORTH_TAKING * unit
    if move.move == DRAW:
        return best.move != TAKE or best.gain < _OBVIOUS_GAIN * unit
    if move.move == DISCARD:
        return on_offer < _PLAIN_GAIN * unit
    return move.move.verb is not Verb.SWAP or move.gain > 0


def _as_recalled(view: View, style: Style, rng: random.Random) -> View:
    layouts = tuple(
        tuple(
            place._replace(known=None)
            if place.known and not (place.shown or place.reviewable) and rng.random() < style.forgetting
            else place
            for place in layout
        )
        for layout in view.layouts
    )
    remembered = style.discards_remembered
    return view._replace(
        layouts=layouts, discards=view.discards[-remembered:], history=view.history[-3 * remembered :]
    )
