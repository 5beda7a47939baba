"""Plays the real window with clicks, and saves pictures of it.

python -m tests.screenshots                      renews the manual's pictures, in docs/pictures
python -m tests.screenshots --all FOLDER         every screen, and each game with 2, 4, 6 and 12 seats

The manual's animation needs Pillow: pip install -e ".[pictures]"
"""

import argparse
import os
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QAbstractAnimation, QEvent
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from golfcards.desktop.app import Application
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import STOCK, place_of
from golfcards.desktop.system.display import display_trouble
from golfcards.desktop.system.language import LANGUAGES, install_language
from golfcards.engine.events import Skipped
from golfcards.engine.hole import Phase
from golfcards.engine.moves import TAKE
from golfcards.engine.view import view_of
from golfcards.players.coach.hints import hint
from golfcards.records.game import Player
from golfcards.records.setup import Setup, solo_setup
from golfcards.rules.games import GRIDS
from golfcards.storage.store import Store
from tests.playing import rules
from tests.seat import Seat, open_window, wait_for
from tests.storage.stocking import AWKWARD_NAMES, keep, played

MANUAL = ("table", "questions", "variants", "review", "score-pad", "tour")
ANIMATED_DEAL, ANIMATION_WIDTH, FRAME = 7, 900, 50  # the last in milliseconds
FAMILY = rules("four", match="any", closer_penalty="add", closer_penalty_points=10, pot=1, paid_peek=1)


class Camera:
    def __init__(self, seat, folder, wanted):
        self.seat, self.window, self.folder, self.wanted = seat, seat.window, folder, wanted

    def take(self, name, widget=None):
        for _ in range(3):  # layouts settle from the inside out
            QApplication.processEvents()
        if self.wanted is None or name in self.wanted:
            assert (widget or self.window).grab().save(str(self.folder / f"{name}.png"))

    def open(self, action):
        action.trigger()
        return next(each for each in self.window.findChildren(QDialog) if each.isVisible())

    def start(self, table, opponents, deal=7, people=()):
        setup = solo_setup(table, opponents)._replace(deal_number=deal)
        named = [replace(setup.players[0], name=name) for name in people]
        self.window.start(setup._replace(players=(*named, *setup.players[len(named) :])))
        self.seat.wait()

    def play_turns(self, turns):
        match = self.seat.match
        while match.in_play and not (match.hole.turns[0] >= turns and match.hole.phase is Phase.CHOOSING):
            self.seat.play(1)
            match = self.seat.match


def a_match(camera):
    seat, window = camera.seat, camera.window
    camera.take("first-screen")
    camera.start(rules(holes=3), 3, deal=12)
    camera.play_turns(3)
    seat.click(STOCK)
    camera.take("holding")
    seat.hover(place_of(0, 4))
    camera.take("preview")
    window.menus.hint.trigger()
    wait_for(lambda: not window.worker.busy)
    camera.take("hint")
    seat.screen.help.close_button.click()
    seat.play()
    camera.take("hole-over")
    seat.deal_again()
    seat.play_match()
    wait_for(lambda: not window.worker.busy, 120)
    camera.take("match-over")
    review = camera.open(window.menus.review)
    wait_for(lambda: review.grading.complete and not review.grading.busy, 120)
    camera.take("review", review)
    for page, name in ((1, "review-moves"), (2, "review-figures")):
        review.tabs.setCurrentIndex(page)
        camera.take(name, review)
    review.reject()


def dialogs(camera):
    window, menus = camera.window, camera.window.menus
    for day in range(1, 20):
        keep(
            window.store,
            played(day, 9 if day > 17 else None, names=AWKWARD_NAMES[:3], day=day, hints=day % 3),
        )
    dialog = camera.open(menus.new)
    dialog.model.set_rules(FAMILY)
    for page, name in enumerate(("players", "variants", "options")):
        dialog.tabs.setCurrentIndex(page)
        camera.take(name, dialog)
    dialog.reject()
    dialog = camera.open(menus.questions)
    dialog.question_page.buttons[1].click()
    camera.take("questions", dialog)
    dialog.reject()
    for name in ("games", "statistics", "daily", "tour", "practice", "settings", "keys", "rules"):
        dialog = camera.open(getattr(menus, name))
        for _ in range(50):  # the stored games are read in slices
            QApplication.processEvents()
        wait_for(lambda: not window.worker.busy, 120)
        camera.take(name, dialog)
        dialog.reject()


def score_pad(camera):
    window = camera.window
    faces = {"Mum": "ponytail", "Grandad": "grandfather", "Ann": "girl", "Sam": "freckles", "Dad": "beard"}
    players = tuple(Player(name, portrait=face) for name, face in faces.items())
    window.starter.keep_score(Setup(rules(closer_penalty="double", jokers=2), players))
    pad = window.current.pad
    for score in (12, 4, 21, 9, 17, 0, 15, 8, 26, 11, 19, 7, -2, 13, 22, 6, 18, 14, 3, 10, 16, 5):
        QTest.keyClicks(pad.view.fields[pad.view.square], f"{score}\r")
        if question := QApplication.activeModalWidget():
            camera.take("who-went-out", question)
            question.seats[(1, 0, 2, 0)[len(pad.pad.evening.holes)]].click()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    camera.take("score-pad")
    pad.count.click()
    dialog = pad.findChild(QDialog)
    QTest.keyClicks(dialog, "7k97a*")
    camera.take("count-the-cards", dialog)
    dialog.reject()
    dialog = camera.open(window.menus.adjust)
    camera.take("pencil", dialog)
    dialog.reject()
    dialog = camera.open(window.menus.print)
    camera.take("score-card", dialog)
    dialog.reject()


