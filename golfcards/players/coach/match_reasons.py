"""Late in a match: what the standings change about a move."""

from golfcards.engine.moves import DRAW
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.move_effect import Effect, closes
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.rules.settling import hole_scores

_CLEAR = 3  # points, below which nobody is called ahead


def _lead(count: Count, effect: Effect) -> tuple[int, int]:
    """Over the best-placed rival if the hole ended after this move, and that rival's seat."""
    layouts = [each.score for each in count.rival_scores]
    layouts.insert(count.seat, count.expected(effect.cards))
    scores = hole_scores(count.rules, layouts, count.seat if closes(count, effect) else count.view.closer)
    totals = [total + score for total, score in zip(count.view.totals, scores, strict=True)]
    seat = min(count.rivals, key=totals.__getitem__)
    return totals[seat] - totals[count.seat], seat


def _decides_the_match(count: Count, effect: Effect) -> bool:
    rules = count.rules
    is_last_of_several = rules.target is None and count.view.hole_number >= rules.holes
    return is_last_of_several and len(set(count.view.totals)) > 1 and closes(count, effect)


def why_finish_the_match(count: Count, best: Effect) -> Reason | None:
    if not _decides_the_match(count, best):
        return None
    lead, seat = _lead(count, best)
    if lead >= _CLEAR:
        return Reason(Why.WINS_MATCH)
    return Reason(Why.NO_BETTER_CHANCE, seat=seat) if lead <= -_CLEAR else None


def why_stay_in_the_match(count: Count, other: Effect) -> Reason | None:
    """`other` is the move that would finish."""
    if not _decides_the_match(count, other):
        return None
    lead, seat = _lead(count, other)
    if lead >= _CLEAR:
        return None
    return Reason(Why.LOSES_MATCH if lead <= -_CLEAR else Why.RISKS_MATCH, seat=seat)


def for_the_match(count: Count, best: Effect, other: Effect) -> Reason | None:
    """Someone who is behind wants long odds and more turns, and someone who is ahead wants neither."""
    if best.finishes != other.finishes:
        return why_finish_the_match(count, best) if best.finishes else why_stay_in_the_match(count, other)
    lead, seat = _lead(count, other)
    hurries = (best.turned is not None) - (other.turned is not None)
    if not count.turns_left or count.rules.knock or count.rules.ending == "all_out":
        hurries = 0
    if lead <= -_CLEAR:
        if _gambles(count, best, other):
            return Reason(Why.GAMBLE if best.move != DRAW else Why.GAMBLE_ON_A_DRAW, seat=seat)
        return Reason(Why.NEEDS_TIME, seat=seat) if hurries < 0 and best.move != DRAW else None
    if lead >= _CLEAR:
        if _gambles(count, other, best):
            return Reason(Why.PLAY_SAFE)
        return Reason(Why.HURRY) if hurries > 0 and other.move != DRAW else None
    return None


def _gambles(count: Count, move: Effect, sure: Effect) -> bool:
    """Whether it leaves to chance a card that the sure move settles, and chance could do better."""
    if sure.card is None or sure.place is None:
        return False
    if move.move == DRAW:
        return any(count.best_gain(count.cards, count.free, card) > sure.gain for card in count.stock)
    could_be_lower = any(count.rules.points(card) < count.rules.points(sure.card) for card in count.face_down)
    return sure.learns and move.cards.count(None) > sure.cards.count(None) and could_be_lower
