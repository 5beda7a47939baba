"""Computer players against each other, for `golfcards simulate`."""
