"""Sign one Windows binary with WINDOWS_SIGN_COMMAND. NSIS runs this on the uninstaller."""

import sys
from pathlib import Path

from installers.signing import sign
from workshop.shell import run_script


def main() -> int:
    sign(Path(sys.argv[1]))
    return 0


if __name__ == "__main__":
    run_script(main)
