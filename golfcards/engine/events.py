"""What happened, for the table to act out and the log to tell. A card that was not seen is None."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from golfcards.rules.cards import Card


class Ending(Enum):
    FIRST_OUT = auto()
    LAST_ROUND = auto()
    ALL_OUT = auto()
    KNOCK = auto()
    STOCK_OUT = auto()
    TOO_LONG = auto()


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    upcard: Card


@dataclass(frozen=True, slots=True)
class Peeked:
    seat: int
    place: int
    card: Card | None
    paid: bool


@dataclass(frozen=True, slots=True)
class Flipped:
    seat: int
    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class Traded:
    seat: int
    first: int
    second: int


@dataclass(frozen=True, slots=True)
class Readied:
    seat: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class Took:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int
    place: int
    card: Card | None
    old: Card
    face_up: bool
    taken: bool  # the new card came from the discard pile


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Knocked:
    seat: int


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    declined: Literal["turn", "flip", "knock"]


@dataclass(frozen=True, slots=True)
class ColumnLocked:
    """A column can no longer be swapped: it is frozen, or with `cleared`, matched and cleared away."""

    seat: int
    places: tuple[int, ...]
    cleared: bool


@dataclass(frozen=True, slots=True)
class Revealed:
    seat: int
    cards: tuple[Card, ...]  # the whole layout


@dataclass(frozen=True, slots=True)
class OthersRevealed:
    """Everyone but the closer turned all their cards up, before the last turns."""

    layouts: tuple[tuple[Card, ...], ...]  # by seat; the closer's is empty


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Restocked:
    cards: tuple[Card, ...]  # as they lay in the discard pile, which says nothing of their new order


@dataclass(frozen=True, slots=True)
class HoleEnded:
    ending: Ending
    layouts: tuple[tuple[Card, ...], ...]


Event = (
    Dealt
    | Peeked
    | Flipped
    | Traded
    | Readied
    | Drew
    | Took
    | Swapped
    | Discarded
    | Knocked
    | Passed
    | ColumnLocked
    | Revealed
    | OthersRevealed
    | WentOut
    | Skipped
    | Restocked
    | HoleEnded
)


def seen_by(event: Event, seat: int | None) -> Event:
    """The event with any card left out that this seat (None: an onlooker) did not see."""
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, None)
    if isinstance(event, Peeked) and event.seat != seat:
        return Peeked(event.seat, event.place, None, event.paid)
    if isinstance(event, Swapped) and event.seat != seat and not (event.face_up or event.taken):
        return Swapped(event.seat, event.place, None, event.old, face_up=False, taken=False)
    return event
