"""Turning the source into a folder that runs with no Python installed."""

from collections.abc import Callable
from pathlib import Path

from installers import tools
from workshop.project import PROGRAM
from workshop.shell import run, say


def freeze(work: Path, python: Callable[..., str] | None = None) -> Path:
    """`python` runs another system's Python in place of this one's."""
    arguments: list[str | Path] = ["-m", "PyInstaller", "--noconfirm"]
    arguments += ["--distpath", work / "frozen", "--workpath", work / "pyinstaller"]
    arguments += [tools.DATA / f"{PROGRAM}.spec", "--", work]
    say("Freezing the program...")
    tools.write(work / "pyinstaller.log", python(*arguments) if python else run(tools.python(), *arguments))
    return work / "frozen" / PROGRAM
