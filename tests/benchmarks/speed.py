"""Start-up, frames, idling and memory, each beside bare PySide6: `python -m tests.benchmarks.speed`.

It needs Linux and a display of at least 1920 x 1080, such as `xvfb-run -s "-screen 0 1920x1080x24"`.
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import golfcards
from golfcards.records.setup import new_game, solo_setup
from golfcards.rules.rules import Rules
from golfcards.storage.store import Store
from tests.benchmarks.strength import heading, row

STARTS = 21
# Both programs stop in the same way: once their window has been painted and, if asked, a table in it.
STOPPING = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

class Watcher(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint and (len(sys.argv) == 1 or window.play):
            QTimer.singleShot(0, lambda: (os.write(1, b"!"), os._exit(0)))
        return False

def watched(_application, run=QApplication.exec):
    watcher = Watcher()
    next(each for each in QApplication.topLevelWidgets() if each.isVisible()).installEventFilter(watcher)
    run()

QApplication.exec = watched
"""
EMPTY = """
from PySide6.QtWidgets import QMainWindow
application, window = QApplication(), QMainWindow()
window.resize(1240, 820)
window.show()
application.exec()
"""
OURS = """
from golfcards.cli import main
main([])
"""


def time_to_paint(code, home, *words):
    command, environment = (
        [sys.executable, "-c", STOPPING + code, *words],
        os.environ | {"GOLFCARDS_HOME": home},
    )
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout.read(1) == b"!"
        return (time.perf_counter() - began) * 1000


def start():
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as used:
        store = Store(Path(used))
        path = store.library.new_path()
        store.library.save(path, new_game(solo_setup(Rules.standard("six"))))
        store.update(playing=path.name)
        cases = {
            "An empty PySide6 window": (EMPTY, new),
            "The first screen": (OURS, new),
            "The window, with a game to resume": (OURS, used),
            "That game's table": (OURS, used, "table"),
        }
        # In turn, so that a busy moment costs each alike. The first round only warms the caches.
        rounds = [[time_to_paint(*case) for case in cases.values()] for _ in range(1 + STARTS)][1:]
    times = [statistics.median(each) for each in zip(*rounds, strict=True)]
    heading("Painted", "ms", "Ratio")
    for name, taken in zip(cases, times, strict=True):
        row(name, f"{taken:.0f}", f"{taken / times[0]:.2f}")


def probe(name):
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "tests.benchmarks.probes", name]
        return json.loads(subprocess.check_output(command, env=os.environ | {"GOLFCARDS_HOME": home}))


def frames():
    heading("At 1920 x 1080", "Frames", "A second", "Within 20 ms", "99th percentile ms", "Longest ms")
    for name, title in (
        ("pixmap", "One bare moving pixmap"),
        ("dealing", "Dealing ten cards to 12 seats"),
        ("thinking", "12 experts thinking and playing"),
    ):
        gaps = probe(name)
        within = sum(gap <= 20 for gap in gaps) / len(gaps)
        slow = statistics.quantiles(gaps, n=100)[-1]
        row(
            title,
            len(gaps),
            f"{1000 / statistics.mean(gaps):.1f}",
            f"{within:.1%}",
            f"{slow:.1f}",
            f"{max(gaps):.0f}",
        )


def idle():
    heading("Idle for 10 s", "Processor ms", "Wake-ups")
    for name, title in (("empty", "An empty PySide6 window"), ("idle", "A table, with its thinking process")):
        used, woken = probe(name)["idle"]
        row(title, f"{used:.1f}", woken)


def memory():
    heading("Memory", "Window MB", "Ratio", "With the thinking process", "Ratio")
    empty = probe("empty")["memory"]
    cases = {"An empty PySide6 window": empty} | {
        f"After hole {n}": sizes for n, sizes in probe("holes").items()
    }
    for name, (window, both) in cases.items():
        row(name, f"{window:.0f}", f"{window / empty[0]:.2f}", f"{both:.0f}", f"{both / empty[1]:.2f}")


def main():
    compileall.compile_dir(Path(golfcards.__file__).parent, quiet=1)  # as pip and the installers do
    tables = {table.__name__: table for table in (start, frames, idle, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(tables))
    for name in parser.parse_args().tables or tables:
        tables.get(name, lambda name=name: parser.error(f"there is no table {name}"))()


if __name__ == "__main__":
    main()
