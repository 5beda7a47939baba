"""Build Golf Cards, install it, and run it as a player would. Pictures are left in build/proofs/."""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

# Before the imports below, which an older Python cannot read.
if sys.hexversion < 0x030B0000:
    sys.exit("Golf Cards needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from installers.systems import BUILDS
from proofs import linux, macos, orca, pip, windows, wine_tests
from workshop.shell import run_script, say

PROOFS: dict[str, Callable[[], None]] = {
    "wheel": pip.prove_wheel,
    "git": pip.prove_git,
    "deb": linux.prove_trial,
    "linux": linux.prove,
    "windows": windows.prove,
    "macos": macos.prove,
    "wine-tests": wine_tests.prove,
    "orca": orca.prove,
}
UPGRADES = {"linux": linux.prove, "windows": windows.prove}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("proof", choices=PROOFS, help="docs/building.md says what each one does")
    parser.add_argument("--built", action="store_true", help="use the installers that are already in dist/")
    parser.add_argument("--over", type=Path, help="an earlier release's .deb or setup.exe, to upgrade from")
    arguments = parser.parse_args()
    if arguments.over and arguments.proof not in UPGRADES:
        parser.error("--over goes with linux or windows")
    started = time.monotonic()
    if arguments.proof in BUILDS and not arguments.built:
        BUILDS[arguments.proof]()
    if arguments.over:
        UPGRADES[arguments.proof](arguments.over.absolute())
    else:
        PROOFS[arguments.proof]()
    say(f"The {arguments.proof} proof passed in {time.monotonic() - started:.0f} s.")
    return 0


if __name__ == "__main__":
    run_script(main)
