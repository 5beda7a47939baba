"""Hints and the tutorial."""
