"""How the four levels choose. The weaker ones forget, look less far ahead and misjudge close calls."""

import random
from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, TAKE, Move, Verb
from golfcards.engine.view import View
from golfcards.players.judge import Judge
from golfcards.players.weighing import Weighed, weigh


class Style(NamedTuple):
    """Sizes are in units: about seven points with the usual cards."""

    foresight: float  # the share of the rest of the hole that it takes into account
    discards_remembered: int
    forgetting: float  # the chance that a face-down card, once seen, has slipped its mind
    vagueness: float  # the standard deviation of its misjudgements
    worst: float  # the most that it lets a move cost


STYLES = {
    "beginner": Style(0.3, 1, 0.25, 0.22, 0.6),
    "casual": Style(0.5, 3, 0.1, 0.12, 0.4),
    "strong": Style(0.8, 8, 0.0, 0.07, 0.25),
}
_RASH = 0.12  # closing the hole may cost no more than this
_PLAIN_GAIN = 0.4
_WORTH_TAKING = 0.25


def expert(view: View) -> Move:
    return _keenest(weigh(view)).move


def weaker(style: Style, view: View, seed: int) -> Move:
    judge = Judge(view, plays_the_match=False)
    weighed = weigh(view, judge)
    best, unit = _keenest(weighed), judge.kinds.unit
    sensible = [each for each in weighed if each is best or _is_sensible(each, best, style, unit)]
    # Dithering over where the cards lie would never end.
    if len(sensible) == 1 or view.phase is Phase.REARRANGING:
        return best.move
    rng = random.Random(f"{seed}/{view.seat}/{view.hole_number}/{len(view.history)}")
    recalled = _as_recalled(view, style, rng)
    felt = {each.move: each.worth for each in weigh(recalled, Judge(recalled, style.foresight, False))}
    return max(
        sensible, key=lambda each: felt[each.move] - each.impatience + rng.gauss(0, style.vagueness * unit)
    ).move


def _keenest(weighed: list[Weighed]) -> Weighed:
    return max(weighed, key=lambda each: round(each.worth - each.impatience, 3))


def _is_sensible(move: Weighed, best: Weighed, style: Style, unit: float) -> bool:
    """Whether a person might make this move where `best` is right, without looking silly."""
    cost = (best.worth - best.impatience - move.worth + move.impatience) / unit
    if cost > (_RASH if move.closes or move.move.verb is Verb.PEEK else style.worst):
        return False
    if move.move == TAKE:
        return move.gain >= _WORTH_TAKING * unit
    if move.move == DISCARD:
        return best.gain < _PLAIN_GAIN * unit
    return move.move.verb is not Verb.SWAP or move.gain >= min(best.gain, 0.01)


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
