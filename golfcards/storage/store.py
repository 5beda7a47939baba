"""Everything that is kept between runs. Nothing is read until it is asked for."""

import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from golfcards.rules.rules import Rules
from golfcards.rules.serialise import FORMAT
from golfcards.storage.daily.log import DailyLog
from golfcards.storage.document import Document
from golfcards.storage.library import Library
from golfcards.storage.people import register
from golfcards.storage.people.earlier import earlier_players
from golfcards.storage.people.register import People
from golfcards.storage.presets import Presets
from golfcards.storage.problems import Problems
from golfcards.storage.settings import CHOICES, Settings, rules_key, settings_from_dict, settings_to_dict
from golfcards.storage.summary import Summary
from golfcards.text import tr

if TYPE_CHECKING:
    from golfcards.storage.practice_log import PracticeLog
    from golfcards.storage.reviews import Reviews
    from golfcards.storage.tour.log import TourLog

_RULE_SETS_KEPT = 200


class Store:
    """`folder` holds the games and the lock; `settings_folder` and `log_folder` may lie elsewhere."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder, self.settings_folder, self.log_folder = _folders(folder)
        self._problems = problems = Problems()
        self._document = Document(self.settings_folder / "settings.json", FORMAT, problems)
        self._stored: dict[str, Any] = {}
        self._newer_choices: set[str] = set()  # kept in the file until the user chooses otherwise
        self.presets = Presets(Document(self.settings_folder / "presets.json", FORMAT, problems), problems)
        self.daily = DailyLog(self.folder, problems, lambda game: self.people.in_game(game)[0])
        self.library = Library(self.folder, problems, on_finished=self._finished)

    @cached_property
    def settings(self) -> Settings:
        data = self._document.read()
        chosen, damaged, newer = settings_from_dict(data)
        self._stored = {key: value for key, value in data.items() if key not in damaged}
        if any(key not in CHOICES for key in newer):
            self._document.leave_to_newer_version()
            return chosen
        if damaged:
            self._document.salvage(self._stored, damaged)
        if newer:
            self._newer_choices = set(newer)
            self._problems.note(
                "newer choice",
                lambda: tr(
                    "One of your settings needs a newer version of Golf Cards, so the usual one is used."
                ),
            )
        return chosen

    @cached_property
    def people(self) -> People:
        return People(
            Document(self.folder / "people.json", register.FORMAT, self._problems),
            lambda: earlier_players(self.settings, self.library.folder),
        )

    @cached_property
    def reviews(self) -> "Reviews":
        from golfcards.storage.reviews import Reviews

        return Reviews(self.folder)

    @cached_property
    def practice(self) -> "PracticeLog":
        from golfcards.storage.practice_log import PracticeLog

        return PracticeLog(self.folder, self._problems, self.people)

    @property
    def may_have_toured(self) -> bool:
        """Without loading the Tour's courses."""
        return "tour" in vars(self) or os.path.lexists(self.folder / "tour.json")

    @cached_property
    def tour(self) -> "TourLog":
        from golfcards.storage.tour.log import FORMAT, TourLog

        return TourLog(Document(self.folder / "tour.json", FORMAT, self._problems), self.people)

    def update(self, **changes: Any) -> None:
        """Change some settings and save them. If they cannot be saved, they still hold for this run."""
        changed = replace(self.settings, **changes)
        if changed != self.settings or self._newer_choices & changes.keys():
            self.settings = changed
            self._newer_choices -= changes.keys()
            kept = {key: self._stored[key] for key in self._newer_choices}
            self._document.write(self._stored | settings_to_dict(changed) | kept)

    def note_started(self, rules: Rules) -> Rules | None:
        """Remember a game's rules. If they are new to this user, return those of the game before it."""
        before, played, key = self.settings.last_rules, self.settings.rules_played, rules_key(rules)
        if before is None and self.settings.last_setup:  # release 1.0 kept only this
            before = self.settings.last_setup.rules
        is_new = key not in played
        self.update(last_rules=rules, rules_played=(*played[-_RULE_SETS_KEPT:], key) if is_new else played)
        return before if is_new and before and rules_key(before) != key else None

    def take_problems(self) -> list[str]:
        """Sentences for the window to show, each handed over once."""
        return self._problems.take()

    def _finished(self, games: list[Summary]) -> None:
        self.people.meet(games)
        if any(game.course for game in games):
            self.tour.record(games)
        self.daily.record(games, just_played=True)


def _folders(folder: Path | None) -> tuple[Path, Path, Path]:
    if home := folder or os.environ.get("GOLFCARDS_HOME"):
        folder = Path(home).absolute()
        return folder, folder, folder / "logs"
    from platformdirs import PlatformDirs

    system = PlatformDirs("golfcards", appauthor=False)
    return system.user_data_path, system.user_config_path, system.user_log_path
