"""Numbered deals. A number gives the same cards on every machine and in every version, so never change this.

The shuffle sorts the cards by SHA-256 hashes, since Python's own generator makes no such promise.
"""

from hashlib import sha256
from random import SystemRandom

from golfcards.engine.hole import Phase
from golfcards.engine.match import Match
from golfcards.engine.moves import Move, Restock
from golfcards.engine.play import Events
from golfcards.rules.cards import MAX_DEAL_NUMBER, Card


def random_deal_number() -> int:
    return SystemRandom().randint(1, MAX_DEAL_NUMBER)


def shuffled(cards: tuple[Card, ...], key: str) -> tuple[Card, ...]:
    order = sorted(range(len(cards)), key=lambda index: sha256(f"{key}/{index}".encode()).digest())
    return tuple(cards[index] for index in order)


def deal_next(match: Match, number: int) -> tuple[Match, Events]:
    return match.deal(shuffled(match.rules.deck(match.players), f"{number}/{len(match.holes) + 1}"))


def advance(match: Match, move: Move, number: int) -> tuple[Match, Events]:
    """Make a move and any reshuffle that it brings about, so that no match waits on one."""
    match, events = match.play(move)
    hole = match.hole
    if hole.phase is Phase.RESTOCKING:
        key = f"{number}/{len(match.holes)}/restock {len(hole.entries)}"
        match, more = match.play(Restock(shuffled(hole.discards[:-1], key)))
        events += more
    return match, events
