"""Whether a window can be opened. Qt aborts the process if it cannot, so ask before starting Qt."""

import ctypes
import os
import sys
from pathlib import Path

from golfcards.desktop.system.libraries import missing_libraries_sentence, x11_plugin
from golfcards.errors import GolfError


def display_trouble() -> str | None:
    if sys.platform in ("win32", "darwin") or os.environ.get("QT_QPA_PLATFORM", "xcb") not in (
        "",
        "xcb",
        "wayland",
    ):
        return None
    wayland = os.environ.get("WAYLAND_DISPLAY")
    if wayland and Path(os.environ.get("XDG_RUNTIME_DIR", ""), wayland).exists():
        return None
    name = os.environ.get("DISPLAY")
    if not name:
        return "There is no display to open the game on; the commands in golfcards --help work without one."
    try:
        if (plugin := x11_plugin()).exists():
            ctypes.CDLL(str(plugin))
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        return missing_libraries_sentence(error)
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if xcb.xcb_connection_has_error(connection):
        return f"The display {name} cannot be opened; the commands in golfcards --help work without one."
    # Left open: an X server may reset itself when its last client goes.
    return None


def require_display() -> None:
    if trouble := display_trouble():
        raise GolfError(trouble)
