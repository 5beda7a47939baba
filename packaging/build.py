"""Build a system's installers into dist/, with their checksums. It sets up its own tools."""

import argparse
import sys

# Before the imports below, which an older Python cannot read.
if sys.hexversion < 0x030B0000:
    sys.exit("Golf Cards needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from installers.systems import BUILDS
from workshop.shell import run_script


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=BUILDS)
    BUILDS[parser.parse_args().system]()
    return 0


if __name__ == "__main__":
    run_script(main)
