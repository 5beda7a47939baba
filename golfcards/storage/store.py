"""Everything that is kept between runs. Nothing is read until it is asked for."""

import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from golfcards.rules.rules import Rules
from golfcards.storage import presets, settings
from golfcards.storage.document import Document
from golfcards.storage.library import Library
from golfcards.storage.problems import Problems
from golfcards.storage.settings import Settings

_RULE_SETS_KEPT = 200


class Store:
    """`folder` holds the games and the lock; `settings_folder` and `log_folder` may lie elsewhere."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder, self.settings_folder, self.log_folder = _folders(folder)
        self._problems = Problems()
        self._document = Document(self.settings_folder / "settings.json", settings.FORMAT, self._problems)
        self._stored: dict[str, Any] = {}
        self.presets = presets.Presets(
            Document(self.settings_folder / "presets.json", presets.FORMAT, self._problems)
        )
        self.library = Library(self.folder, self._problems)

    @cached_property
    def settings(self) -> Settings:
        data = self._document.read()
        chosen, wrong = settings.settings_from_dict(data)
        self._stored = {key: value for key, value in data.items() if key not in wrong}
        if wrong:
            self._document.salvage(self._stored)
        return chosen

    def update(self, **changes: Any) -> None:
        """Change some settings and save them. If they cannot be saved, they still hold for this run."""
        changed = replace(self.settings, **changes)
        if changed != self.settings:
            self.settings = changed
            self._document.write(self._stored | settings.settings_to_dict(changed))

    def note_started(self, rules: Rules) -> Rules | None:
        """Remember a game's rules. If they are new to this user, return those of the game before it."""
        before, played, key = self.settings.last_rules, self.settings.rules_played, settings.rules_key(rules)
        if before is None and self.settings.last_setup:  # release 1.0 kept only this
            before = self.settings.last_setup.rules
        is_new = key not in played
        self.update(last_rules=rules, rules_played=(*played[-_RULE_SETS_KEPT:], key) if is_new else played)
        return before if is_new and before and settings.rules_key(before) != key else None

    def take_problems(self) -> list[str]:
        """Sentences for the window to show, each handed over once."""
        return self._problems.take()


def _folders(folder: Path | None) -> tuple[Path, Path, Path]:
    if home := folder or os.environ.get("GOLFCARDS_HOME"):
        folder = Path(home).absolute()
        return folder, folder, folder / "logs"
    from platformdirs import PlatformDirs

    system = PlatformDirs("golfcards", appauthor=False)
    return system.user_data_path, system.user_config_path, system.user_log_path
