"""Set up whatever is missing, then play Golf Cards or test it.

python3 packaging/dev.py play [arguments for golfcards]
python3 packaging/dev.py test [--sweeps] [arguments for pytest]
"""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

# Before the imports below, which an older Python cannot read.
if sys.hexversion < 0x030B0000:
    sys.exit("Golf Cards needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from workshop import system
from workshop.environment import Environment
from workshop.project import PROGRAM, ROOT
from workshop.shell import SetupError, is_root, run_script

VENV = Environment(ROOT / ".venv")


def play(arguments: list[str]) -> int:
    if sys.platform == "linux":
        libraries = system.missing_libraries(system.QT_LIBRARIES | system.X11_LIBRARIES)
        system.install(libraries + system.missing_fonts("en"))
    VENV.install("-e", ".", purpose="Qt and the game's other libraries")
    add_sound()
    return hand_over(VENV.program(PROGRAM), *arguments)


def add_sound() -> None:
    """The game plays in silence without these, so nothing here asks a question or stops it."""
    if VENV.has("-e", ".[sound]"):
        return
    if sys.platform == "linux" and is_root():
        with contextlib.suppress(SetupError):
            system.install(system.missing_libraries(system.SOUND_LIBRARIES))
    VENV.install("-e", ".[sound]", purpose="sound", optional=True)


def test(arguments: list[str]) -> int:
    if sys.platform == "linux":
        system.install(system.missing_libraries(system.QT_LIBRARIES) + system.missing_fonts("en", "ja"))
    VENV.install("-e", ".[test]", purpose="Qt and the test tools")
    os.chdir(ROOT)
    if not set(arguments) - {"--sweeps"}:
        arguments = ["-n", "auto", "--maxprocesses", "4", *arguments]
    return hand_over(VENV.python, "-m", "pytest", *arguments)


def hand_over(program: Path, *arguments: str) -> int:
    command = [str(program), *arguments]
    if sys.platform != "win32":  # There, exec returns to the prompt while the program still runs.
        os.execv(program, command)
    return subprocess.call(command)


def main() -> int:
    command, *arguments = sys.argv[1:] or [""]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command not in ("play", "test"):
        raise SetupError(__doc__)
    return play(arguments) if command == "play" else test(arguments)


if __name__ == "__main__":
    run_script(main)
