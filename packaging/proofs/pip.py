"""Installing with pip, outside the checkout: from a wheel, and from a git URL."""

import sys
import tempfile
from pathlib import Path

from proofs.checks import PATIENCE, Installed
from workshop import system
from workshop.environment import Environment
from workshop.project import PROGRAM, ROOT
from workshop.shell import run, say


def prove_wheel() -> None:
    with tempfile.TemporaryDirectory() as folder:
        venv = Environment(Path(folder, "venv"))
        venv.create()
        run(venv.python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (wheel,) = Path(folder).glob("*.whl")
        say(f"Built {wheel.name}: {wheel.stat().st_size // 1000} kB")
        _prove(venv, str(wheel), "wheel")


def prove_git() -> None:
    """This installs the last commit, and not the files as they stand."""
    with tempfile.TemporaryDirectory() as folder:
        _prove(Environment(Path(folder, "venv")), f"git+{ROOT.as_uri()}", "git")


def _prove(venv: Environment, requirement: str, name: str) -> None:
    if sys.platform == "linux":
        system.install(system.missing_libraries(system.QT_LIBRARIES) + system.missing_fonts("en"))
    venv.create()
    run(venv.python, "-m", "pip", "install", "--no-compile", requirement)
    folder = venv.folder.parent
    apart = {"GOLFCARDS_HOME": str(folder / "home"), "PYTHONPATH": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}

    def golfcards(*arguments: str | Path) -> str:
        return run(venv.program(PROGRAM), *arguments, cwd=folder, env=apart, timeout=PATIENCE)

    Installed(golfcards, folder).check_all(name)
