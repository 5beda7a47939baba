"""The review: a finished hole played again on the table, with the coach's grades."""

from golfcards.desktop.review.dialog import ReviewDialog

__all__ = ["ReviewDialog"]
