"""A move goes in; a new hole and its events come out."""

from collections import Counter
from collections.abc import Callable

from golfcards.engine import events as ev
from golfcards.engine.events import Ending, Event
from golfcards.engine.hole import Hole, Layout, Phase, Slot
from golfcards.engine.legal import refusal
from golfcards.engine.moves import Entry, IllegalMove, Move, Restock, Verb
from golfcards.errors import GolfError
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules
from golfcards.text import tr

Events = tuple[Event, ...]


def deal(rules: Rules, players: int, dealer: int, deck: tuple[Card, ...]) -> tuple[Hole, Events]:
    if wrong := _difference(deck, rules.deck(players)):
        sentence = tr("The deck is not the {n} cards that these rules use: {difference}.")
        raise GolfError(sentence.format(n=len(rules.deck(players)), difference=wrong))
    dealt = players * rules.grid.size
    in_hand = rules.opening == "hand"
    layouts = tuple(
        tuple(
            Slot(card, owner_saw=in_hand, opened=in_hand)
            for card in deck[(seat - dealer - 1) % players : dealt : players]
        )
        for seat in range(players)
    )
    event = ev.Dealt(dealer, deck[dealt])
    hole = Hole(
        rules=rules,
        dealer=dealer,
        deck=deck,
        layouts=layouts,
        stock=deck[dealt + 1 :],
        discards=(deck[dealt],),
        turn=(dealer + 1) % players,
        phase=_opening_phase(rules),
        peeks=(0,) * players,
        turns=(0,) * players,
        history=(event,),
    )
    return hole, (event,)


def play(hole: Hole, entry: Entry) -> tuple[Hole, Events]:
    """The events hold every card: pass them through `seen_by` before anyone sees them."""
    events: list[Event] = []
    recorded = hole._replace(entries=(*hole.entries, entry))
    if isinstance(entry, Restock):
        after = _restock(recorded, entry, events)
    elif reason := refusal(hole, entry):
        raise IllegalMove(reason)
    else:
        after = _HANDLERS[entry.verb](recorded, entry, events)
    public = tuple([ev.seen_by(event, None) for event in events])
    return after._replace(history=hole.history + public), tuple(events)


def _difference(cards: tuple[Card, ...], expected: tuple[Card, ...]) -> str | None:
    have, want = Counter(cards), Counter(expected)
    for card in have - want:
        return tr("it has a {card} too many").format(card=card)
    for card in want - have:
        return tr("it lacks a {card}").format(card=card)
    return None


def _with_layout(hole: Hole, layout: Layout) -> Hole:
    return hole._replace(layouts=(*hole.layouts[: hole.turn], layout, *hole.layouts[hole.turn + 1 :]))


def _with_slot(hole: Hole, place: int, slot: Slot) -> Hole:
    layout = hole.layouts[hole.turn]
    return _with_layout(hole, (*layout[:place], slot, *layout[place + 1 :]))


def _turned_up(slot: Slot) -> Slot:
    return slot._replace(face_up=True, owner_saw=True, all_saw=True)


def _one_more(counts: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + 1, *counts[seat + 1 :])


def _opening_phase(rules: Rules) -> Phase:
    if rules.opening != "hand" and rules.opening_cards:
        return Phase.OPENING
    return Phase.REARRANGING if rules.rearrange else Phase.CHOOSING


def _open(hole: Hole, place: int, slot: Slot) -> Hole:
    hole = _with_slot(hole, place, slot._replace(opened=True))
    if sum(each.opened for each in hole.layouts[hole.turn]) < hole.rules.opening_cards:
        return hole
    return hole._replace(phase=Phase.REARRANGING) if hole.rules.rearrange else _next_opener(hole)


def _next_opener(hole: Hole) -> Hole:
    phase = Phase.CHOOSING if hole.turn == hole.dealer else _opening_phase(hole.rules)
    return hole._replace(turn=(hole.turn + 1) % hole.players, phase=phase)


def _peek(hole: Hole, move: Move, events: list[Event]) -> Hole:
    slot = hole.layouts[hole.turn][move.place]._replace(owner_saw=True)
    paid = hole.phase is not Phase.OPENING
    events.append(ev.Peeked(hole.turn, move.place, slot.card, paid))
    if paid:
        return _with_slot(hole, move.place, slot)._replace(peeks=_one_more(hole.peeks, hole.turn))
    return _open(hole, move.place, slot)


def _flip(hole: Hole, move: Move, events: list[Event]) -> Hole:
    slot = _turned_up(hole.layouts[hole.turn][move.place])
    events.append(ev.Flipped(hole.turn, move.place, slot.card))
    if hole.phase is Phase.OPENING:
        return _open(hole, move.place, slot)
    discarded = hole.discards[-1] if hole.phase is Phase.FLIPPING else None
    return _end_turn(_with_slot(hole, move.place, slot), events, discarded)


def _trade(hole: Hole, move: Move, events: list[Event]) -> Hole:
    first, second = move.places
    layout = hole.layouts[hole.turn]
    events.append(ev.Traded(hole.turn, first, second))
    return _with_slot(_with_slot(hole, first, layout[second]), second, layout[first])


def _ready(hole: Hole, _move: Move, events: list[Event]) -> Hole:
    events.append(ev.Readied(hole.turn))
    return _next_opener(hole)


