"""The plainest true thing to say of one move, without setting it against another."""

from collections import Counter

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DRAW, KNOCK, PASS, READY, REVEAL, Move, Verb
from golfcards.players.coach.card_count import Cards, Count, MadeMatch, with_card
from golfcards.players.coach.move_effect import Effect
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.rules.cards import Card

_LOW = 1  # points
MATCHES = (
    Why.PAIRS,
    Why.THREE_IN_LINE,
    Why.WILD_MATCH,
    Why.BONUS,
    Why.MATCHES_SEEN,
    Why.WILD_MATCH_SEEN,
    Why.MAGIC,
)


def describe(count: Count, effect: Effect) -> Reason:
    move = effect.move
    if move in (KNOCK, REVEAL):
        return Reason(Why.CLOSES)
    if move == DRAW:
        tenths = round(10 * count.share_saving(count.cards, count.free))
        return Reason(Why.DRAW_UNKNOWN) if count.has_secrets else Reason(Why.DRAW_ODDS, n=tenths)
    if move.verb in (Verb.PEEK, Verb.FLIP):
        return _look(count, move)
    if move.verb is Verb.MOVE:
        made = (count.new_match(count.cards, effect.cards, place) for place in move.places)
        return next((_made(count, effect.cards, match) for match in made if match), Reason(Why.TRADES))
    if move in (READY, PASS):
        return Reason(Why.STAYS_PUT if move == READY else Why.PASSES)
    assert effect.card is not None
    return _discard(count, effect.card) if effect.place is None else _swap(count, effect, effect.place)


def broken_rank(count: Count, effect: Effect) -> str | None:
    """The rank of a match on show that this swap breaks up."""
    for group in count.score(count.cards).groups:
        ranks = {card and card.rank for card in (count.shown[at] for at in group.places)}
        freed = [at for at in group.places if count.score(effect.cards).counted[at] is not None]
        if effect.place in freed and len(freed) > 1 and len(ranks) == 1:
            return ranks.pop()
    return None


def _swap(count: Count, effect: Effect, place: int) -> Reason:
    assert effect.card is not None
    card, old, points = effect.card.rank, count.cards[place], count.rules.points(effect.card)
    gain, made = round(effect.gain), count.new_match(count.cards, effect.cards, place)
    if count.is_magic(effect.cards) and gain > 0 and not count.has_secrets:
        return Reason(Why.MAGIC, n=count.score(effect.cards).total)
    is_for_nothing = gain == count.counts(place) - points  # such as a pair of kings
    if made and not is_for_nothing and (gain > 0 or old is None):
        on_show = all(count.shown[at] for at in made.group.places if at != place)
        if on_show and points < 0 < gain < count.counts(place) - points and set(made.ranks) == {card}:
            return Reason(Why.MATCH_SAVES_ANYWAY, rank=card)
        seen = Why.WILD_MATCH_SEEN if count.rules.is_wild(effect.card) else Why.MATCHES_SEEN
        return _made(count, effect.cards, made) if on_show else Reason(seen, card)
    if gain < 0 and (rank := broken_rank(count, effect)):
        return Reason(Why.BREAKS, rank=rank)
    if old is None and gain == count.average - points:
        return Reason(Why.UNSEEN, card, n=points, other=count.average)
    if old and count.shown[place] and gain == count.gain(count.shown, place, effect.card):
        why = Why.SAVES if gain > 0 else Why.ADDS if gain else Why.LEVEL
        why = Why.SAVES_ANYWAY if gain > 0 and broken_rank(count, effect) else why
        return Reason(why, card, old.rank, abs(gain))
    if old and gain == count.rules.points(old) - points > 0:
        known = [count.rules.points(each) for each in count.cards if each]
        is_highest = len(known) > 1 and count.rules.points(old) == max(known)
        return Reason(Why.HIGHEST_SEEN if is_highest else Why.LOWER_SEEN, card)
    return Reason(Why.HELPS_SEEN if gain > 0 else Why.NO_HELP_SEEN, card)


def _made(count: Count, cards: Cards, match: MadeMatch) -> Reason:
    group = match.group
    plain = [card.rank for at in group.places if (card := cards[at]) and not count.rules.is_wild(card)]
    rank = Counter(plain or match.ranks).most_common(1)[0][0]
    if group.is_bonus:
        why = Why.BONUS
    elif len(set(match.ranks)) > 1:
        why = Why.WILD_MATCH
    else:
        why = Why.PAIRS if len(group.places) == 2 else Why.THREE_IN_LINE
    return Reason(why, rank=rank, n=group.points)


def match_passed_over(count: Count, card: Card, chosen: Effect) -> Reason | None:
    """Answers "why not make the match?", where one is there to be made."""
    gains = {
        at: count.gain(count.cards, at, card)
        for at in count.free
        if (made := count.new_match(count.shown, with_card(count.shown, at, card), at))
        and set(made.ranks) == {card.rank}
    }
    if not gains or (chosen.place is not None and count.new_match(count.cards, chosen.cards, chosen.place)):
        return None
    place = max(gains, key=lambda at: gains[at])
    if count.rules.points(card) < 0 and gains[place] < count.counts(place) - count.rules.points(card):
        return Reason(Why.BETTER_APART, rank=card.rank)
    old, is_matched = (
        count.shown[place],
        any(place in each.places for each in count.score(count.shown).groups),
    )
    if old and old.rank != card.rank and is_matched and gains[place] < 0:
        return Reason(Why.MATCH_BREAKS_ANOTHER, rank=card.rank)
    if chosen.place is None and gains[place] <= 0:
        return Reason(Why.MATCH_SAVES_NOTHING, rank=card.rank)
    if chosen.place is not None and gains[place] <= chosen.gain > 0:
        return Reason(Why.MATCH_SAVES_NO_MORE, rank=card.rank)
    if old and count.rules.points(old) <= _LOW:
        return Reason(Why.MATCH_COSTS_LOW_CARD, card.rank, old.rank)
    return None


def _discard(count: Count, card: Card) -> Reason:
    if not count.free:
        return Reason(Why.ALL_LOCKED)
    if count.best_gain(count.cards, count.free, card) > 0:
        return Reason(Why.PASSES_UP, card.rank)
    return no_use(count, card)


def no_use(count: Count, card: Card) -> Reason:
    points = count.rules.points(card)
    if count.free and not any(count.cards[at] for at in count.free) and points > count.average:
        return Reason(Why.UNSEEN, card.rank, n=points, other=count.average)
    if any(count.cards[at] is None for at in count.free):
        is_any_locked = len(count.free) < len(count.cards)
        return Reason(
            Why.NO_USE_LOCKED if is_any_locked else Why.NO_USE_UNSEEN, card.rank, other=count.average
        )
    return Reason(Why.NO_USE, card.rank)


def _look(count: Count, move: Move) -> Reason:
    view, seen = count.view, count.cards[move.place] is not None
    if move.verb is Verb.PEEK and view.phase is not Phase.OPENING:
        return Reason(Why.PAYS_AGAIN if seen else Why.PAYS_TO_LOOK, n=view.rules.paid_peek)
    if seen:
        return Reason(Why.TURNS_UP_SEEN)
    is_then_locked = view.rules.lock == "face_up" and move.verb is Verb.FLIP
    return Reason(Why.FLIP_WOULD_LOCK, place=move.place) if is_then_locked else Reason(Why.TURNS_UP)
