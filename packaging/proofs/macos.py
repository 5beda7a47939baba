"""The .dmg, on a Mac."""

import functools
import plistlib

from installers import macos, tools
from proofs.checks import PATIENCE, Installed, check_download, require
from workshop.project import PROGRAM, TITLE
from workshop.shell import run


def prove() -> None:
    check_download(macos.dmg_file())
    folder = tools.empty_folder("macos-installed")
    disk, app = folder / "disk", folder / f"{TITLE}.app"
    run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", disk, macos.dmg_file())
    try:
        run("ditto", disk / app.name, app)
    finally:
        run("hdiutil", "detach", "-force", disk)
    run("codesign", "--verify", "--deep", "--strict", app)
    minimum = plistlib.loads((app / "Contents/Info.plist").read_bytes())["LSMinimumSystemVersion"]
    require(
        (app / "Contents/Resources" / macos.ICON).exists(),
        f"it is signed, has its icon and needs macOS {minimum}",
    )
    home = {"GOLFCARDS_HOME": str(folder / "home")}
    golfcards = functools.partial(
        run, app / "Contents/MacOS" / PROGRAM, cwd=folder, env=home, timeout=PATIENCE
    )
    Installed(golfcards, folder).check_all("macos")
