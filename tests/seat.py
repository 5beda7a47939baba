"""A person at the real window, who has only the mouse and the keyboard."""

import random

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from golfcards.desktop.play.prompts import Command, spots_of
from golfcards.desktop.system.fonts import apply_large_print
from golfcards.desktop.widgets.theme import install_theme
from golfcards.desktop.window.main_window import Window
from golfcards.engine.hole import Phase
from golfcards.engine.moves import TAKE, Verb
from golfcards.engine.view import view_of
from golfcards.players.yardstick import yardstick
from golfcards.records.game import Player
from golfcards.records.setup import Setup

LEFT = Qt.MouseButton.LeftButton
BUTTONS = {
    Verb.KNOCK: (Command.KNOCK, Command.CONFIRM),
    Verb.REVEAL: (Command.REVEAL, Command.CONFIRM),
    Verb.READY: (Command.READY,),
    Verb.PASS: (Command.PASS,),
}


def setup(rules, seats="pc", deal=1, memory_aid=False):
    """A letter for each seat: p is a person and c the computer."""
    players = (
        Player(f"P{at}", memory_aid=memory_aid) if kind == "p" else Player(f"P{at}", "yardstick")
        for at, kind in enumerate(seats, 1)
    )
    return Setup(rules, tuple(players), deal)


def open_window(store, size=(1024, 640), think_here=True, **settings):
    store.update(**{"animation": "off", "pace": "instant", "muted": True} | settings)
    install_theme()
    if store.settings.large_print:
        apply_large_print(True)
    window = Window(store, think_here=think_here)
    window.resize(*size)
    window.show()
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    return window


def wait_for(condition, seconds=30):
    """Like `qtbot.waitUntil`, without its 10 ms between looks, which whole matches would feel."""
    alarm = QTimer(singleShot=True)
    alarm.start(seconds * 1000)
    while not condition():
        assert alarm.isActive(), "waited in vain"
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


class Seat:
    def __init__(self, window):
        self.window = window
        self.handovers = []

    @property
    def screen(self):
        return self.window.play

    @property
    def table(self):
        return self.screen.table

    @property
    def session(self):
        return self.screen.session

    @property
    def match(self):
        return self.game.match

    @property
    def game(self):
        return self.window.current.game

    @property
    def path(self):
        return self.window.current.path

    @property
    def moves(self):
        return [str(entry) for entry in self.match.hole.entries]

    @property
    def note(self):
        return self.screen.bar.note.text()

    def start(self, rules, seats="pc", deal=1):
        self.window.start(setup(rules, seats, deal, self.window.store.people.current.memory_aid))
        self.wait()
        return self

    def wait(self):
        wait_for(self.is_due)

    def is_due(self):
        """Whether there is something for a person to do."""
        if self.screen is None or self.session.acting or self.table.animator.busy:
            return False
        session = self.session
        return session.turn in (None, *session.people) or session.looking or session.awaited is not None

    def point(self, spot):
        return QPoint(*map(round, self.table.scene.seating.boxes[spot].centre))

    def click(self, spot, wait=True):
        QTest.mouseClick(self.table.canvas.viewport(), LEFT, pos=self.point(spot))
        if wait:
            self.wait()

    def hover(self, spot):
        QTest.mouseMove(self.table.canvas.viewport(), self.point(spot))

    def drag(self, start, end, wait=True):
        viewport = self.table.canvas.viewport()
        end = end if isinstance(end, QPoint) else self.point(end)
        QTest.mousePress(viewport, LEFT, pos=self.point(start))
        QTest.mouseMove(viewport, self.point(start) + QPoint(20, 20))
        QTest.mouseMove(viewport, end)
        QTest.mouseRelease(viewport, LEFT, pos=end)
        if wait:
            self.wait()

    def press(self, command):
        button = self.screen.bar.buttons[command]
        assert button.isVisible(), f"{command} is not offered"
        QTest.mouseClick(button, LEFT)
        self.wait()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        """Through the window system, so that it reaches whatever has the focus."""
        QTest.keyClick((QApplication.activeWindow() or self.window).windowHandle(), key, modifier)

    def question(self):
        """The message box that is open."""
        wait_for(lambda: isinstance(QApplication.activeModalWidget(), QMessageBox))
        return QApplication.activeModalWidget()

    def answer(self, words):
        (button,) = (each for each in self.question().buttons() if each.text().replace("&", "") == words)
        QTest.mouseClick(button, LEFT)
        self.window.activateWindow()
        QApplication.processEvents()

    def take_the_machine(self):
        if self.screen.handover.isVisible():
            if self.session.in_play:  # or else it is calling everyone back
                self.handovers.append(self.session.awaited)
            self.screen.handover.allow()
            QTest.mouseClick(self.screen.handover.button, LEFT)
            self.wait()

    def get_ready(self):
        while self.screen.handover.isVisible() or self.screen.prompt.primary is Command.PUT_BACK:
            self.take_the_machine()
            if self.screen.prompt.primary is Command.PUT_BACK:
                self.press(Command.PUT_BACK)

    def make(self, move):
        if move.verb is Verb.PEEK and self.match.hole.phase is not Phase.OPENING:
            self.press(Command.PEEK)
            self.take_the_machine()
        buttons = BUTTONS.get(move.verb, ())
        for command in buttons[:1] if self.match.hole.phase is Phase.KNOCKING else buttons:
            self.press(command)
        for spot in spots_of(move, self.match.turn):
            assert spot in self.table.lights.targets, f"{move} is legal but not lit"
            self.click(spot)

    def next_move(self, rng=None):
        """The yardstick's move or, now and then if given a generator, any kind of legal move."""
        match = self.match.play(TAKE)[0] if self.screen.input.pending.lifted else self.match
        if rng and rng.random() < 0.3:
            verb = rng.choice(sorted({move.verb for move in match.legal}))
            return rng.choice([move for move in match.legal if move.verb is verb])
        return yardstick(view_of(match, match.turn))

    def play(self, moves=None, seed=None):
        """To the end of the hole, or for so many moves. Each must be recorded just as it was meant."""
        rng = None if seed is None else random.Random(seed)
        self.get_ready()
        while self.match.in_play and moves != 0:
            move, made, lifted = self.next_move(rng), len(self.moves), self.screen.input.pending.lifted
            self.make(move)
            meant = [] if move == TAKE else ["take", str(move)] if lifted else [str(move)]
            assert self.moves[made : made + len(meant)] == meant
            moves = moves and moves - 1
            self.get_ready()

    def deal_again(self):
        self.press(Command.NEXT_HOLE)

    def play_match(self, seed=None):
        self.play(seed=seed)
        while not self.match.over:
            self.deal_again()
            self.play(seed=seed)
