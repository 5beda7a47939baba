"""The .app in its .dmg."""

import os
import platform
import plistlib
import struct
import time
from pathlib import Path

from installers import icons, tools
from installers.freeze import freeze
from installers.publish import publish
from workshop.project import APP_ID, AUTHORS, DIST, MEDIA_TYPE, PROGRAM, TITLE, version
from workshop.shell import SetupError, run, say

ICON = f"{PROGRAM}.icns"
IDENTITY = "MACOS_SIGNING_IDENTITY"
_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}
_IMAGE_PAUSES = (2, 5, 10, 20, 40)  # seconds
# The load commands that state a minimum system, and where in each the version is.
_VERSION_OFFSETS = {0x24: 8, 0x32: 12}


def dmg_file() -> Path:
    processor = "apple-silicon" if platform.machine() == "arm64" else "intel"
    return DIST / f"{PROGRAM}-{version()}-macos-{processor}.dmg"


def build() -> None:
    if platform.system() != "Darwin":
        raise SetupError("The macOS program is built on a Mac, or by the release workflow.")
    work = tools.empty_folder("macos")
    tools.write(work / ICON, icons.icns(icons.draw(work)))
    disk = work / "disk"
    disk.mkdir()
    app = (freeze(work).parent / f"{TITLE}.app").rename(disk / f"{TITLE}.app")
    (disk / "Applications").symlink_to("/Applications")
    say(f"It needs macOS {declare_minimum_system(app)} or later.")

    # PyInstaller has signed what is inside, but the bundle's seal covers the Info.plist that just changed.
    identity = os.environ.get(IDENTITY)
    signature = [identity, "--options", "runtime", "--timestamp"] if identity else ["-"]
    run("codesign", "--force", "--sign", *signature, app)
    run("codesign", "--verify", "--deep", "--strict", app)

    dmg = work / dmg_file().name
    create_image(disk, dmg)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", dmg)
        _notarise(dmg)
    publish(dmg, dmg_file(), app)


def create_image(disk: Path, dmg: Path) -> None:
    """On hosted runners the virus scanner now and then holds the image, and trying again works."""
    flags = ("-ov", "-volname", TITLE, "-fs", "HFS+", "-format", "ULFO")
    for pause in (*_IMAGE_PAUSES, None):
        try:
            run("hdiutil", "create", *flags, "-srcfolder", disk, dmg)
            return
        except SetupError as error:
            if pause is None or "Resource busy" not in str(error):
                raise
            time.sleep(pause)


def properties() -> dict[str, object]:
    """What Info.plist says, beyond what PyInstaller writes."""
    game = f"{APP_ID}.game"
    return {
        "CFBundleVersion": version(),
        "CFBundleLocalizations": ["en", "ja"],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": f"Copyright © {AUTHORS}",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": f"{TITLE} game",
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": ICON,
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [game],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": game,
                "UTTypeDescription": f"{TITLE} game",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["golf"],
                    "public.mime-type": MEDIA_TYPE,
                },
            }
        ],
    }


def declare_minimum_system(app: Path) -> str:
    """Write the newest system that any binary asks for. A wheel's own tag can understate it."""
    newest = max(minimum_system(file.read_bytes()) for file in tools.files_in(app))
    minimum = f"{newest[0]}.{newest[1]}"
    info = app / "Contents" / "Info.plist"
    info.write_bytes(plistlib.dumps(plistlib.loads(info.read_bytes()) | {"LSMinimumSystemVersion": minimum}))
    return minimum


def minimum_system(binary: bytes) -> tuple[int, int]:
    """The macOS that a 64-bit Mach-O file needs, or (0, 0) for any other file."""
    if binary.startswith(b"\xca\xfe\xba\xbe"):  # One for each processor.
        (count,) = struct.unpack_from(">I", binary, 4)
        starts = [struct.unpack_from(">I", binary, 16 + 20 * index)[0] for index in range(count)]
        return max(minimum_system(binary[start:]) for start in starts)
    if binary.startswith(b"\xcf\xfa\xed\xfe"):
        at = 32
        for _ in range(struct.unpack_from("<I", binary, 16)[0]):
            command, length = struct.unpack_from("<2I", binary, at)
            if command in _VERSION_OFFSETS:
                _, minor, major = struct.unpack_from("<BBH", binary, at + _VERSION_OFFSETS[command])
                return major, minor
            at += length
    return 0, 0


def _notarise(dmg: Path) -> None:
    account = {flag: os.environ.get(variable, "") for flag, variable in _NOTARY.items()}
    if all(account.values()):
        say("Waiting for Apple to notarise it...")
        flags = [word for pair in account.items() for word in pair]
        run("xcrun", "notarytool", "submit", dmg, "--wait", *flags, secret=account["--password"])
        run("xcrun", "stapler", "staple", dmg)
