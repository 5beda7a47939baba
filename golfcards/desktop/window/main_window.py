"""The main window: it shows the first screen or a game, and joins the window's other parts together."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedLayout, QVBoxLayout, QWidget

from golfcards.desktop.system.fonts import apply_large_print
from golfcards.desktop.system.keyboard import KeyWatcher, typed_shortcut
from golfcards.desktop.system.language import install_language
from golfcards.desktop.widgets.focus_reading import FocusReader
from golfcards.desktop.window.actions import Actions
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
    from golfcards.desktop.play.screen import PlayScreen
    from golfcards.desktop.window.docks import Docks
    from golfcards.desktop.window.way_back import WayBack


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
        self.dialogs = DialogLauncher(store, self.worker, self.files, self.current, self.starter, self)
        self._actions = Actions(self.current, self.files, self.starter, self.changes, self.dialogs)
        self.docks: Docks | None = None
        self.way_back: WayBack | None = None
        self._keys = KeyWatcher(self)
        FocusReader(self)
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
        if not (
            self.current.page or self.files.busy or self.starter.resume()
        ):  # the desktop may have sent a file
            self._fall_back()

    def come_forward(self, file: Path | None) -> None:
        """When the program is started again. Not `showNormal`, which would undo maximising too."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self.files.open(file)

    def go_home(self) -> None:
        self.current.when_saved(self._leave_game)

    def recover(self) -> None:
        """After an unexpected exception: the table is drawn again from the game's state."""
        if self.play:
            self.play.session.restore()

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
        elif not self.current.pad:
            self._show_start_screen()
        self._follow()
        self.notices.show_problems()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and "menus" in vars(self):
            self.menus.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt does not know a menu's shortcut in another alphabet, nor the usual key for the menus."""
        if not event.isAutoRepeat() and (action := self.menus.action_with_key(typed_shortcut(event))):
            action.trigger()
        elif event.key() == Qt.Key.Key_F10 and not self.menus.isNativeMenuBar():
            self.menus.setActiveAction(self.menus.actions()[0])
        else:
            super().keyPressEvent(event)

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

    def _connect_parts(self) -> None:
        self.files.gave_up.connect(self._fall_back)
        self.files.recent_changed.connect(self._follow)
        self.files.opened.connect(self.starter.take_up)
        self.files.written.connect(self._say)
        self.current.began.connect(self._show_game)
        self.current.pad_began.connect(self._show_pad)
        self.current.rested.connect(self._follow)
        self.current.screen_dropped.connect(self._remove_docks)
        self.current.screen_dropped.connect(self._remove_way_back)
        self.current.trouble_changed.connect(self.notices.show_unsaved)
        self.current.kept_both.connect(self.notices.show)
        self.dialogs.sounded.connect(self.current.sound)
        self.dialogs.closed.connect(self._after_dialog)
        self.dialogs.setting_changed.connect(lambda key, value: self.change_settings(**{key: value}))

    def _make_menus_and_start_screen(self) -> None:
        menus = self.menus = Menus()
        self.start_screen = StartScreen(self.store)
        self.setMenuBar(menus)
        self._pages.addWidget(self.start_screen)
        self._actions.connect_menus(menus)
        self._actions.connect_start_screen(self.start_screen)
        menus.home.triggered.connect(self.go_home)
        menus.back_to_review.triggered.connect(lambda: self.current.when_saved(self._return_to_review))
        menus.quit.triggered.connect(self.close)
        menus.memory_aid.triggered.connect(self._switch_memory_aid)
        menus.large_print.triggered.connect(lambda on: self.change_settings(large_print=on))
        menus.mute.triggered.connect(lambda on: self.change_settings(muted=on))
        menus.full_screen.triggered.connect(self._switch_full_screen)
        menus.full_screen.setChecked(self.isFullScreen())

    def _lay_out(self) -> None:
        centre, pages = QWidget(), QWidget()
        self._pages = QStackedLayout(pages)  # a QStackedWidget is read out as "layered pane"
        self._column = QVBoxLayout(centre)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(pages, 1)
        self.setCentralWidget(centre)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(800, 560)
        if not self.restoreGeometry(QByteArray.fromBase64(self.store.settings.geometry.encode())):
            room = self.screen().availableSize()
            self.resize(min(1240, room.width() - 20), min(820, room.height() - 50))

    def _remake(self) -> None:
        """Widgets take their words and sizes when they are made."""
        self.menus.leave_application_menu()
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
        from golfcards.desktop.window.way_back import WayBack

        screen, menus = self.play, self.menus
        assert screen
        self._actions.connect_screen(screen)
        screen.home_asked.connect(self.go_home)
        screen.table.spots.keyboard_used = self._keys.keyboard_used
        undo = tr("Take back") if screen.session.is_shared else tr("Undo")
        for action, words in ((menus.undo, undo), (menus.hint, tr("Hint")), (menus.moves, tr("Moves"))):
            screen.add_tool(action, words)
        self.setWindowTitle(game_title(screen.session.sheet, self.current.guided))
        self.docks = Docks(self, self.store.settings.window_state, menus.score_card, menus.moves)
        self.docks.scores.set_sheet(screen.session.sheet)  # now, and not as the last card lands
        to_review = menus.back_to_review if self.current.reopen_review else None
        to_match = menus.back if self.current.waiting else None
        screen.gathered.connect(lambda: self.menus.hint.setEnabled(False))
        screen.from_review = to_review is not None
        screen.way_back_asked.connect(menus.back_to_review.trigger)
        if to_review or to_match:
            strip = self.way_back = WayBack(to_review, to_match)
            screen.rested.connect(
                lambda: strip.offer_review(screen.from_review and not screen.session.outcome)
            )
            self._column.insertWidget(self._column.count() - 1, self.way_back)
        self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        if layout := self.layout():  # now, because a later resize would cut the deal short
            layout.activate()
        self.began.emit()
        # Now, or they would list the last game's seats until the deal is over.
        self.menus.follow(self.store, self.current.session, self.current.guided)

    def _show_pad(self) -> None:
        pad = self.current.pad
        assert pad
        self._actions.connect_pad(pad)
        pad.home.clicked.connect(lambda: self.go_home())
        self._pages.addWidget(pad)
        self._pages.setCurrentWidget(pad)

    def _follow(self) -> None:
        session = self.play.session if self.play else None
        self.menus.follow(self.store, session, self.current.guided)
        self.menus.back.setVisible(self.current.waiting is not None)
        self.menus.back_to_review.setVisible(self.current.reopen_review is not None)
        self.menus.adjust.setEnabled(self.current.can_adjust)
        if pad := self.current.pad:
            from golfcards.desktop.models.score_sheet import sheet_of
            from golfcards.desktop.window.title import game_title

            self.menus.follow_pad(pad.pad)
            self.setWindowTitle(game_title(sheet_of(self.current.game), guided=False))
        if session and self.docks:
            self.docks.follow(session)

    def _remove_docks(self) -> None:
        if self.docks:
            self.store.update(window_state=self.docks.remove())
            self.docks = None

    def _remove_way_back(self) -> None:
        if self.way_back:
            self.way_back.hide()
            self.way_back.deleteLater()
            self.way_back = None

    def _fall_back(self) -> None:
        """When there turns out to be no game to show."""
        if self.current.page is None:
            self._leave_game()
        self.notices.show_problems()

    def _after_dialog(self) -> None:
        if self.current.page is None:
            self._show_start_screen()
        self.notices.show_problems()

    def _say(self, sentence: str) -> None:
        if page := self.current.page:
            page.say(sentence)

    def _leave_game(self) -> None:
        self.files.stop_reading()
        self.current.leave()
        self.store.update(playing="")
        self._show_start_screen()

    def _return_to_review(self) -> None:
        """With whatever was behind it, so that closing it leads where it would have."""
        reopen, behind = self.current.reopen_review, self.current.set_aside
        if reopen:
            self._leave_game()
            if behind:
                self.starter.return_to(*behind)
            reopen()

    def _leave_and_close(self) -> None:
        self.current.leave()
        self.close()

    def _switch_memory_aid(self, on: bool) -> None:
        if self.play and (seat := self.play.session.solo_seat) is not None:
            self.changes.switch_memory_aid(seat, on)
        else:
            self.store.people.update(self.store.people.current, memory_aid=on)

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
