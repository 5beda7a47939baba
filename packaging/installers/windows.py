"""The NSIS setup.exe, built on Windows or through Wine."""

import os
import re
import shutil
import sys
from pathlib import Path, PureWindowsPath

from installers import icons, tools, wine
from installers.freeze import freeze
from installers.publish import publish
from workshop import system
from workshop.project import DIST, PROGRAM, TITLE, version
from workshop.shell import SetupError, run, say

SETUP_LIMIT = 40
NATIVE = sys.platform == "win32"


def setup_file() -> Path:
    return DIST / f"{PROGRAM}-{version()}-windows-setup.exe"


def build() -> None:
    if sys.platform == "darwin":
        raise SetupError("The Windows installer is built on Windows, or on Debian through Wine.")
    _makensis()  # Before the long part, in case it is missing.
    work = tools.empty_folder("windows")
    draw_icons(work)
    tools.write(work / "version.txt", tools.fill("version.txt", numbers=", ".join(numbers(version()))))
    if NATIVE:
        program = freeze(work)
    else:
        with wine.session():
            program = freeze(work, wine.python)
    for launcher in program.glob("*.exe"):
        _sign(launcher)
    say("Packing the installer...")
    setup = pack(work, program, version())
    _sign(setup)
    publish(setup, setup_file(), program, SETUP_LIMIT)


def draw_icons(work: Path) -> None:
    tools.write(work / "icon.ico", icons.ico(icons.draw(work)))


def pack(work: Path, program: Path, release: str) -> Path:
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
    )
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", tools.write(work / "setup.nsi", script))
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
    return _windows_tool("makensis", "NSIS", "winget install NSIS.NSIS")


def _windows_tool(name: str, folder: str, remedy: str) -> str:
    found = shutil.which(name) or max(
        Path(os.environ["PROGRAMFILES(X86)"]).glob(f"{folder}/{name}.exe"), default=""
    )
    if not found:
        raise SetupError(f"This computer lacks {name}. To install it, run:\n\n    {remedy}\n")
    return str(found)


def _sign(file: Path) -> None:
    certificate = os.environ.get("WINDOWS_CERTIFICATE")
    if not certificate:
        return
    password = os.environ.get("WINDOWS_CERTIFICATE_PASSWORD", "")
    clock = os.environ.get("WINDOWS_TIMESTAMP_URL")
    if NATIVE:
        signtool = _windows_tool(
            "signtool", "Windows Kits/10/bin/*/x64", "winget install Microsoft.WindowsSDK.10.0.26100"
        )
        stamp = ["/tr", clock, "/td", "SHA256"] if clock else []
        run(
            signtool,
            "sign",
            "/fd",
            "SHA256",
            "/d",
            TITLE,
            "/f",
            certificate,
            "/p",
            password,
            *stamp,
            file,
            secret=password,
        )
    else:
        system.install(system.missing_programs({"osslsigncode": "osslsigncode"}))
        signed = file.with_suffix(".signed")
        stamp = ["-ts", clock] if clock else []
        key = ["-pkcs12", certificate, "-pass", password]
        run(
            "osslsigncode",
            "sign",
            "-h",
            "sha256",
            "-n",
            TITLE,
            *key,
            *stamp,
            "-in",
            file,
            "-out",
            signed,
            secret=password,
        )
        signed.replace(file)
