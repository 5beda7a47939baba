"""What a move does to the other players: the card that it leaves them, a lost turn, or a tie."""

from collections.abc import Iterator

from golfcards.engine.moves import DISCARD, Verb
from golfcards.players.coach.card_count import Cards, Count, with_card
from golfcards.players.coach.move_effect import Effect, has_secrets
from golfcards.players.coach.reasons import Reason, Why
from golfcards.rules.cards import Card

_A_GIFT = 4  # points that a discard must save the next player to be worth a mention


def about_the_next_player(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    view = count.view
    seats = [(count.seat + step) % view.players for step in range(1, view.players)]
    seat = next((seat for seat in seats if seat not in view.out or seat == view.closer), None)
    if seat is None or seat == view.closer or best.finishes:
        return
    if count.rules.jack_skips and _is_jack(best.thrown) and not _is_jack(other.thrown):
        if best.move == DISCARD or not has_secrets(count):
            yield Reason(Why.SKIPS, seat=seat)
        return
    theirs, places = view.shown(seat), count.free_places(seat)
    on_show = (view.held, *view.shown(count.seat))
    kept = count.best_gain(theirs, places, best.thrown) if best.thrown else 0
    if other.thrown and other.thrown in on_show:
        given = count.best_gain(theirs, places, other.thrown)
        if given >= kept + _A_GIFT and given >= _A_GIFT and best.move.verb is not Verb.DRAW:
            why = Why.DENIES_MATCH if _would_match(count, theirs, places, other.thrown) else Why.DENIES
            yield Reason(why, rank=other.thrown.rank, seat=seat)
    elif None not in (best.place, other.place) and best.thrown and best.thrown in on_show and kept <= 0:
        yield Reason(Why.GIVES_NOTHING, rank=best.thrown.rank, seat=seat)


def _would_match(count: Count, cards: Cards, places: list[int], card: Card) -> bool:
    return any(
        count.new_match(cards, with_card(cards, at, card), at) and count.gain(cards, at, card) >= _A_GIFT
        for at in places
    )


def _is_jack(card: Card | None) -> bool:
    return card is not None and card.rank == "J"


def avoiding_a_tie(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    if not count.rules.tie_penalty or None in other.cards or has_secrets(count):
        return
    for seat in range(count.view.players):
        theirs = count.view.shown(seat)
        is_final = seat != count.seat and None not in theirs
        if is_final and count.total(other.cards) == count.total(theirs) != count.total(best.cards):
            yield Reason(Why.AVOIDS_TIE, n=count.rules.tie_penalty, seat=seat)
