"""`golfcards --self-test`: prove an install by playing a hole through the real window."""

import os
import sys
import tempfile
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QTimer
from PySide6.QtSvg import QSvgRenderer

from golfcards.desktop.app import Application, make_window
from golfcards.desktop.play.prompts import spots_of
from golfcards.desktop.system.display import display_trouble
from golfcards.desktop.system.language import LANGUAGES, install_language, translation
from golfcards.desktop.system.sound import NAMES
from golfcards.engine.moves import TAKE
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from golfcards.players.yardstick import yardstick
from golfcards.records.golf_file import read_game
from golfcards.records.setup import solo_setup
from golfcards.resources import asset
from golfcards.rules.cards import JOKER, PACK
from golfcards.rules.rules import Rules
from golfcards.storage.settings import CHOICES
from golfcards.storage.store import Store

_PATIENCE_MS = 180_000
_PICTURE_TURN = 3


class _Trial:
    """It sits in the person's seat and chooses spots on the table, against two experts."""

    def __init__(self, application: Application, store: Store, picture: Path | None) -> None:
        self.failure = ""
        self._application, self._picture = application, picture
        store.update(animation="quick", pace="instant", muted=True)
        self.window = make_window(store)
        self.window.resize(1240, 800)
        self.window.show()
        self.window.start(solo_setup(Rules.standard("six"), 2, "expert")._replace(deal_number=7))
        assert self.window.play
        self._screen = self.window.play
        self._screen.rested.connect(lambda: QTimer.singleShot(0, self.window, self._play))
        QTimer.singleShot(_PATIENCE_MS, self.window, lambda: self.fail("the hole did not finish in time"))

    def fail(self, cause: str) -> None:
        self.failure = self.failure or cause
        self._application.exit(1)

    def caught(self, kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        lines = str(error).strip().splitlines()
        self.fail(lines[-1] if lines else kind.__name__)

    def _play(self) -> None:
        screen, session = self._screen, self._screen.session
        match, view = self.window.current.game.match, session.view
        if session.acting:
            return
        if self._picture and (not match.in_play or (view.legal and view.turns[0] >= _PICTURE_TURN)):
            picture, self._picture = self._picture, None
            if not self.window.grab().save(str(picture), "PNG"):
                raise GolfError(f"the picture could not be written to {picture}")
        if not match.in_play:
            path = self.window.current.path
            if not path or read_game(path).match.totals != match.totals:
                raise GolfError("the game was not saved")
            if not self.window.worker.process_id:
                raise GolfError("the computer players' process would not run")
            self._application.exit(0)
        elif session.may_move:
            if screen.input.pending.lifted:
                view = view_of(match.play(TAKE)[0], 0)
            screen.table.choose(spots_of(yardstick(view), 0)[0])


def run(picture: Path | None = None) -> int:
    if display_trouble():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = Application()
    install_language("system")
    _check_assets()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        trial = _Trial(application, Store(Path(folder)), picture)
        hook, sys.excepthook = sys.excepthook, trial.caught
        application.exec()
        sys.excepthook = hook
        trial.window.close()
    if trial.failure:
        raise GolfError(f"The self-test failed: {trial.failure.rstrip('.')}.")
    print("The self-test passed: a whole hole was played and saved.")
    return 0


def _check_assets() -> None:
    art = [asset("cards", size, f"{card}.svg") for size in ("full", "small") for card in (*PACK, JOKER)]
    art += [asset("backs", f"{back}.svg") for back in CHOICES["card_back"]]
    art += [asset("icons", f"{icon}.svg") for icon in ("golfcards", "trophy")]
    for path in (*art, *(asset("sounds", f"{name}.wav") for name in NAMES)):
        if not path.is_file() or (path in art and not QSvgRenderer(str(path)).isValid()):
            raise GolfError(f"The self-test failed: {path} is missing or damaged.")
    for language in LANGUAGES[1:]:
        qts = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), f"qtbase_{language}.qm")
        if translation(language) is None or not qts.is_file():
            raise GolfError(f'The self-test failed: the translation for "{language}" is missing or damaged.')
