"""Why the best move beats another: the first difference between them that a player can use again."""

from collections.abc import Iterator
from dataclasses import replace

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, PASS, TAKE, Verb
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.looking_ahead import look_ahead, opening_reason
from golfcards.players.coach.move_effect import Effect, broken_rank, describe, draw_odds, has_secrets
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.reasons import Reason, Why
from golfcards.players.coach.rivals import about_the_next_player

_CLEAR_GAP = 2  # points between two estimates, below which neither is called lower
_FEW = 0.25  # of the stock


def why_better(count: Count, best: Effect, other: Effect, cost: float, for_the_match: bool) -> Reason:
    """`for_the_match` says that the other move would be the better one for this hole's points alone."""
    if for_the_match:
        return Reason(Why.STAY_FOR_THE_MATCH if other.finishes and not best.finishes else Why.FOR_THE_MATCH)
    # A small saving is not the cause of a large cost, if the other move also hands over a match.
    if 0 < best.gain - other.gain < cost / 2 and not (best.finishes or other.finishes):
        gifts = (
            each
            for each in about_the_next_player(count, best, other)
            if each.why in (Why.DENIES_MATCH, Why.SKIPS)
        )
        if describe(count, best).why.principle is not Principle.MATCH and (gift := next(gifts, None)):
            return gift
    return next(_differences(count, best, other), None) or describe(count, best)


def _differences(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    if count.view.phase is Phase.OPENING:
        yield opening_reason(count, best.move.place, other.move.place)
    if best.move.verb in (Verb.PEEK, Verb.MOVE):
        yield describe(count, best)
    if other.move.verb is Verb.PEEK:
        yield Reason(Why.NO_NEED_TO_LOOK, n=count.rules.paid_peek)
    if best.finishes and not other.finishes:
        yield from _finishing(count, best, other)
    if other.finishes and not best.finishes:
        yield from _staying(count, best, other)
    if best.move == DRAW:
        yield _drawing(count, other)
    if best.gain > other.gain:
        yield from _saving(count, best, other)
    yield from look_ahead(count, best, other)
    if best.gain > 0 and best.place is not None and not best.learns and other.learns:
        yield Reason(Why.SURE_SAVING)
    if best.gain < other.gain or (best.gain == other.gain <= 0 and best.place is not None):
        is_last = count.view.closer is not None or best.finishes
        yield Reason(Why.COUNTED if is_last else Why.LOOKS_AHEAD)


def _finishing(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    rules = count.rules
    if (plain := describe(count, best)).why is Why.MAGIC:
        yield plain
    if not rules.knock and rules.ending == "all_out":  # going out then ends nobody else's hole
        return
    if rival := count.lowest_rival:
        own = count.expected(best.cards)
        if own <= rival[0] - _CLEAR_GAP:
            ahead = Reason(Why.OUT_AHEAD, n=own, other=rival[0], seat=rival[1])
            yield Reason(Why.OUT_AHEAD_SEEN) if _adds_up_secrets(count, rival[1]) else ahead
    if best.gain > max(other.gain, 0):
        yield plain
    if rules.closer_bonus:
        yield Reason(Why.OUT_FOR_BONUS, n=-rules.closer_bonus)
    yield Reason(Why.LITTLE_LEFT if count.share_saving(0, best.cards) <= _FEW else Why.NO_MORE_TIME)


def _staying(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    rules = count.rules
    closes = rules.ending != "all_out" or not other.turns_up
    if closes and (rival := count.lowest_rival):
        own = count.expected(other.cards)
        if own >= rival[0] + _CLEAR_GAP:
            behind = Reason(Why.STAY_BEHIND, n=own, other=rival[0], seat=rival[1])
            secret = _adds_up_secrets(count, rival[1])
            yield Reason(Why.STAY_BEHIND_SEEN, seat=rival[1]) if secret else behind
    if other.gain < best.gain:  # it is a poor move anyway
        return
    share = count.share_saving(0, best.cards)
    if closes and rules.closer_penalty != "none" and share <= 2 * _FEW:
        yield Reason(Why.STAY_PENALTY)
    if 2 <= round(10 * share) < 10 and not has_secrets(count):
        yield Reason(Why.STAY_ODDS, n=round(10 * share))
    yield Reason(Why.STAY_TO_IMPROVE if share else Why.NO_HURRY)


def _adds_up_secrets(count: Count, rival: int) -> bool:
    return has_secrets(count) or count.view.known(rival) != count.view.shown(rival)


def _drawing(count: Count, other: Effect) -> Reason:
    if other.move != TAKE:
        odds = draw_odds(count)
        return Reason(Why.DRAW_IS_FREE) if odds.why is Why.DRAW_UNLIKELY else odds
    assert other.card is not None
    card, gain = other.card.rank, count.best_gain(count.cards, count.free, other.card)
    if gain <= 0:
        return Reason(Why.LEAVE_PILE, card)
    better = round(10 * count.share_saving(gain))
    if 2 <= better < 10 and not has_secrets(count):
        return Reason(Why.DRAW_BETTER, card, n=gain, other=better)
    return Reason(Why.LEAVE_PILE, card) if gain <= 2 else Reason(Why.DRAW_IS_FREE)


def _saving(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    """The best move saves more at once."""
    plain = describe(count, best)
    if best.gain > 0:
        yield plain
    if count.is_magic(best.cards) and not has_secrets(count):
        yield Reason(Why.MAGIC, n=count.score(best.cards).total)
    stays_matched = any(other.place in group.places for group in count.score(best.cards).groups)
    if stays_matched and best.place != other.place and (rank := broken_rank(count, other)):
        yield Reason(Why.KEEPS_MATCH, rank=rank)
    if best.move == DISCARD and plain.why is not Why.PASSES_UP:
        yield plain
    if best.card and count.view.phase is Phase.TOOK:
        if best.gain == count.best_gain(count.cards, count.free, best.card):
            yield replace(plain, why=Why.LEAST_HARM, card=best.card.rank)
    elif best.move == PASS:
        yield plain
