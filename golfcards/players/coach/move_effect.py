"""What a move does to the table, as far as the mover can see, and the plainest true thing to say of it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, REVEAL, TAKE, Move, Verb
from golfcards.players.coach.card_count import Cards, Count, MadeMatch, with_card
from golfcards.players.coach.reasons import Reason, Why
from golfcards.rules.cards import Card


class Effect(NamedTuple):
    """Of a move together with the best next move of its turn."""

    move: Move
    cards: Cards  # the mover's known cards afterwards
    gain: int  # how far that lowers their total
    card: Card | None  # the one that is swapped in or discarded
    place: int | None  # where it is swapped in
    thrown: Card | None  # what is left for the next player, if the mover knows
    turns_up: bool
    learns: bool  # the mover then knows one more card
    finishes: bool  # the mover knocks or goes out, where they could have had more turns


def effect_of(count: Count, move: Move, then: Move | None) -> Effect:
    view, cards, line = count.view, count.cards, [each for each in (move, then) if each]
    layout = view.layouts[count.seat]
    card = view.discards[-1] if move == TAKE else view.held
    place, thrown, raised, learns = None, card if move == DISCARD else None, 0, False
    for each in line:
        if each.verb is Verb.SWAP:
            place, thrown, learns = each.place, cards[each.place], cards[each.place] is None
            cards = with_card(cards, place, card)
            raised += view.rules.swap_face == "up" and not layout[place].face_up
        elif each.verb is Verb.FLIP:
            raised, learns = 1, cards[each.place] is None
        elif each.verb is Verb.MOVE:
            first, second = each.places
            cards = with_card(with_card(cards, first, cards[second]), second, cards[first])
    goes_out = raised > 0 and raised == sum(not each.face_up for each in layout)
    finishes = view.closer is None and (goes_out or KNOCK in line or REVEAL in line)
    gain = count.total(count.cards) - count.total(cards)
    return Effect(move, cards, gain, card, place, thrown, raised > 0, learns, finishes)


def has_secrets(count: Count) -> bool:
    """Whether the mover only remembers some of their cards. No reason may then name or add those up."""
    return count.cards != count.view.shown(count.seat)


def describe(count: Count, effect: Effect) -> Reason:
    move = effect.move
    if move in (KNOCK, REVEAL):
        return Reason(Why.CLOSES)
    if move == DRAW:
        return draw_odds(count)
    if move.verb in (Verb.PEEK, Verb.FLIP):
        reason = _look(count, move)
    elif move.verb is Verb.MOVE:
        made = (count.new_match(count.cards, effect.cards, place) for place in move.places)
        reason = next((_made(count, effect.cards, match) for match in made if match), Reason(Why.TRADES))
    elif move in (READY, PASS):
        reason = Reason(Why.STAYS_PUT if move == READY else Why.PASSES)
    else:
        assert effect.card is not None
        reason = _discard(count, effect.card) if effect.place is None else _swap(count, effect, effect.place)
    # A knock after the turn is a later choice, and no part of this move.
    goes_out = effect.finishes and sum(not each.face_up for each in count.view.layouts[count.seat]) == 1
    return replace(reason, closes=goes_out and effect.turns_up)


def draw_odds(count: Count) -> Reason:
    if has_secrets(count):
        return Reason(Why.DRAW_IS_FREE)
    tenths = round(10 * count.share_saving(0))
    return Reason({0: Why.DRAW_UNLIKELY, 10: Why.DRAW_SURE}.get(tenths, Why.DRAW_ODDS), n=tenths)


def broken_rank(count: Count, effect: Effect) -> str | None:
    """The rank of a match on show that this swap breaks up."""
    if effect.place is None or has_secrets(count):
        return None
    for group in count.score(count.cards).groups:
        ranks = {card.rank for at in group.places if (card := count.cards[at])}
        freed = [at for at in group.places if count.score(effect.cards).counted[at] is not None]
        if effect.place in freed and len(freed) > 1 and len(ranks) == 1:
            return ranks.pop()
    return None


def _swap(count: Count, effect: Effect, place: int) -> Reason:
    assert effect.card is not None
    card, old, points = effect.card.rank, count.cards[place], count.rules.points(effect.card)
    made = count.new_match(count.cards, effect.cards, place)
    if old is None and effect.gain == count.average - points and not made:
        return Reason(Why.UNSEEN, card, n=points, other=count.average)
    if has_secrets(count):
        known = [count.rules.points(each) for at in count.free if (each := count.cards[at])]
        if old and effect.gain == count.rules.points(old) - points == max(known) - points > 0:
            locked_higher = max(count.rules.points(each) for each in count.cards if each) > max(known)
            return Reason(Why.SEEN_LOWERS if locked_higher else Why.HIGHEST_SEEN, card)
        return Reason(Why.SEEN_LOWERS if effect.gain > 0 else Why.SEEN_NO_HELP, card)
    if count.is_magic(effect.cards) and effect.gain > 0:
        return Reason(Why.MAGIC, n=count.score(effect.cards).total)
    if made and (effect.gain > 0 or old is None):
        return _made(count, effect.cards, made)
    if effect.gain < 0 and (rank := broken_rank(count, effect)):
        return Reason(Why.BREAKS, rank=rank)
    if old is None:
        return Reason(Why.SEEN_LOWERS if effect.gain > 0 else Why.SEEN_NO_HELP, card)
    why = Why.SAVES if effect.gain > 0 else Why.ADDS if effect.gain else Why.LEVEL
    return Reason(why, card, old.rank, abs(effect.gain))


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


def _discard(count: Count, card: Card) -> Reason:
    if count.best_gain(count.cards, count.free, card) > 0:
        return Reason(Why.PASSES_UP, card.rank)
    if any(count.cards[at] is None for at in count.free):
        return Reason(Why.NO_USE_UNSEEN, card.rank, other=count.average)
    return Reason(Why.NO_USE, card.rank)


def _look(count: Count, move: Move) -> Reason:
    view, seen = count.view, count.cards[move.place] is not None
    if view.phase is Phase.OPENING:
        return Reason(Why.OPENS)
    if move.verb is Verb.PEEK:
        return Reason(Why.PAYS_AGAIN if seen else Why.PAYS_TO_LOOK, n=view.rules.paid_peek)
    if seen:
        return Reason(Why.TURNS_UP_SEEN)
    return Reason(Why.TURNS_UP if view.rules.lock in ("none", "unseen_once") else Why.OPENS)
