"""The ways in which a game comes to the table. None of them leaves an unsaved game without asking."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from golfcards.desktop.models.usual_setup import usual_setup
from golfcards.desktop.window.current_game import CurrentGame
from golfcards.desktop.window.game_files import GameFiles
from golfcards.records.game import Game
from golfcards.records.rivals import with_rivals
from golfcards.records.setup import Setup, new_game, new_pad_game
from golfcards.rules.rules import Rules
from golfcards.storage.evenings import with_names_of_today
from golfcards.storage.store import Store
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.players.coach.exercise import Choice
    from golfcards.storage.level_step import LevelStep


class GameStarter:
    def __init__(self, store: Store, current: CurrentGame, files: GameFiles) -> None:
        self._store, self._current, self._files = store, current, files

    def start(self, setup: Setup) -> None:
        self._current.when_saved(partial(self._deal, setup))

    def start_and_remember(self, setup: Setup) -> None:
        """For a table that the person has chosen, which the first screen offers from now on."""

        def deal() -> None:
            self._store.update(last_setup=self._deal(setup)._replace(deal_number=None))

        self._current.when_saved(deal)

    def keep_score(self, setup: Setup) -> None:
        """On the score pad."""

        def begin() -> None:
            people = self._store.people
            seated = setup._replace(players=people.seat(people.up_to_date(setup.players), with_help=False))
            self._current.begin(new_pad_game(seated), fresh=True)

        self._current.when_saved(begin)

    def start_dealt(self, game: Game) -> None:
        """For a game that was made elsewhere, such as the round of the day."""
        self._current.when_saved(partial(self._current.begin, game, fresh=True))

    def take_up(self, game: Game, path: Path | None = None) -> None:
        """For a game that is part played."""
        if game.memory_aid and self._store.settings.memory_aid and not (game.is_shared or game.match.over):
            # Release 1.0 kept the choice in the settings alone.
            game = replace(
                game, players=tuple(replace(each, memory_aid=each.belongs_to_person) for each in game.players)
            )
        if path and not game.match.over:
            game = with_names_of_today(game, self._store.people)
        if path is None or not self._current.shows(path):
            self._current.when_saved(partial(self._current.begin, game, path))

    def play_on(
        self,
        game: Game,
        seat: int,
        hole: int,
        index: int,
        reopen_review: Callable[[], object] | None = None,
        moves: "Choice" = (),
    ) -> None:
        """From a move in a review, as a practice game, which begins with any `moves` already chosen."""
        from golfcards.desktop.wording.practice import practice_game_note
        from golfcards.records.practice_game import practice_game

        def begin() -> None:
            current.begin(practice_game(game, seat, hole, index), reopen_review=reopen_review)
            current.introduce(*practice_game_note())
            if moves:
                current.session.put_back()  # the guess has only just shown the remembered cards
                current.session.play(*moves)

        current = self._current
        current.when_saved(begin)

    def go_back(self) -> None:
        """From a practice game to the match that it interrupted."""
        if waiting := self._current.waiting:
            self.return_to(*waiting)

    def return_to(self, game: Game, path: Path | None) -> None:
        if path and path.exists():
            self._files.open(path)
        else:
            self.take_up(game)

    def learn(self) -> None:
        from golfcards.desktop.play.help.tutorial import guided_setup

        setup, learner = guided_setup(), replace(self._store.people.current.player(), start=0)
        setup = setup._replace(players=(learner, *setup.players[1:]))

        def begin() -> None:
            self._store.update(tutorial_offered=True)
            self._store.note_started(setup.rules)
            self._current.begin(new_game(setup), fresh=True, guided=True)

        self._current.when_saved(begin)

    def play_again(self) -> None:
        from golfcards.records.table_change import first_setup
        from golfcards.storage.tour.attempts import new_attempt
        from golfcards.storage.tour.courses import COURSES, SEAT

        if self._current.guided:
            self.start(usual_setup(self._store, Rules()))
        elif course := COURSES.get(self._current.game.course or ""):
            self.start_dealt(new_attempt(course, first_setup(self._current.game).players[SEAT]))
        elif self._current.game.score_pad:
            self.keep_score(first_setup(self._current.game))
        else:
            self._start_again(first_setup(self._current.game)._replace(deal_number=None))

    def offer_step(self) -> None:
        """Once a match is over: harder or easier opponents, for someone who keeps winning or losing."""
        if self._current.screen and (step := self._step()):
            self._current.screen.offer_step(step.up, step.games)

    def take_step(self) -> None:
        if step := self._step():
            self.start_and_remember(step.setup)

    def same_deal(self) -> None:
        self.same_deal_as(self._current.game)

    def same_deal_as(self, game: Game) -> None:
        """With the table that it began with. Never in mid-match, when the cards would be given away."""
        from golfcards.records.table_change import first_setup

        if game.match.over:
            self._start_again(first_setup(game.parts[0]))

    def continue_latest(self) -> bool:
        """Whether there was an unfinished game to open."""
        if path := self._store.library.latest_unfinished():
            self._files.open(path)
        return path is not None

    def resume(self) -> bool:
        """Whether a game was on the table when the program last stopped. If so, it is opened."""
        if path := self._store.library.find(self._store.settings.playing):
            self._files.open(path)
        return path is not None

    def _deal(self, setup: Setup) -> Setup:
        from golfcards.rules.differences import differences

        people = self._store.people
        setup = setup._replace(players=people.seat(people.up_to_date(setup.players), with_help=False))
        before = self._store.note_started(setup.rules)
        self._current.begin(new_game(setup), fresh=True)
        if before and (lines := differences(before, setup.rules, len(setup.players))):
            self._current.introduce(tr("Different from your last game"), lines)
        return setup

    def _step(self) -> "LevelStep | None":
        from golfcards.storage.level_step import level_step

        current = self._current
        return (
            level_step(self._store.library, current.game, self._store.people)
            if current.path and current.game.match.over
            else None
        )

    def _start_again(self, setup: Setup) -> None:
        self.start(setup._replace(players=with_rivals(setup.players)))
