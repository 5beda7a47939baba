"""The worker's jobs for today's round and the statistics: see `jobs`."""

from dataclasses import replace
from pathlib import Path

from golfcards.errors import GolfError
from golfcards.players.coach.accuracy import Accuracy
from golfcards.records.game import Game
from golfcards.storage.daily.schedule import HOLES, SEAT
from golfcards.storage.reviews import SeatReview, review_of, seat_review


def play_out(game: Game) -> Game:
    """A game of computer players only, to its end. They move as they would at the table."""
    from golfcards.engine.dealing import advance, deal_next
    from golfcards.engine.view import view_of
    from golfcards.players.choose import choose

    match, number = game.match, game.deal_number or 1
    while not match.over:
        if (seat := match.turn) is None:
            match, _ = deal_next(match, number)
        else:
            move = choose(game.players[seat].computer or "expert", view_of(match, seat), number)
            match, _ = advance(match, move, number)
    return replace(game, match=match)


def review_stored_game(path: Path, seat: int) -> SeatReview | None:
    """None if the record has gone or changed since it was listed."""
    from golfcards.players.coach.review import summarise
    from golfcards.records.golf_file import read_game

    try:
        game = read_game(path)
    except GolfError:
        return None
    if seat >= len(game.players):
        return None
    if game.players[seat].stand_in:  # the moves are not all the person's own
        return seat_review(0, 0, [])
    return review_of(summarise(game.match, seat))


def grade_stored_round(path: Path) -> tuple[Accuracy, ...] | None:
    """Hole by hole. None if the record has gone, or is no longer a finished round."""
    from golfcards.players.coach.review import summarise
    from golfcards.records.golf_file import read_game

    try:
        match = read_game(path).match
    except GolfError:
        return None
    return summarise(match, SEAT).by_hole if len(match.played_holes) == HOLES else None
