"""What the frozen program runs."""

import sys

from golfcards.cli import main

if __name__ == "__main__":
    sys.exit(main())
