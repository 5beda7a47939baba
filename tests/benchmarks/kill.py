"""Kill the program at random moments of play; check what it resumes: `python -m tests.benchmarks.kill`."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from golfcards.records.golf_file import read_game
from tests.desktop.kill_child import digest, steps_of

ROOT = Path(__file__).parent.parent.parent
PATIENCE = 120  # seconds before a silent program counts as stuck
UNSHOWN = 3  # steps that one save can hold: a take, its swap and a reshuffle


class Trial:
    """One store, played on by one process after another."""

    def __init__(self, folder, seed=1, most_moves=40):
        self.folder = folder
        self.tally = Counter()
        self.shown = {}  # the last news of each game
        self.last = None
        self._rng = random.Random(seed)
        self._most_moves = most_moves

    def round(self, play=True):
        """Start the program, check what it resumes, and kill it: at once, or a moment after some moves."""
        command = [sys.executable, "-m", "tests.desktop.kill_child", str(self._rng.random())]
        settings = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "GOLFCARDS_HOME": str(self.folder)}
        with subprocess.Popen(command, cwd=ROOT, env=settings, stdout=subprocess.PIPE) as child:
            watchdog = threading.Timer(PATIENCE, child.kill)
            watchdog.start()
            try:
                self._check_resumed(**json.loads(_line(child)))
                lines = []
                if play:
                    lines = [_line(child) for _ in range(self._rng.randint(1, self._most_moves))]
                    time.sleep(self._rng.uniform(0, 0.05))
                    assert child.poll() is None, "the program stopped by itself"
            finally:
                child.kill()
                watchdog.cancel()
            # The pipe ends only when the computer players' process has gone too.
            lines += child.stdout.readlines()
        for news in map(json.loads, lines):
            self.last = news["shown"]
            self.tally["steps shown"] += news["count"] - self.shown.get(self.last, {"count": 0})["count"]
            self.shown[self.last] = news
        self.tally["kills in play"] += play
        log = self.folder / "logs" / "golfcards.log"
        assert not log.exists(), log.read_text()

    def check_files(self):
        """Every game that was ever on the table opens, with all that was shown of it."""
        for name, news in self.shown.items():
            assert _holds(steps_of(read_game(self.folder / "games" / name)), news), f"{name} lost moves"
        assert not (self.folder / "damaged").exists()
        self.tally["games"] = len(self.shown)
        self.tally["kills in the middle of a write"] = len(list(self.folder.rglob("*.tmp")))

    def _check_resumed(self, resumed, steps):
        if self.last is None:
            return
        news = self.shown[self.last]
        if resumed != self.last:
            game = read_game(self.folder / "games" / self.last)
            assert game.match.over, f"{self.last} was unfinished, but {resumed} was resumed"
            steps = steps_of(game)
        assert _holds(steps, news), f"{news['count']} steps were shown, but {len(steps)} came back"
        self.tally["kills between a save and its showing"] += len(steps) > news["count"]
        news.update(count=len(steps), digest=digest(steps))  # they have been shown now


def _holds(steps, news):
    return digest(steps[: news["count"]]) == news["digest"] and len(steps) <= news["count"] + UNSHOWN


def _line(child):
    line = child.stdout.readline()
    assert line, "the program stopped, or was stuck"
    return line


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder), options.seed)
        for number in range(1, options.rounds + 1):
            trial.round()
            if number % 20 == 0:
                print(f"{number} kills", flush=True)
        trial.round(play=False)
        trial.check_files()
    print("Every move that had been shown came back.")
    for what, count in sorted(trial.tally.items()):
        print(f"{count:8} {what}")


if __name__ == "__main__":
    main()
