"""The whole truth about one hole. Only the engine and the records see it; everyone else gets a view."""

from enum import Enum, auto
from typing import NamedTuple

from golfcards.engine.events import Event
from golfcards.engine.moves import Entry
from golfcards.rules.cards import Card
from golfcards.rules.rules import Rules

ENTRY_LIMIT = 2000


class Phase(Enum):
    OPENING = auto()
    REARRANGING = auto()
    CHOOSING = auto()  # the start of a turn
    DREW = auto()
    TOOK = auto()
    FLIPPING = auto()  # after a discard; `pass` is legal when the flip is optional
    KNOCKING = auto()  # after the turn's other moves: `knock` or `pass`
    RESTOCKING = auto()
    OVER = auto()


class Slot(NamedTuple):
    """One place of a layout and the card in it."""

    card: Card
    face_up: bool = False
    owner_saw: bool = False
    all_saw: bool = False
    opened: bool = False  # peeked at or flipped in the opening; stays through swaps
    swapped: bool = False


Layout = tuple[Slot, ...]


class Hole(NamedTuple):
    rules: Rules
    dealer: int
    deck: tuple[Card, ...]
    layouts: tuple[Layout, ...]
    stock: tuple[Card, ...]  # top first
    discards: tuple[Card, ...]  # top last
    turn: int
    phase: Phase
    peeks: tuple[int, ...]  # paid looks, by seat
    turns: tuple[int, ...]  # finished turns, by seat
    held: Card | None = None
    skip_due: bool = False  # a jack discarded in this turn will cost the next player theirs
    closer: int | None = None
    knocked: bool = False
    out: frozenset[int] = frozenset()
    entries: tuple[Entry, ...] = ()
    history: tuple[Event, ...] = ()  # as an onlooker saw it

    @property
    def players(self) -> int:
        return len(self.layouts)

    @property
    def too_long(self) -> bool:
        return len(self.entries) >= ENTRY_LIMIT

    @property
    def cards(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(slot.card for slot in layout) for layout in self.layouts)


class WrittenHole(NamedTuple):
    """A hole that was played with real cards. Only its scores are known."""

    scores: tuple[int, ...]
    other: tuple[tuple[str, object], ...] = ()  # the other keys of its record


def face_down(layout: Layout) -> int:
    return [slot.face_up for slot in layout].count(False)


def opening_phase(rules: Rules) -> Phase:
    """Where a player begins: with the opening, if there is one."""
    if rules.opening != "hand" and rules.opening_cards:
        return Phase.OPENING
    return Phase.REARRANGING if rules.rearrange else Phase.CHOOSING