def sharing_and_learning(camera):
    seat, window = camera.seat, camera.window
    camera.start(FAMILY, 3, people=AWKWARD_NAMES[::3])
    camera.take("handover")
    camera.play_turns(2)
    for action in (window.menus.score_card, window.menus.moves):
        action.trigger()
    seat.press(Command.KNOCK)
    camera.take("knocking")
    for action in (window.menus.score_card, window.menus.moves):
        action.trigger()
    seat.press(Command.CANCEL)
    seat.play()
    camera.take("pot")
    window.starter.learn()
    seat.wait()
    camera.take("guide")


def variants_on_the_table(camera):
    seat = camera.seat
    for name, table in {
        "hand": rules("four", opening="hand"),
        "look-again": rules("four", review_opening=True, lock="unseen_once"),
        "cleared": rules("nine", match="column", lock="matched_column", wild_rank="joker", jokers=12),
        "frozen": rules(lock="full_column", flip_after_discard="optional"),
        "locked": rules("four", swap_face="up", lock="face_up", ending="all_out"),
    }.items():
        camera.start(table, 2)
        camera.play_turns(2)
        camera.take(name)
    camera.start(rules(rearrange=True), 2)
    seat.play(2)
    seat.click(place_of(0, 0))
    camera.take("rearranging")
    camera.start(rules("four", jack_skips=True), 3, deal=4)
    while seat.match.in_play and not any(isinstance(each, Skipped) for each in seat.match.hole.history):
        seat.play(1)
    camera.take("skipped")
    camera.start(rules("nine", block=-25, wild_jacks=True, jokers=2, ending="all_out"), 2)
    seat.play()
    camera.take("lines")
    about = camera.window.menuBar().actions()[-1].menu().actions()[-1]
    dialog = camera.open(about)
    camera.take("about", dialog)
    dialog.reject()


def every_table(camera):
    for game in GRIDS:
        for seats in (2, 4, 6, 12):
            camera.start(rules(game), seats - 1)
            camera.play_turns(2)
            camera.take(f"{game}-{seats}")


class Film(Seat):
    """It steps each animation by hand, so that a busy machine drops no frame."""

    def __init__(self, window):
        super().__init__(window)
        self.frames, self.lengths = [], []
        self.table.animator.stateChanged.connect(self._hold)

    def _hold(self, state):
        if state == QAbstractAnimation.State.Running:
            self.table.animator.pause()

    def linger(self, milliseconds):
        from PIL import Image

        QApplication.processEvents()
        image = self.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
        frame = Image.frombytes("RGB", image.size().toTuple(), bytes(image.bits()), "raw", "BGRX")
        self.frames.append(frame.resize((ANIMATION_WIDTH, frame.height * ANIMATION_WIDTH // frame.width)))
        self.lengths.append(milliseconds)

    def wait(self):
        animator = self.table.animator
        while not self.is_due():
            wait_for(lambda: animator.busy or self.is_due())
            if animator.busy:
                self.linger(FRAME)
                if animator.currentTime() + FRAME < animator.duration():
                    animator.setCurrentTime(animator.currentTime() + FRAME)
                else:
                    animator.finish()


def play_well(seat):
    match = seat.match.play(TAKE)[0] if seat.screen.input.pending.lifted else seat.match
    seat.make(hint(view_of(match, 0)).advice[0].move)


def animation(camera):
    """The last turns of a hole, with a hint, and its count."""
    window = camera.window
    camera.start(rules(), 2, deal=ANIMATED_DEAL)
    while camera.seat.match.hole.turns[0] < 3:
        play_well(camera.seat)
    window.change_settings(animation="normal")
    film = Film(window)
    while film.match.in_play:
        film.linger(900)
        if film.table.picture.held and not film.game.hints:
            camera.take("table")
            window.current.hint()
            wait_for(lambda: not window.worker.busy)
            film.linger(3000)
        play_well(film)
    film.linger(4000)
    window.change_settings(animation="off")
    first, *rest = film.frames
    first.save(
        camera.folder / "play.webp", save_all=True, append_images=rest, duration=film.lengths, quality=70
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--size", type=int, nargs=2, default=(1240, 780), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--large-print", action="store_true")
    options = parser.parse_args()
    if display_trouble():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = Application()
    install_language(options.language)
    folder = options.all or Path(__file__).parents[1] / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        window = open_window(
            Store(Path(home)), options.size, language=options.language, large_print=options.large_print
        )
        camera = Camera(Seat(window), folder, None if options.all else MANUAL)
        more = (sharing_and_learning, variants_on_the_table, every_table) if options.all else ()
        for tour in (*(() if options.all else (animation,)), a_match, dialogs, score_pad, *more):
            tour(camera)
        window.close()


if __name__ == "__main__":
    main()
