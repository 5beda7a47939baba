"""Someone at a practice window, who has only the mouse and the keyboard."""

import random
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest

from golfcards.desktop.play.prompts import Command, spots_of
from golfcards.engine.hole import Phase
from golfcards.engine.moves import Verb
from golfcards.records.game import Player
from tests.playing import dealt, game_of, random_play, rules
from tests.seat import BUTTONS, LEFT, wait_for


@cache
def badly_played(game="four", seed=1, people=("Ann",), holes=2):
    match = random_play(dealt(rules(game, holes=holes), len(people) + 1), random.Random(seed))
    return replace(game_of(match), players=(*map(Player, people), Player("Chip", "casual")))


class Pupil:
    def __init__(self, dialog):
        self.dialog, self.page, self.board = dialog, dialog.page, dialog.page.board
        self.table = self.board.table
        dialog.show()
        dialog.activateWindow()
        assert QTest.qWaitForWindowActive(dialog)

    @property
    def exercise(self):
        return self.page.position.exercise

    @property
    def wrong(self):
        return next(choice for choice, answer in self.exercise.answers.items() if not answer.is_right)

    @property
    def words(self):
        return QTextDocumentFragment.fromHtml(self.page.body.text()).toPlainText()

    def wait(self):
        wait_for(lambda: self.page.isVisible() and self.board.is_asking)
        return self

    def point(self, spot):
        return QPoint(*map(round, self.table.scene.seating.boxes[spot].centre))

    def click(self, spot):
        QTest.mouseClick(self.table.canvas.viewport(), LEFT, pos=self.point(spot))

    def drag(self, start, end):
        viewport = self.table.canvas.viewport()
        QTest.mousePress(viewport, LEFT, pos=self.point(start))
        QTest.mouseMove(viewport, self.point(start) + QPoint(20, 20))
        QTest.mouseMove(viewport, self.point(end))
        QTest.mouseRelease(viewport, LEFT, pos=self.point(end))

    def press(self, button):
        assert button.isVisible()
        QTest.mouseClick(button, LEFT)

    def key(self, *keys):
        for key in keys:
            QTest.keyClick(self.dialog.windowHandle(), key, Qt.KeyboardModifier.NoModifier)

    def choose(self, choice):
        phase = self.exercise.match.hole.phase
        for move in choice:
            commands = BUTTONS.get(move.verb, ())
            if move.verb is Verb.PEEK and phase is not Phase.OPENING:
                commands = (Command.PEEK,)
            for command in commands[:1] if phase is Phase.KNOCKING else commands:
                self.press(self.board.bar.buttons[command])
            for spot in spots_of(move, self.exercise.seat):
                self.click(spot)
        assert not self.board.is_asking

    def play_round(self, *right):
        """Returns what was served."""
        for is_right in right:
            self.wait()
            self.choose(self.exercise.best if is_right else self.wrong)
            self.key(Qt.Key.Key_Return)
        return self.dialog.round.served[: len(right)]
