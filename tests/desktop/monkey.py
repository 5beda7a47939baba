"""Seeded random clicks, keys and menu actions at the real window, waiting for nothing."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import place_of
from golfcards.records.game import Player
from golfcards.records.setup import Setup, new_game
from golfcards.storage.evening_files import read_evening
from tests.playing import random_play, random_rules
from tests.seat import LEFT, Seat, wait_for

KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in [*"DTXNKRLACHP1234567890", "Escape", "Tab", "Space", "Left", "Right", "Up", "Down"]
    + ["Return"] * 4
]
OFTEN = [
    "undo",
    "undo",
    "redo",
    "hint",
    "hint",
    "pause",
    "score_card",
    "moves",
    "memory_aid",
    "rename",
    "carry_on",
    "end_early",
]
SUBMENUS = ["seats", "memory_aids"]
NEVER = ["quit", "full_screen", "mute"]


class Monkey(Seat):
    def __init__(self, window, rng):
        super().__init__(window)
        self.rng = rng
        self._checked = None
        self.done = []  # shown when a run fails

    def deal(self):
        rng = self.rng
        levels = [None, *rng.choices([None, "beginner", "yardstick"], k=rng.randint(1, 3))]
        rng.shuffle(levels)
        players = (Player(f"P{at}", each, memory_aid=rng.random() < 0.2) for at, each in enumerate(levels, 1))
        rules = replace(random_rules(rng, len(levels)), holes=rng.randint(1, 3), target=None)
        setup = Setup(rules, tuple(players), rng.randint(1, 9999))
        if rng.random() < 0.4:
            self.window.start(setup)
            return
        game = new_game(setup)  # taken up near its first hole's end, which the monkey would seldom reach
        states = [game.match]
        while states[-1].in_play:
            states.append(random_play(states[-1], rng, 1, setup.deal_number))
        self.window.starter.take_up(replace(game, match=rng.choice(states[-6:])))

    def act(self):
        if dialog := QApplication.activeModalWidget():
            deed, arguments = self.close_dialog, (dialog,)
        elif self.screen is None or not self.table.picture:
            deed, arguments = self.rng.choice([self.deal, self.deal, self.click_anywhere, self.use_menu]), ()
        else:
            weights = {
                self.click_lit: 30,
                self.click_button: 10,
                self.click_any_card: 4,
                self.click_anywhere: 4,
                self.drag_card: 3,
                self.type_key: 12,
                self.use_menu: 8,
                self.resize: 1,
                self.linger: 14,
            }
            deed, arguments = self.rng.choices(list(weights), list(weights.values()))[0], ()
        self.done.append(deed.__name__)
        deed(*arguments)
        if self.rng.random() < 0.7:  # otherwise the next deed finds the computer still thinking
            self.run_events()
        self.check()

    def run_events(self):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if popup := QApplication.activePopupWidget():
            popup.close()
        if not QApplication.activeWindow():  # there is no window manager to do it
            (QApplication.activeModalWidget() or self.window).activateWindow()

    def close_dialog(self, dialog):
        if isinstance(dialog, QMessageBox):
            QTest.mouseClick(self.rng.choice(dialog.buttons()), LEFT)
        elif type(dialog).__name__ in ("NewGameDialog", "RenameDialog") and self.rng.random() < 0.6:
            if getattr(dialog, "players", None) and self.rng.random() < 0.5:
                self.rng.choice(list(dialog.games.tiles.values())).click()
            dialog.accept()
        else:
            QTest.keyClick(dialog, Qt.Key.Key_Escape)

    def click_lit(self):
        self._click_one_of(self.table.lights.targets)

    def click_any_card(self):
        self._click_one_of(self.table.scene.seating.boxes)

    def click_button(self):
        self.screen.handover.allow()
        buttons = [self.screen.handover.button, *self.screen.bar.buttons.values()]
        if shown := [button for button in buttons if button.isVisible()]:
            QTest.mouseClick(self.rng.choice(shown), LEFT)

    def click_anywhere(self):
        window, top = self.window, self.window.menuBar().height() + 30  # below the menus and docks' titles
        point = QPoint(self.rng.randrange(window.width()), self.rng.randrange(top, window.height()))
        self.rng.choice([QTest.mouseClick, QTest.mouseDClick])(window.windowHandle(), LEFT, pos=point)

    def drag_card(self):
        spots = sorted(self.table.scene.seating.boxes, key=str)
        self.drag(
            self.rng.choice(sorted(self.table.lights.targets, key=str) or spots),
            self.rng.choice(spots),
            False,
        )

    def type_key(self):
        key = self.rng.choice(KEYS)
        self.done.append(key.name)
        self.key(key)

    def use_menu(self):
        rng, menus = self.rng, self.window.menus
        every = [name for name, each in vars(menus).items() if hasattr(each, "trigger") and name not in NEVER]
        name = rng.choice(rng.choices([OFTEN, SUBMENUS, every], [5, 1, 3])[0])
        self.done.append(name)
        action = getattr(menus, name)
        action = action.menuAction() if name in SUBMENUS else action
        while action.isEnabled() and action.isVisible() and (menu := action.menu()):
            menu.aboutToShow.emit()
            if not menu.actions():
                return
            action = rng.choice(menu.actions())
        if action.isVisible():
            action.trigger()

    def resize(self):
        self.window.resize(self.rng.randint(800, 1400), self.rng.randint(560, 800))

    def linger(self):
        """Some way into the animation, without waiting for it."""
        animator = self.table.animator
        if animator.busy:
            animator.setCurrentTime(round(animator.duration() * min(1, self.rng.uniform(0.2, 1.6))))
        if self.screen:
            self.session.hurry()

    def check(self):
        """The file is the record, and so is a table at rest."""
        if self.screen is None:
            return
        if self.path and self.match is not self._checked:
            self._checked = self.match
            assert read_evening(self.path).match == self.match
        if self.session.acting or self.table.animator.busy:
            return
        hole = self.match.hole
        waits_for_everyone = not self.match.in_play and self.screen.handover.isVisible()  # to look
        for seat, layout in enumerate(hole.layouts):
            for place, slot in enumerate(layout):
                item = self.table.scene.places.get(place_of(seat, place))
                may_show = (None, slot.card) if slot.owner_saw or slot.all_saw else (None,)
                if slot.face_up:
                    may_show = (None, slot.card) if waits_for_everyone else (slot.card,)
                assert item.face.card in may_show
        lifted = self.screen.input.pending.lifted
        assert self.table.picture.discards == hole.discards[: -1 if lifted else None]
        assert (self.table.scene.held is not None) == (lifted or hole.held is not None)

    def prove_unstuck(self):
        """Whatever has been done, a person can close what is open and play on."""
        self.run_events()
        wait_for(lambda: not self.window.files.busy)
        while dialog := QApplication.activeModalWidget():
            dialog.reject()
            self.run_events()
        if self.screen is None or self.match.over or not self.session.people:
            self.deal()
        if self.session.paused:
            self.window.menus.pause.trigger()
        self.get_ready()
        if self.screen.prompt.commands and Command.CANCEL in dict(self.screen.prompt.commands):
            self.press(Command.CANCEL)
        if self.screen.input.pending.chosen:
            self.click(self.screen.input.pending.chosen)
        before = self.session.position
        if self.match.in_play:
            self.play(2)
        elif not self.match.over:
            self.deal_again()
        assert self.session.position > before or self.match.over
        self.check()
        if self.rng.random() < 0.4:
            self.deal()

    def wait(self):
        def is_due():
            if self.table.hurry():
                return False
            self.session.hurry()
            return self.is_due()

        wait_for(is_due)

    def get_ready(self):
        self.wait()
        super().get_ready()

    def _click_one_of(self, spots):
        if spots := sorted(set(spots) & set(self.table.scene.seating.boxes), key=str):
            self.click(self.rng.choice(spots), wait=False)
