"""A whole match in which a simulated player takes the person's seat against rivals."""

import random
from collections.abc import Sequence

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.match import Match
from golfcards.engine.moves import DRAW, Move, Verb
from golfcards.engine.view import View, view_of
from golfcards.players.choose import choose
from golfcards.players.coach.advice import remembering
from golfcards.players.coach.hints import hint
from golfcards.players.levels import LEVELS

AS_GOOD = "as-good"  # picks at random among the moves that a hint calls as good as the best
CARELESS = "careless"  # always draws, and lays the card in its next place without looking at either
PLAYERS = (AS_GOOD, CARELESS, *LEVELS)


def play(match: Match, players: Sequence[str], number: int) -> Match:
    rng = random.Random(number)
    while not match.over:
        if (seat := match.turn) is None:
            match = deal_next(match, number)[0]
        else:
            match = advance(match, _move(players[seat], view_of(match, seat), number, rng), number)[0]
    return match


def _move(player: str, view: View, number: int, rng: random.Random) -> Move:
    if player == AS_GOOD:
        return rng.choice([each.move for each in hint(remembering(view)).advice if each.equal])
    if player != CARELESS:
        return choose(player, view, number)
    if DRAW in view.legal:
        return DRAW
    moves = [move for move in view.legal if move.verb is Verb.SWAP] or view.legal
    return moves[view.turns[view.seat] % len(moves)]
