"""What a player of an earlier release has stored, and that an upgraded copy opens it."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path

from installers import tools
from proofs.checks import require
from workshop.project import ROOT
from workshop.shell import SetupError

SAMPLES = ROOT / "tests" / "samples"
_SETTINGS = ("settings.json", "presets.json")
_OPEN_SECONDS = 30


class EarlierStore:
    """Its settings resume a game in which the computer is to move. `installer` says whose store it is."""

    def __init__(self, games_folder: Path, settings_folder: Path, installer: Path | None) -> None:
        self._folders = {games_folder, settings_folder}
        files = _first_release() if installer and "1.0.0" in installer.name else _second_release()
        self._kept = {
            (settings_folder if name in _SETTINGS else games_folder) / name: content
            for name, content in files.items()
        }
        for file, content in self._kept.items():
            tools.write(file, content)
        self._settings = settings_folder / "settings.json"
        self._chosen = json.loads(self._kept.pop(self._settings))
        self._in_play = games_folder / "games" / self._chosen["playing"]
        del self._kept[self._in_play]

    def check_opens(self, run: Callable[..., str]) -> None:
        with contextlib.suppress(SetupError):  # The window stays open until its time is up.
            run(timeout=_OPEN_SECONDS)
        moves = json.loads(self._in_play.read_bytes())["holes"][0]["moves"]
        require(moves, "it resumes the game that was in play, and the computer plays on")
        card_back = json.loads(self._settings.read_bytes())["card_back"]
        require(card_back == self._chosen["card_back"], "settings are kept")
        self.check_kept("opening")

    def check_kept(self, step: str) -> None:
        whole = all(file.exists() and file.read_bytes() == content for file, content in self._kept.items())
        set_aside = any((folder / "damaged").exists() for folder in self._folders)
        require(whole and not set_aside, f"the other {len(self._kept)} stored files are whole after {step}")


def _first_release() -> dict[str, bytes]:
    """A finished game, presets and settings."""
    settings, game = (SAMPLES / "settings-1.json").read_bytes(), (SAMPLES / "format-1.golf").read_bytes()
    record = json.loads(game)
    record["holes"] = [{"deck": record["holes"][0]["deck"], "moves": []}]
    record["players"][(record["first_dealer"] + 1) % len(record["players"])]["computer"] = "expert"
    record.pop("finished", None)
    return {
        "settings.json": settings,
        "presets.json": (SAMPLES / "presets-1.json").read_bytes(),
        "games/kept.golf": game,
        f"games/{json.loads(settings)['playing']}": json.dumps(record).encode(),
    }


def _second_release() -> dict[str, bytes]:
    """Also a match carried on twice, a streak of three rounds with their pars, and practice."""
    store = SAMPLES / "store-1.1.0"
    return {file.relative_to(store).as_posix(): file.read_bytes() for file in tools.files_in(store)}
