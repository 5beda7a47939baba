"""The coach's jobs for the worker: see `jobs`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from golfcards.engine.match import Match
    from golfcards.engine.moves import Move
    from golfcards.engine.view import View
    from golfcards.players.coach.advice import Hint
    from golfcards.players.coach.grades import Decision, HoleReview, MatchSummary


def hint(view: "View") -> "Hint":
    from golfcards.players.coach import hints

    return hints.hint(view)


def review_hole(match: "Match", hole: int, seat: int) -> "HoleReview":
    from golfcards.players.coach import review

    return review.review_hole(match, hole, seat)


def review_move(view: "View", move: "Move") -> "Decision":
    from golfcards.players.coach import review

    return review.review_move(view, move)


def summarise(match: "Match", seat: int) -> "MatchSummary":
    from golfcards.players.coach import review

    return review.summarise(match, seat)
