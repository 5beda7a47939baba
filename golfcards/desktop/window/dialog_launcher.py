"""The dialogs that the window opens. Each is imported when it is first wanted, to keep start-up quick."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from golfcards.desktop.widgets.modal import show_modal
from golfcards.records.game import Game
from golfcards.records.setup import Setup, setup_of, solo_setup
from golfcards.rules.rules import Rules

if TYPE_CHECKING:
    from golfcards.desktop.window.main_window import Window


class DialogLauncher(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window

    def new_game(self) -> None:
        from golfcards.desktop.dialogs.new_game import NewGameDialog

        window = self._window
        dialog = NewGameDialog(self._last_setup(), window.store, window)

        def start() -> None:
            window.change_settings(last_setup=dialog.setup()._replace(deal_number=None))
            window.start(dialog.setup())

        dialog.accepted.connect(start)
        self._open(dialog)

    def rules(self) -> None:
        from golfcards.desktop.dialogs.rules_page import RulesDialog

        screen = self._window.play
        setup = setup_of(screen.session.game) if screen else self._last_setup()
        self._open(RulesDialog(setup.rules, len(setup.players), self._window))

    def games(self) -> None:
        from golfcards.desktop.dialogs.games import GamesDialog

        window = self._window
        dialog = GamesDialog(window.store, window)
        dialog.resume.connect(window.files.open)
        dialog.replay.connect(self._replay)
        dialog.play_again.connect(self._play_again)
        self._open(dialog)

    def statistics(self) -> None:
        from golfcards.desktop.dialogs.statistics import StatisticsDialog

        self._open(StatisticsDialog(self._window.store, self._window))

    def review(self) -> None:
        if screen := self._window.play:
            self._review(screen.session.game, len(screen.session.game.match.results) - 1)

    def settings(self) -> None:
        from golfcards.desktop.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self._window.store.settings, self._window)
        dialog.changed.connect(lambda key, value: self._window.change_settings(**{key: value}))
        dialog.finished.connect(self._window.follow_language)
        self._open(dialog)

    def keys(self) -> None:
        from golfcards.desktop.dialogs.keys import KeysDialog

        self._open(KeysDialog(self._window.menuBar(), self._window))

    def about(self) -> None:
        from golfcards.desktop.dialogs.about import AboutDialog

        self._open(AboutDialog(self._window))

    def _last_setup(self) -> Setup:
        return self._window.store.settings.last_setup or solo_setup(Rules.standard("six"))

    def _replay(self, path: Path) -> None:
        self._window.files.read(path, lambda game: self._review(game, 0))

    def _play_again(self, path: Path) -> None:
        self._window.files.read(path, lambda game: self._window.start(setup_of(game)))

    def _review(self, game: Game, hole: int) -> None:
        from golfcards.desktop.review import ReviewDialog

        self._open(ReviewDialog(game, hole, self._window.store.settings, self._window))

    def _open(self, dialog: QDialog) -> None:
        dialog.finished.connect(self._window.show_problems)
        show_modal(dialog)
