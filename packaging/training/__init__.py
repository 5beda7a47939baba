"""Trains the computer players' networks by self-play. docs/opponents.md has the commands."""
