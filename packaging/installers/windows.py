"""The NSIS setup.exe, built on Windows or through Wine."""

import os
import re
import shutil
import sys
from functools import partial
from pathlib import Path, PureWindowsPath

from installers import icons, signing, tools, wine
from installers.freeze import freeze
from installers.publish import publish
from workshop import system
from workshop.project import DIST, PROGRAM, version
from workshop.shell import SetupError, run, say

SETUP_LIMIT = 40
NATIVE = sys.platform == "win32"


def setup_file() -> Path:
    return DIST / f"{PROGRAM}-{version()}-windows-setup.exe"


def build() -> None:
    if sys.platform == "darwin":
        raise SetupError("The Windows installer is built on Windows, or on Debian through Wine.")
    _makensis()  # Before the long part, in case it is missing.
    signed = signing.is_wanted()
    work = tools.empty_folder("windows")
    draw_icons(work)
    tools.write(work / "version.txt", tools.fill("version.txt", numbers=", ".join(numbers(version()))))
    if NATIVE:
        program = freeze(work)
    else:
        with wine.session():
            program = freeze(work, partial(wine.python, "-X", "utf8"))
    if signed:
        say("Signing the program...")
        signing.sign_all(program)
    say("Packing the installer...")
    setup = pack(work, program, version(), signed)
    publish(setup, setup_file(), program, SETUP_LIMIT)


def draw_icons(work: Path) -> None:
    tools.write(work / "icon.ico", icons.ico(icons.draw(work)))


def pack(work: Path, program: Path, release: str, signed: bool = False) -> Path:
    setup = work / setup_file().name
    install, uninstall = file_lists(program)
    script = tools.fill(
        "setup.nsi",
        version=release,
        numbers=".".join(numbers(release)),
        # NSIS for Windows comes with 32-bit installers only, and 64-bit Wine alone cannot run those.
        target="x86-unicode" if NATIVE else "amd64-unicode",
        output=setup,
        icon=work / "icon.ico",
        banner=work / "banner.bmp",
        size=tools.size_of(program) // 1024,
        install=install,
        uninstall=uninstall,
        sign_uninstaller=signing.uninstaller_step() if signed else "",
    )
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", tools.write(work / "setup.nsi", script))
    if signed:
        signing.sign(setup)
    return setup


def numbers(release: str) -> list[str]:
    """A version as the four numbers that Windows wants."""
    return [*re.split(r"[^\d.]", release)[0].strip(".").split("."), "0", "0", "0"][:4]


def file_lists(program: Path) -> tuple[str, str]:
    """NSIS lines that name each file, so that the uninstaller takes only what was installed."""

    def installed(path: Path) -> str:
        return str(PureWindowsPath("$INSTDIR", str(path.relative_to(program)).replace("$", "$$")))

    install, uninstall = [], []
    for folder in [program, *sorted(path for path in program.rglob("*") if path.is_dir())]:
        files = sorted(path for path in folder.iterdir() if path.is_file())
        install += [f'SetOutPath "{installed(folder)}"', *(f'File "{file}"' for file in files)]
        if folder != program:
            uninstall.append(f'RMDir "{installed(folder)}"')
        uninstall += [f'Delete "{installed(file)}"' for file in files]
    return "\n".join(install), "\n".join(reversed(uninstall))


def _makensis() -> str:
    if not NATIVE:
        system.install(system.missing_programs({"makensis": "nsis"}))
        return "makensis"
    usual = Path(os.environ["PROGRAMFILES(X86)"], "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not found:
        raise SetupError("This computer lacks NSIS. To install it, run:\n\n    winget install NSIS.NSIS\n")
    return str(found)
