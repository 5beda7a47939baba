"""A minimal Debian in a folder, with no Python: the barest machine that a player could have."""

import os
import shutil
from pathlib import Path

from installers import tools
from proofs.checks import PATIENCE
from workshop import system
from workshop.shell import SetupError, is_root, run, say

SUITES = {"bookworm": "Debian 12", "trixie": "Debian 13"}
USER = "player"
_DOWNLOADS = "var/cache/apt/archives"
_PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"


class MinimalRoot:
    """A fresh copy each time. Nothing is mounted in it, so it can simply be deleted."""

    def __init__(self, display: str, suite: str) -> None:
        self._base = bootstrap(suite)
        self.display = display
        self.folder = tools.empty_folder("root")
        run("cp", "-a", f"{self._base}/.", self.folder)
        self.home = self.folder / "home" / USER
        self.as_root("useradd", "--create-home", USER)
        self.as_root("install", "-d", "-m", "1777", "/dev/shm")  # Where worker processes keep their locks.
        self.as_root("apt-get", "update")

    def as_root(self, *command: str | Path) -> str:
        return self._run([], ["DEBIAN_FRONTEND=noninteractive"], command)

    def as_player(self, *command: str | Path, timeout: float = PATIENCE) -> str:
        session = [f"HOME=/home/{USER}", f"DISPLAY={self.display}", "QT_QPA_PLATFORM=xcb"]
        return self._run([f"--userspec={USER}:{USER}"], session, command, timeout)

    def install(self, deb: Path) -> None:
        """With only what it says that it depends on."""
        copy = shutil.copyfile(deb, self.folder / "tmp" / deb.name)
        self.as_root("apt-get", "install", "-y", "--no-install-recommends", copy)
        run("cp", "-au", f"{self.folder / _DOWNLOADS}/.", self._base / _DOWNLOADS)

    def _run(
        self,
        flags: list[str],
        variables: list[str],
        command: tuple[str | Path, ...],
        timeout: float = PATIENCE,
    ) -> str:
        words = [f"/{word.relative_to(self.folder)}" if isinstance(word, Path) else word for word in command]
        clean = ["env", "-i", _PATH, "LANG=C.UTF-8", *variables]
        return run("chroot", *flags, self.folder, *clean, *words, timeout=timeout)


def require_root() -> None:
    if not is_root():
        raise SetupError("This proof makes a Debian root, so run it with sudo.")


def bootstrap(suite: str) -> Path:
    base = tools.CACHE / f"debian-{suite}"
    ready = base.with_suffix(".ready")
    if ready.exists():
        return base
    system.install(system.missing_programs({"debootstrap": "debootstrap"}))
    say("Making a minimal Debian root (only the first time)...")
    if base.exists():
        run("rm", "-rf", "--one-file-system", base)
    os.umask(0o022)
    run("debootstrap", "--variant=minbase", suite, base)
    tools.write(base / "etc/dpkg/dpkg.cfg.d/quick", "force-unsafe-io\n")
    ready.touch()
    return base
