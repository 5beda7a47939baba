"""What a move does to the table, as far as the mover can see."""

from typing import NamedTuple

from golfcards.engine.hole import Phase
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, REVEAL, TAKE, Move, Verb
from golfcards.players.coach.card_count import Cards, Count, with_card
from golfcards.rules.cards import Card


class Effect(NamedTuple):
    """Of a move together with the swap or flip that follows it. A knock after the turn is a later choice."""

    move: Move
    cards: Cards  # the mover's known cards afterwards
    free: tuple[int, ...]  # the places that can still be swapped afterwards
    gain: float  # how far the move lowers their total; for a draw, on average
    card: Card | None  # the one that is swapped in or discarded
    place: int | None  # where it is swapped in
    thrown: Card | None  # what is left for the next player, if the mover knows
    turned: int | None  # the place that goes from face down to face up
    learns: bool  # the mover then knows one more card
    finishes: bool  # the mover knocks or goes out, where they could have had more turns


def effect_of(count: Count, move: Move, then: Move | None = None) -> Effect:
    view, cards, hidden = count.view, count.cards, count.hidden(count.seat)
    card = view.discards[-1] if move == TAKE else view.held
    place, thrown, turned, learns = None, card if move == DISCARD else None, None, False
    for each in filter(None, (move, then)):
        if each.verb is Verb.SWAP:
            place, thrown, learns = each.place, cards[each.place], cards[each.place] is None
            cards = with_card(cards, place, card)
            turned = place if view.rules.swap_face == "up" and place in hidden else None
        elif each.verb is Verb.FLIP:
            turned, learns = each.place, cards[each.place] is None
        elif each.verb is Verb.MOVE:
            first, second = each.places
            cards = with_card(with_card(cards, first, cards[second]), second, cards[first])
    goes_out = hidden == [turned] and view.phase is not Phase.OPENING
    if move == DRAW and list(count.free) == hidden and len(hidden) == 1:  # whatever comes, it is turned up
        swap_turns_up = view.rules.swap_face == "up"
        goes_out = swap_turns_up and (view.rules.must_swap or must_flip_after_discard(count))
    finishes = view.closer is None and (goes_out or move in (KNOCK, REVEAL))
    free = tuple(at for at in count.free if not _locks(count, at, place, turned))
    gain = count.total(count.cards) - count.total(cards)
    return Effect(move, cards, free, gain, card, place, thrown, turned, learns, finishes)


def _locks(count: Count, at: int, swapped: int | None, turned: int | None) -> bool:
    """A matched column is left out, since nobody wants to swap its cards."""
    rules, layout = count.rules, count.view.layouts[count.seat]
    if rules.lock == "full_column":
        column = rules.grid.column_places[at % rules.grid.columns]
        return all(layout[each].face_up or each == turned for each in column)
    if rules.lock == "unseen_once":
        return at == swapped and not layout[at].opened and rules.opening != "hand"
    return rules.lock == "face_up" and at == turned


def ends_at_once(count: Count, effect: Effect) -> bool:
    if effect.move == KNOCK:
        return count.rules.knock_ends_hole
    is_alone = count.view.out >= set(count.rivals)
    return effect.finishes and (count.rules.ending == "first_out" or is_alone)


def closes(count: Count, effect: Effect) -> bool:
    """Whether finishing this way ends the others' hole too."""
    return effect.finishes and (effect.move == KNOCK or count.rules.ending != "all_out")


def must_flip_after_discard(count: Count) -> bool:
    fewest = {"always": 1, "unless_last": 2, "optional_last": 2}.get(count.rules.flip_after_discard)
    return fewest is not None and len(count.hidden(count.seat)) >= fewest
