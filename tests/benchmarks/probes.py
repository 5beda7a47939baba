"""The measurements of `speed`, one to a process. Each imports only what it needs, since memory is one."""

import contextlib
import json
import os
import sys
import time
from itertools import pairwise
from pathlib import Path

SCREEN, WINDOW = (1920, 1080), (1240, 820)
HOLES_SAMPLED = (1, 20, 100, 200)


def run_until(signal=None, seconds=600):
    from PySide6.QtCore import QEventLoop, QTimer

    loop, alarm = QEventLoop(), QTimer(singleShot=True)
    for each in (alarm.timeout, *([signal] if signal else [])):
        each.connect(loop.quit)
    alarm.start(seconds * 1000)
    loop.exec()


def frame_gaps(during):
    """Qt's animation clock ticks once a frame, and is late whenever painting or anything else holds it up."""
    from PySide6.QtCore import QVariantAnimation

    ticks = []
    clock = QVariantAnimation(duration=10**6, startValue=0.0, endValue=1.0)
    clock.valueChanged.connect(lambda: ticks.append(time.perf_counter()))
    clock.start()
    during()
    clock.stop()
    return [(after - before) * 1000 for before, after in pairwise(ticks)]


def children():
    """The thinking process, and the tracker that `multiprocessing` starts beside it."""
    parents = {each.parent.name: each for each in Path("/proc").glob("[0-9]*/stat")}
    ours = []
    for process, stat in parents.items():
        with contextlib.suppress(OSError):
            ours += [process] if int(stat.read_text().rpartition(")")[2].split()[1]) == os.getpid() else []
    return ours


def megabytes():
    """The window's resident size; and that with its children's, counting the pages that they share once."""

    def size(process, *names):
        lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
        return sum(int(line.split()[1]) for line in lines if line.startswith(names)) / 1000

    window = size("self", "Rss:")
    return window, window + sum(size(child, "Private_Clean:", "Private_Dirty:") for child in children())


def idling():
    processes = [os.getpid(), *children()]

    def counts():
        files = [file for each in processes for file in Path(f"/proc/{each}/task").glob("*/schedstat")]
        return [sum(int(file.read_text().split()[at]) for file in files) for at in (0, 2)]

    run_until(seconds=3)
    before = counts()
    run_until(seconds=10)
    nanoseconds, turns = (now - then for now, then in zip(counts(), before, strict=True))
    return nanoseconds / 1e6, turns


def empty():
    from PySide6.QtWidgets import QApplication, QMainWindow

    _application, window = QApplication(), QMainWindow()
    window.resize(*WINDOW)
    window.show()
    return {"idle": idling(), "memory": megabytes()}


def pixmap():
    from PySide6.QtCore import QVariantAnimation
    from PySide6.QtGui import QPixmap
    from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

    _application, scene, card = QApplication(), QGraphicsScene(0, 0, 1900, 1000), QPixmap(140, 196)
    card.fill("navy")
    item, view = scene.addPixmap(card), QGraphicsView(scene)
    view.resize(*SCREEN)
    view.show()
    flight = QVariantAnimation(duration=2000, startValue=0.0, endValue=1700.0, loopCount=-1)
    flight.valueChanged.connect(lambda x: item.setPos(x, x / 2))
    flight.start()
    run_until(seconds=1)
    return frame_gaps(lambda: run_until(seconds=20))


def our_window(size, **settings):
    from golfcards.desktop.app import Application, make_window
    from golfcards.storage.store import Store

    Application()
    store = Store()
    store.update(**settings)
    window = make_window(store)
    window.resize(*size)
    window.show()
    run_until(seconds=1)
    return window


def table_of(game, seats, deal, watching=False):
    from dataclasses import replace

    from golfcards.records.setup import solo_setup
    from golfcards.rules.rules import Rules

    setup = solo_setup(Rules.standard(game), seats - 1, "expert")._replace(deal_number=deal)
    first = replace(setup.players[0], computer="expert" if watching else None)
    return setup._replace(players=(first, *setup.players[1:]))


def dealing():
    window, gaps = our_window(SCREEN), []
    for deal in range(1, 11):
        window.start(table_of("ten", 12, deal))
        gaps += frame_gaps(lambda: run_until(window.play.table.settled))
    return gaps


def thinking():
    window = our_window(SCREEN)
    window.start(table_of("ten", 12, 1, watching=True))
    run_until(window.play.table.settled)
    gaps = frame_gaps(lambda: run_until(seconds=60))
    assert len(window.current.game.match.hole.entries) > 60
    return gaps


def idle():
    window = our_window(WINDOW)
    window.start(table_of("six", 3, 1))
    run_until(window.play.table.settled)
    window.current.hint()
    run_until(window.play.help.hints.arrived)
    return {"idle": idling()}


def holes():
    """Match after match of three experts, with every move drawn and saved, and no waiting."""
    from golfcards.desktop.play.prompts import Command

    window, sizes = our_window(WINDOW, animation="off", pace="instant"), {}
    window.start(table_of("six", 3, 1, watching=True))
    for hole in range(1, HOLES_SAMPLED[-1] + 1):
        while window.current.game.match.in_play:
            run_until(window.play.rested)
        if hole in HOLES_SAMPLED:
            sizes[hole] = megabytes()
        window.play.command(Command.PLAY_AGAIN if window.current.game.match.over else Command.NEXT_HOLE)
    return sizes


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()), flush=True)
    os._exit(0)
