"""Virtual environments that remember what they hold, so that a second run costs nothing."""

import hashlib
import importlib.util
import sys
from pathlib import Path

from workshop import system
from workshop.project import ROOT
from workshop.shell import SetupError, run, say


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = self.program("python")

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def has(self, *requirements: str) -> bool:
        return self.python.exists() and self._stamp(requirements).exists()

    def install(self, *requirements: str, purpose: str, optional: bool = False) -> None:
        """Run `pip install` once for these arguments. An optional one that fails is not tried again."""
        if self.has(*requirements):
            return
        self.create()
        say(f"Fetching {purpose} (only the first time)...")
        try:
            run(self.python, "-m", "pip", "install", "--disable-pip-version-check", *requirements, cwd=ROOT)
        except SetupError:
            if not optional:
                raise
        self._stamp(requirements).touch()

    def create(self) -> None:
        # A moved checkout, an upgraded Python or an interrupted first run all leave one that cannot be used.
        ready = self._marker("created", str(self.folder), sys.version)
        if self.python.exists() and ready.exists():
            return
        if not importlib.util.find_spec("ensurepip"):
            package = f"python3.{sys.version_info.minor}-venv"
            system.install([system.Need("Python's venv module", package, "python3-pip")])
        run(sys.executable, "-m", "venv", "--clear", self.folder)
        ready.touch()

    def _stamp(self, requirements: tuple[str, ...]) -> Path:
        # An editable install follows the checkout's own list of dependencies.
        project = (ROOT / "pyproject.toml").read_text(encoding="utf-8") if "-e" in requirements else ""
        return self._marker("installed", str(self.folder), sys.version, project, *requirements)

    def _marker(self, kind: str, *facts: str) -> Path:
        return self.folder / f".{kind}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}"
