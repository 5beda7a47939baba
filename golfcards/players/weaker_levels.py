"""How the levels below the Expert choose: they forget, overlook, look less far ahead and misjudge."""

import random
from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, PASS, TAKE, Move, Verb
from golfcards.engine.view import PlaceView, View
from golfcards.players.expert.evaluation import Evaluator
from golfcards.players.expert.pace import MUST, Pace
from golfcards.players.expert.search import MoveValue, search
from golfcards.rules.cards import Card
from golfcards.rules.scoring import score_layout


class Weakness(NamedTuple):
    """Sizes are in units: about seven points with the usual cards."""

    foresight: float  # the share of the rest of the hole that it takes into account
    discards_remembered: int
    doubting: float  # the chance that it is unsure of a face-down card, though it makes no blunder with it
    vagueness: float  # the standard deviation of its misjudgements
    worst: float  # the most that it lets a misjudgement cost
    rashness: float  # and closing the hole too soon
    misses_matches: float = 0.0  # the share of turns in which it looks only at what cards count
    ignores_the_pile: float = 0.0  # the share of turns in which it draws without a look at the discard
    forgetting: float = 0.0  # the share of its own face-down cards that it forgets altogether
    curiosity: float = 0.0  # what it gives up to replace a card that it has never seen


WEAKNESSES = {
    "beginner": Weakness(
        0.0, 1, 0.4, 0.75, 1.4, 0.3, misses_matches=0.5, ignores_the_pile=0.5, forgetting=0.15, curiosity=0.3
    ),
    "casual": Weakness(0.25, 3, 0.35, 0.3, 0.75, 0.12),
    "strong": Weakness(0.55, 6, 0.2, 0.16, 0.45, 0.12),
}
_PLAIN_GAIN = 0.4
_OBVIOUS_GAIN = 1.1  # nobody who looks at the discard leaves one that saves this much
_WORTH_TAKING = 0.25
_FAR_SIGHTED = 0.5  # the foresight needed to give up points now, as for going out sooner or for the match


def weaker_move(weakness: Weakness, view: View, seed: int) -> Move:
    view = _with_cards_forgotten(view, weakness, seed)
    evaluator = Evaluator(view, plays_the_match=weakness.foresight >= _FAR_SIGHTED, pace=Pace.HASTY)
    moves, unit = search(view, evaluator), evaluator.kinds.unit
    if view.phase is Phase.REARRANGING:  # dithering over where the cards lie would never end
        return moves[0].move
    rng = random.Random(f"{seed}/{view.seat}/{view.hole_number}/{len(view.history)}")
    moves = [each for each in moves if moves[0].worth - each.worth < MUST * unit / 2]
    moves = [each for each in moves if not _pays_to_look_again(view, each.move)]
    moves = _using_a_minus_card(view, moves) or _noticed(view, moves, weakness, rng) or moves
    moves = [_with_curiosity(view, each, weakness.curiosity * unit) for each in moves]
    best, hurried = moves[0], evaluator.impatience > 0
    on_offer = max(each.gain for each in moves if not each.closes or each is best)
    sensible = [
        each
        for each in moves
        if (each is best and hurried) or _is_sensible(each, best, on_offer, weakness, unit)
    ]
    if len(sensible) <= 1:
        return (sensible or [best])[0].move
    recalled = _as_recalled(view, weakness, rng)
    short_sighted = Evaluator(recalled, foresight=weakness.foresight, plays_the_match=False, pace=Pace.HASTY)
    felt = {
        each.move: _with_curiosity(view, each, weakness.curiosity * unit)
        for each in search(recalled, short_sighted)
    }
    careless = _careless_swaps(felt, recalled, unit)
    careful = [each for each in sensible if each is best or each.move not in careless]
    return max(
        careful or [best], key=lambda each: felt[each.move].worth + rng.gauss(0, weakness.vagueness * unit)
    ).move


def _with_cards_forgotten(view: View, weakness: Weakness, seed: int) -> View:
    """The same cards stay forgotten for the whole hole. Paying for a look makes it pay attention."""
    assert view.seat is not None
    if not weakness.forgetting or view.peeks[view.seat]:
        return view
    own = tuple(
        place._replace(known=None)
        if _is_from_memory(place)
        and random.Random(f"{seed}/{view.seat}/{view.hole_number}/{place.known}").random()
        < weakness.forgetting
        else place
        for place in view.layouts[view.seat]
    )
    return view._replace(layouts=(*view.layouts[: view.seat], own, *view.layouts[view.seat + 1 :]))


