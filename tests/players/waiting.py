"""A person who only draws and discards, and so tries to wait the computer players out."""

from golfcards.engine.dealing import advance
from golfcards.engine.moves import DISCARD, DRAW, PASS, READY
from golfcards.engine.view import view_of
from golfcards.players.choose import choose
from tests.playing import dealt


def turns_with_someone_waiting(rules, levels, number):
    """The most turns that anyone has had when the computer players are done. The person plays first."""
    match = dealt(rules, 1 + len(levels), number)
    while match.in_play and len(match.hole.out - {0}) < len(levels):
        if match.turn:
            move = choose(levels[match.turn - 1], view_of(match, match.turn), number)
        else:
            move = next(
                (each for each in (DRAW, DISCARD, PASS, READY) if each in match.legal), match.legal[0]
            )
        match, _ = advance(match, move, number)
    return max(match.hole.turns)
