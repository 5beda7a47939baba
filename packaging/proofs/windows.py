"""The setup.exe, on Windows or under Wine. On Windows it installs into the real profile, then uninstalls."""

import contextlib
import functools
import os
import shutil
import struct
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from installers import tools, windows, wine
from proofs.checks import PATIENCE, Installed, check_download, require, sample_game
from proofs.screen import virtual_screen
from proofs.upgrade import EarlierStore
from workshop.project import PROGRAM, TITLE, version
from workshop.shell import SetupError, run, say

UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{PROGRAM}"
EXTENSION_KEY = r"HKCU\Software\Classes\.golf"
FILE_TYPE_KEY = r"HKCU\Software\Classes\GolfCards.Game"
WINDOWED, CONSOLE = 2, 3


@dataclass(frozen=True)
class Profile:
    """A Windows user: how to run a program as them, and their AppData folder."""

    run: Callable[..., str]
    app_data: Path

    @property
    def program(self) -> Path:
        return self.app_data / "Local" / "Programs" / TITLE

    @property
    def shortcut(self) -> Path:
        return self.app_data / "Roaming/Microsoft/Windows/Start Menu/Programs" / f"{TITLE}.lnk"

    def registry(self, key: str) -> str:
        try:
            return self.run("reg", "query", key, "/s")
        except SetupError:
            return ""


def prove(earlier: Path | None = None) -> None:
    check_download(windows.setup_file())
    if windows.NATIVE:
        profile = Profile(functools.partial(run, timeout=PATIENCE), Path(os.environ["LOCALAPPDATA"]).parent)
        if profile.registry(UNINSTALL_KEY):
            raise SetupError(f"{TITLE} is installed for this user, and the proof would remove it.")
        _prove(profile, earlier)
        return
    with virtual_screen() as display, wine.session(display):
        (app_data,) = wine.PREFIX.glob("drive_c/users/*/AppData")
        _prove(Profile(functools.partial(wine.wine, timeout=PATIENCE), app_data), earlier)


def _prove(profile: Profile, earlier: Path | None) -> None:
    work, home = tools.empty_folder("windows-proof"), profile.app_data / "Local" / PROGRAM
    if home.exists():
        raise SetupError(f"There are games or settings in {home}, and the proof would write over them.")
    stranger = profile.program / "_internal" / "not ours.txt"
    try:
        _install(profile, work)
        if earlier:
            profile.run(earlier, "/S")
            require(version() not in profile.run(_console(profile), "--version"), "the earlier release is in")
        store = EarlierStore(home, home, earlier)
        tools.write(stranger, "Someone else's.")
        profile.run(windows.setup_file(), "/S")
        _use(profile, work)
        store.check_opens(functools.partial(profile.run, profile.program / f"{PROGRAM}.exe"))
        _uninstall(profile)
        require(
            tools.files_in(profile.program) == [stranger], "uninstalling takes its own files and no other"
        )
        store.check_kept("uninstalling")
    finally:
        shutil.rmtree(home, ignore_errors=True)
        stranger.unlink(missing_ok=True)
        for folder in (stranger.parent, profile.program):
            with contextlib.suppress(OSError):
                folder.rmdir()


def _install(profile: Profile, work: Path) -> None:
    say("Installing silently, over an earlier version...")
    windows.draw_icons(work)
    tools.write(work / "earlier/_internal/obsolete/library.dll", "Only the earlier version has this.")
    profile.run(windows.pack(work, work / "earlier", "0.0.1"), "/S")
    obsolete = profile.program / "_internal" / "obsolete"
    require(obsolete.exists(), "it installs inside the user's profile")
    profile.run(windows.setup_file(), "/S")
    require(not obsolete.exists(), "an upgrade removes the earlier version's files")
    require(version() in profile.registry(UNINSTALL_KEY), "it is listed among the installed apps")
    require(profile.shortcut.exists(), "it is in the Start menu")
    opens = f'{PROGRAM}.exe" "%1"' in profile.registry(FILE_TYPE_KEY)
    require(opens and "GolfCards.Game" in profile.registry(EXTENSION_KEY), "it opens .golf files")


def _use(profile: Profile, work: Path) -> None:
    game = profile.program / f"{PROGRAM}.exe"
    kinds = [subsystem(file.read_bytes()) for file in (game, _console(profile))]
    require(kinds == [WINDOWED, CONSOLE], "only the second launcher opens a console")
    stamp = f"ProductVersion\0{version()}".encode("utf-16-le")
    require(stamp in game.read_bytes(), "the program carries its version data")
    Installed(functools.partial(profile.run, _console(profile)), work).check_commands()
    Installed(functools.partial(profile.run, game), work).check_self_test("windows")
    tools.write(work / "many" / "first.golf", sample_game()[0])
    replayed = profile.run(_console(profile), "replay", "--json", "*.golf", cwd=work / "many")
    require('"winners"' in replayed, "replay finds *.golf, which no Windows shell expands")
    if not windows.NATIVE:  # Wine takes its language from the environment.
        japanese = functools.partial(profile.run, game, env={"LC_ALL": "ja_JP.UTF-8"})
        Installed(japanese, work).check_self_test("windows-japanese")


def _uninstall(profile: Profile) -> None:
    profile.run(profile.program / f"uninstall-{PROGRAM}.exe", "/S")
    # It hands over to a copy of itself and returns at once. The last thing to go is this key.
    deadline = time.monotonic() + 120
    while profile.registry(UNINSTALL_KEY) and time.monotonic() < deadline:
        time.sleep(1)
    traces = [profile.registry(key) for key in (UNINSTALL_KEY, EXTENSION_KEY, FILE_TYPE_KEY)]
    require(
        not any(traces) and not profile.shortcut.exists(), "uninstalling clears the menu and the registry"
    )


def _console(profile: Profile) -> Path:
    return profile.program / f"{PROGRAM}-cli.exe"


def subsystem(program: bytes) -> int:
    (header,) = struct.unpack_from("<I", program, 0x3C)
    return int(struct.unpack_from("<H", program, header + 92)[0])
