"""How the store and its dialogs fare with many games: `python -m tests.benchmarks.library`."""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from golfcards.players.coach.principles import Principle
from golfcards.players.levels import LEVELS
from golfcards.records.game import Player
from golfcards.records.identity import new_identity
from golfcards.storage import index
from golfcards.storage.reviews import StoredMistake, seat_review
from golfcards.storage.store import Store
from tests.playing import dealt, game_of, random_play, random_rules, rules

DIFFERENT_GAMES = 60
NAMES = ("You", "Zoë", "さくら", "Birdie", "Chip", "Sandy", "Woody", "Fern")


class Stopwatch:
    def __init__(self):
        self.wall, self.processor = time.perf_counter(), time.process_time()

    def read(self):
        """Milliseconds on the clock, and of processor time."""
        return (time.perf_counter() - self.wall) * 1000, (time.process_time() - self.processor) * 1000


def report(what, readings):
    wall, processor = (statistics.median(each) for each in zip(*readings, strict=True))
    print(f"{what:<52}{wall:10.1f} ms{processor:10.1f} ms of processor time", flush=True)


def fill(folder, count):
    """Nine-hole games for three under 20 rule sets, half of them the standard one. Five are unfinished."""
    rng = random.Random(1)
    rule_sets = [replace(random_rules(rng, 3, 0.1), holes=9, target=None) for _ in range(19)]
    matches = [
        random_play(dealt(rules() if each % 2 else rule_sets[each % 19], 3), rng)
        for each in range(DIFFERENT_GAMES)
    ]
    store = Store(folder)
    library = store.library
    for number in range(count):
        match = rng.choice(matches) if number >= 5 else random_play(dealt(rules(), 3), rng, 100)
        others = [Player(name) for name in NAMES[1:3]] + [
            Player(name, rng.choice(LEVELS)) for name in NAMES[3:]
        ]
        players = (Player("You"), *rng.sample(others, 2))
        game = replace(game_of(match, number=number + 1), players=players, hints=int(rng.random() < 0.2))
        library.save(library.new_path(), replace(game, game_id=new_identity()))
    library.survey()
    mistakes = [StoredMistake(hole, 20, 2.5, 1.5, rng.choice(list(Principle))) for hole in range(9)]
    for game, seat in store.reviews.missing(
        library.known(over=True)
    ):  # made up, as the coach would take hours
        store.reviews.add(game, seat, seat_review(rng.randrange(600, 900), 9, mistakes))


def time_saves(folder):
    library = Store(folder).library
    for players, holes in ((3, 9), (12, 18)):
        whole = random_play(dealt(rules(holes=holes), players), random.Random(1))
        game = game_of([match for match, _ in whole.steps()][-2])
        path, readings = library.new_path(), []
        for _ in range(50):
            watch = Stopwatch()
            library.save(path, game)
            readings.append(watch.read())
        report(f"Saving the end of {holes} holes for {players} ({path.stat().st_size // 1000} kB)", readings)
        library.delete(path)


def measure(folder, what):
    """Runs in a fresh process, so that nothing is imported or cached beforehand. Prints pairs of times."""
    if what == "start":
        watch = Stopwatch()
        store = Store(folder)
        assert store.settings and store.library.latest_unfinished()
        print(*watch.read())
        return
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication, QPushButton

    from golfcards.desktop.widgets.theme import install_theme
    from golfcards.desktop.worker.client import Worker

    app = QApplication()
    install_theme()
    QPushButton("The program's window is up already.").grab()
    worker = Worker()
    watch = Stopwatch()
    if what == "games":
        from golfcards.desktop.dialogs.games import GamesDialog

        dialog = GamesDialog(Store(folder))
        dialog.tabs.setCurrentIndex(1)
    elif what == "daily":
        from golfcards.desktop.dialogs.daily import DailyDialog

        dialog = DailyDialog(Store(folder), worker)
    else:
        from golfcards.desktop.dialogs.statistics import StatisticsDialog

        dialog = StatisticsDialog(Store(folder), worker)
    dialog.show()
    dialog.grab()
    print(*watch.read())
    turns = [(0, 0)]
    while what == "statistics" and (dialog.catching_up.busy or not dialog.person.trend.chart.points):
        turn = Stopwatch()
        app.processEvents()
        turns.append(turn.read())
        time.sleep(0.001)
    print(*watch.read())
    print(*map(max, zip(*turns, strict=True)))
    worker.stop()


def measured(folder, what):
    command = [sys.executable, "-m", "tests.benchmarks.library", "--measure", what, str(folder)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [tuple(map(float, line.split())) for line in output.splitlines()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--rebuild", action="store_true", help="also lose the index, which takes minutes")
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        measure(Path(options.measure[1]), options.measure[0])
        return
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, options.games)
        print(f"{options.games} games stored; medians")
        time_saves(folder)
        for what, title in (
            ("start", "Finding the game to resume"),
            ("games", "Opening the list of games"),
            ("statistics", "Opening the statistics"),
            ("daily", "Opening today's round"),
        ):
            runs = [measured(folder, what) for _ in range(5)]
            report(title, [run[0] for run in runs])
            if what == "statistics":
                report("The same, until the accuracy chart is drawn", [run[1] for run in runs])
        if options.rebuild:
            (folder / index.FILE_NAME).unlink()
            titles = ("Opening the statistics with no index", "Rebuilding it", "The longest pause meanwhile")
            for title, reading in zip(titles, measured(folder, "statistics"), strict=True):
                report(title, [reading])


if __name__ == "__main__":
    main()
