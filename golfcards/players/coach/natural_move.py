"""What a sensible beginner would do: save the most by a plain count, and finish only when well ahead."""

from collections.abc import Sequence

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, REVEAL, TAKE, Verb, swap
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.move_effect import Effect, closes, effect_of, ends_at_once
from golfcards.rules.shapes import match_shapes

_SAFE_LEAD = 2  # points; as much again for the others' last turn, and again for a penalty
_NOT_WORTH_A_TURN = 2  # points, which a beginner who is ahead gives up to knock


def natural_move(count: Count, effects: Sequence[Effect]) -> Effect:
    """`effects` come best first, and so do moves between which a beginner would see no difference."""
    return max(effects, key=lambda each: _appeal(count, each))


def natural_take(count: Count) -> Effect:
    """The discard, in the place where a beginner would put it."""
    return natural_move(count, [effect_of(count, TAKE, swap(at)) for at in count.free])


def natural_draw(count: Count) -> Effect:
    """Its gain leaves out the last face-down card, unless going out would be welcome."""
    hidden, places = count.hidden(count.seat), count.free
    if len(hidden) == 1 and _is_too_soon(count, effect_of(count, REVEAL)) and count.rules.swap_face == "up":
        places = [at for at in places if at not in hidden] or places
    return effect_of(count, DRAW)._replace(gain=count.draw_gain(count.cards, places))


def _is_too_soon(count: Count, effect: Effect) -> bool:
    if not closes(count, effect):
        return False
    risks = 1 + (not ends_at_once(count, effect)) + (count.rules.closer_penalty != "none")
    return count.expected(effect.cards) > count.lowest_rival.score - _SAFE_LEAD * risks


def _appeal(count: Count, effect: Effect) -> tuple[bool, float, int]:
    """Whether it would be thought of at all, what it saves, and what decides a tie."""
    move, phase = effect.move, count.view.phase
    is_chosen_ending = move != DISCARD or count.rules.flip_after_discard == "always"
    if is_chosen_ending and _is_too_soon(count, effect):
        return False, effect.gain, False
    if move in (KNOCK, REVEAL):
        is_blind = count.cards.count(None) > count.rules.grid.size // 3
        return closes(count, effect) and not is_blind, _NOT_WORTH_A_TURN, False
    if phase is Phase.CHOOSING and move.verb in (Verb.PEEK, Verb.FLIP):
        return False, 0, False
    if move.verb is Verb.FLIP and count.rules.lock == "face_up":
        return True, count.average - count.counts(move.place), False
    if move.verb is Verb.FLIP:
        return True, 0, effect.learns or effect.finishes
    is_simple = move in (DRAW, DISCARD, READY) or (move == PASS and count.rules.lock == "face_up")
    return True, effect.gain, 1 if is_simple else -_parts_twins(count, effect)


def _parts_twins(count: Count, effect: Effect) -> bool:
    """Whether it throws away a card that lies with another of its rank, on the way to a match."""
    rank = effect.thrown and effect.thrown.rank
    shapes = (shape for shape in match_shapes(count.rules) if effect.place in shape)
    return any((card := effect.cards[at]) and card.rank == rank for shape in shapes for at in shape)
