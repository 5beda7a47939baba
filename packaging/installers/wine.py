"""A Windows Python under Wine, so that Debian can build and try the Windows installer.

Wine 8 needs three repairs before it runs Qt and NumPy. They stay in the Wine prefix and are never shipped.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from installers import contents, tools
from workshop import system
from workshop.shell import SetupError, run, say

HOME = tools.CACHE / "wine"
PREFIX = HOME / "prefix"
PYTHON = HOME / "python"
PYTHON_VERSION = "3.12"
ICU_VERSION = "78"
PROGRAMS = {"wine": "wine", "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64"}
_settings = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # NumPy needs Microsoft's C runtime. The rest would open dialogs or write to the host's menus.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d",
}


def path(file: Path) -> str:
    return "Z:" + str(file).replace("/", "\\")


def wine(
    *command: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None, timeout: float = 1800
) -> str:
    words = [path(word) if isinstance(word, Path) else word for word in command]
    return run("wine", *words, env={**_settings, **(env or {})}, cwd=cwd, timeout=timeout)


def python(*arguments: str | Path, cwd: Path | None = None) -> str:
    search = {"WINEPATH": f"{path(PYTHON)};{path(PYTHON / 'Library' / 'bin')}"}
    return wine(PYTHON / "python.exe", *arguments, env=search, cwd=cwd)


def install_packages(*requirements: str) -> None:
    run(
        *(sys.executable, "-m", "pip", "install", "--no-compile", "--only-binary=:all:"),
        *("--platform", "win_amd64", "--python-version", PYTHON_VERSION),
        *("--target", PYTHON / "Lib" / "site-packages"),
        *requirements,
    )


@contextlib.contextmanager
def session(display: str = "") -> Iterator[None]:
    """Wine, set up and kept running. Left to itself it restarts for each command, which takes seconds."""
    needs = system.missing_programs(PROGRAMS)
    if any(need.name == "wine" for need in needs):
        needs.append(system.Need("64-bit Wine", "wine64", "wine-core"))
    system.install(needs)
    _settings["DISPLAY"] = display
    _set_up()
    with _server():
        yield


@contextlib.contextmanager
def _server() -> Iterator[None]:
    def call(*command: str) -> None:
        # Not through a pipe: Wine's services would inherit it and hold it open.
        quiet = subprocess.DEVNULL
        subprocess.call(command, env={**os.environ, **_settings}, stdin=quiet, stdout=quiet, stderr=quiet)

    PREFIX.mkdir(parents=True, exist_ok=True)
    call("wineserver", "--persistent")
    try:
        call("wine", "wineboot")
        yield
    finally:
        call("wineserver", "--kill")  # Only this prefix's.
        call("wineserver", "--wait")


def _set_up() -> None:
    stamp = HOME / "ready"
    recipe = "\n".join([PYTHON_VERSION, ICU_VERSION, repr(contents.QT_PLUGINS), *tools.requirements()])
    if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
        return
    say("Setting up Python for Windows under Wine (only the first time)...")
    shutil.rmtree(HOME, ignore_errors=True)
    _install_python()
    with _server():
        wine("winecfg", "-v", "win10")
    _repair_prefix()
    stamp.write_text(recipe, encoding="utf-8")


def _conda_create(folder: Path, package: str) -> None:
    client = shutil.which("micromamba") or shutil.which("mamba")
    if not client:
        raise SetupError(
            "Building for Windows on Linux needs micromamba, which Debian does not package. "
            "Put it on PATH (see mamba.readthedocs.io), or build on Windows."
        )
    run(client, "create", "--yes", "--prefix", folder, "--platform", "win-64", "-c", "conda-forge", package)


def _install_python() -> None:
    _conda_create(PYTHON, f"python={PYTHON_VERSION}")
    for unix_folder in ("lib", "bin"):  # Wine cannot tell lib from Lib.
        shutil.rmtree(PYTHON / unix_folder, ignore_errors=True)
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()  # It crashes Wine, and Python does without it.
    install_packages(*tools.requirements(), "pefile", "pywin32-ctypes")
    # PyInstaller would study each of these before they were left out, which is slow under Wine.
    for plugin in PYTHON.glob("Lib/site-packages/PySide6/plugins/*/*.dll"):
        if not contents.wanted(str(plugin.relative_to(PYTHON))):
            plugin.unlink()


def _repair_prefix() -> None:
    system32 = PREFIX / "drive_c" / "windows" / "system32"
    for profile in system32.glob("spool/drivers/color/*.icm"):  # With these, Qt finds no screens.
        profile.unlink()
    shutil.copyfile(PYTHON / "ucrtbase.dll", system32 / "ucrtbase.dll")
    _supply_icu(system32)


def _supply_icu(system32: Path) -> None:
    """Qt imports Windows' own icuuc.dll, which Wine lacks: forward its names to a numbered ICU."""
    icu = HOME / "icu"
    _conda_create(icu, f"icu={ICU_VERSION}")
    for library in (f"icuuc{ICU_VERSION}.dll", f"icudt{ICU_VERSION}.dll"):
        shutil.copyfile(icu / "Library" / "bin" / library, system32 / library)
    imports = run("x86_64-w64-mingw32-objdump", "-p", PYTHON / "Lib/site-packages/PySide6/Qt6Core.dll")
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    exports = [f"{name} = icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in names]
    definition = icu / "icuuc.def"
    definition.write_text("\n".join(["LIBRARY icuuc.dll", "EXPORTS", *exports, ""]), encoding="ascii")
    run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", system32 / "icuuc.dll", definition)
    shutil.rmtree(icu)
