"""Today's round: which game each date has, and each day's par and result."""
