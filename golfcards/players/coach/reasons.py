"""A reason, as data and in words. It needs no NumPy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from golfcards.engine.moves import Move, Verb
from golfcards.players.coach.why import Why
from golfcards.rules.cards import rank_name
from golfcards.text import QT_TR_NOOP, about, number, plural, sentences, tr


@dataclass(frozen=True)
class Reason:
    """The sentence that decides, and any that lead up to it or follow it."""

    why: Why
    card: str = ""  # the rank of the card in hand or on the pile
    rank: str = ""  # of another card, which is on show
    n: int = 0  # {points} is this too, with the word
    other: int = 0
    seat: int | None = None
    place: int | None = None
    move: Move | None = None  # the one that is not advised
    before: tuple["Reason", ...] = ()
    after: tuple["Reason", ...] = ()

    def led_by(self, *reasons: "Reason | None") -> Self:
        return replace(self, before=(*filter(None, reasons), *self.before))

    def followed_by(self, *reasons: "Reason | None") -> Self:
        return replace(self, after=(*self.after, *filter(None, reasons)))

    def parts(self) -> Iterator["Reason"]:
        """One for each sentence, in order."""
        yield from (part for each in self.before for part in each.parts())
        yield self
        yield from (part for each in self.after for part in each.parts())

    @property
    def is_vague(self) -> bool:
        """True, but it teaches nothing."""
        return self.why in _VAGUE

    @property
    def places(self) -> set[int]:
        """The mover's places that the words speak of by number."""
        named = {part.place for part in self.parts() if part.place is not None}
        return named | {place for part in self.parts() if part.move for place in part.move.places}


_VAGUE = (
    *(Why.CLOSE, Why.NEAR, Why.ALL_ALIKE, Why.SUBTLE, Why.ANY_CARD),
    *(Why.HELPS_SEEN, Why.NO_HELP_SEEN, Why.CLOSES, Why.PASSES),
)
_PLURALS = {
    "A": QT_TR_NOOP("aces"),
    "J": QT_TR_NOOP("jacks"),
    "Q": QT_TR_NOOP("queens"),
    "K": QT_TR_NOOP("kings"),
    "joker": QT_TR_NOOP("jokers"),
}
_MOVES = {
    Verb.PEEK: QT_TR_NOOP("looking at card {0}"),
    Verb.FLIP: QT_TR_NOOP("turning up card {0}"),
    Verb.MOVE: QT_TR_NOOP("exchanging cards {0} and {1}"),
    Verb.READY: QT_TR_NOOP("leaving your cards as they are"),
    Verb.DRAW: QT_TR_NOOP("drawing a new card"),
    Verb.TAKE: QT_TR_NOOP("taking the discard"),
    Verb.SWAP: QT_TR_NOOP("swapping for card {0}"),
    Verb.DISCARD: QT_TR_NOOP("discarding"),
    Verb.KNOCK: QT_TR_NOOP("knocking"),
    Verb.REVEAL: QT_TR_NOOP("turning everything up"),
    Verb.PASS: QT_TR_NOOP("passing"),
}


def reason_text(reason: Reason, names: Sequence[str]) -> str:
    return sentences(*(_sentence(part, names) for part in reason.parts()))


def _sentence(reason: Reason, names: Sequence[str]) -> str:
    rank, move = reason.rank, reason.move
    sentence, name = tr(reason.why.sentence), "" if reason.seat is None else names[reason.seat]
    # In a review of someone else's play, "you" is the mover.
    opponent = tr("Your opponent") if sentence.startswith("{name}") else tr("your opponent")
    return sentence.format(
        card=rank_name(reason.card),
        rank=rank_name(rank),
        ranks=tr(_PLURALS[rank]) if rank in _PLURALS else tr("{rank}s").format(rank=rank),
        n=number(reason.n),
        points=plural(reason.n, tr("{n} point"), tr("{n} points")),
        other=number(reason.other),
        name=about(name, name, opponent),
        place="" if reason.place is None else reason.place + 1,
        move=_move_words(move, reason.place) if move else "",
    )


def _move_words(move: Move, place: int | None) -> str:
    if move.verb is Verb.TAKE and place is not None:
        return tr("swapping the discard for card {0}").format(place + 1)
    return tr(_MOVES[move.verb]).format(*(each + 1 for each in move.places))
