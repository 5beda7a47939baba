"""What happens to an exception that nothing caught: it is logged and told, and the game goes on."""

import contextlib
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QWidget

from golfcards.text import tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox

LOG_LIMIT = 256 * 1024  # bytes; one full log is kept behind the current one
_REPORT_LIMIT = 16 * 1024
_QUIET = 20  # seconds without an exception that end a spell of them
_RETRIES = 3  # in one spell: a redraw that fails would otherwise be tried for ever
_REPORTS = 10  # logged in one spell


class CrashHandler:
    def __init__(
        self, log_folder: Path, parent_getter: Callable[[], QWidget | None], recover: Callable[[], None]
    ) -> None:
        self.log = log_folder / "golfcards.log"
        self.box: QMessageBox | None = None
        self._parent = parent_getter
        self._recover = recover
        self._last = -float("inf")
        self._count = self._retries = 0
        self._busy = False  # a message or a redraw is on its way

    def caught(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if issubclass(kind, KeyboardInterrupt):
            QCoreApplication.exit(130)
            return
        if time.monotonic() - self._last > _QUIET:
            self._count = self._retries = 0
        self._last = time.monotonic()
        self._count += 1
        if self._count <= _REPORTS:
            report = _report(error)
            logged = self._write(report)
            if self._count == 1 and not self._busy:
                # Later, because this may be the middle of a paint event.
                self._later(lambda: self._tell(report, logged))
        if not self._busy and self._retries < _RETRIES:
            self._later(self._carry_on)

    def _later(self, step: Callable[[], None]) -> None:
        if application := QCoreApplication.instance():
            self._busy = True
            QTimer.singleShot(0, application, step)

    def _tell(self, report: str, logged: bool) -> None:
        from golfcards.desktop.widgets.message_box import warn

        self._busy = False  # in case even the message fails
        text = tr("Something went wrong inside Golf Cards. It was not your doing, and you can play on.")
        if logged:
            text += "\n\n" + tr("The details are in {path}.").format(path=self.log)
        self.box = warn(self._parent(), tr("Something went wrong"), text, report)
        self.box.finished.connect(self._dismissed)
        self._busy = True

    def _dismissed(self) -> None:
        self.box = None
        self._last = time.monotonic()  # however long it was on show, a failing redraw is the same spell
        self._later(self._carry_on)

    def _carry_on(self) -> None:
        self._busy = False
        self._retries += 1
        self._recover()

    def _write(self, report: str) -> bool:
        from logging import makeLogRecord
        from logging.handlers import RotatingFileHandler

        with contextlib.suppress(AttributeError, OSError, ValueError):  # a windowed build has no stderr
            sys.stderr.write(report)
        try:
            self.log.parent.mkdir(parents=True, exist_ok=True)
            log = RotatingFileHandler(self.log, "a", LOG_LIMIT, 1, "utf-8", errors="backslashreplace")
            with contextlib.closing(log):
                log.emit(makeLogRecord({"msg": report}))
        except OSError:
            return False
        return True


def install(
    log_folder: Path, parent_getter: Callable[[], QWidget | None], recover: Callable[[], None]
) -> CrashHandler:
    """`recover` redraws the table from the game's state, once the message has been dismissed."""
    handler = CrashHandler(log_folder, parent_getter, recover)
    sys.excepthook = handler.caught
    return handler


def _report(error: BaseException) -> str:
    import traceback

    import PySide6

    import golfcards

    trace = "".join(traceback.format_exception(error))
    if len(trace) > _REPORT_LIMIT:
        trace = f"{trace[: _REPORT_LIMIT // 2]}\n...\n{trace[-_REPORT_LIMIT // 2 :]}"
    versions = f"golfcards {golfcards.__version__}, PySide6 {PySide6.__version__}, {sys.platform}"
    return f"{time.strftime('%Y-%m-%d %H:%M:%S')} {versions}\n{trace}"
