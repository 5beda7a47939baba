"""The guesses made in reviews, kept for as long as the program runs."""

from golfcards.desktop.review.finished_holes import FinishedHoles
from golfcards.desktop.review.grading import Answers


class Guesses:
    def __init__(self) -> None:
        self._by_game: dict[str, tuple[FinishedHoles, Answers]] = {}

    def answers(self, identity: str, holes: FinishedHoles) -> Answers:
        """For a review to add to. Those about a move that has since been taken back are dropped."""
        before, answers = self._by_game.get(identity, (holes, {}))
        kept = {at: found for at, found in answers.items() if _moves_to(before, *at) == _moves_to(holes, *at)}
        self._by_game[identity] = holes, kept
        return kept


def _moves_to(holes: FinishedHoles, player: int, hole: int, index: int) -> object:
    if player >= len(holes.players) or hole not in holes.played_by(player):
        return None
    return holes[hole].game.match.played(holes[hole].at).entries[: index + 1]
