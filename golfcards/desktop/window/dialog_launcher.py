"""The dialogs that the window opens. Each is imported when it is first wanted, to keep start-up quick."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QMainWindow

from golfcards.desktop.models.usual_setup import last_shared_table, last_table
from golfcards.desktop.widgets.modal import show_modal
from golfcards.desktop.window.current_game import CurrentGame
from golfcards.desktop.window.game_files import GameFiles
from golfcards.desktop.window.game_starter import GameStarter
from golfcards.desktop.worker.client import Worker
from golfcards.records.game import Game
from golfcards.records.setup import Setup
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store

if TYPE_CHECKING:
    from golfcards.desktop.models.score_sheet import ScoreSheet
    from golfcards.desktop.review import ReviewDialog
    from golfcards.desktop.review.dialog import Bookmark
    from golfcards.desktop.review.guesses import Guesses
    from golfcards.players.coach.exercise import Choice


class DialogLauncher(QObject):
    setting_changed = Signal(str, object)
    sounded = Signal(str)
    closed = Signal()

    def __init__(
        self,
        store: Store,
        worker: Worker,
        files: GameFiles,
        current: CurrentGame,
        starter: GameStarter,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self._store, self._worker, self._files = store, worker, files
        self._current, self._starter, self._window = current, starter, window

    def new_game(self, setup: Setup | None = None) -> None:
        from golfcards.desktop.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(setup or self._last_setup(), self._store, self._window)
        dialog.accepted.connect(lambda: self._starter.start_and_remember(dialog.setup()))
        self._open(dialog)

    def keep_score(self) -> None:
        from golfcards.desktop.dialogs.new_game import NewGameDialog

        setup = last_shared_table(self._store) or last_table(self._store)
        dialog = NewGameDialog(setup, self._store, self._window, real_cards=True)
        dialog.accepted.connect(lambda: self._starter.keep_score(dialog.setup()))
        self._open(dialog)

    def questions(self) -> None:
        from golfcards.desktop.dialogs.questions import QuestionsDialog

        dialog = QuestionsDialog(self._last_setup(), self._store, self._window)
        dialog.accepted.connect(lambda: self.new_game(dialog.setup()))
        self._open(dialog)

    def daily(self, day: str | None = None) -> None:
        from golfcards.desktop.dialogs.daily import DailyDialog

        dialog = DailyDialog(self._store, self._worker, self._window, day=day)
        dialog.play.connect(self._starter.start_dealt)
        dialog.resume.connect(self._files.open)
        dialog.watch.connect(self._watch)
        self._open(dialog)

    def tour(self) -> None:
        from golfcards.desktop.tour.dialog import TourDialog

        dialog = TourDialog(self._store, self._worker, self._window)
        dialog.play.connect(self._starter.start_dealt)
        dialog.resume.connect(self._files.open)
        dialog.family.connect(self._with_family)
        dialog.setting_changed.connect(self.setting_changed)
        dialog.sounded.connect(self.sounded)
        self._open(dialog)

    def rules(self, sheet: "ScoreSheet | None") -> None:
        from golfcards.desktop.dialogs.rules_page import RulesDialog

        table = sheet or self._last_setup()
        self._open(RulesDialog(table.rules, len(table.players), self._window, name=table.preset))

    def games(self) -> None:
        from golfcards.desktop.dialogs.games import GamesDialog

        dialog = GamesDialog(self._store, self._window)
        dialog.resume.connect(self._files.open)
        dialog.replay.connect(self._replay)
        dialog.play_again.connect(self._play_again)
        dialog.card_asked.connect(lambda game: self.score_card(game, dialog))
        self._open(dialog)

    def score_card(self, game: Game, parent: QDialog | None = None) -> None:
        from golfcards.desktop.score_pad.card_dialog import CardDialog

        self._open(CardDialog(game, parent or self._window))

    def statistics(self) -> None:
        from golfcards.desktop.dialogs.statistics import StatisticsDialog

        self._open(StatisticsDialog(self._store, self._worker, self._window))

    def review(
        self,
        game: Game,
        hole: int | None = None,
        index: int = -1,
        player: int | None = None,
        *,
        path: Path | None = None,
        bookmark: "Bookmark | None" = None,
    ) -> "ReviewDialog":
        """`hole` counts through the whole evening. In mid-match it is the last, unless given.

        `path` is the game's file, if it is a stored one.
        """
        from golfcards.desktop.review import FinishedHoles, ReviewDialog
        from golfcards.storage.evenings import with_names_of_today

        holes = FinishedHoles(with_names_of_today(game, self._store.people), self._current.hints_in(game))
        if hole is None:
            hole = 0 if holes.over else len(holes) - 1
        people, is_counted = self._store.people, path and not game.practice
        learners = [
            at
            for at, each in enumerate(holes.players)
            if is_counted and people.of(each, at) in people.everyone()
        ]
        dialog = ReviewDialog(
            holes,
            hole,
            self._store.settings,
            self._window,
            player=player,
            index=index,
            learners=learners,
            bookmark=bookmark,
            answers=self._guesses.answers(game.parts[0].identity, holes),
        )

        def reopen(at: "Bookmark") -> None:
            self.review(game, at.hole, at.entry, at.player, path=path, bookmark=at)

        dialog.guess_asked.connect(partial(self._guess, dialog))
        dialog.play_on.connect(partial(self._play_on, reopen))
        if path:
            dialog.practice_asked.connect(partial(self._practise_mistakes, dialog, game, path))
        self._open(dialog)
        return dialog

    def practice(self) -> None:
        from golfcards.desktop.practice import PracticeDialog

        self._open(PracticeDialog(self._store, self._worker, self._window))

    def settings(self) -> None:
        from golfcards.desktop.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self._store.settings, self._window, self._store.tour.prizes())
        dialog.changed.connect(self.setting_changed)
        self._open(dialog)

    def people(self, then: Callable[[], None]) -> None:
        from golfcards.desktop.dialogs.people import PeopleDialog

        dialog = PeopleDialog(self._store, self._window)
        dialog.finished.connect(lambda: then())
        self._open(dialog)

    def keys(self) -> None:
        from golfcards.desktop.dialogs.keys import KeysDialog

        self._open(KeysDialog(self._window.menuBar(), self._window))

    def about(self) -> None:
        from golfcards.desktop.dialogs.about import AboutDialog

        self._open(AboutDialog(self._window))

    @cached_property
    def _guesses(self) -> "Guesses":
        from golfcards.desktop.review.guesses import Guesses

        return Guesses()

    def _last_setup(self) -> Setup:
        return last_table(self._store)

    def _with_family(self, rules: Rules) -> None:
        """For as many holes as they usually play, since a course is only a taste."""
        table = last_shared_table(self._store) or last_table(self._store)
        self.new_game(Setup(rules.set("holes", table.rules.holes), table.players))

    def _guess(self, review: "ReviewDialog", game: Game, seat: int, hole: int, index: int) -> None:
        from golfcards.desktop.practice import TryAgainDialog

        dialog = TryAgainDialog(game, seat, hole, index, self._store.settings, self._worker, review)
        dialog.answered.connect(review.show_guess)
        dialog.play_on.connect(review.play_on_from_guess)
        self._open(dialog)

    def _practise_mistakes(self, review: "ReviewDialog", game: Game, path: Path, player: int) -> None:
        from golfcards.desktop.practice import PracticeDialog
        from golfcards.storage.reviews import mistakes_in_evening

        store, grading = self._store, review.grading
        if person := store.people.of(grading.holes.players[player], player):
            store.people.choose(person)
        found = store.library, path, game, player, grading.summary(player)
        if grading.holes.over:
            store.reviews.add_evening(*found)
        self._open(PracticeDialog(store, self._worker, review, only=mistakes_in_evening(*found)))

    def _play_on(
        self,
        reopen: "Callable[[Bookmark], None]",
        game: Game,
        seat: int,
        hole: int,
        index: int,
        at: "Bookmark",
        moves: "Choice",
    ) -> None:
        for dialog in reversed(self._window.findChildren(QDialog)):  # the review, and whatever opened it
            if dialog.isVisible():
                dialog.reject()
        self._starter.play_on(game, seat, hole, index, partial(reopen, at), moves)

    def _watch(self, expert: Game, own: Path | None) -> None:
        """From where the person's own play of the round first left the Expert's."""
        from golfcards.desktop.wording.daily import parting_sentence
        from golfcards.storage.daily.parting import first_parting

        def show(played: Game | None = None) -> None:
            parting = first_parting(played.match, expert.match) if played else None
            moves = self.review(expert, *(parting[:2] if parting else (0, 0)), player=0).moves
            if parting:
                moves.remark(parting_sentence(parting.own, moves.timeline.view(moves.row)))

        if own:
            self._files.read(own, show)
        else:
            show()

    def _replay(self, path: Path) -> None:
        self._files.read(path, partial(self.review, path=path))

    def _play_again(self, path: Path) -> None:
        self._files.read(path, self._starter.same_deal_as)

    def _open(self, dialog: QDialog) -> None:
        dialog.finished.connect(self.closed)
        show_modal(dialog)
