"""Practice: a position on the real table, one move, and the coach's verdict on it."""

from golfcards.desktop.practice.round_dialog import PracticeDialog
from golfcards.desktop.practice.try_again import TryAgainDialog

__all__ = ["PracticeDialog", "TryAgainDialog"]
