"""What each move does to a hole."""

from collections.abc import Callable

from golfcards.engine import events as ev
from golfcards.engine.events import Ending, Event
from golfcards.engine.hole import ENTRY_LIMIT, Hole, Layout, Phase, Slot, face_down, opening_phase
from golfcards.engine.legal import refusal
from golfcards.engine.locks import locked_columns
from golfcards.engine.moves import Entry, IllegalMove, Move, Restock, Verb
from golfcards.rules.cards import Card, card_difference
from golfcards.text import tr


class MutableHole:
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
        self.skip_due = hole.skip_due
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
            self.skip_due,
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
            self._end_opening()

    def _end_opening(self) -> None:
        self._note_locked_columns(None)
        if self.rules.opening_at_turn:
            self.phase = Phase.CHOOSING
        else:
            self.phase = Phase.CHOOSING if self.turn == self._start.dealer else opening_phase(self.rules)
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
            before = self.layouts[self.turn]
            self._lay(move.place, slot)
            self._note_locked_columns(before)
            self._end_moves()

    def _trade(self, move: Move) -> None:
        first, second = move.places
        layout = self.layouts[self.turn]
        self.events.append(ev.Traded(self.turn, first, second))
        self._lay(first, layout[second])
        self._lay(second, layout[first])

    def _ready(self, _move: Move) -> None:
        self.events.append(ev.Readied(self.turn))
        self._end_opening()

    def _draw(self, _move: Move) -> None:
        self.held, self.stock, self.phase = self.stock[0], self.stock[1:], Phase.DREW
        self.events.append(ev.Drew(self.turn, self.held))

    def _take(self, _move: Move) -> None:
        self.held, self.discards, self.phase = self.discards[-1], self.discards[:-1], Phase.TOOK
        self.events.append(ev.Took(self.turn, self.held))

    def _swap(self, move: Move) -> None:
        card, place = self.held, move.place
        assert card is not None
        before = self.layouts[self.turn]
        old = before[place]
        face_up = old.face_up if self.rules.swap_face == "same" else self.rules.swap_face == "up"
        taken = self.phase is Phase.TOOK
        self.events.append(ev.Swapped(self.turn, place, card, old.card, face_up, taken))
        self._lay(
            place,
            Slot(card, face_up, owner_saw=True, all_saw=face_up or taken, opened=old.opened, swapped=True),
        )
        self._put_on_pile(old.card)
        self._note_locked_columns(before)
        self._end_moves()

    def _discard(self, _move: Move) -> None:
        card = self.held
        assert card is not None
        self.events.append(ev.Discarded(self.turn, card))
        self._put_on_pile(card)
        if self._flip_follows_discard():
            self.phase = Phase.FLIPPING
        else:
            self._end_moves()

    def _put_on_pile(self, card: Card) -> None:
        self.held, self.discards = None, (*self.discards, card)
        self.skip_due = self.rules.jack_skips and card.rank == "J"

    def _flip_follows_discard(self) -> bool:
        rule = self.rules.flip_after_discard
        if not face_down(self.layouts[self.turn]):
            return False
        if rule == "endgame":
            return any(face_down(layout) <= 1 for layout in self.layouts)
        if rule == "unless_last":
            return face_down(self.layouts[self.turn]) > 1
        return rule != "never"

    def _pass(self, _move: Move) -> None:
        if self.phase is Phase.KNOCKING:
            self.events.append(ev.Passed(self.turn, "knock"))
            self._end_turn()
        else:
            self.events.append(ev.Passed(self.turn, "flip" if self.phase is Phase.FLIPPING else "turn"))
            self._end_moves()

    def _knock(self, _move: Move) -> None:
        self.events.append(ev.Knocked(self.turn))
        self.closer, self.knocked = self.turn, True
        self._end_turn()

    def _reveal(self, _move: Move) -> None:
        layout = self.layouts[self.turn]
        self.events.append(ev.Revealed(self.turn, tuple(slot.card for slot in layout)))
        self.layouts[self.turn] = tuple(map(_turned_up, layout))
        self._note_locked_columns(layout)
        self._end_turn()

    def _restock(self, restock: Restock) -> None:
        if self.phase is not Phase.RESTOCKING:
            raise IllegalMove(tr("The discards are not due to be reshuffled."))
        if wrong := card_difference(restock.cards, self.discards[:-1]):
            sentence = tr("The new stock is not the discards without the top one: {difference}.")
            raise IllegalMove(sentence.format(difference=wrong))
        self.entries.append(restock)
        self.events.append(ev.Restocked(self.discards[:-1]))
        self.stock, self.discards = restock.cards, self.discards[-1:]
        self._begin_turn()

    def _note_locked_columns(self, before: Layout | None) -> None:
        layout, cleared = self.layouts[self.turn], self.rules.lock == "matched_column"
        for column in locked_columns(self.rules, layout):
            is_new = before is None or column not in locked_columns(self.rules, before)
            if is_new and (cleared or face_down(layout)):  # freezing is no news to a player who goes out
                self.events.append(ev.ColumnLocked(self.turn, column, cleared))

    def _begin_turn(self) -> None:
        revealed = self.rules.reveal_before_last_turn and self.closer is not None
        must_open = self.rules.opening_at_turn and not self.turns[self.turn] and not revealed
        self.phase = opening_phase(self.rules) if must_open else Phase.CHOOSING

    def _next_in_hole(self, seat: int) -> int:
        seat = (seat + 1) % self.players
        while seat in self.out and seat != self.closer:
            seat = (seat + 1) % self.players
        return seat

    def _end_moves(self) -> None:
        """The turn is played, and is over unless a knock may follow."""
        if self.rules.knock_after_turn and self.closer is None and face_down(self.layouts[self.turn]):
            self.phase = Phase.KNOCKING
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self.turns[self.turn] += 1
        skips, self.skip_due = self.skip_due, False
        ending = None if face_down(self.layouts[self.turn]) else self._go_out()
        if self.knocked and self.rules.knock_ends_hole:
            ending = Ending.KNOCK
        if self.rules.reveal_before_last_turn and self.closer == self.turn:
            self._reveal_others()
        if ending := ending or self._next_turn(skips):
            cards = tuple(tuple(slot.card for slot in layout) for layout in self.layouts)
            self.events.append(ev.HoleEnded(ending, cards))
            self.layouts = [tuple(map(_turned_up, layout)) for layout in self.layouts]
            self.phase = Phase.OVER

    def _reveal_others(self) -> None:
        cards: list[tuple[Card, ...]] = [()] * self.players
        for seat, layout in enumerate(self.layouts):
            if seat != self.closer:
                cards[seat] = tuple(slot.card for slot in layout)
                self.layouts[seat] = tuple(map(_turned_up, layout))
        self.events.append(ev.OthersRevealed(tuple(cards)))

    def _go_out(self) -> Ending | None:
        self.events.append(ev.WentOut(self.turn))
        self.out |= {self.turn}
        if self.closer is None and self.rules.ending != "all_out":
            self.closer = self.turn
        if self.rules.ending == "first_out":
            return Ending.FIRST_OUT
        return Ending.ALL_OUT if self.closer is None and len(self.out) == self.players else None

    def _next_turn(self, skips: bool) -> Ending | None:
        """Give the turn to the next player, or say why the hole ends instead."""
        following = self._next_in_hole(self.turn)
        if skips and following != self.closer:
            skipped, following = following, self._next_in_hole(following)
            if skipped != following:  # a player left alone plays on
                self.events.append(ev.Skipped(skipped))
        if following == self.closer:
            return Ending.LAST_ROUND
        if self.too_long:
            return Ending.TOO_LONG
        if not self.stock and self.rules.stock_out == "end":
            return Ending.STOCK_OUT
        self.turn = following
        if self.stock:
            self._begin_turn()
        else:
            self.phase = Phase.RESTOCKING
        return None


_HANDLERS: dict[Verb, Callable[[MutableHole, Move], None]] = {
    Verb.PEEK: MutableHole._peek,
    Verb.FLIP: MutableHole._flip,
    Verb.MOVE: MutableHole._trade,
    Verb.READY: MutableHole._ready,
    Verb.DRAW: MutableHole._draw,
    Verb.TAKE: MutableHole._take,
    Verb.SWAP: MutableHole._swap,
    Verb.DISCARD: MutableHole._discard,
    Verb.KNOCK: MutableHole._knock,
    Verb.REVEAL: MutableHole._reveal,
    Verb.PASS: MutableHole._pass,
}


def _turned_up(slot: Slot) -> Slot:
    return Slot(slot.card, True, owner_saw=True, all_saw=True, opened=slot.opened, swapped=slot.swapped)
