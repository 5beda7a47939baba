"""What a move that saves no more at once has in its favour: the turns to come, and the other players."""

from collections.abc import Iterator

from golfcards.engine.moves import DISCARD, PASS, Verb
from golfcards.players.coach.card_count import Cards, Count, with_card
from golfcards.players.coach.move_effect import Effect, has_secrets
from golfcards.players.coach.reasons import Reason, Why
from golfcards.players.coach.rivals import about_the_next_player, avoiding_a_tie
from golfcards.rules.cards import Card
from golfcards.rules.shapes import match_shapes

_LITTLE = 3  # points
_MOST = 0.6  # of the stock


def look_ahead(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    """The weightiest first."""
    more_turns = count.view.closer is None and not best.finishes
    yield from avoiding_a_tie(count, best, other)
    if not more_turns and not has_secrets(count) and _magic_cards(count, best) > _magic_cards(count, other):
        yield Reason(Why.MAY_BE_MAGIC, n=count.rules.magic_score or 0)
    about_next = list(about_the_next_player(count, best, other))
    yield from (each for each in about_next if each.why in (Why.SKIPS, Why.DENIES_MATCH))
    if more_turns:
        if best.place is not None and best.card and count.rules.is_wild(best.card) and other.place is None:
            yield Reason(Why.KEEPS_WILD, best.card.rank)
        room = list(_leaving_room(count, best, other))
        yield from (each for each in room if each.why is Why.BUILDS_LINE)
        yield from _exploring(count, best, other)
        yield from room
        yield from _waiting(count, best, other)
    if (
        other.place is not None
        and other.place != best.place
        and (rank := _may_match(count, best.cards, other.place))
    ):
        yield Reason(Why.MAY_MATCH, rank=rank, place=other.place)
    yield from _hoping_for_a_match(count, best, other)
    yield from about_next


def opening_reason(count: Count, place: int, other: int) -> Reason:
    ways = [sum(at in shape for shape in match_shapes(count.rules)) for at in (place, other)]
    if ways[0] > ways[1]:
        return Reason(Why.OPENS_MORE_WAYS)
    if has_secrets(count) or not any(count.cards) or count.rules.rearrange:
        return Reason(Why.OPENS)
    if rank := _may_match(count, count.cards, place):
        return Reason(Why.OPENS_IN_LINE, rank=rank)
    columns = count.rules.grid.column_places
    alone = not any(count.cards[at] for column in columns if place in column for at in column)
    return Reason(Why.OPENS_APART if alone and count.rules.match == "column" else Why.OPENS)


def _exploring(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    view, rules = count.view, count.rules
    if best.turns_up and not other.turns_up and rules.ending != "all_out":
        hidden = [sum(not place.face_up for place in layout) for layout in view.layouts]
        fewest, seat = min((n, seat) for seat, n in enumerate(hidden) if seat != count.seat)
        if 0 < fewest <= 2 and fewest < hidden[count.seat]:
            yield Reason(Why.HURRY, n=fewest, seat=seat)
    if best.learns and best.place is not None and other.place is not None and not has_secrets(count):
        old = count.cards[other.place]
        if old and other.gain > best.gain and rules.lock == "none":
            beaten = sum(n for card, n in count.stock_kinds if count.gain(best.cards, other.place, card) > 0)
            if beaten >= _MOST * count.stock.total():
                yield Reason(Why.CAN_WAIT, rank=old.rank)
    races = best.turns_up and not other.turns_up and rules.ending != "all_out" and not rules.knock
    if races and best.place is not None and best.card:
        anyway = best.gain <= 0 and best.learns and rules.lock == "none"
        yield Reason(Why.RACE_ANYWAY, best.card.rank) if anyway else Reason(Why.RACE)
    if best.learns and not other.learns and best.move.verb is not Verb.FLIP:
        yield Reason(Why.KNOW_MORE)


def _leaving_room(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    """Names the match that one more card would make, and that the other move would spoil or not set up."""
    if best.cards == other.cards:
        return
    prizes = [
        (copies * (saved - _match_saving(count, other, card)), card)
        for card, copies in count.stock_kinds
        if count.rules.points(card) >= _LITTLE
        and not count.rules.is_wild(card)
        and (saved := _match_saving(count, best, card)) > 0
    ]
    prize, card = max(prizes, default=(0, None))
    if card and prize > 0 and card.rank in {each.rank for each in best.cards if each}:
        builds = best.card and best.card.rank == card.rank and _two_in_a_line(count, best, card)
        named = Reason(Why.BUILDS_LINE if builds else Why.LEAVES_ROOM, rank=card.rank)
        yield Reason(Why.LEAVES_ROOM_SEEN) if has_secrets(count) else named


def _match_saving(count: Count, effect: Effect, card: Card) -> int:
    """The most that this card would save next turn by making a match."""
    spent = effect.place if count.rules.lock != "none" else None
    return max(
        (
            count.gain(effect.cards, at, card)
            for at in count.free
            if at != spent and count.new_match(effect.cards, with_card(effect.cards, at, card), at)
        ),
        default=0,
    )


def _two_in_a_line(count: Count, effect: Effect, card: Card) -> bool:
    for at in count.free:
        made = count.new_match(effect.cards, with_card(effect.cards, at, card), at)
        if made and made.group.kind == "line" and len(set(made.ranks)) == 1:
            return effect.place in made.group.places and effect.place != at
    return False


def _waiting(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    if best.move == DISCARD and best.card:
        gain = count.best_gain(count.cards, count.free, best.card)
        if 0 < gain <= _LITTLE:
            plain = Reason(Why.WAIT_FOR_BETTER, best.card.rank, n=gain)
            yield Reason(Why.WAIT_FOR_BETTER_SEEN, best.card.rank) if has_secrets(count) else plain
        if count.rules.lock in ("face_up", "full_column") and other.place is not None:
            yield Reason(Why.SAVES_PLACES)
    locks = count.rules.lock in ("face_up", "full_column")
    if best.move == PASS and other.move.verb is Verb.FLIP and locks:
        yield Reason(Why.STAYS_HIDDEN)


def _hoping_for_a_match(count: Count, best: Effect, other: Effect) -> Iterator[Reason]:
    if best.place is not None and best.card:
        for place in range(len(best.cards)):
            hopes = [_may_match(count, each.cards, place, best.card.rank) for each in (best, other)]
            if hopes[0] and not hopes[1]:
                yield Reason(Why.MAY_MATCH_NEW, best.card.rank, place=place)


def _magic_cards(count: Count, effect: Effect) -> int:
    """How many of the cards that the one unknown card could be would make the magic score."""
    if count.rules.magic_score is None or effect.cards.count(None) != 1:
        return 0
    place = effect.cards.index(None)
    return sum(
        n for card, n in count.face_down.items() if count.is_magic(with_card(effect.cards, place, card))
    )


def _may_match(count: Count, cards: Cards, place: int, only: str = "") -> str | None:
    """The rank on show that the unknown card at this place could be matching, to the mover's gain."""
    if cards[place] is not None or has_secrets(count):
        return None
    for card in dict.fromkeys(filter(None, cards)):
        twin = next((each for each in count.face_down if each.rank == card.rank), None)
        if twin and count.rules.points(card) > 0 and only in ("", card.rank):
            made = count.new_match(cards, with_card(cards, place, twin), place)
            if made and len(set(made.ranks)) == 1:
                return card.rank
    return None
