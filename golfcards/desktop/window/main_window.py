"""The main window: the first screen or a game, with the menus round it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from golfcards.desktop.window.dialog_launcher import DialogLauncher
from golfcards.desktop.window.game_files import Files
from golfcards.desktop.window.menus import Menus
from golfcards.desktop.window.start_screen import StartScreen
from golfcards.records.game import Game
from golfcards.records.setup import Setup, new_game, setup_of, solo_setup
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.play.prompts import Command
    from golfcards.desktop.play.screen import PlayScreen
    from golfcards.desktop.system.sound import Sounds
    from golfcards.desktop.widgets.notices import NoticeStrip
    from golfcards.desktop.window.docks import Docks
    from golfcards.desktop.worker.client import Worker


class Window(QMainWindow):
    began = Signal()  # `play` is a new game's screen, and nothing of it has been shown yet
    language_changed = Signal()

    def __init__(self, store: Store, *, think_here: bool = False) -> None:
        """`think_here` keeps the computer players in this process."""
        super().__init__()
        self.store = store
        self.play: PlayScreen | None = None
        self.files, self.errands = Files(self), DialogLauncher(self)
        self.menus = Menus(self)
        self.start_screen = StartScreen()
        self._think_here = think_here
        self._language = store.settings.language
        self._unsaved = ""
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_screen)
        self._column = QVBoxLayout()
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self._pages, 1)
        centre = QWidget()
        centre.setLayout(self._column)
        self.setCentralWidget(centre)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(800, 560)
        if not self.restoreGeometry(QByteArray.fromBase64(store.settings.geometry.encode())):
            room = self.screen().availableSize()
            self.resize(min(1240, room.width() - 20), min(820, room.height() - 50))
        self.start_screen.chosen.connect(self._choose)
        self._follow_settings()
        self.go_home(forget=False)

    @cached_property
    def worker(self) -> "Worker":
        from golfcards.desktop.worker.client import Worker

        return Worker(self, in_process=self._think_here)

    @cached_property
    def sounds(self) -> "Sounds":
        from golfcards.desktop.system.sound import Sounds

        return Sounds(self)

    @cached_property
    def notices(self) -> "NoticeStrip":
        from golfcards.desktop.widgets.notices import NoticeStrip

        strip = NoticeStrip()
        self._column.insertWidget(0, strip)
        return strip

    @cached_property
    def docks(self) -> "Docks":
        from golfcards.desktop.window.docks import Docks

        docks = Docks(self)
        self.restoreState(QByteArray.fromBase64(self.store.settings.window_state.encode()))
        for dock, action in ((docks.score_dock, self.menus.score_card), (docks.log_dock, self.menus.moves)):
            action.setChecked(not dock.isHidden())
            dock.toggleViewAction().toggled.connect(self._follow_docks)
        return docks

    def resume(self) -> None:
        """Put back the game that was on the table when the program last stopped."""
        if self.play or self.files.busy:  # the desktop has already sent a file
            return
        name = self.store.settings.playing
        if name and (path := self.store.library.folder / Path(name).name).exists():
            self.files.open(path)
        else:
            self.fall_back()

    def fall_back(self) -> None:
        if self.play is None:
            self.go_home()
        self.show_problems()

    def go_home(self, forget: bool = True) -> None:
        self._leave()
        self.setWindowTitle(tr("Golf Cards"))
        settings, last = self.store.settings, ""
        if settings.last_setup:
            from golfcards.rules.presets import rules_name

            last = rules_name(settings.last_setup.rules)
        self.start_screen.offer(
            bool(self.store.library.latest_unfinished()), last, not settings.tutorial_offered
        )
        if forget:
            self.store.update(playing="")
        self.menus.update()
        if "docks" in vars(self):
            self.show_docks()

    def start(self, setup: Setup) -> None:
        self.begin(new_game(setup), fresh=True)

    def learn(self) -> None:
        from golfcards.desktop.play.help.tutorial import guided_setup

        self.store.update(tutorial_offered=True)
        self.begin(new_game(guided_setup()), fresh=True, guided=True)

    def play_same_deal(self) -> None:
        if self.play:
            self.start(setup_of(self.play.session.game))

    def begin(
        self, game: Game, path: Path | None = None, *, fresh: bool = False, guided: bool = False
    ) -> None:
        """Put a game on the table. The one that was there is already saved."""
        from golfcards.desktop.play.history import History
        from golfcards.desktop.play.screen import PlayScreen
        from golfcards.desktop.play.session import Session
        from golfcards.rules.presets import rules_name

        self._leave()
        ledger = History(game, None if guided else self.store.library, path)
        ledger.report = self._report_saving
        screen = self.play = PlayScreen(Session(ledger, self.worker), self.docks.scores, self.sounds, guided)
        screen.commanded.connect(self._command)
        screen.rested.connect(self._follow_game)
        screen.session.shown.connect(self._note_playing)
        tools = {self.menus.undo: tr("Undo"), self.menus.hint: tr("Hint"), self.menus.moves: tr("Moves")}
        for action, words in tools.items():
            if action is not self.menus.undo or not game.is_shared:
                screen.bar.add_tool(action, words)
        title = tr("Learn to play") if guided else rules_name(game.match.rules)
        if game.deal_number and not guided:
            title = tr("{rules}, deal {n}").format(rules=title, n=game.deal_number)
        self.setWindowTitle(" – ".join((title, tr("Golf Cards"))))
        self._follow_settings()
        self.show_docks()
        self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        self.began.emit()
        screen.session.start(fresh)

    def undo(self) -> None:
        if self.play and self.play.session.ledger.can_undo:
            self.play.session.undo()

    def redo(self) -> None:
        if self.play and self.play.session.ledger.can_redo:
            self.play.session.redo()

    def hint(self) -> None:
        if self.play:
            self.play.table.hurry()
            self.play.helping.ask()

    def pause(self) -> None:
        if self.play:
            self.play.session.set_paused(not self.play.session.paused)

    def seat(self, seat: int, level: str | None) -> None:
        if self.play and level != self.play.session.game.players[seat].computer:
            self.play.table.hurry()
            self.play.session.set_stand_in(seat, level)

    def recover(self) -> None:
        """After an unexpected exception: the table is drawn again from the game's state."""
        if self.play:
            self.play.session.carry_on()

    def change_settings(self, **changes: Any) -> None:
        self.store.update(**changes)
        self._follow_settings()
        if self.play and not self.play.session.acting:
            self.play.session.settle()
        self.show_problems()

    def follow_language(self) -> None:
        if self.store.settings.language != self._language:
            QTimer.singleShot(0, self, self.language_changed.emit)

    def show_problems(self) -> None:
        for sentence in self.store.take_problems():
            self.notices.add(sentence)

    def show_docks(self) -> None:
        docks, menus = self.docks, self.menus
        wanted = [(docks.score_dock, menus.score_card.isChecked()), (docks.log_dock, menus.moves.isChecked())]
        joining = docks.score_dock.isHidden() != docks.log_dock.isHidden()
        for dock, is_wanted in wanted:
            dock.setVisible(is_wanted and self.play is not None)
        if joining:  # the score card needs only its few rows
            self.resizeDocks([docks.score_dock, docks.log_dock], [200, 400], Qt.Orientation.Vertical)
        if layout := self.layout():
            layout.activate()

    def switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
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
        self.store.update(geometry=_as_text(self.saveGeometry()))
        self._leave()
        if "worker" in vars(self):
            self.worker.stop()
        super().closeEvent(event)

    def _leave(self) -> None:
        if self.play is None:
            return
        screen, self.play = self.play, None
        screen.leave()
        self.store.update(window_state=_as_text(self.saveState()))
        self._report_saving("")
        self._pages.removeWidget(screen)
        screen.deleteLater()
        self.docks.scores.set_game(None)
        self.docks.moves.set_game(None)

    def _choose(self, name: str) -> None:
        last, latest = self.store.settings.last_setup, self.store.library.latest_unfinished
        if name == "play":
            self.start(solo_setup(Rules.standard("six")))
        elif name == "again" and last:
            self.start(last)
        elif name == "continue" and (path := latest()):
            self.files.open(path)
        else:
            menus = self.menus
            actions = {
                "choose": menus.new,
                "learn": menus.learn,
                "games": menus.games,
                "statistics": menus.statistics,
                "settings": menus.settings,
            }
            actions.get(name, menus.games).trigger()

    def _command(self, command: "Command") -> None:
        from golfcards.desktop.play.prompts import Command

        assert self.play
        if command is Command.PLAY_AGAIN and self.play.helping.guided:
            self._choose("play")
        elif command is Command.PLAY_AGAIN:
            self.start(setup_of(self.play.session.game)._replace(deal_number=None))
        else:
            menus = self.menus
            {
                Command.REVIEW: menus.review,
                Command.SAME_DEAL: menus.same_deal,
                Command.NEW_GAME: menus.new,
                Command.RESUME: menus.pause,
            }[command].trigger()

    def _follow_settings(self) -> None:
        settings = self.store.settings
        self.start_screen.cloth = settings.table_colour
        self.start_screen.update()
        if self.play:
            self.sounds.muted = settings.muted
            self.play.set_settings(settings)
        self.menus.update()

    def _follow_game(self) -> None:
        if self.play:
            game = self.play.session.game
            reader = game.people[0] if len(game.people) == 1 else game.match.turn
            self.docks.moves.set_game(game, reader if reader in game.people else None)
            self.menus.update()
            self._note_playing()

    def _follow_docks(self) -> None:
        if self.play:
            self.menus.score_card.setChecked(not self.docks.score_dock.isHidden())
            self.menus.moves.setChecked(not self.docks.log_dock.isHidden())

    def _note_playing(self) -> None:
        if self.play and (path := self.play.session.ledger.path):
            self.store.update(playing="" if self.play.session.game.match.over else path.name)

    def _report_saving(self, trouble: str) -> None:
        if self._unsaved:
            self.notices.withdraw(self._unsaved)
        self._unsaved = trouble and tr(
            "{trouble} You can play on, and use Save as to keep it elsewhere."
        ).format(trouble=trouble)
        if trouble:
            self.notices.add(self._unsaved)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def _as_text(data: QByteArray) -> str:
    return bytes(data.toBase64().data()).decode()
