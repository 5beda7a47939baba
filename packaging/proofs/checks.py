"""What every installed copy must do, however it was installed."""

import hashlib
import json
import shutil
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from installers import tools
from installers.publish import MEGABYTE
from workshop.project import ROOT, version
from workshop.shell import SetupError, say

PICTURES = ROOT / "build" / "proofs"
PATIENCE = 600


def require(holds: object, claim: str) -> None:
    if not holds:
        raise SetupError(f"FAILED: {claim}")
    say(f"  ok: {claim}")


def check_download(file: Path) -> None:
    if not file.exists():
        raise SetupError(f"There is no {file}. Leave out --built to build it.")
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    listed = file.with_name(f"{file.name}.sha256").read_text(encoding="utf-8").split()
    require(
        listed == [digest, file.name],
        f"{file.name} ({file.stat().st_size / MEGABYTE:.1f} MB) matches its checksum",
    )


def sample_game() -> tuple[bytes, dict[str, Any]]:
    """A saved game of the conformance set, and what `replay --json` must say of it."""
    lines = (ROOT / "tests" / "conformance" / "games.jsonl").read_text(encoding="utf-8").splitlines()
    case = next(case for case in map(json.loads, lines) if case["replay"]["winners"])
    return json.dumps(case["record"]).encode(), case["replay"]


@dataclass(frozen=True)
class Installed:
    """`run` starts the program and returns its output. `folder` is one that it may write in."""

    run: Callable[..., str]
    folder: Path

    def check_all(self, name: str) -> None:
        self.check_commands()
        self.check_self_test(name)

    def check_commands(self) -> None:
        require(version() in self.run("--version"), f"it is version {version()}")
        require(self._answer("score", "2S 5H 7D / 2C 3H 9S")["total"] == 24, "score adds up a layout")

        record, expected = sample_game()
        replayed = self._answer("replay", tools.write(self.folder / "Zoë's さくら.golf", record))
        require(replayed["scores"] == expected["scores"], "replay scores a saved game")

        reviewed = self._answer("review", self.folder / "Zoë's さくら.golf", "--seat", "0")
        require(len(reviewed["holes"]) == len(expected["scores"]), "review grades its holes")

        played = self._answer("simulate", "--players", "expert,yardstick", "--deals", "40", "--workers", "2")
        worked = played["deals"] == 40 and all(player["ms_mean"] > 0 for player in played["players"])
        require(worked, "simulate plays 40 deals in worker processes")

    def check_self_test(self, name: str) -> None:
        picture = self.folder / f"{name}.png"
        picture.unlink(missing_ok=True)
        self.run("--self-test", picture)
        PICTURES.mkdir(parents=True, exist_ok=True)
        kept = shutil.copyfile(picture, PICTURES / picture.name)
        require(shows_art(kept.read_bytes()), f"--self-test passes and draws {kept}")

    def _answer(self, *arguments: str | Path) -> Any:
        output = self.run(*arguments, "--json")
        if "Traceback" in output or "{" not in output:
            raise SetupError(f"{output}\nFAILED: {arguments[0]} did not answer cleanly.")
        return json.JSONDecoder().raw_decode(output, output.index("{"))[0]


def shows_art(png: bytes) -> bool:
    """A blank window compresses to almost nothing, and a table of cards does not."""
    return png.startswith(b"\x89PNG") and min(struct.unpack_from(">2I", png, 16)) >= 400 and len(png) > 30_000
