"""Why to knock or go out now, and why not yet."""

from golfcards.engine.moves import DISCARD, KNOCK, REVEAL
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.match_reasons import why_finish_the_match, why_stay_in_the_match
from golfcards.players.coach.move_effect import Effect, closes, ends_at_once, must_flip_after_discard
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.rules.settling import closer_score

_CLEAR_GAP = 2  # points between two estimates, below which neither is called lower
_SMALL_LEAD = 6  # points, which one good card makes up
_SAFE_LEAD = 12
_FEW = 0.25  # of the stock


def how_it_ends(count: Count, effect: Effect) -> Reason | None:
    if not effect.finishes:
        return None
    if ends_at_once(count, effect):
        return Reason(Why.ENDS_HOLE)
    if not closes(count, effect):
        return Reason(Why.LAST_MOVE)
    return Reason(Why.LAST_ROUND_FACE_UP if count.rules.reveal_before_last_turn else Why.LAST_ROUND)


def why_finish(count: Count, best: Effect) -> Reason | None:
    if not closes(count, best):
        is_done = best.free and count.share_saving(best.cards, best.free) <= _FEW
        return Reason(Why.LITTLE_LEFT) if is_done else None
    if reason := why_finish_the_match(count, best):
        return reason
    own, rival = count.expected(best.cards), count.lowest_rival
    may_count = rival.is_counted and not count.has_secrets
    if own <= rival.score - _CLEAR_GAP:
        ahead = Reason(Why.OUT_AHEAD, n=own, other=rival.score, seat=rival.seat)
        return (ahead if may_count else Reason(Why.OUT_AHEAD_SEEN)).followed_by(_prize(count, own))
    if count.rules.closer_bonus < 0:
        return _prize(count, own)
    if own <= rival.score and (prize := _prize(count, own)):
        return prize.led_by(Reason(Why.OUT_MAY_WIN))
    theirs = [count.draw_gain(count.view.known(seat), count.free_places(seat)) for seat in count.rivals]
    if count.draw_gain(best.cards, best.free) >= sum(theirs) / len(theirs):
        is_about_to = count.rules.ending == "first_out" and len(count.hidden(rival.seat)) == 1
        return Reason(Why.RIVAL_GOES_OUT, seat=rival.seat) if is_about_to and own > rival.score else None
    if may_count and own <= rival.score + _CLEAR_GAP:
        return Reason(Why.OUT_LEVEL, n=own, other=rival.score, seat=rival.seat)
    highest = max(count.rival_scores)
    if may_count and highest.is_counted and highest.score >= own + _CLEAR_GAP:
        return Reason(Why.OUT_CATCHES, n=own, other=highest.score, seat=highest.seat)
    return Reason(Why.OTHERS_GAIN_MORE)


def _prize(count: Count, own: int) -> Reason | None:
    rules = count.rules
    if rules.closer_bonus < 0:
        return Reason(Why.OUT_FOR_BONUS, n=-rules.closer_bonus)
    others = [own + 1] * len(count.rivals)
    return Reason(Why.OUT_FOR_REWARD) if closer_score(rules, [own, *others], 0) < own else None


def final_count(count: Count, effect: Effect) -> Reason | None:
    """The scores, for an ending that nothing else explains."""
    if reason := why_finish_the_match(count, effect):
        return reason
    rival = count.lowest_rival
    if not closes(count, effect):
        return None
    own = count.expected(effect.cards)
    if count.has_secrets or not rival.is_counted:
        return Reason(Why.OUT_MAY_WIN) if own <= rival.score else None
    is_close = own <= rival.score + _CLEAR_GAP  # or it would argue against the move
    return Reason(Why.FINAL_COUNT, n=own, other=rival.score, seat=rival.seat) if is_close else None


def why_stay(count: Count, best: Effect, other: Effect) -> Reason | None:
    """`other` is the move that would finish."""
    is_alone = count.view.out >= set(count.rivals) and count.share_saving(best.cards, best.free) > 0
    cause = Reason(Why.STAY_FREE) if is_alone else _danger(count, other) or _room_to_improve(count, best)
    if not cause:
        return None
    if other.move == DISCARD and must_flip_after_discard(count):
        return cause.led_by(Reason(Why.DISCARD_GOES_OUT))
    elsewhere = [at for at in count.free if at != other.place]
    if (
        other.card
        and other.gain > 0
        and best.place is None
        and count.best_gain(count.cards, elsewhere, other.card) <= 0
    ):
        if cause.why in (Why.STAY_ODDS, Why.STAY_ODDS_SEEN):  # cards that help only there must not count
            if count.share_saving(count.cards, elsewhere) < _FEW:
                return None
            cause = Reason(Why.STAY_ODDS_SEEN)
        return cause.led_by(Reason(Why.ONLY_THE_LAST, other.card.rank))
    advice = {KNOCK: Why.NO_KNOCK_YET, REVEAL: Why.NO_REVEAL_YET}.get(other.move, Why.SPARE_LAST_CARD)
    return cause.led_by(Reason(advice))


def _danger(count: Count, other: Effect) -> Reason | None:
    if not closes(count, other):
        return None
    if reason := why_stay_in_the_match(count, other):
        return reason
    own, rival = count.expected(other.cards), count.lowest_rival
    lead = rival.score - own
    if rival.is_counted and not count.has_secrets and lead <= 0:
        return Reason(Why.STAY_BEHIND, n=own, other=rival.score, seat=rival.seat)
    if lead <= -_CLEAR_GAP:
        return Reason(Why.STAY_BEHIND_SEEN, seat=rival.seat)
    if count.rules.closer_reward == "add" and count.rules.closer_reward_points > 0:
        return Reason(Why.STAY_CHARGE, n=count.rules.closer_reward_points)
    is_open = None in count.view.known(rival.seat) + other.cards or not ends_at_once(count, other)
    if count.rules.closer_penalty != "none" and lead < _SAFE_LEAD and is_open:
        return Reason(Why.STAY_PENALTY)
    has_little_left = count.share_saving(other.cards, other.free) <= _FEW
    if 0 < lead < _SMALL_LEAD and has_little_left and not ends_at_once(count, other):
        return Reason(Why.STAY_LAST_TURN, seat=rival.seat)
    return None


def _room_to_improve(count: Count, best: Effect) -> Reason | None:
    share = count.share_saving(best.cards, best.free)
    if share and not count.rules.can_have_closer:
        return Reason(Why.STAY_FREE)
    if share < _FEW:
        return None
    tenths = round(10 * share)
    return (
        Reason(Why.STAY_ODDS_SEEN) if count.has_secrets or tenths == 10 else Reason(Why.STAY_ODDS, n=tenths)
    )
