"""Going back within the last hole, without playing the earlier holes again."""

from collections.abc import Iterator

from golfcards.engine.match import Match


def last_hole_states(match: Match) -> Iterator[Match]:
    """The match as it stood after its last deal, and after each entry since."""
    return (state for state, _ in match.steps(len(match.holes) - 1))
