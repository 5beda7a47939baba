"""The menu bar, and the actions that the window's buttons share with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from golfcards.players.levels import LEVELS, level_name, playable_level
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.window.main_window import Window

Key = QKeySequence.StandardKey


def literal(text: str) -> str:
    """Typed text for a menu, in which & marks a key and a tab starts the shortcut."""
    return text.replace("&", "&&").replace("\t", " ")


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        bar, files, errands = window.menuBar(), window.files, window.errands

        menu = bar.addMenu(tr("&Game"))
        self.new = self._add(menu, tr("&New game…"), errands.new_game, Key.New)
        self.same_deal = self._add(menu, tr("Play this &deal again"), window.play_same_deal, "Ctrl+Shift+N")
        self.home = self._add(menu, tr("&First screen"), window.go_home)
        menu.addSeparator()
        self.open = self._add(menu, tr("&Open…"), files.choose_to_open, Key.Open)
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.save_as = self._add(menu, tr("Save &as…"), files.save_as, Key.SaveAs, Key.Save, "Ctrl+Shift+S")
        self.export = self._add(menu, tr("&Export the score card…"), files.export_scores)
        menu.addSeparator()
        self.games = self._add(menu, tr("&Your games…"), errands.games, "Ctrl+G")
        self.statistics = self._add(menu, tr("&Statistics…"), errands.statistics, "Ctrl+I")
        self.settings = self._add(menu, tr("Se&ttings…"), errands.settings, Key.Preferences, "Ctrl+,")
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        menu.addSeparator()
        self._add(menu, tr("&Quit"), window.close, Key.Quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        menu = bar.addMenu(tr("&Play"))
        self.undo = self._add(menu, tr("&Undo"), window.undo, Key.Undo)
        self.redo = self._add(menu, tr("&Redo"), window.redo, Key.Redo)
        menu.addSeparator()
        self.hint = self._add(menu, tr("&Hint"), window.hint, "H")
        self.review = self._add(menu, tr("Re&view with the coach…"), errands.review, "Ctrl+R")
        menu.addSeparator()
        self.pause = self._add(menu, tr("&Pause the computer players"), window.pause, "P", checkable=True)
        self.seats = menu.addMenu(tr("&Who plays each seat"))
        self.seats.aboutToShow.connect(self._list_seats)

        self.view = menu = bar.addMenu(tr("&View"))
        self.score_card = self._add(menu, tr("&Score card"), window.show_docks, "Ctrl+K", checkable=True)
        self.moves = self._add(menu, tr("&Moves"), window.show_docks, "Ctrl+L", checkable=True)
        menu.addSeparator()
        self.memory_aid = self._add(menu, tr("Memory &aid"), self._store_switches, checkable=True)
        self.mute = self._add(menu, tr("M&ute"), self._store_switches, "M", checkable=True)
        self.full_screen = self._add(
            menu, tr("&Full screen"), window.switch_full_screen, Key.FullScreen, "F11", checkable=True
        )

        menu = bar.addMenu(tr("&Help"))
        self.rules = self._add(menu, tr("The &rules you are playing"), errands.rules, Key.HelpContents, "F1")
        self.learn = self._add(menu, tr("&Learn to play"), window.learn)
        self.keys = self._add(menu, tr("&Keys"), errands.keys, "Ctrl+/")
        menu.addSeparator()
        self._add(menu, tr("&About Golf Cards"), errands.about).setMenuRole(QAction.MenuRole.AboutRole)

    def update(self) -> None:
        window, screen = self._window, self._window.play
        settings = window.store.settings
        self.memory_aid.setChecked(settings.memory_aid)
        self.mute.setChecked(settings.muted)
        self.recent.setEnabled(bool(settings.recent))
        for action in (
            self.home,
            self.save_as,
            self.export,
            self.seats.menuAction(),
            self.score_card,
            self.moves,
        ):
            action.setEnabled(screen is not None)
        session = screen.session if screen else None
        self.same_deal.setEnabled(bool(session and session.game.deal_number))
        self.undo.setEnabled(bool(session and session.ledger.can_undo))
        self.redo.setEnabled(bool(session and session.ledger.can_redo))
        self.review.setEnabled(bool(session and session.game.match.results))
        self.hint.setEnabled(bool(screen and screen.hand.may_move))
        self.pause.setEnabled(bool(session and len(session.game.people) < len(session.game.players)))
        self.pause.setChecked(bool(session and session.paused))

    def _add(
        self, menu: QMenu, words: str, then: Callable[[], object], *keys: Key | str, checkable: bool = False
    ) -> QAction:
        action = menu.addAction(words)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setCheckable(checkable)
        found = [
            each
            for key in keys
            for each in (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)])
        ]
        # One key bound twice would be ambiguous, and then work not at all.
        action.setShortcuts(list({each.toString(): each for each in found if _is_typed(each)}.values()))
        action.triggered.connect(lambda: then())
        return action

    def _store_switches(self) -> None:
        self._window.change_settings(memory_aid=self.memory_aid.isChecked(), muted=self.mute.isChecked())

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in map(Path, self._window.store.settings.recent):
            self._add(
                self.recent,
                literal(f"{path.name}  ({path.parent.name})"),
                partial(self._window.files.open, path),
            )

    def _list_seats(self) -> None:
        for old in self.seats.findChildren(QMenu):
            old.deleteLater()
        self.seats.clear()
        assert self._window.play
        for seat, player in enumerate(self._window.play.session.game.players):
            menu = self.seats.addMenu(literal(player.name))
            group = QActionGroup(menu)
            for level in (None, *LEVELS):
                words = tr("Computer: {level}").format(level=level_name(level)) if level else tr("A person")
                action = self._add(menu, words, partial(self._window.seat, seat, level), checkable=True)
                action.setChecked(level == (player.computer and playable_level(player.computer)))
                group.addAction(action)


def _is_typed(key: QKeySequence) -> bool:
    """Some systems list media keys first, and a menu would show "Settings" as the shortcut."""
    return "+" in key.toString() or key.toString()[1:].isdigit() or len(key.toString()) == 1
