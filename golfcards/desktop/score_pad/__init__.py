"""Keeping score for a match that is played with real cards."""