def _is_from_memory(place: PlaceView) -> bool:
    return place.known is not None and not (place.shown or place.reviewable)


def _with_curiosity(view: View, each: MoveValue, curiosity: float) -> MoveValue:
    assert view.seat is not None
    if each.move.verb is Verb.SWAP and not view.layouts[view.seat][each.move.place].owner_saw:
        return each._replace(worth=each.worth + curiosity, gain=each.gain + curiosity)
    return each


def _pays_to_look_again(view: View, move: Move) -> bool:
    assert view.seat is not None
    paid = move.verb is Verb.PEEK and view.phase is Phase.CHOOSING
    return paid and view.known(view.seat)[move.place] is not None


def _card_on_offer(view: View) -> Card | None:
    return view.discards[-1] if TAKE in view.legal else view.held


def _using_a_minus_card(view: View, moves: list[MoveValue]) -> list[MoveValue]:
    """Everyone knows to keep a card that counts below 0, if that does not mean going out too soon."""
    card = _card_on_offer(view)
    if card is None or view.rules.points(card) >= 0:
        return []
    keeping = [each for each in moves if each.move.verb in (Verb.TAKE, Verb.SWAP)]
    return [each for each in keeping if each.most_gain > 0 or (each is moves[0] and each.gain > 0)]


def _noticed(view: View, moves: list[MoveValue], weakness: Weakness, rng: random.Random) -> list[MoveValue]:
    """Without those that it overlooks this time."""
    card = _card_on_offer(view)
    if card is None or view.phase is Phase.TOOK:
        return moves
    if rng.random() < weakness.ignores_the_pile:
        moves = [each for each in moves if each.move != TAKE]
    if rng.random() < weakness.misses_matches:
        moves = [each for each in moves if not _makes_a_match(view, card, each)]
    return moves


def _makes_a_match(view: View, card: Card, each: MoveValue) -> bool:
    move = each.then if each.move == TAKE else each.move
    if move is None or move.verb is not Verb.SWAP or view.seat is None:
        return False
    cards = list(view.known(view.seat))
    cards[move.place] = card
    return any(move.place in group.places for group in score_layout(view.rules, cards).groups)


def _careless_swaps(felt: dict[Move, MoveValue], recalled: View, unit: float) -> set[Move]:
    """Those that replace one remembered card, when another that it remembers is far worse."""
    assert recalled.seat is not None
    cards = recalled.known(recalled.seat)
    gains = {each: felt[each].gain for each in felt if each.verb is Verb.SWAP and cards[each.place]}
    most = max(gains.values(), default=0.0)
    return {move for move, gain in gains.items() if most - gain > _PLAIN_GAIN * unit}


def _is_sensible(each: MoveValue, best: MoveValue, on_offer: float, weakness: Weakness, unit: float) -> bool:
    """Whether a person might make this move where `best` is right, without looking silly.

    `on_offer` is the most that any move gains at once.
    """
    move = each.move
    if each is best and (weakness.foresight >= _FAR_SIGHTED or move in (DRAW, DISCARD, PASS)):
        return True
    cost = (best.worth - each.worth) / unit
    if cost > (weakness.rashness if each.closes or move.verb is Verb.PEEK else weakness.worst):
        return False
    if move == TAKE:
        return max(each.gain, each.most_gain) >= _WORTH_TAKING * unit
    if move == DRAW:
        return best.move != TAKE or max(best.gain, best.most_gain) < _OBVIOUS_GAIN * unit
    if move in (DISCARD, PASS):
        return on_offer < _PLAIN_GAIN * unit and (move == DISCARD or not on_offer)
    return move.verb is not Verb.SWAP or each.gain > 0


def _as_recalled(view: View, weakness: Weakness, rng: random.Random) -> View:
    layouts = tuple(
        tuple(
            place._replace(known=None)
            if _is_from_memory(place) and rng.random() < weakness.doubting
            else place
            for place in layout
        )
        for layout in view.layouts
    )
    remembered = weakness.discards_remembered
    return view._replace(
        layouts=layouts, discards=view.discards[-remembered:], history=view.history[-3 * remembered :]
    )
