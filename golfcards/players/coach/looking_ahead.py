"""What a move has in its favour in the mover's own turns to come, and about how many points that is worth."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from golfcards.engine.moves import DISCARD, DRAW, TAKE, Verb
from golfcards.players.coach.card_count import Cards, Count, MadeMatch, with_card
from golfcards.players.coach.move_effect import Effect, must_flip_after_discard
from golfcards.players.coach.plain_reason import MATCHES, describe
from golfcards.players.coach.reasons import Reason
from golfcards.players.coach.why import Why
from golfcards.rules.cards import Card

_CHANCES_A_TURN = 1.5  # of a wanted card: the draw, and now and then the discard
_A_TURN = 1.5  # points that it is worth to know one more card, or to be one nearer to going out
_MANY = 4  # in 10 of the stock
_FEW, _MOST = 0.35, 0.55  # of the stock
_SMALL = 2  # points saved
WORTH_MATCHING = 3  # points on a card


class Factor(NamedTuple):
    points: float  # a rough count, which serves only to pick the weightiest
    reason: Reason


class Hope(NamedTuple):
    """The best match that one more card would make."""

    gain: int
    place: int
    match: MadeMatch


def look_ahead(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    yield from _hidden_matches(count, best, other)
    if count.turns_left and not best.finishes:
        yield from _matches_to_come(count, best, other)
        yield from _beside_a_low_card(count, best, other)
        yield from _locking(count, best, other)
        yield from _exploring(count, best, other)
        yield from _keeping_for_good(count, best, other)


def hope_of(count: Count, effect: Effect, card: Card) -> Hope | None:
    cards = effect.cards
    hopes = [
        Hope(count.gain(cards, at, card), at, made)
        for at in effect.free
        if (made := count.new_match(cards, with_card(cards, at, card), at))
    ]
    return max((each for each in hopes if each.gain > 0), key=lambda each: each.gain, default=None)


def builds_line(count: Count, effect: Effect) -> Reason | None:
    """If the swap puts a card in line with another of its rank, and a third is worth waiting for."""
    card, old = effect.card, effect.thrown
    if card is None or effect.place is None or effect.finishes or not count.turns_left:
        return None
    if count.rules.points(card) < _SMALL or (
        old and (old.rank == card.rank or effect.gain < -WORTH_MATCHING)
    ):
        return None
    if count.new_match(count.cards, effect.cards, effect.place):
        return None
    hope = hope_of(count, effect, card) if any(each.rank == card.rank for each in count.stock) else None
    if hope is None or hope.match.group.is_bonus or hope.match.ranks != (card.rank,) * 3:
        return None
    partners = set(hope.match.group.places) - {hope.place, effect.place}
    is_plain = len(partners) == 1 and count.shown[partners.pop()]
    return Reason(Why.BUILDS_LINE, rank=card.rank) if is_plain else None


def also_turns_up(best: Effect) -> Reason | None:
    return Reason(Why.DISCARD_ALSO_TURNS_UP) if best.move == DISCARD and best.learns else None


def _matches_to_come(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    """Each names a match that is one card away, and that the other move spoils or does not set up."""
    if best.card and best.place is not None and other.place is None and count.rules.is_wild(best.card):
        yield Factor(count.average, Reason(Why.KEEPS_WILD, best.card.rank))
    for card, copies in count.stock_kinds:
        if count.rules.is_wild(card) or not (hope := hope_of(count, best, card)):
            continue
        lost = hope.gain - max(0, count.best_gain(other.cards, other.free, card))
        if lost > 0 and (reason := _hope_reason(count, best, other, card, hope)):
            chance = copies / count.stock.total() * _CHANCES_A_TURN * count.turns_left
            yield Factor(lost * min(chance, 0.6), reason)


def _hope_reason(count: Count, best: Effect, other: Effect, card: Card, hope: Hope) -> Reason | None:
    partners = [at for at in hope.match.group.places if at != hope.place]
    on_show = all(count.shown[at] or at == best.place for at in partners)
    if best.place in partners:
        is_its_match = on_show and best.card and best.card.rank == card.rank
        return _setting_up(count, best, other, hope) if is_its_match else None
    ranks = [each.rank for at in partners if (each := best.cards[at])]
    if other.card is None or card.rank not in ranks or hope.gain <= other.gain:
        return None
    if other.place == hope.place:
        why = Why.LEAVES_PLACE if on_show else Why.LEAVES_PLACE_SEEN
        return Reason(why, other.card.rank, card.rank if on_show else "", place=hope.place)
    is_replaced = other.place in partners and other.thrown and other.thrown.rank == card.rank
    if is_replaced and on_show and not (best.place is not None and best.learns):  # that is `_can_wait`
        return _keeping_to_match(count, best, other, card)
    return None


def _keeping_to_match(count: Count, best: Effect, other: Effect, old: Card) -> Reason | None:
    assert other.card is not None
    if count.rules.points(other.card) >= count.rules.points(old) - _SMALL:
        return None  # the new card would be just as much worth matching
    card = other.card.rank
    if best.move == DRAW and count.share_saving(count.cards, count.free) > _MOST:
        return Reason(Why.MOST_CARDS_HELP, card, old.rank)
    reason = Reason(Why.KEEPS_TO_MATCH, card, old.rank)
    if turns_up := also_turns_up(best):
        return reason.followed_by(turns_up)
    elsewhere = count.best_gain(count.cards, (at for at in count.free if at != other.place), other.card)
    is_little = best.place is None and 0 < elsewhere <= WORTH_MATCHING + 1 and not count.has_secrets
    return reason.followed_by(Reason(Why.LITTLE_ELSEWHERE, card, n=elsewhere) if is_little else None)


def _setting_up(count: Count, best: Effect, other: Effect, hope: Hope) -> Reason | None:
    """Any card could be matched some day, so that alone is no reason to lay one over a lower card."""
    assert best.card is not None
    group, rank, old = hope.match.group, best.card.rank, best.thrown
    if old and (old.rank == rank or best.gain < -WORTH_MATCHING):
        return None
    if (
        other.place is not None
        and other.gain > best.gain
        and count.new_match(count.cards, other.cards, other.place)
    ):
        return None  # a match to hope for is no answer to one that can be made now
    if group.is_bonus:
        return Reason(Why.BUILDS_BONUS, rank=rank, n=group.points)
    if len(group.places) == 3:
        return Reason(Why.BUILDS_LINE, rank=rank) if len(set(hope.match.ranks)) == 1 else None
    if old and best.gain <= 0:
        left = Counter(card.rank for card in count.stock.elements())
        is_likelier = old in count.shown and left[rank] > left[old.rank]
        return Reason(Why.MORE_TO_COME, rank, old.rank) if is_likelier else None
    is_high = count.rules.points(best.card) >= WORTH_MATCHING
    return Reason(Why.EASIER_TO_MATCH, rank) if other.place is not None and is_high else None


def _beside_a_low_card(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    """Two low cards in a column finish it. The same card in an empty column would use up a likely match."""
    rules = count.rules
    if rules.match != "column" or rules.grid.rows != 2 or not (best.learns and other.learns and best.card):
        return
    if best.place is None or other.place is None or best.gain != other.gain:
        return
    ours, theirs = (
        count.shown[(at + rules.grid.columns) % rules.grid.size] for at in (best.place, other.place)
    )
    if ours and not theirs and max(rules.points(ours), rules.points(best.card)) < WORTH_MATCHING:
        yield Factor(_A_TURN / 2, Reason(Why.NEEDS_NO_MATCH, rank=ours.rank))


def _hidden_matches(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    """What the cards that the mover has not seen may turn out to make."""
    if count.has_secrets or best.move == DRAW:
        return
    if (magic := _magic_share(count, best) - _magic_share(count, other)) > 0:
        points = count.rules.magic_score or 0
        yield Factor(magic * points, Reason(Why.MAY_BE_MAGIC, n=points))
    if other.place is not None and other.place != best.place:
        points_saved, rank = may_match(count, best.cards, other.place)
        if rank and any(card and card.rank == rank for card in count.cards):
            yield Factor(points_saved, Reason(Why.MAY_MATCH, rank=rank, place=other.place))
    if best.place is not None and other.place is not None and best.card:
        new, old = (
            sum(may_match(count, each.cards, at, best.card.rank)[0] for at in range(len(each.cards)))
            for each in (best, other)
        )
        yield Factor(new - old, Reason(Why.MAY_MATCH_NEW, best.card.rank))


def may_match(count: Count, cards: Cards, place: int, only: str = "") -> tuple[float, str]:
    """The rank that the unknown card at this place could most usefully match, and the mean saving."""
    found = [(0.0, "")]
    for rank in dict.fromkeys(card.rank for card in cards if card and cards[place] is None):
        twins = [card for card in count.face_down.elements() if card.rank == rank and only in ("", rank)]
        if twins and (made := count.new_match(cards, with_card(cards, place, twins[0]), place)):
            saved = count.gain(cards, place, twins[0]) - count.average + count.rules.points(twins[0])
            if saved > 0 and len(set(made.ranks)) == 1:
                found.append((saved * len(twins) / count.face_down.total(), rank))
    return max(found)


def _magic_share(count: Count, effect: Effect) -> float:
    """The chance that the one unknown card makes the magic score."""
    if count.rules.magic_score is None or effect.cards.count(None) != 1:
        return 0
    place, unseen = effect.cards.index(None), count.face_down
    hits = sum(n for card, n in unseen.items() if count.is_magic(with_card(effect.cards, place, card)))
    return hits / unseen.total()


def _locking(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    locks_too = best.place is not None and best.place not in best.free
    is_locked = other.place not in other.free and other.place in best.free and not locks_too
    if other.card and other.place is not None and is_locked:
        forgone = count.draw_gain(other.cards, [other.place]) * count.turns_left
        if best.move != DISCARD or best.turned is None or best.turned in best.free:
            yield Factor(forgone, Reason(Why.WOULD_LOCK, other.card.rank, place=other.place))
        elif count.cards[best.turned] and count.counts(best.turned) < count.average:
            yield Factor(forgone + _A_TURN, Reason(Why.LOCKS_A_GOOD_CARD, place=other.place))
    is_forced = other.move == DISCARD and must_flip_after_discard(count)
    if is_forced and other.turned not in other.free and best.place is not None:
        yield Factor(_A_TURN, Reason(Why.DISCARD_LOCKS))


def _exploring(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    is_a_flip = best.move.verb is Verb.FLIP and best.learns and count.rules.ending != "all_out"
    if is_a_flip and other.move == DRAW and count.rules.flip_after_discard == "never":
        yield Factor(_A_TURN, Reason(Why.FLIP_KEEPS_NOTHING if count.rules.must_swap else Why.FLIP_IS_SURE))
    is_small_saving = other.place is not None and not other.learns and 0 < other.gain <= _SMALL
    if best.move == DISCARD and best.learns and best.turned in best.free and is_small_saving:
        assert best.card is not None
        yield Factor(_A_TURN + other.gain, Reason(Why.DISCARD_TURNS_UP, best.card.rank))
    if best.place is None or best.card is None or other.learns:
        return
    rules, card = count.rules, best.card.rank
    races = best.turned is not None and other.turned is None and rules.ending != "all_out" and not rules.knock
    can_mend = best.place in best.free and count.turns_left > 1
    # What the card costs now is mostly won back when it is replaced.
    points = _A_TURN + (0.6 * max(0.0, -best.gain) if can_mend else 0)
    fewest_hidden = min(len(count.hidden(seat)) for seat in count.rivals)
    column = rules.grid.column_places[best.place % rules.grid.columns]
    has_hope = sum(n for each, n in count.stock_kinds if each.rank == card) > 1
    is_new = rules.match == "column" and has_hope and not any(count.cards[at] for at in column)
    if races and best.gain > 0:
        reason = Reason(Why.NEARER_OUT)
    elif races and can_mend and fewest_hidden > 1:
        tenths = min(9, round(10 * count.share_lower(best.card)))
        if count.rules.points(best.card) == count.average:
            reason = Reason(Why.LIKE_UNSEEN, card)
        else:
            reason = Reason(Why.STARTS_COLUMN, card) if is_new else Reason(Why.PLAY_FOR_NOW, card, n=tenths)
        could_be_first = len(count.hidden(count.seat)) - 1 <= fewest_hidden
        if could_be_first or reason.why is Why.LIKE_UNSEEN:
            reason = reason.followed_by(Reason(Why.NEARER_OUT))
    elif races and is_new and best.place not in best.free and count.turns_left > 1:
        reason = Reason(Why.LOCKS_TO_MATCH, card).followed_by(Reason(Why.NEARER_OUT))
    elif best.learns and best.place in best.free and best.gain <= _SMALL:
        reason = Reason(Why.KNOW_MORE, card)
    else:
        reason = None
    if best.learns and (waits := _can_wait(count, best, other)):
        plain = describe(count, best)
        first = plain if plain.why in MATCHES else Reason(Why.HIDDEN_FIRST, card) if best.gain > 0 else reason
        yield Factor(points + other.gain - best.gain, waits.led_by(first))
    elif reason:
        yield Factor(points, reason)


def _can_wait(count: Count, best: Effect, other: Effect) -> Reason | None:
    """The other move replaces a known card, which a later turn can do as well."""
    place = other.place
    if place is None or place not in best.free or other.gain < best.gain or other.gain <= 0:
        return None
    tenths, old = round(10 * count.share_saving(best.cards, [place])), count.shown[place]
    if tenths < _MANY:
        return None
    if old is None or tenths == 10 or count.has_secrets:
        return Reason(Why.CAN_WAIT_SEEN, place=place)
    may_be_matched = any(card.rank == old.rank for card in count.stock) and hope_of(count, best, old)
    return Reason(Why.CAN_WAIT_TO_MATCH if may_be_matched else Why.CAN_WAIT, rank=old.rank, n=tenths)


def _keeping_for_good(count: Count, best: Effect, other: Effect) -> Iterator[Factor]:
    """A count of one turn overrates a card that must be replaced again, and underrates one that need not."""
    kept = other if best.move in (DRAW, DISCARD) else best
    if kept.card is None or kept.place is None or kept.gain <= 0:
        return
    rank, lower = kept.card.rank, count.share_lower(kept.card)
    gap = _A_TURN + abs(best.gain - other.gain)
    if (best.move, other.move) == (TAKE, DRAW) and 0.05 < lower < _FEW:
        yield Factor(gap, Reason(Why.LOW_IS_RARE, rank, n=round(10 * lower)))
    if kept is best or count.turns_left < 2 or count.new_match(count.cards, kept.cards, kept.place):
        return
    if count.best_gain(count.cards, count.free, kept.card) <= _SMALL and not count.has_secrets:
        yield Factor(gap / 2, Reason(Why.SMALL_SAVING, rank, n=round(kept.gain)))
    elif lower >= _FEW:
        waits = _can_wait(count, best, kept) if kept.thrown else None
        yield Factor(gap / 2, Reason(Why.MIDDLING, rank).followed_by(waits, also_turns_up(best)))
