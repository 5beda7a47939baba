"""The real program, with random hands in the people's seats. It prints what it resumes and what it shows."""

import json
import os
import random
import sys
from dataclasses import replace
from hashlib import sha256


def steps_of(game):
    """Every deal and move so far."""
    return [str(step) for hole in game.match.holes for step in (hole.deck, *hole.entries)]


def digest(steps):
    return sha256("\n".join(steps).encode()).hexdigest()


def tell(**news):
    os.write(1, json.dumps(news).encode() + b"\n")


def random_setup(rng):
    from golfcards.records.game import Player
    from golfcards.records.setup import Setup
    from tests.playing import random_rules

    levels = [None, *rng.choices([None, "beginner", "casual"], k=rng.randint(1, 3))]
    rules = replace(random_rules(rng, len(levels)), holes=2, target=None)
    return Setup(rules, tuple(Player(f"P{seat}", level) for seat, level in enumerate(levels)))


def main(seed):
    # Imported here, since the computer players' process imports this file too.
    from PySide6.QtCore import QTimer

    from golfcards import cli
    from golfcards.desktop.play.prompts import Command
    from golfcards.desktop.window import main_window

    rng = random.Random(seed)

    class Watched(main_window.Window):
        def __init__(self, store):
            store.update(animation=rng.choice(["off", "off", "quick"]), pace="instant", muted=True)
            super().__init__(store)
            self.is_starting = True
            self.began.connect(self.watch)
            hands = QTimer(self)
            hands.timeout.connect(self.act)
            hands.start(1)

        def _fall_back(self):
            super()._fall_back()
            if self.is_starting:
                self.is_starting = False
                tell(resumed=None, steps=[])
                self.start(random_setup(rng))

        def watch(self):
            session = self.play.session
            if self.is_starting:
                self.is_starting = False
                tell(resumed=self.current.path.name, steps=steps_of(self.current.game))

            def shown():
                steps = steps_of(self.current.game)
                tell(shown=self.current.path.name, count=len(steps), digest=digest(steps))

            session.shown.connect(shown)

        def act(self):
            screen = self.play
            if screen is None:
                return
            session, prompt = screen.session, screen.prompt
            if session.acting:
                if rng.random() < 0.05:
                    screen.table.hurry()
            elif session.sheet.over:
                self.start(random_setup(rng))
            elif not session.in_play:
                screen.command(Command.NEXT_HOLE)
            elif session.awaited is not None:
                screen.handover.allow()
                screen.handover.button.click()
            elif choices := [*sorted(prompt.lights.targets, key=str), *dict(prompt.commands)]:
                choice = rng.choice(choices)
                (screen.command if isinstance(choice, Command) else screen.table.choose)(choice)

    main_window.Window = Watched
    return cli.main([])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
