"""Why the best move beats another: the weightiest difference between them, if it is enough to decide."""

from dataclasses import replace
from typing import assert_never

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, PASS, TAKE, Verb
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.ending_reasons import why_finish, why_stay
from golfcards.players.coach.hidden_card_reasons import why_rearrange, why_this_card
from golfcards.players.coach.looking_ahead import WORTH_MATCHING, Factor, hope_of, look_ahead
from golfcards.players.coach.move_effect import Effect, must_flip_after_discard
from golfcards.players.coach.next_player import GIFTS, about_the_others
from golfcards.players.coach.plain_reason import MATCHES, broken_rank, describe, no_use
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why

_ENOUGH = 0.3  # of the points to be accounted for. The rest is many small things, and the counts are rough.
_SLIGHT = 0.25  # points
_TEMPTING = 3  # points saved


def why_better(count: Count, best: Effect, other: Effect, cost: float) -> Reason | None:
    """None if nothing that can be put into words accounts for the cost."""
    match count.view.phase:
        case Phase.REARRANGING:
            return why_rearrange(count, best, other)
        case Phase.OPENING | Phase.FLIPPING:
            return _about_finishing(count, best, other, cost) or why_this_card(count, best, other)
        case Phase.CHOOSING | Phase.DREW | Phase.TOOK | Phase.KNOCKING:
            return _in_a_turn(count, best, other, cost)
        case Phase.RESTOCKING | Phase.OVER:
            raise ValueError("Nobody is to move.")
        case _:
            assert_never(count.view.phase)


def _in_a_turn(count: Count, best: Effect, other: Effect, cost: float) -> Reason | None:
    if Verb.PEEK in (best.move.verb, other.move.verb):
        looks = best.move.verb is Verb.PEEK
        return describe(count, best) if looks else Reason(Why.NO_NEED_TO_LOOK, n=count.rules.paid_peek)
    if reason := _about_finishing(count, best, other, cost):
        return reason
    if best.move.verb is other.move.verb is Verb.FLIP:
        return why_this_card(count, best, other)
    return _weightiest(count, best, other, cost)


def _about_finishing(count: Count, best: Effect, other: Effect, cost: float) -> Reason | None:
    if best.finishes and not other.finishes and (reason := why_finish(count, best)):
        if best.place is None and other.move == TAKE and other.card and other.gain >= _TEMPTING:
            reason = reason.followed_by(Reason(Why.NOT_WORTH_A_TURN, other.card.rank))
        return reason.led_by(in_favour(count, best))
    is_tempting = other.gain >= best.gain or other.place is None or (best.place is None and other.gain > 0)
    is_the_fault = other.finishes and not best.finishes and (is_tempting or best.gain - other.gain < cost / 2)
    is_plainly_bad = best.move == DISCARD and other.gain < 0
    if is_the_fault and not is_plainly_bad and (reason := why_stay(count, best, other)):
        return reason.led_by(in_favour(count, best) if best.place is not None else None)
    return None


def in_favour(count: Count, effect: Effect) -> Reason | None:
    """What the move does, if that speaks for it."""
    plain = describe(count, effect)
    is_plain_discard = effect.move == DISCARD and plain.why is not Why.PASSES_UP
    return plain if is_plain_discard or (effect.place is not None and effect.gain > 0) else None


def level_with_a_draw(count: Count, best: Effect, other: Effect) -> Reason | None:
    """The count that a player would make, where it comes out as a tie."""
    if best.move != DRAW or other.card is None or count.has_secrets:
        return None
    gain = count.best_gain(count.cards, count.free, other.card)
    return Reason(Why.DRAW_IS_LEVEL, other.card.rank, n=gain) if gain == round(best.gain) > 0 else None


def _weightiest(count: Count, best: Effect, other: Effect, cost: float) -> Reason | None:
    edge = best.gain - other.gain
    now = at_once(count, best, other)
    is_level_discard = best.move == DISCARD and edge == 0 and other.learns  # the count alone calls it a tie
    if now and (edge >= cost / 2 or best.move in (DRAW, DISCARD)) and not is_level_discard:
        return now
    # What the others would gain is counted exactly, and the turns to come are only guessed at.
    factors = list(about_the_others(count, best, other))
    enough = max(_SLIGHT, _ENOUGH * (cost - edge), edge if now else 0)
    gives_a_match = any(each.reason.why in GIFTS and each.points >= enough for each in factors)
    if not gives_a_match and not any(each.points >= cost - edge / 2 for each in factors):
        factors += look_ahead(count, best, other)
    points, reason = max(factors, key=lambda each: each.points, default=Factor(0, Reason(Why.CLOSE)))
    if points < enough:
        return now
    if is_level_discard and other.card and count.rules.points(other.card) == count.average:
        before = tuple(each for each in reason.before if each.why is not Why.TOO_LITTLE)
        is_said = any(each.why is not Why.DISCARD_ALSO_TURNS_UP for each in before)
        like = None if is_said else Reason(Why.LIKE_UNSEEN, other.card.rank)
        return replace(reason, before=before).led_by(like)
    if reason.before or best.place is None:
        return reason
    return reason.led_by(
        replace(now, after=()) if now and now.why is Why.LEAST_HARM else in_favour(count, best)
    )


