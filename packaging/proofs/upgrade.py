"""What a player of release 1.0.0 has stored, and that an upgraded copy opens it."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path

from installers import tools
from proofs.checks import require
from workshop.project import ROOT
from workshop.shell import SetupError

SAMPLES = ROOT / "tests" / "samples"
_OPEN_SECONDS = 30


class EarlierStore:
    """A finished game, presets, and settings that resume a game in which the computer is to move."""

    def __init__(self, games_folder: Path, settings_folder: Path) -> None:
        self._folders = {games_folder, settings_folder}
        self._settings = settings_folder / "settings.json"
        settings, game = (SAMPLES / "settings-1.json").read_bytes(), (SAMPLES / "format-1.golf").read_bytes()
        self._kept = {
            games_folder / "games" / "kept.golf": game,
            settings_folder / "presets.json": (SAMPLES / "presets-1.json").read_bytes(),
        }
        record = json.loads(game)
        record["holes"] = [{"deck": record["holes"][0]["deck"], "moves": []}]
        record["players"][(record["first_dealer"] + 1) % len(record["players"])]["computer"] = "expert"
        record.pop("finished", None)
        self._in_play = games_folder / "games" / json.loads(settings)["playing"]
        written = {self._settings: settings, self._in_play: json.dumps(record).encode(), **self._kept}
        for file, content in written.items():
            tools.write(file, content)

    def check_opens(self, run: Callable[..., str]) -> None:
        with contextlib.suppress(SetupError):  # The window stays open until its time is up.
            run(timeout=_OPEN_SECONDS)
        moves = json.loads(self._in_play.read_bytes())["holes"][0]["moves"]
        require(moves, "it resumes the game that was in play, and the computer plays on")
        sample = json.loads((SAMPLES / "settings-1.json").read_bytes())
        require(
            json.loads(self._settings.read_bytes())["card_back"] == sample["card_back"], "settings are kept"
        )
        self.check_kept("opening")

    def check_kept(self, step: str) -> None:
        whole = all(file.exists() and file.read_bytes() == content for file, content in self._kept.items())
        set_aside = any((folder / "damaged").exists() for folder in self._folders)
        require(whole and not set_aside, f"games and presets are whole after {step}")
