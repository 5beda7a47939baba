"""What a game's result shows from outside its own record, and what it keeps of the coach's work."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject

from golfcards.desktop.dialogs.medal import AwardBanner
from golfcards.desktop.play.help.lesson_end import LessonEnd
from golfcards.desktop.play.screen import PlayScreen
from golfcards.desktop.system import today
from golfcards.desktop.widgets.announcements import announce
from golfcards.desktop.wording.daily import award_name, par_of, par_sentence, result_name, streak_text
from golfcards.players.coach.grades import MatchSummary
from golfcards.records.game import Game
from golfcards.records.practice_game import both_endings
from golfcards.storage.daily import schedule
from golfcards.storage.daily.awards import Award, award_for
from golfcards.storage.daily.result import award_shown
from golfcards.storage.store import Store
from golfcards.text import number, tr


class ResultNotes(QObject):
    """It lives as long as the screen."""

    def __init__(
        self, screen: PlayScreen, store: Store, game: Callable[[], Game], path: Callable[[], Path | None]
    ) -> None:
        super().__init__(screen)
        self._screen, self._store, self._game, self._path = screen, store, game, path
        self._results = screen.results
        self._summary: MatchSummary | None = None
        screen.rested.connect(self._show)
        screen.results.graded.connect(self._keep)

    def _keep(self, player: int, summary: MatchSummary) -> None:
        game, path, store = self._game(), self._path(), self._store
        self._summary = summary
        if path and not game.practice:
            store.reviews.add_evening(store.library, path, game, player, summary)
        if day := schedule.day_of(game.daily):
            person = store.people.of(game.players[schedule.SEAT])
            kept = path and person and store.daily.keep_award(day, person, path.name, summary.by_hole)
            if kept is Award.GOLD:
                self._screen.cheer()
            self._show()
            if isinstance(banner := self._results.lead, AwardBanner):
                announce(self._screen, f"{banner.title.text()}\n{banner.words.text()}")

    def _show(self) -> None:
        game = self._game()
        if day := schedule.day_of(game.daily):
            self._show_par(game)
            if game.match.over:
                self._show_award(game, day)
        elif game.practice:
            self._compare(game)
        elif self._screen.help.guided and game.match.over and self._results.lead is None:
            self._results.lead_with(ending := LessonEnd())
            announce(self._screen, ending.accessibleName())

    def _show_par(self, game: Game) -> None:
        par, note = par_of(self._store.daily, game), par_sentence(self._store.daily, game)
        if note and note != self._results.par_note.text() and not game.match.in_play:
            hole = tr("Par, the Expert's score, is {par}.").format(
                par=number(par[len(game.match.results) - 1])
            )
            announce(self._screen, note if game.match.over else hole)  # the hole's score has been said
        self._screen.scores.set_par(par)
        self._results.set_par_note(note)

    def _show_award(self, game: Game, day: date) -> None:
        log, path = self._store.daily, self._path()
        person = self._store.people.of(game.players[schedule.SEAT])
        first = log.result(day, person) if person else None
        counts = bool(first and path and first.file_name == path.name)
        if first and counts and not first.awaits_award:
            award, title = award_shown(first, log.par(day)), result_name(first, log.par(day))
        elif self._summary:
            award = award_for(self._summary.accuracy.percent)
            title = award_name(award)
        else:
            award, title = Award.FINISHED, tr("Judging your round…")
        streak = log.streak(today.current_date(), person) if person else 0
        if first and not counts:
            words = tr("Your first try is the one that counts.")
        else:
            words = streak_text(streak) if streak else ""
        lead = self._results.lead
        banner = lead if isinstance(lead, AwardBanner) else AwardBanner()
        banner.show_award(award, title, words)
        self._results.lead_with(banner)

    def _compare(self, game: Game) -> None:
        from golfcards.desktop.review.two_holes import TwoHoles  # late: the first deal needs no review

        if self._results.lead is None and (endings := both_endings(game)):
            holes = TwoHoles(*endings, game.match.rules.grid.columns, self._store.settings)
            self._results.lead_with(holes)
            announce(self._screen, holes.accessibleName())
