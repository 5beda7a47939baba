"""`.golf` records and house-rule files: read, check, write. Private: see `golfcards.__all__`."""
