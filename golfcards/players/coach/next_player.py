"""What a move does to the other players: the card that it leaves them, a lost turn, a tie or a penalty."""

from collections.abc import Iterator

from golfcards.engine.moves import DRAW, Verb
from golfcards.players.coach.card_count import Count, with_card
from golfcards.players.coach.looking_ahead import Factor, also_turns_up
from golfcards.players.coach.move_effect import Effect, ends_at_once
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.rules.cards import Card

GIFTS = {Why.OWN_WOULD_MATCH, Why.HELD_WOULD_MATCH}
_LITTLE = 2  # points


def about_the_others(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    """A point for one rival counts as a point shared among them all, as it does in a move's cost."""
    yield from _avoiding_a_tie(count, best, other)
    yield from _beating_the_closer(count, best, other)
    view = count.view
    seats = [(count.seat + step) % view.players for step in range(1, view.players)]
    seat = next((seat for seat in seats if seat not in view.out or seat == view.closer), None)
    if seat is not None and seat != view.closer and not ends_at_once(count, other):
        for points, reason in _leaving(count, seat, best, other):
            yield Factor(points / len(count.rivals), reason)


def gift_of(count: Count, best: Effect, other: Effect) -> Reason | None:
    """If the other move would leave someone a card that makes a match."""
    gifts = (each for each in about_the_others(count, best, other) if each.reason.why in GIFTS)
    return next((each.reason for each in gifts if each.points >= 1), None)


def _leaving(count: Count, seat: int, best: Effect, other: Effect) -> Iterator[Factor]:
    theirs, places = count.view.shown(seat), count.free_places(seat)
    a_draw = count.draw_gain(theirs, places)
    is_over = ends_at_once(count, best)  # so that it leaves them nothing
    may_name = not is_over and best.thrown is not None and best.thrown in (count.view.held, *count.shown)
    if count.rules.jack_skips and "J" in (_rank(best.thrown), _rank(other.thrown)):
        if _rank(other.thrown) != "J" and may_name:
            yield Factor(a_draw + 1, Reason(Why.SKIPS, seat=seat))
        return

    def gift(card: Card | None) -> float:
        """What it saves them beyond a draw. An unknown card could be any."""
        if card:
            return max(0.0, count.best_gain(theirs, places, card) - a_draw)
        return sum(n * gift(each) for each, n in count.stock_kinds) / max(count.stock.total(), 1)

    if best.move.verb is Verb.FLIP:
        top = count.view.discards[-1]
        if other.move == DRAW and best.learns and not gift(top) and not is_over:
            yield Factor(gift(None), Reason(Why.FLIP_GIVES_NOTHING, seat=seat))
    elif other.thrown:
        matches = any(
            count.new_match(theirs, with_card(theirs, at, other.thrown), at)
            and count.gain(theirs, at, other.thrown) > a_draw
            for at in places
        )
        instead = 0.0 if best.move == DRAW or is_over else gift(best.thrown)
        yield Factor(gift(other.thrown) - instead, _giving(count, seat, other, matches))
    elif other.place is not None and may_name and not gift(best.thrown):
        reason = Reason(Why.HIDDEN_MAY_HELP, _rank(other.card), seat=seat)
        if best.place is not None and not best.learns:
            yield Factor(gift(None), reason)
        elif best.place is None and other.gain <= _LITTLE:
            yield Factor(gift(None), reason.led_by(Reason(Why.TOO_LITTLE, reason.card), also_turns_up(best)))


def _giving(count: Count, seat: int, effect: Effect, matches: bool) -> Reason:
    card = _rank(effect.card)
    if effect.place is None:
        return Reason(Why.HELD_WOULD_MATCH if matches else Why.HELD_WOULD_HELP, card, seat=seat)
    if old := count.shown[effect.place]:
        return Reason(Why.OWN_WOULD_MATCH if matches else Why.OWN_WOULD_HELP, card, old.rank, seat=seat)
    return Reason(Why.WOULD_HELP_SEEN, card, seat=seat, place=effect.place)


def _rank(card: Card | None) -> str:
    return card.rank if card else ""


def _avoiding_a_tie(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    if not (penalty := count.rules.tie_penalty) or None in other.cards or count.has_secrets:
        return
    for seat in count.rivals:
        theirs = count.view.shown(seat)
        if None not in theirs and count.total(other.cards) == count.total(theirs) != count.total(best.cards):
            yield Factor(penalty, Reason(Why.AVOIDS_TIE, n=penalty, seat=seat))


def _beating_the_closer(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    """In a last turn, a gamble that may get under the closer against a sure score that does not."""
    rules, closer = count.rules, count.view.closer
    if closer is None or (rules.closer_penalty, rules.closer_reward) == ("none", "none"):
        return
    is_gamble = best.move == DRAW or best.cards.count(None) > other.cards.count(None)
    if (
        is_gamble
        and count.lowest_rival.seat == closer
        and count.total(other.cards) >= count.lowest_rival.score
    ):
        yield Factor(count.average / len(count.rivals), Reason(Why.BEAT_THE_CLOSER, seat=closer))