def at_once(count: Count, best: Effect, other: Effect) -> Reason | None:
    """If the best move saves at least as much in this very turn."""
    if best.gain < other.gain:
        return None
    if best.move == DRAW:
        return _drawing(count, best, other)
    if count.is_magic(best.cards) and best.gain > other.gain and not count.has_secrets:
        return Reason(Why.MAGIC, n=count.score(best.cards).total)
    plain = in_favour(count, best)
    if best.gain == other.gain and best.move != DISCARD:
        return None
    if plain and best.gain > 0:
        if plain.why in MATCHES or other.gain <= 0:
            return plain
        is_draw = other.move == DRAW
        return plain.followed_by(
            Reason(Why.BEATS_A_DRAW) if is_draw else Reason(Why.SAVES_MORE, move=other.move)
        )
    stays_matched = any(other.place in group.places for group in count.score(best.cards).groups)
    is_worth_keeping = stays_matched and other.thrown and count.rules.points(other.thrown) > 0
    if is_worth_keeping and best.place != other.place and (rank := broken_rank(count, other)):
        return Reason(Why.KEEPS_MATCH, rank=rank).led_by(plain)
    if best.move == PASS and count.rules.must_swap and other.move in (DRAW, TAKE):
        return Reason(Why.NOTHING_TO_PICK) if count.share_saving(count.cards, count.free) < 0.4 else None
    if best.move == TAKE and other.move == DRAW:
        return Reason(Why.DRAW_IS_RISKY).led_by(describe(count, best))
    is_forced = best.move.verb is Verb.SWAP and DISCARD not in count.view.legal
    if is_forced and best.card and best.gain == count.best_gain(count.cards, count.free, best.card):
        does = describe(count, best)
        return Reason(Why.LEAST_HARM, best.card.rank).followed_by(
            does if does.why in (Why.ADDS, Why.LEVEL) else None
        )
    return plain


def _is_matched_anyway(count: Count, swap: Effect) -> bool:
    """A plain count leaves a hidden card unmatched, and so overrates a swap for one beside a wild card."""
    is_wild = count.rules.is_wild
    if swap.place is None or swap.card is None or not swap.learns or is_wild(swap.card):
        return False
    made = count.new_match(count.cards, swap.cards, swap.place)
    partners = [count.shown[at] for at in made.group.places if at != swap.place] if made else []
    return bool(partners) and all(card and is_wild(card) for card in partners)


def _drawing(count: Count, best: Effect, other: Effect) -> Reason | None:
    """A new card saves at least as much, on average."""
    if other.card is None:
        if other.move.verb is Verb.FLIP and must_flip_after_discard(count):
            return Reason(Why.DRAW_AND_FLIP)
        return Reason(Why.DRAW_OVER_NOTHING, move=other.move) if best.gain > 0 else None
    card = other.card.rank
    gain = count.best_gain(count.cards, count.free, other.card)
    if gain == other.gain > 0 and _is_matched_anyway(count, other):
        return Reason(Why.DRAW_MAY_HELP).led_by(Reason(Why.WILD_MATCHES_ANYWAY, card))
    if gain > 0:
        if gain >= best.gain:
            return None
        if count.has_secrets:
            return Reason(Why.DRAW_SAVES_MORE_SEEN, card)
        if round(best.gain) == gain:  # too small a difference to be the reason
            can_flip = count.rules.flip_after_discard == "optional" or must_flip_after_discard(count)
            is_free = can_flip and not count.rules.must_swap and count.cards.count(None) > 1
            return Reason(Why.DRAW_SAVES_AS_MUCH, card, n=gain) if is_free and count.turns_left else None
        return Reason(Why.DRAW_SAVES_MORE, card, n=gain, other=round(best.gain))
    if count.rules.must_swap:
        return Reason(Why.DRAW_TO_KEEP)
    is_middling = other.learns and count.rules.points(other.card) == count.average
    if is_middling and other.place not in other.free and count.turns_left:
        return Reason(Why.WOULD_LOCK, card, place=other.place)
    tenths = round(10 * count.share_saving(count.cards, count.free))
    if tenths < 3:
        return Reason(Why.DRAW_IS_FREE, card)
    if count.has_secrets or tenths == 10 or count.stock.total() < 10:
        return Reason(Why.DRAW_MAY_HELP).led_by(no_use(count, other.card))
    wanted = [
        (hope.gain, each.rank)
        for each, _ in count.stock_kinds
        if count.rules.points(each) >= WORTH_MATCHING
        and (hope := hope_of(count, best, each))
        and set(hope.match.ranks) == {each.rank}
        and not hope.match.group.is_bonus
    ]
    if wanted and max(wanted)[0] > 1.5 * count.average:
        return Reason(Why.HOPE_TO_MATCH, card, max(wanted)[1])
    return Reason(Why.PILE_USELESS, card, n=tenths)
