"""The lesson: what it teaches, and that its reasons are true whatever the learner plays."""

import random
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from golfcards.desktop.picture import picture_of
from golfcards.desktop.play.help.tutorial import guided_setup, lesson_step
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK, Kind
from golfcards.engine.dealing import advance
from golfcards.engine.hole import Phase
from golfcards.engine.view import view_of
from golfcards.rules.scoring import score_layout
from tests.playing import dealt, rules
from tests.seat import LEFT, wait_for
from tests.storage.stocking import finished


def test_following_it_teaches_each_move_and_wins(seat):
    QTest.mouseClick(seat.window.start_screen.buttons["learn"], LEFT)
    seat.wait()
    pages = []
    while seat.match.in_play:
        pages.append(seat.screen.help.body.text())
        (spot,) = seat.table.lights.marked
        seat.click(spot)
    assert all("The hole ends as soon as" in page for page in pages)
    for lesson in (
        "lowest score wins",
        "is called a hole",
        "The stock is the face-down pile",
        "so take it",
        "try your luck",
        "makes a pair!",
        "not worth keeping",
        "That ends the hole",
    ):
        assert lesson in "".join(pages)
    assert seat.match.winners == (0,) and not seat.screen.results.accuracy
    assert finished(seat.window.store.library) == []
    seat.press(Command.PLAY_AGAIN)
    assert seat.match.rules == rules("six") and not seat.screen.help.isVisible()


def test_a_useless_discard_is_put_back(seat):
    seat.window.starter.learn()
    seat.wait()
    while seat.table.lights.marked != {STOCK}:
        seat.click(*seat.table.lights.marked)
    seat.click(DISCARDS)
    assert seat.table.lights.marked == {DISCARDS} and "put it back" in seat.screen.help.body.text()


@pytest.mark.parametrize("closed", [False, True])
def test_it_survives_a_hint(seat, closed):
    seat.window.starter.learn()
    seat.wait()
    seat.play(2)
    page = seat.screen.help
    seat.key(Qt.Key.Key_H)
    wait_for(lambda: not page.hints.waiting)
    assert page.title.text() == "Coach"
    if closed:
        QTest.mouseClick(page.close_button, LEFT)
    else:
        seat.click(STOCK)
    assert page.isVisible() and page.title.text() == ("Your turn" if closed else "Keep it or not?")


def test_every_reason_is_true_in_random_play():
    players, checked = guided_setup().players, set()
    for seed in range(60):
        rng, match = random.Random(seed), dealt(rules(holes=1), 2, seed + 1)
        while match.in_play:
            view = view_of(match, 0)
            if view.turn == 0 and view.phase is Phase.DREW:
                step = lesson_step(picture_of(view, players))
                checked.add(check_advice(view, step.paragraphs[0], *step.marked))
            match, _ = advance(match, rng.choice(match.legal), 1)
    assert checked == {"discard", "out", "pair", "drop", "hidden"}


def check_advice(view, advice, spot):
    cards, card = view.shown(0), view.held
    before = score_layout(view.rules, cards).total
    totals = [score_layout(view.rules, (*cards[:at], card, *cards[at + 1 :])).total for at in range(6)]
    said = [int(each.replace("−", "-")) for each in re.findall(r"(?:from|to|with) (−?\d+)", advice)]
    if spot.kind is not Kind.PLACE:
        assert all(total >= before for total, old in zip(totals, cards, strict=True) if old)
        assert view.rules.points(card) >= 5 or cards.count(None) == 1
        return "discard"
    assert ("ends the hole" in advice) == (cards.count(None) == 1 and cards[spot.place] is None)
    if "ends the hole" in advice:
        assert said == [totals[spot.place]]
        return "out"
    if "pair" in advice:
        assert cards[(spot.place + 3) % 6].rank == card.rank
        return "pair"
    if "drop" in advice:
        assert said == [before, totals[spot.place]] and said[1] < before
        return "drop"
    assert "averages about 5" in advice and cards[spot.place] is None and view.rules.points(card) < 5
    return "hidden"
