"""Cards, grids, options, variants and scoring. Private: see `golfcards.__all__`."""
