"""Starting the program: the display, the one running copy, the language and the window."""

import builtins
import ctypes
import gc
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from golfcards import __version__
from golfcards.desktop.system import crash_handler
from golfcards.desktop.system.display import require_display
from golfcards.desktop.system.language import install_language
from golfcards.desktop.system.single_instance import Instance
from golfcards.errors import GolfError
from golfcards.resources import asset
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.window.main_window import Window
    from golfcards.rules.rules import Rules
    from golfcards.storage.store import Store

_M_MMAP_THRESHOLD = -3


class Application(QApplication):
    file_opened = Signal(object)  # from macOS's Finder

    def __init__(self) -> None:
        super().__init__([*sys.argv[:1], "-style", "Fusion"])  # quicker than setting it afterwards
        self.setProperty("is_fusion", True)
        _import_plainly()
        _return_freed_pixmaps()
        self.setApplicationName("golfcards")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("golfcards")
        self.setWindowIcon(QIcon(str(asset("icons", "golfcards.svg"))))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def make_window(store: "Store") -> "Window":
    # Late, since the theme asks the application about high contrast as it loads.
    from golfcards.desktop.system.fonts import apply_large_print
    from golfcards.desktop.widgets.theme import install_theme
    from golfcards.desktop.window.main_window import Window

    install_theme()
    apply_large_print(store.settings.large_print)
    install_language(store.settings.language)
    return Window(store)


def run(file: Path | None = None, rules: "Rules | None" = None) -> int:
    require_display()
    application = Application()
    from golfcards.desktop.models.usual_setup import usual_setup  # now that imports are quicker
    from golfcards.storage.store import Store

    store = Store()
    instance = Instance(store.folder)
    if not instance.claim():
        if rules or not instance.hand_over(file):
            install_language("system")
            raise GolfError(
                tr("Golf Cards is already running: start a new game from its Game menu, or close it first.")
            )
        return 0
    window = make_window(store)
    crash_handler.install(store.log_folder, lambda: window, window.recover)
    instance.asked.connect(window.come_forward)
    application.file_opened.connect(window.come_forward)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved, so Ctrl-C may simply stop
    window.show()
    if file:
        window.files.open(file)
    else:
        # The window comes first, since a table takes as long again to load.
        go_on = (lambda: window.start(usual_setup(store, rules))) if rules else window.resume
        once = Qt.ConnectionType.SingleShotConnection
        window.start_screen.painted.connect(lambda: QTimer.singleShot(0, window, go_on), once)
    gc.freeze()  # what the start has made stays, so no collection need look through it
    gc.enable()
    try:
        return application.exec()
    finally:
        instance.release()


def _import_plainly() -> None:
    """PySide reads and keeps the source of every module imported, for its `__feature__`. We use none."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _return_freed_pixmaps() -> None:
    """glibc learns to keep large freed blocks for itself, unless its threshold is fixed."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 32 * 1024)
