"""Moves, events, a hole, a match, and each seat's view. Private: see `golfcards.__all__`."""
