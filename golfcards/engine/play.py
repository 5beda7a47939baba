"""A move goes in; a new hole and its events come out."""

from collections import Counter
from collections.abc import Callable

from golfcards.engine import events as ev
from golfcards.engine.events import Ending, Event
from golfcards.engine.hole import ENTRY_LIMIT, Hole, Phase, Slot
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
    draft = Draft(hole)
    draft.play(entry)
    return draft.hole(), tuple(draft.events)


class Draft:
    """A working copy of a hole. A record plays all its entries on one, and builds only the last hole."""

    def __init__(self, hole: Hole) -> None:
        self._start = hole
        self.rules = hole.rules
        self.players = hole.players
        self.layouts = list(hole.layouts)
        self.stock = hole.stock
        self.discards = hole.discards
        self.turn = hole.turn
        self.phase = hole.phase
        self.peeks = list(hole.peeks)
        self.turns = list(hole.turns)
        self.held = hole.held
        self.closer = hole.closer
        self.knocked = hole.knocked
        self.out = hole.out
        self.entries: list[Entry] = []  # these two hold only what has happened since the copy was made
        self.events: list[Event] = []

    @property
    def too_long(self) -> bool:
        return len(self._start.entries) + len(self.entries) >= ENTRY_LIMIT

    def hole(self) -> Hole:
        start = self._start
        return Hole(
            self.rules,
            start.dealer,
            start.deck,
            tuple(self.layouts),
            self.stock,
            self.discards,
            self.turn,
            self.phase,
            tuple(self.peeks),
            tuple(self.turns),
            self.held,
            self.closer,
            self.knocked,
            self.out,
            start.entries + tuple(self.entries),
            start.history + tuple([ev.seen_by(event, None) for event in self.events]),
        )

    def play(self, entry: Entry) -> None:
        if isinstance(entry, Restock):
            self._restock(entry)
        elif reason := refusal(self, entry):
            raise IllegalMove(reason)
        else:
            self.entries.append(entry)
            _HANDLERS[entry.verb](self, entry)

    def _lay(self, place: int, slot: Slot) -> None:
        layout = self.layouts[self.turn]
        self.layouts[self.turn] = (*layout[:place], slot, *layout[place + 1 :])

    def _open(self, place: int, slot: Slot) -> None:
        self._lay(place, slot._replace(opened=True))
        if sum(each.opened for each in self.layouts[self.turn]) < self.rules.opening_cards:
            return
        if self.rules.rearrange:
            self.phase = Phase.REARRANGING
        else:
            self._next_opener()

    def _next_opener(self) -> None:
        self.phase = Phase.CHOOSING if self.turn == self._start.dealer else _opening_phase(self.rules)
        self.turn = (self.turn + 1) % self.players

    def _peek(self, move: Move) -> None:
        slot = self.layouts[self.turn][move.place]._replace(owner_saw=True)
        paid = self.phase is not Phase.OPENING
        self.events.append(ev.Peeked(self.turn, move.place, slot.card, paid))
        if paid:
            self._lay(move.place, slot)
            self.peeks[self.turn] += 1
        else:
            self._open(move.place, slot)

    def _flip(self, move: Move) -> None:
        slot = _turned_up(self.layouts[self.turn][move.place])
        self.events.append(ev.Flipped(self.turn, move.place, slot.card))
        if self.phase is Phase.OPENING:
            self._open(move.place, slot)
        else:
            self._lay(move.place, slot)
            self._end_turn(self.discards[-1] if self.phase is Phase.FLIPPING else None)

    def _trade(self, move: Move) -> None:
        first, second = move.places
        layout = self.layouts[self.turn]
        self.events.append(ev.Traded(self.turn, first, second))
        self._lay(first, layout[second])
        self._lay(second, layout[first])

    def _ready(self, _move: Move) -> None:
        self.events.append(ev.Readied(self.turn))
        self._next_opener()

    def _draw(self, _move: Move) -> None:
        self.held, self.stock, self.phase = self.stock[0], self.stock[1:], Phase.DREW
        self.events.append(ev.Drew(self.turn, self.held))

    def _take(self, _move: Move) -> None:
        self.held, self.discards, self.phase = self.discards[-1], self.discards[:-1], Phase.TOOK
        self.events.append(ev.Took(self.turn, self.held))

    def _swap(self, move: Move) -> None:
        card, place = self.held, move.place
        assert card is not None
        old = self.layouts[self.turn][place]
        face_up, taken = self.rules.swap_face == "up", self.phase is Phase.TOOK
        self.events.append(ev.Swapped(self.turn, place, card, old.card, face_up, taken))
        self._lay(
            place,
            Slot(card, face_up, owner_saw=True, all_saw=face_up or taken, opened=old.opened, swapped=True),
        )
        self.held, self.discards = None, (*self.discards, old.card)
        self._end_turn(old.card)

    def _discard(self, _move: Move) -> None:
        card = self.held
        assert card is not None
        self.events.append(ev.Discarded(self.turn, card))
        self.held, self.discards = None, (*self.discards, card)
        rule = self.rules.flip_after_discard
        if rule != "never" and self._face_down() >= (1 if rule == "always" else 2):
            self.phase = Phase.FLIPPING
        else:
            self._end_turn(card)

    def _knock(self, _move: Move) -> None:
        self.events.append(ev.Knocked(self.turn))
        self.closer, self.knocked = self.turn, True
        self._end_turn()

    def _reveal(self, _move: Move) -> None:
        layout = self.layouts[self.turn]
        self.events.append(ev.Revealed(self.turn, tuple(slot.card for slot in layout)))
        self.layouts[self.turn] = tuple(map(_turned_up, layout))
        self._end_turn()

    def _restock(self, restock: Restock) -> None:
        if self.phase is not Phase.RESTOCKING:
            raise IllegalMove(tr("The discards are not due to be reshuffled."))
        if wrong := _difference(restock.cards, self.discards[:-1]):
            sentence = tr("The new stock is not the discards without the top one: {difference}.")
            raise IllegalMove(sentence.format(difference=wrong))
        self.entries.append(restock)
        self.events.append(ev.Restocked(self.discards[:-1]))
        self.stock, self.discards, self.phase = restock.cards, self.discards[-1:], Phase.CHOOSING

    def _face_down(self) -> int:
        return [slot.face_up for slot in self.layouts[self.turn]].count(False)

    def _next_in_hole(self, seat: int) -> int:
        seat = (seat + 1) % self.players
        while seat in self.out and seat != self.closer:
            seat = (seat + 1) % self.players
        return seat

    def _end_turn(self, discarded: Card | None = None) -> None:
        self.turns[self.turn] += 1
        ending = None if self._face_down() else self._go_out()
        if ending := ending or self._pass_on(discarded):
            cards = tuple(tuple(slot.card for slot in layout) for layout in self.layouts)
            self.events.append(ev.HoleEnded(ending, cards))
            self.layouts = [tuple(map(_turned_up, layout)) for layout in self.layouts]
            self.phase = Phase.OVER

    def _go_out(self) -> Ending | None:
        self.events.append(ev.WentOut(self.turn))
        self.out |= {self.turn}
        if self.closer is None and self.rules.ending != "all_out":
            self.closer = self.turn
        if self.rules.ending == "first_out":
            return Ending.FIRST_OUT
        return Ending.ALL_OUT if self.closer is None and len(self.out) == self.players else None

    def _pass_on(self, discarded: Card | None) -> Ending | None:
        """Give the turn to the next player, or say why the hole ends instead."""
        following = self._next_in_hole(self.turn)
        if self.rules.jack_skips and discarded and discarded.rank == "J" and following != self.closer:
            skipped, following = following, self._next_in_hole(following)
            if skipped != following:  # a player left alone plays on
                self.events.append(ev.Skipped(skipped))
        if following == self.closer:
            return Ending.LAST_ROUND
        if self.too_long:
            return Ending.TOO_LONG
        if not self.stock and self.rules.stock_out == "end":
            return Ending.STOCK_OUT
        self.turn, self.phase = following, Phase.CHOOSING if self.stock else Phase.RESTOCKING
        return None


_HANDLERS: dict[Verb, Callable[[Draft, Move], None]] = {
    Verb.PEEK: Draft._peek,
    Verb.FLIP: Draft._flip,
    Verb.MOVE: Draft._trade,
    Verb.READY: Draft._ready,
    Verb.DRAW: Draft._draw,
    Verb.TAKE: Draft._take,
    Verb.SWAP: Draft._swap,
    Verb.DISCARD: Draft._discard,
    Verb.KNOCK: Draft._knock,
    Verb.REVEAL: Draft._reveal,
}


def _difference(cards: tuple[Card, ...], expected: tuple[Card, ...]) -> str | None:
    have, want = Counter(cards), Counter(expected)
    if have.items() == want.items():
        return None
    for card in have - want:
        return tr("it has one {card} too many").format(card=card)
    return tr("it lacks one {card}").format(card=next(iter(want - have)))


def _turned_up(slot: Slot) -> Slot:
    return Slot(slot.card, True, owner_saw=True, all_saw=True, opened=slot.opened, swapped=slot.swapped)


def _opening_phase(rules: Rules) -> Phase:
    if rules.opening != "hand" and rules.opening_cards:
        return Phase.OPENING
    return Phase.REARRANGING if rules.rearrange else Phase.CHOOSING
