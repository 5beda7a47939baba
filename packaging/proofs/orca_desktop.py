"""A desktop with a real Orca and no sound: keys go in, and what Orca would say comes out of its log."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from installers import tools
from proofs.minimal_root import bootstrap
from workshop.shell import SetupError, run, say

_PACKAGES = ("orca", "at-spi2-core", "dbus", "procps", "x11-xkb-utils")
_SETTINGS = """import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = None
"""
_ENTRY = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|\[)|DEFAULT: Interrupting presentation", re.S)
_PATIENCE, _QUIET = 120, 0.8  # seconds


class Ear:
    def __init__(self, log: Path, session: dict[str, str]) -> None:
        self._log, self._session, self._from = log, session, 0
        self.transcript: list[str] = []

    def press(self, key: str, expected: str) -> str:
        self._from = self._log.stat().st_size
        self.transcript.append(f"[{key}]")
        run("xdotool", "key", key, env=self._session)
        return self.hear(expected)

    def hear(self, expected: str) -> str:
        """Wait until words that match have been said, and have not been cut off."""
        words, since, deadline = "", time.monotonic(), time.monotonic() + _PATIENCE
        while not (re.search(expected, words) and time.monotonic() > since + _QUIET):
            if time.monotonic() > deadline:
                heard = "\n".join((*self.transcript[-8:], words))
                raise SetupError(f"{heard}\nFAILED: Orca did not say {expected}")
            time.sleep(0.1)
            if (latest := self._since_last_cut()) != words:
                words, since = latest, time.monotonic()
        self.transcript.append(f"    {words}")
        return words

    def _since_last_cut(self) -> str:
        """The log shows speech as it is queued, and an interruption throws the queue away."""
        with self._log.open("rb") as log:
            log.seek(self._from)
            entries = _ENTRY.finditer(log.read().decode(errors="replace"))
        words: list[str] = []
        for entry in entries:
            words = [] if entry[1] is None else [*words, *entry[1].split()]
        return " ".join(words)


@contextlib.contextmanager
def orca_desktop(suite: str, display: str, program: Path) -> Iterator[Ear]:
    """Orca runs in that Debian's root, where it cannot see or disturb an Orca that is already running."""
    root = _root_with_orca(suite)
    with contextlib.ExitStack() as stack:
        # The buses' sockets need the same path inside the root and outside it.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()), "session")
        inside = root / folder.relative_to("/")
        tools.write(inside / "orca/orca-customizations.py", _SETTINGS)
        stack.callback(shutil.rmtree, inside.parent)
        inside.chmod(0o700)
        folder.symlink_to(inside)
        session = {
            "DISPLAY": display,
            "QT_QPA_PLATFORM": "xcb",
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "GOLFCARDS_HOME": str(folder / "store"),
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
        }

        def start(*command: str | Path) -> None:
            stack.enter_context(_running(command, session))

        start("openbox")
        start("chroot", root, "dbus-daemon", "--session", f"--address=unix:path={folder}/bus")
        _wait_for((folder / "bus").exists, "D-Bus")
        start("chroot", root, "/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--screen-reader=1")
        _wait_for(lambda: any(folder.glob("at-spi/bus*")), "The accessibility bus")
        start("chroot", root, "/usr/libexec/at-spi2-registryd")
        log = folder / "orca.log"
        start("chroot", root, "orca", "-u", folder / "orca", "--disable", "braille", "--debug-file", log)
        _wait_for(log.exists, "Orca")
        ear = Ear(log, session)
        ear.hear("Screen reader on")
        start(program)
        yield ear


def orca_version(suite: str) -> str:
    return run("chroot", _root_with_orca(suite), "dpkg-query", "-Wf", "${Version}", "orca").split("-")[0]


def _root_with_orca(suite: str) -> Path:
    root = tools.CACHE / f"orca-{suite}"
    ready = root.with_suffix(".ready")
    if not ready.exists():
        base = bootstrap(suite)
        say("Installing Orca in a copy of the minimal root (only the first time)...")
        run("rm", "-rf", "--one-file-system", root)
        run("cp", "-a", base, root)
        apt = "chroot", root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"
        run(*apt, "update")
        run(*apt, "install", "-y", "--no-install-recommends", *_PACKAGES)
        ready.touch()
    return root


@contextlib.contextmanager
def _running(command: tuple[str | Path, ...], session: dict[str, str]) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=session, stdout=quiet, stderr=quiet, process_group=0) as process:
        try:
            yield
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _wait_for(is_ready: Callable[[], bool], name: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not is_ready():
        if time.monotonic() > deadline:
            raise SetupError(f"{name} did not start.")
        time.sleep(0.1)
