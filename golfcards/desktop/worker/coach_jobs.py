"""The coach's jobs for the worker: see `jobs`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from golfcards.engine.match import Match
    from golfcards.engine.view import View
    from golfcards.players.coach.advice import Advice
    from golfcards.players.coach.grades import HoleReview


def hint(view: "View") -> "tuple[Advice, ...]":
    from golfcards.players.coach import hints

    return hints.hint(view)


def review_hole(match: "Match", hole: int, seat: int) -> "HoleReview":
    from golfcards.players.coach import review

    return review.review_hole(match, hole, seat)
