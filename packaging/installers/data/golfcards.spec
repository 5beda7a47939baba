# PyInstaller's recipe for every system. Its one argument is the folder with the icon and version data.
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from installers import contents, macos
from workshop.project import APP_ID, PROGRAM, ROOT, TITLE, version

work = Path(sys.argv[1])
analysis = Analysis(
    [str(Path(SPECPATH) / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), f"{PROGRAM}/assets")],
    hiddenimports=[*contents.modules(), "PySide6.QtSvg", "PySide6.QtMultimedia"],
    excludes=contents.UNUSED_MODULES,
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.wanted(entry[0])]
if sys.platform == "linux":
    # The links would put our Qt on the library path of any program that the game opens.
    files = [
        (name, source, kind)
        for name, source, kind in files
        if kind != "SYMLINK" and not (kind == "BINARY" and contents.from_linux_system(name))
    ]
modules = PYZ(analysis.pure)


def launcher(name, **settings):
    options = [("X utf8", None, "OPTION")]
    return EXE(modules, analysis.scripts, options, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    looks = {"icon": str(work / "icon.ico"), "version": str(work / "version.txt")}
    launchers = [launcher(PROGRAM, console=False, **looks), launcher(f"{PROGRAM}-cli", **looks)]
elif sys.platform == "darwin":
    launchers = [launcher(PROGRAM, console=False, codesign_identity=os.environ.get(macos.IDENTITY) or None)]
else:
    launchers = [launcher(PROGRAM)]
folder = COLLECT(*launchers, files, name=PROGRAM, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(work / macos.ICON),
        bundle_identifier=APP_ID,
        version=version(),
        info_plist=macos.properties(),
    )
