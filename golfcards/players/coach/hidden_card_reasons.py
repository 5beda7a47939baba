"""Which face-down card to look at or turn up, whether to turn one up at all, and how to rearrange."""

from golfcards.engine.moves import PASS, READY
from golfcards.players.coach.card_count import Count
from golfcards.players.coach.looking_ahead import hope_of, may_match
from golfcards.players.coach.move_effect import Effect
from golfcards.players.coach.plain_reason import MATCHES, describe
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.rules.shapes import match_shapes


def why_this_card(count: Count, best: Effect, other: Effect) -> Reason | None:
    """Each of the two moves looks at a card, turns one up, or passes."""
    if best.move == PASS:
        is_locked = other.turned is not None and other.turned not in other.free
        return _would_lock(count, other) if is_locked else None
    place = best.move.place
    if other.move == PASS:
        return describe(count, best) if best.learns and place in best.free and not best.finishes else None
    rival = other.move.place
    if count.rules.lock == "face_up" and best.turned is not None:
        worth = {at: count.counts(at) for at in count.hidden(count.seat)}
        if max(worth.values()) > worth[place] == min(worth.values()):
            return Reason(Why.LOCK_THE_LOWEST)
    if rival not in other.free and place in best.free:
        return _would_lock(count, other)
    if count.cards[place]:
        return None
    if not count.cards[rival]:
        return _for_matches(count, place, rival)
    if place in best.free:
        return Reason(Why.NOTHING_NEW, place=rival)
    return Reason(Why.FLIP_TO_MATCH) if count.rules.match != "none" and count.turns_left else None


def _would_lock(count: Count, flip: Effect) -> Reason:
    why = Why.FLIP_WOULD_FREEZE if count.rules.lock == "full_column" else Why.FLIP_WOULD_LOCK
    return Reason(why, place=flip.move.place)


def _for_matches(count: Count, place: int, rival: int) -> Reason | None:
    rules = count.rules
    (ours, rank), (theirs, rival_rank) = (may_match(count, count.shown, at) for at in (place, rival))
    if ours > theirs:
        return Reason(Why.SHOWS_MATCH, rank=rank)
    columns = [rules.grid.column_places[at % rules.grid.columns] for at in (place, rival)]
    if rules.match == "column" and [any(count.cards[at] for at in each) for each in columns] == [False, True]:
        return Reason(Why.NEW_COLUMN)
    if theirs > ours:
        return Reason(Why.SPOKEN_FOR, rank=rival_rank, place=rival)
    ways = [sum(at in shape for shape in match_shapes(rules)) for at in (place, rival)]
    return Reason(Why.MORE_WAYS) if ways[0] > ways[1] else None


def why_rearrange(count: Count, best: Effect, other: Effect) -> Reason | None:
    if best.move == READY:
        return Reason(Why.WELL_PLACED)
    if (plain := describe(count, best)).why in MATCHES and best.gain > other.gain:
        return plain
    started = [_columns_started(count, each) for each in (best, other)]
    if count.rules.match == "column" and started[0] > started[1]:
        return Reason(Why.SPLITS)
    for card in filter(None, count.shown):
        ours, theirs = (hope_of(count, each, card) for each in (best, other))
        if ours and ours.gain > (theirs.gain if theirs else 0):
            is_line = len(ours.match.group.places) == 3 and not theirs
            return Reason(Why.BUILDS_LINE if is_line else Why.ROOM_TO_MATCH, rank=card.rank)
    are_low = all(count.rules.points(card) < count.average for card in count.cards if card)
    is_gathered = count.rules.match == "column" and started[0] < started[1]
    return Reason(Why.LOW_TOGETHER) if are_low and is_gathered else None


def _columns_started(count: Count, effect: Effect) -> int:
    return sum(any(effect.cards[at] for at in column) for column in count.rules.grid.column_places)