def _draw(hole: Hole, _move: Move, events: list[Event]) -> Hole:
    events.append(ev.Drew(hole.turn, hole.stock[0]))
    return hole._replace(held=hole.stock[0], stock=hole.stock[1:], phase=Phase.DREW)


def _take(hole: Hole, _move: Move, events: list[Event]) -> Hole:
    events.append(ev.Took(hole.turn, hole.discards[-1]))
    return hole._replace(held=hole.discards[-1], discards=hole.discards[:-1], phase=Phase.TOOK)


def _swap(hole: Hole, move: Move, events: list[Event]) -> Hole:
    assert hole.held is not None
    old = hole.layouts[hole.turn][move.place]
    face_up, taken = hole.rules.swap_face == "up", hole.phase is Phase.TOOK
    new = Slot(hole.held, face_up, owner_saw=True, all_saw=face_up or taken, opened=old.opened, swapped=True)
    events.append(ev.Swapped(hole.turn, move.place, new.card, old.card, face_up, taken))
    hole = _with_slot(hole, move.place, new)._replace(held=None, discards=(*hole.discards, old.card))
    return _end_turn(hole, events, old.card)


def _discard(hole: Hole, _move: Move, events: list[Event]) -> Hole:
    card = hole.held
    assert card is not None
    events.append(ev.Discarded(hole.turn, card))
    hole = hole._replace(held=None, discards=(*hole.discards, card))
    face_down = sum(not slot.face_up for slot in hole.layouts[hole.turn])
    rule = hole.rules.flip_after_discard
    if rule != "never" and face_down >= (1 if rule == "always" else 2):
        return hole._replace(phase=Phase.FLIPPING)
    return _end_turn(hole, events, card)


def _knock(hole: Hole, _move: Move, events: list[Event]) -> Hole:
    events.append(ev.Knocked(hole.turn))
    return _end_turn(hole._replace(closer=hole.turn, knocked=True), events)


def _reveal(hole: Hole, _move: Move, events: list[Event]) -> Hole:
    events.append(ev.Revealed(hole.turn, hole.cards[hole.turn]))
    return _end_turn(_with_layout(hole, tuple(map(_turned_up, hole.layouts[hole.turn]))), events)


def _restock(hole: Hole, restock: Restock, events: list[Event]) -> Hole:
    if hole.phase is not Phase.RESTOCKING:
        raise IllegalMove(tr("The discards are not due to be reshuffled."))
    if wrong := _difference(restock.cards, hole.discards[:-1]):
        sentence = tr("The new stock is not the discards without the top one: {difference}.")
        raise IllegalMove(sentence.format(difference=wrong))
    events.append(ev.Restocked(hole.discards[:-1]))
    return hole._replace(stock=restock.cards, discards=hole.discards[-1:], phase=Phase.CHOOSING)


def _next_in_hole(hole: Hole, seat: int) -> int:
    seat = (seat + 1) % hole.players
    while seat in hole.out and seat != hole.closer:
        seat = (seat + 1) % hole.players
    return seat


def _end_turn(hole: Hole, events: list[Event], discarded: Card | None = None) -> Hole:
    rules, seat = hole.rules, hole.turn
    hole = hole._replace(turns=_one_more(hole.turns, seat))
    if all(slot.face_up for slot in hole.layouts[seat]):
        events.append(ev.WentOut(seat))
        closes = hole.closer is None and rules.ending != "all_out"
        hole = hole._replace(out=hole.out | {seat}, closer=seat if closes else hole.closer)
        if rules.ending == "first_out":
            return _end_hole(hole, events, Ending.FIRST_OUT)
        if len(hole.out) == hole.players and hole.closer is None:
            return _end_hole(hole, events, Ending.ALL_OUT)
    following = _next_in_hole(hole, seat)
    if rules.jack_skips and discarded and discarded.rank == "J" and following != hole.closer:
        skipped, following = following, _next_in_hole(hole, following)
        if skipped != following:  # a player left alone plays on
            events.append(ev.Skipped(skipped))
    if following == hole.closer:
        return _end_hole(hole, events, Ending.LAST_ROUND)
    if hole.too_long:
        return _end_hole(hole, events, Ending.TOO_LONG)
    if not hole.stock and rules.stock_out == "end":
        return _end_hole(hole, events, Ending.STOCK_OUT)
    return hole._replace(turn=following, phase=Phase.CHOOSING if hole.stock else Phase.RESTOCKING)


def _end_hole(hole: Hole, events: list[Event], ending: Ending) -> Hole:
    events.append(ev.HoleEnded(ending, hole.cards))
    layouts = tuple(tuple(map(_turned_up, layout)) for layout in hole.layouts)
    return hole._replace(layouts=layouts, phase=Phase.OVER)


_HANDLERS: dict[Verb, Callable[[Hole, Move, list[Event]], Hole]] = {
    Verb.PEEK: _peek,
    Verb.FLIP: _flip,
    Verb.MOVE: _trade,
    Verb.READY: _ready,
    Verb.DRAW: _draw,
    Verb.TAKE: _take,
    Verb.SWAP: _swap,
    Verb.DISCARD: _discard,
    Verb.KNOCK: _knock,
    Verb.REVEAL: _reveal,
}
