import random

import pytest
from PySide6.QtGui import QDesktopServices

from golfcards.desktop.table.scene import TableScene
from tests.desktop.monkey import Monkey
from tests.playing import rules


@pytest.fixture
def monkey(sit, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    monkeypatch.setattr("os.fsync", lambda _: None)

    def let_in(seed, **options):
        rng = random.Random(seed)
        animation = rng.choice(["normal", "normal", "off"])
        return Monkey(sit(animation=animation, pace="normal", **options).window, rng)

    return let_in


def run(monkey, rounds):
    try:
        for _ in range(rounds):
            for _ in range(50):
                monkey.act()
            monkey.prove_unstuck()
    finally:
        print(*monkey.done[-60:])


def test_a_short_run(monkey):
    run(monkey(0), 4)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_long_run(monkey, seed):
    run(monkey(seed, think_here=seed % 4 != 0), 8)


def test_the_monkey_would_notice_a_table_that_was_not_redrawn(monkey, monkeypatch):
    monkey = monkey(0).start(rules())
    monkey.play(1)
    monkeypatch.setattr(TableScene, "show", lambda *_: None)
    monkey.window.menus.undo.trigger()
    with pytest.raises(AssertionError):
        monkey.check()
