"""Today's round: the day's game, its card against par, the calendar and the streak."""

from golfcards.desktop.dialogs.daily.dialog import DailyDialog

__all__ = ["DailyDialog"]
