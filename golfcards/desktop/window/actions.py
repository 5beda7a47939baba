"""What each menu item and button does, apart from those that change the window itself."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QAction

from golfcards.desktop.window.current_game import CurrentGame
from golfcards.desktop.window.dialog_launcher import DialogLauncher
from golfcards.desktop.window.game_files import GameFiles
from golfcards.desktop.window.game_starter import GameStarter
from golfcards.desktop.window.match_changes import MatchChanges
from golfcards.desktop.window.menus import Menus
from golfcards.desktop.window.start_screen import StartScreen

if TYPE_CHECKING:
    from golfcards.desktop.play.screen import PlayScreen
    from golfcards.desktop.score_pad.screen import PadScreen


class Actions:
    def __init__(
        self,
        current: CurrentGame,
        files: GameFiles,
        starter: GameStarter,
        changes: MatchChanges,
        dialogs: DialogLauncher,
    ) -> None:
        self._current, self._files, self._starter = current, files, starter
        self._changes, self._dialogs = changes, dialogs

    def connect_menus(self, menus: Menus) -> None:
        current, starter, changes, dialogs = self._current, self._starter, self._changes, self._dialogs
        _connect(
            (menus.new, dialogs.new_game),
            (menus.same_deal, starter.same_deal),
            (menus.back, starter.go_back),
            (menus.daily, dialogs.daily),
            (menus.tour, dialogs.tour),
            (menus.practice, dialogs.practice),
            (menus.keep_score, dialogs.keep_score),
            (menus.questions, dialogs.questions),
            (menus.open, self._files.choose_to_open),
            (menus.save_as, current.save_as),
            (menus.print, lambda: dialogs.score_card(current.game)),
            (menus.export, current.export_scores),
            (menus.games, dialogs.games),
            (menus.statistics, dialogs.statistics),
            (menus.settings, dialogs.settings),
            (menus.undo, changes.take_back),
            (menus.redo, changes.redo),
            (menus.adjust, changes.adjust),
            (menus.hint, current.hint),
            (menus.review, self._review),
            (menus.pause, lambda: current.session.switch_pause()),
            (menus.rename, changes.rename),
            (menus.people, lambda: dialogs.people(changes.follow_people)),
            (menus.carry_on, changes.carry_on),
            (menus.end_early, changes.end_early),
            (menus.rules, self._show_rules),
            (menus.learn, starter.learn),
            (menus.keys, dialogs.keys),
            (menus.about, dialogs.about),
        )
        menus.recent_chosen.connect(self._files.open)
        menus.topic_asked.connect(lambda topic: current.screen.repeat(topic) if current.screen else None)
        menus.seat_given.connect(changes.seat)
        menus.memory_aid_switched.connect(changes.switch_memory_aid)

    def connect_start_screen(self, start: StartScreen) -> None:
        dialogs = self._dialogs
        _connect(
            (start.continue_requested, self._continue),
            (start.games_requested, dialogs.games),
            (start.choose_requested, dialogs.new_game),
            (start.questions_requested, dialogs.questions),
            (start.daily_requested, dialogs.daily),
            (start.tour_requested, dialogs.tour),
            (start.practice_requested, dialogs.practice),
            (start.score_pad_requested, dialogs.keep_score),
            (start.learn_requested, self._starter.learn),
        )
        start.start_requested.connect(self._starter.start)

    def connect_screen(self, screen: "PlayScreen") -> None:
        from golfcards.desktop.play.prompts import Command

        current, starter, dialogs = self._current, self._starter, self._dialogs
        commands: dict[Command, Callable[[], object]] = {
            Command.PLAY_AGAIN: starter.play_again,
            Command.SAME_DEAL: starter.same_deal,
            Command.REVIEW: self._review,
            Command.RESUME: lambda: current.session.switch_pause(),
            Command.ADJUST: self._changes.adjust,
            Command.CHANGE_MATCH: self._changes.choose,
            Command.DAILY_CARD: lambda: dialogs.daily(current.game.daily),
            Command.TOUR_MAP: dialogs.tour,
            Command.NEW_ATTEMPT: starter.play_again,
            Command.STEP: starter.take_step,
        }
        screen.commanded.connect(lambda command: commands[command]())
        screen.rested.connect(starter.offer_step)
        screen.rested.connect(lambda: screen.results.offer_pencil(current.can_adjust))
        screen.review_asked.connect(lambda hole, index, seat: self._review(hole, index, seat))

    def connect_pad(self, pad: "PadScreen") -> None:
        _connect(
            (pad.pencil.clicked, self._changes.adjust),
            (pad.change.clicked, self._changes.choose),
            (pad.again.clicked, self._starter.play_again),
        )

    def _show_rules(self) -> None:
        from golfcards.desktop.models.score_sheet import sheet_of

        self._dialogs.rules(sheet_of(self._current.game) if self._current.page else None)

    def _review(self, hole: int | None = None, index: int = -1, seat: int | None = None) -> None:
        current = self._current
        self._dialogs.review(current.game, hole, index, seat, path=current.path)

    def _continue(self) -> None:
        if not self._starter.continue_latest():
            self._dialogs.games()


def _connect(*pairs: tuple[QAction | SignalInstance, Callable[[], object]]) -> None:
    """Each function is called with no arguments, whatever its signal carries."""
    for source, then in pairs:
        signal = source.triggered if isinstance(source, QAction) else source
        signal.connect(lambda *_, then=then: then())
