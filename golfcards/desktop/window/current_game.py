"""The game on the table or the score pad: its record, its file and its screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from golfcards.desktop.widgets.message_box import ask
from golfcards.desktop.window.game_files import GameFiles
from golfcards.desktop.worker.client import Worker
from golfcards.records.game import Game
from golfcards.storage.store import Store
from golfcards.storage.summary import summary_of
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.desktop.play.autosave import Autosave
    from golfcards.desktop.play.history import History
    from golfcards.desktop.play.screen import PlayScreen
    from golfcards.desktop.play.session import Session
    from golfcards.desktop.score_pad.pad import Pad
    from golfcards.desktop.score_pad.screen import PadScreen
    from golfcards.desktop.system.sound import Sounds


class CurrentGame(QObject):
    began = Signal()  # `screen` is new, and nothing of it has been shown yet
    pad_began = Signal()  # the same for `pad`
    screen_dropped = Signal()
    rested = Signal()  # everything on show is up to date
    kept_both = Signal(str)  # sentences that say that its file was replaced
    trouble_changed = Signal(str)  # why the game is not saved, or "" once it is

    def __init__(self, store: Store, worker: Worker, files: GameFiles, window: QWidget) -> None:
        super().__init__(window)
        self.screen: PlayScreen | None = None
        self.pad: PadScreen | None = None  # in place of `screen`, for real cards
        self.guided = False
        self.set_aside: tuple[Game, Path | None] | None = None  # what a practice game took the place of
        self.reopen_review: Callable[[], object] | None = None  # the one that a practice game came from
        self._store, self._worker, self._files = store, worker, files
        self._history: History | Pad | None = None
        self._autosave: Autosave | None = None
        self._hinted: dict[str, set[tuple[int, int]]] = {}  # by the identity of a game's first part
        self._copied: Game | None = None  # as "Save as" last wrote it

    @property
    def session(self) -> "Session":
        assert self.screen
        return self.screen.session

    @property
    def page(self) -> "PlayScreen | PadScreen | None":
        """Whichever is showing the game."""
        return self.screen or self.pad

    @property
    def waiting(self) -> tuple[Game, Path | None] | None:
        """The match that a practice game interrupted."""
        return self.set_aside if self.set_aside and not self.set_aside[0].match.over else None

    def hints_in(self, game: Game) -> frozenset[tuple[int, int]]:
        """The holes and entries of any game at which a hint was given since the program started."""
        return frozenset(self._hinted.get(game.parts[0].identity, ()))

    @property
    def can_adjust(self) -> bool:
        """Whether the pencil has a score to change."""
        if self.page is None or self.guided:
            return False
        from golfcards.records.corrections import takes_adjustments

        return takes_adjustments(self.game) and any(part.match.results for part in self.game.parts)

    @property
    def game(self) -> Game:
        """The whole record, to save or to review. It is not for the screen."""
        assert self._history
        return self._history.game

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    def shows(self, path: Path) -> bool:
        """Whether the game on the table is the one that this file holds."""
        return bool(self._autosave and self.path == path and not self._autosave.files.is_replaced())

    def is_unsaved(self) -> bool:
        """Whether leaving would lose moves, even after one more try."""
        if self._autosave:
            self._autosave.retry()
        return bool(self._trouble) and self._copied is not self.game

    @cached_property
    def sounds(self) -> "Sounds":
        from golfcards.desktop.system.sound import Sounds

        return Sounds(self)

    def sound(self, name: str) -> None:
        """Even with no game on the table."""
        self.sounds.muted = self._store.settings.muted
        self.sounds.play(name)

    def when_saved(self, then: Callable[[], object]) -> None:
        """Call `then` once the game can be left: at once if it is saved, and otherwise after asking."""
        if not self.is_unsaved():
            then()
            return
        text = tr("The latest moves of this game are not saved. If you leave now, they are lost.")
        answers: dict[str, Callable[[], object]] = {
            tr("Save somewhere else…"): partial(self.save_as, then),
            tr("Leave without saving"): then,
        }
        self.ask(tr("Leave this game?"), f"{text}\n\n{self._trouble}", answers)

    def ask(self, title: str, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        """The computer players wait for the answer, and the question goes when the game does."""
        assert self.page
        self.hurry()
        self.hold_for(ask(self.page, title, text, answers))

    def hold_for(self, dialog: QDialog) -> None:
        if self.screen:
            self.session.hold_for(dialog)

    def hurry(self) -> None:
        """Finish any animation."""
        if self.screen:
            self.screen.table.hurry()

    def hint(self) -> None:
        if self.screen:
            self.hurry()
            self.screen.help.ask()

    def begin(
        self,
        game: Game,
        path: Path | None = None,
        *,
        fresh: bool = False,
        guided: bool = False,
        reopen_review: Callable[[], object] | None = None,
    ) -> None:
        """Put a game on the table in place of any other. The lesson is not kept."""
        from golfcards.desktop.play.autosave import Autosave

        set_aside = self._game_to_return_to() if game.practice else None
        self.leave()
        self.set_aside, self.reopen_review = set_aside, reopen_review
        self._files.stop_reading()
        self.guided = guided
        if not guided:
            self._autosave = Autosave(self._store.library, game, path, self)
            self._autosave.kept_both.connect(self._report_kept_both)
            self._autosave.trouble_changed.connect(self._report_trouble)
        if game.is_on_pad:
            self._open_pad(game, keep=fresh)
        else:
            self._seat(game, is_kept=path is not None).start(fresh)

    def change(self, game: Game) -> None:
        """The same evening goes on in another of its parts, or at another table."""
        if self.pad:
            self.pad.change_to(game)
            return
        self._drop_screen()
        if game.is_on_pad:
            self._open_pad(game, keep=True)
            return
        session = self._seat(game, is_kept=True)
        if game.match.has_cards:  # otherwise the deal saves it
            session.keep()
        session.start(fresh=False)

    def introduce(self, title: str, lines: Sequence[str]) -> None:
        """Words beside the table for a game that has just begun."""
        if self.screen:
            self.screen.introduce(title, lines)
            self.session.redraw()

    def remake_screen(self) -> None:
        """For a new language or size of print. The game goes on just as it stood."""
        if self.screen:
            self.hurry()
            session = self.session.successor()
            self._drop_screen()
            self._make_screen(session).restore()
        elif self.pad:
            pad = self.pad.pad
            self._drop_screen()
            self._make_pad_screen(pad)
        self._report_trouble()

    def leave(self) -> None:
        if self.page is None:
            return
        self._drop_screen()
        if self._autosave:
            self._autosave.retry()
            self._autosave.give_up()
            self._autosave.deleteLater()
        self._history = self._autosave = self._copied = self.set_aside = self.reopen_review = None
        self._report_trouble()

    def follow_settings(self) -> None:
        if self.page:
            self.sounds.muted = self._store.settings.muted
            self.page.update()
        if self.screen:
            self.screen.set_settings(self._store.settings)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        def write(path: Path) -> None:
            if self.page is page:
                self._files.save(path, self.game)
                self._copied = self.game
                then()

        page = self.page
        self._files.choose_to_save(write)

    def export_scores(self) -> None:
        self._files.export_scores(self.game)

    @property
    def _trouble(self) -> str:
        return self._autosave.trouble if self._autosave else ""

    def _game_to_return_to(self) -> tuple[Game, Path | None] | None:
        if self.page is None or self.guided:
            return None
        return self.set_aside if self.game.practice else (self.game, self.path)

    def _seat(self, game: Game, is_kept: bool) -> "Session":
        from golfcards.desktop.play.history import History
        from golfcards.desktop.play.session import Session

        save = self._autosave.save if self._autosave else lambda _: None
        self._history = History(game, save, is_kept)
        return self._make_screen(Session(self._history, self._worker))

    def _make_screen(self, session: "Session") -> "Session":
        from golfcards.desktop.play.screen import PlayScreen
        from golfcards.desktop.window.result_notes import ResultNotes
        from golfcards.storage.personal_bests import PersonalBests

        self.screen = PlayScreen(session, self.sounds, self.guided)
        if not self.guided:
            bests = PersonalBests(self._store)
            self.screen.find_bests = lambda: bests.in_last_hole(self.game)
        self.screen.rested.connect(self._note_playing)
        ResultNotes(self.screen, self._store, lambda: self.game, lambda: self.path)
        self.screen.rested.connect(self.rested)
        session.shown.connect(self._note_playing)
        self.screen.help.hints.given.connect(self._note_hint)
        self._attach_rivals_and_course(self.screen)
        self.follow_settings()
        self.began.emit()
        return session

    def _attach_rivals_and_course(self, screen: "PlayScreen") -> None:
        from golfcards.desktop.play.rivals import RivalsAtTable

        if not self.guided:
            RivalsAtTable(screen, self._store)
        if self.game.course:
            from golfcards.desktop.tour.attempt import Attempt

            Attempt(screen, self._store, lambda: summary_of(self.path or Path(), (0, 0), self.game))

    def _open_pad(self, game: Game, keep: bool) -> None:
        from golfcards.desktop.score_pad.pad import Pad

        assert self._autosave
        pad = self._history = Pad(game, self._autosave.save)
        if keep:
            pad.keep()
        self._make_pad_screen(pad)

    def _make_pad_screen(self, pad: "Pad") -> None:
        from golfcards.desktop.score_pad.screen import PadScreen

        self.pad = PadScreen(pad, self._store, self.sounds)
        self.pad.changed.connect(self._note_playing)
        self.pad.changed.connect(self.rested)
        self.follow_settings()
        self.pad_began.emit()
        self.pad.start()

    def _drop_screen(self) -> None:
        screen = self.page
        assert screen
        self.screen = self.pad = None
        screen.leave()
        screen.blockSignals(True)
        for dialog in screen.findChildren(QDialog):
            dialog.hide()
        screen.hide()
        screen.deleteLater()
        self.screen_dropped.emit()

    def _note_playing(self) -> None:
        """What the next start resumes, which is never a practice game."""
        if self.game.practice:
            path = self.waiting[1] if self.waiting else None
            self._store.update(playing=path.name if path else "")
        elif self.path:
            self._store.update(playing="" if self.game.match.over else self.path.name)

    def _note_hint(self) -> None:
        hinted = self._hinted.setdefault(self.game.parts[0].identity, set())
        hinted.add((self.session.view.hole_number - 1, len(self.game.match.hole.entries)))

    def _report_kept_both(self, words: str) -> None:
        if self.page:
            self._note_playing()
        self.kept_both.emit(words)

    def _report_trouble(self) -> None:
        self.trouble_changed.emit(self._trouble)
