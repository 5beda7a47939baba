"""The review: the story of a match, and its finished holes played again with the coach's grades."""

from golfcards.desktop.review.dialog import ReviewDialog
from golfcards.desktop.review.finished_holes import FinishedHoles

__all__ = ["FinishedHoles", "ReviewDialog"]
