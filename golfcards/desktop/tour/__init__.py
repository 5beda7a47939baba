"""The Tour on screen: its map, its prizes, its ending, and the marks after an attempt."""
