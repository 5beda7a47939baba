"""The main window: the first screen or a game, and the one place that says what each menu and button does."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from golfcards.desktop.system.fonts import apply_large_print
from golfcards.desktop.system.language import install_language
from golfcards.desktop.window.current_game import CurrentGame
from golfcards.desktop.window.dialog_launcher import DialogLauncher
from golfcards.desktop.window.game_files import GameFiles
from golfcards.desktop.window.game_starter import GameStarter
from golfcards.desktop.window.match_changes import MatchChanges
from golfcards.desktop.window.menus import Menus
from golfcards.desktop.window.start_screen import StartScreen
from golfcards.desktop.window.storage_notices import StorageNotices
from golfcards.desktop.worker.client import Worker
from golfcards.records.setup import Setup
from golfcards.storage.store import Store
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.play.prompts import Command
    from golfcards.desktop.play.screen import PlayScreen
    from golfcards.desktop.window.docks import Docks


class Window(QMainWindow):
    began = Signal()  # `play` is a new screen, and nothing of it has been shown yet

    def __init__(self, store: Store, *, think_here: bool = False) -> None:
        """`think_here` keeps the computer players in this process."""
        super().__init__()
        self.store = store
        self.worker = Worker(self, in_process=think_here)
        self.files = GameFiles(store, self)
        self.current = CurrentGame(store, self.worker, self.files, self)
        self.starter = GameStarter(store, self.current, self.files)
        self.changes = MatchChanges(store, self.current)
        self.dialogs = DialogLauncher(store, self.worker, self.files, self.starter, self)
        self.docks: Docks | None = None
        self._lay_out()
        self.notices = StorageNotices(store, self._column)
        self._connect_parts()
        self._make_menus_and_start_screen()
        self._show_start_screen()

    @property
    def play(self) -> "PlayScreen | None":
        return self.current.screen

    def start(self, setup: Setup) -> None:
        self.starter.start(setup)

    def resume(self) -> None:
        """Put back the game that was on the table when the program last stopped."""
        if not (self.play or self.files.busy or self.starter.resume()):  # the desktop may have sent a file
            self.fall_back()

    def come_forward(self, file: Path | None) -> None:
        """When the program is started again. Not `showNormal`, which would undo maximising too."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self.files.open(file)

    def fall_back(self) -> None:
        if self.play is None:
            self._leave_game()
        self.notices.show_problems()

    def go_home(self) -> None:
        self.current.when_saved(self._leave_game)

    def recover(self) -> None:
        """After an unexpected exception: the table is drawn again from the game's state."""
        if self.play:
            self.play.session.carry_on()

    def change_settings(self, **changes: Any) -> None:
        before = self.store.settings
        self.store.update(**changes)
        settings = self.store.settings
        if (settings.language, settings.large_print) != (before.language, before.large_print):
            apply_large_print(settings.large_print)
            install_language(settings.language)
            self._remake()
        self.current.follow_settings()
        if self.play:
            self.play.session.redraw()
        else:
            self._show_start_screen()
        self._follow()
        self.notices.show_problems()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and "menus" in vars(self):
            self.menus.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current.is_unsaved():
            event.ignore()
            self.current.when_saved(self._leave_and_close)
            return
        self.store.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self.files.stop_reading()
        self.current.leave()
        self.worker.stop()
        super().closeEvent(event)

    # Wiring

    def _connect_parts(self) -> None:
        _connect(
            (self.files.gave_up, self.fall_back),
            (self.files.recent_changed, self._follow),
            (self.dialogs.closed, self._after_dialog),
            (self.current.began, self._show_game),
            (self.current.rested, self._follow),
            (self.current.screen_dropped, self._remove_docks),
        )
        self.files.opened.connect(self.starter.take_up)
        self.files.written.connect(self._say)
        self.current.trouble_changed.connect(self.notices.show_unsaved)
        self.dialogs.setting_changed.connect(lambda key, value: self.change_settings(**{key: value}))

    def _make_menus_and_start_screen(self) -> None:
        menus = self.menus = Menus()
        start = self.start_screen = StartScreen(self.store)
        self.setMenuBar(menus)
        self._pages.addWidget(start)
        current, starter, changes, dialogs = self.current, self.starter, self.changes, self.dialogs
        _connect(
            (menus.new, dialogs.new_game),
            (menus.same_deal, starter.same_deal),
            (menus.daily, dialogs.daily),
            (menus.practice, dialogs.practice),
            (menus.questions, dialogs.questions),
            (menus.home, self.go_home),
            (menus.open, self.files.choose_to_open),
            (menus.save_as, current.save_as),
            (menus.export, current.export_scores),
            (menus.games, dialogs.games),
            (menus.statistics, dialogs.statistics),
            (menus.settings, dialogs.settings),
            (menus.quit, self.close),
            (menus.undo, changes.take_back),
            (menus.redo, lambda: current.session.redo()),
            (menus.hint, self.hint),
            (menus.review, lambda: dialogs.review(current.game, len(current.session.sheet.results) - 1)),
            (menus.pause, self.pause),
            (menus.rename, changes.rename),
            (menus.carry_on, changes.carry_on),
            (menus.end_early, changes.end_early),
            (menus.memory_aid, self._switch_memory_aid),
            (menus.large_print, lambda: self.change_settings(large_print=menus.large_print.isChecked())),
            (menus.mute, lambda: self.change_settings(muted=menus.mute.isChecked())),
            (menus.full_screen, self._switch_full_screen),
            (menus.rules, lambda: dialogs.rules(self.play.session.sheet if self.play else None)),
            (menus.learn, self.learn),
            (menus.keys, dialogs.keys),
            (menus.about, dialogs.about),
            (start.continue_requested, self._continue),
            (start.choose_requested, dialogs.new_game),
            (start.questions_requested, dialogs.questions),
            (start.daily_requested, dialogs.daily),
            (start.practice_requested, dialogs.practice),
            (start.learn_requested, self.learn),
            (start.games_requested, dialogs.games),
            (start.statistics_requested, dialogs.statistics),
            (start.settings_requested, dialogs.settings),
        )
        menus.recent_chosen.connect(self.files.open)
        menus.seat_given.connect(changes.seat)
        menus.memory_aid_switched.connect(changes.switch_memory_aid)
        menus.full_screen.setChecked(self.isFullScreen())
        start.start_requested.connect(starter.start)

    def _command(self, command: "Command") -> None:
        from golfcards.desktop.play.prompts import Command

        {
            Command.PLAY_AGAIN: self.starter.play_again,
            Command.SAME_DEAL: self.starter.same_deal,
            Command.NEW_GAME: self.dialogs.new_game,
            Command.REVIEW: self.menus.review.trigger,
            Command.RESUME: self.pause,
            Command.CHANGE_MATCH: self.changes.choose,
            Command.DAILY_CARD: lambda: self.dialogs.daily(self.current.game.daily),
            Command.STEP: self.starter.take_step,
        }[command]()

    # What is on show

    def _lay_out(self) -> None:
        self._pages = QStackedWidget()
        centre = QWidget()
        self._column = QVBoxLayout(centre)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self._pages, 1)
        self.setCentralWidget(centre)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(800, 560)
        if not self.restoreGeometry(QByteArray.fromBase64(self.store.settings.geometry.encode())):
            room = self.screen().availableSize()
            self.resize(min(1240, room.width() - 20), min(820, room.height() - 50))

    def _remake(self) -> None:
        """Widgets take their words and sizes when they are made."""
        self.start_screen.deleteLater()
        self.notices.remake()
        self._remove_docks()
        self._make_menus_and_start_screen()
        self.current.remake_screen()

    def _show_start_screen(self) -> None:
        self._pages.setCurrentWidget(self.start_screen)
        self.start_screen.refresh()
        self.setWindowTitle(tr("Golf Cards"))
        self._follow()

    def _show_game(self) -> None:
        from golfcards.desktop.window.docks import Docks
        from golfcards.desktop.window.title import game_title

        screen, menus = self.play, self.menus
        assert screen
        screen.commanded.connect(self._command)
        screen.rested.connect(self.starter.offer_step)
        screen.review_asked.connect(self._review_at)
        undo = tr("Take back") if screen.session.is_shared else tr("Undo")
        for action, words in ((menus.undo, undo), (menus.hint, tr("Hint")), (menus.moves, tr("Moves"))):
            screen.add_tool(action, words)
        self.setWindowTitle(game_title(screen.session.sheet, self.current.guided))
        self.docks = Docks(self, self.store.settings.window_state, menus.score_card, menus.moves)
        self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        if layout := self.layout():  # now, because a later resize would cut the deal short
            layout.activate()
        self.began.emit()

    def _follow(self) -> None:
        session = self.play.session if self.play else None
        self.menus.follow(self.store.settings, session, self.current.guided)
        if session and self.docks:
            self.docks.follow(session)

    def _remove_docks(self) -> None:
        if self.docks:
            self.store.update(window_state=self.docks.remove())
            self.docks = None

    def _after_dialog(self) -> None:
        if self.play is None:
            self._show_start_screen()
        self.notices.show_problems()

    def _say(self, sentence: str) -> None:
        if self.play:
            self.play.say(sentence)

    # Small actions

    def _leave_game(self) -> None:
        self.files.stop_reading()
        self.current.leave()
        self.store.update(playing="")
        self._show_start_screen()

    def _leave_and_close(self) -> None:
        self.current.leave()
        self.close()

    def _review_at(self, hole: int, index: int, seat: int) -> None:
        self.dialogs.review(self.current.game, hole, index, seat)

    def _continue(self) -> None:
        if not self.starter.continue_latest():
            self.dialogs.games()

    def hint(self) -> None:
        if self.play:
            self.play.table.hurry()
            self.play.help.ask()

    def pause(self) -> None:
        self.current.session.set_paused(not self.current.session.paused)

    def learn(self) -> None:
        self.starter.learn()

    def _switch_memory_aid(self) -> None:
        on = self.menus.memory_aid.isChecked()
        if self.play and (seat := self.play.session.solo_seat) is not None:
            self.changes.switch_memory_aid(seat, on)
        else:
            self.change_settings(memory_aid=on)

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _connect(*wires: tuple[QAction | SignalInstance, Callable[[], object]]) -> None:
    """Each function is called with no arguments, whatever its signal carries."""
    for source, then in wires:
        signal = source.triggered if isinstance(source, QAction) else source
        signal.connect(lambda *_, then=then: then())


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
