"""The statistics: one person's progress, who leads whom, and every player's figures."""

from golfcards.desktop.dialogs.statistics.dialog import StatisticsDialog

__all__ = ["StatisticsDialog"]
