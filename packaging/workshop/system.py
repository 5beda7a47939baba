"""Finding the Linux libraries, fonts and tools that are missing, and installing them."""

import ctypes
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from workshop.shell import SetupError, is_root, run, say

# Each library, and the Debian package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libX11.so.6": "libx11-6",
}
X11_LIBRARIES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
SOUND_LIBRARIES = {
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}
FONTS = {"en": "fonts-dejavu-core", "ja": "fonts-ipaexfont-gothic"}


@dataclass(frozen=True)
class Need:
    """Something missing: its plain name, its Debian package, and what RPM systems call it."""

    name: str
    debian: str
    rpm: str


def missing_libraries(libraries: Mapping[str, str]) -> list[Need]:
    return [
        Need(name, package, f"{name}()(64bit)") for name, package in libraries.items() if not _loads(name)
    ]


def missing_programs(programs: Mapping[str, str]) -> list[Need]:
    return [
        Need(name, package, f"/usr/bin/{name}")
        for name, package in programs.items()
        if not shutil.which(name)
    ]


def missing_fonts(*languages: str) -> list[Need]:
    lister = missing_programs({"fc-list": "fontconfig"})
    return lister + [
        Need(f'a font for "{language}"', FONTS[language], f"font(:lang={language})")
        for language in languages
        if lister or not run("fc-list", f":lang={language}", "family").strip()
    ]


def install(needs: Iterable[Need]) -> None:
    """Install as root unprompted; otherwise ask, or stop with the command to run."""
    needs = list(needs)
    if not needs:
        return
    names = ", ".join(need.name for need in needs)
    commands = _install_commands(needs)
    if not commands:
        raise SetupError(f"Install these with your system's package manager, then try again: {names}.")
    if is_root():
        say(f"Installing {names}...")
    else:
        commands = [["sudo", *command] for command in commands]
    line = " && ".join(shlex.join(command) for command in commands)
    advice = f"This computer lacks {names}. To install what is missing, run:\n\n    {line}\n"
    if not is_root() and not _agrees(advice):
        raise SetupError(advice)
    # One unreachable source fails the refresh, though the packages may well come from another.
    statuses = [subprocess.call(command, stdout=subprocess.DEVNULL) for command in commands]
    if statuses[-1]:
        raise SetupError(f"The installation failed. {advice}")


def _install_commands(needs: list[Need]) -> list[list[str]]:
    if shutil.which("apt-get"):
        packages = dict.fromkeys(need.debian for need in needs)
        return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [[manager, "install", "-y", *(need.rpm for need in needs)]]
    return []


def _agrees(advice: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and shutil.which("sudo")):
        return False
    try:
        return input(f"{advice}\nRun that now? [Y/n] ").strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
