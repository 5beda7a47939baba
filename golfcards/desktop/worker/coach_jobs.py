"""The coach's jobs for the worker: see `jobs`."""

from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from golfcards.engine.match import Match
    from golfcards.engine.moves import Move
    from golfcards.engine.view import View
    from golfcards.players.coach.advice import Hint
    from golfcards.players.coach.grades import Decision, HoleReview, MatchSummary
    from golfcards.records.game import Game


def hint(view: "View") -> "Hint":
    from golfcards.players.coach import hints

    return hints.hint(view)


def review_hole(match: "Match", hole: int, seat: int) -> "HoleReview":
    from golfcards.players.coach import review

    return review.review_hole(match, hole, seat)


def review_move(view: "View", move: "Move") -> "Decision":
    from golfcards.players.coach import review

    return review.review_move(view, move)


def summarise(game: "Game", player: int) -> "MatchSummary":
    """Of a whole evening, whose holes it counts through all the parts."""
    from golfcards.players.coach import review
    from golfcards.players.coach.grades import MatchSummary
    from golfcards.records.evening import evening_of

    return MatchSummary.of(
        replace(
            review.review_hole(game.parts[hole.part].match, hole.in_part, hole.rows.index(player)),
            hole_index=hole.number - 1,
        )
        for hole in evening_of(game).holes
        if player in hole.rows and not hole.result.is_written
    )
