"""What goes into the frozen program. PyInstaller would take far more than the game loads."""

import re
from pathlib import PurePosixPath

from workshop.project import PROGRAM, ROOT

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "sqlite3", "_uuid", "_wmi"),
    *("readline", "curses", "tkinter", "pdb", "pydoc", "pydoc_data", "doctest", "unittest", "asyncio"),
    *("xmlrpc", "ftplib", "setuptools", "numpy.f2py", "numpy.testing"),
]
# Multimedia plays the sounds, and will not load without Network and Concurrent.
QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "PrintSupport", "Multimedia", "Network", "Concurrent"}
QT_LIBRARIES |= {"DBus", "XcbQpa", "WaylandClient"}
QT_PLUGINS = {
    "platforms": "qxcb|qwayland|qwindows|qcocoa|qoffscreen",
    "platforminputcontexts": "compose.*|ibus.*",
    "platformthemes": ".*",
    "styles": ".*",
    "iconengines": "qsvgicon",
    "imageformats": "qsvg",
    "printsupport": ".*",
    "multimedia": "windowsmediaplugin|darwinmediaplugin",
    "wayland-decoration-client": ".*",
    "wayland-shell-integration": "xdg-shell",
}
# FFmpeg, software OpenGL, OpenSSL, and the parts of Windows itself.
_UNUSED_LIBRARY = re.compile(
    r"(lib)?(av(codec|format|util)|sw(resample|scale)|ssl|crypto)\b|opengl32sw|api-ms-win|ucrtbase|icu\w*\.dll"
)


def modules() -> list[str]:
    """All of ours, since the commands and the window are imported late."""
    files = sorted((ROOT / PROGRAM).rglob("*.py"))
    names = [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]
    return [name.removesuffix(".__init__") for name in names if not name.endswith(".__main__")]


def wanted(destination: str) -> bool:
    """Whether to ship a file, by its place in the program's folder."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == PROGRAM:
        return path.parent.name != "translations" or path.suffix == ".qm"
    if "plugins" in path.parts:
        name = path.stem.removeprefix("lib")
        return bool(re.fullmatch(QT_PLUGINS.get(path.parent.name, ""), name))
    if "translations" in path.parts:
        return path.name == "qtbase_ja.qm"
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z3]\w+)", str(path)):
        return library[1] in QT_LIBRARIES
    return not _UNUSED_LIBRARY.match(path.name.lower())


def from_linux_system(destination: str) -> bool:
    """Whether a library is the system's to supply: any that is neither Python nor inside a wheel."""
    return "/" not in destination and not destination.startswith("libpython")
