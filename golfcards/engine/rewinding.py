"""Going back within the last hole, without playing the earlier holes again."""

from collections.abc import Iterator

from golfcards.engine import play
from golfcards.engine.match import Match


def last_hole_states(match: Match) -> Iterator[Match]:
    """The match as it stood after its last deal, and after each entry since."""
    hole = match.hole
    if not match.in_play:
        seats = match.results[-1].seats
        match = match._replace(
            results=match.results[:-1],
            totals=tuple(total - seat.score for total, seat in zip(match.totals, seats, strict=True)),
            chips=tuple(chips - seat.chips for chips, seat in zip(match.chips, seats, strict=True)),
            pot=match.pot + sum(seat.chips for seat in seats),
        )
    dealt, _ = play.deal(match.rules, match.players, hole.dealer, hole.deck)
    match = match._replace(holes=(*match.holes[:-1], dealt))
    yield match
    for entry in hole.entries:
        match, _ = match.play(entry)
        yield match
