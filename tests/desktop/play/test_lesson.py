"""The lesson: what it teaches, and that its reasons are true whatever the learner plays."""

import random
import re
from statistics import fmean

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from golfcards.desktop.picture import picture_of
from golfcards.desktop.play.help.tutorial import guided_setup, lesson_step
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.review import ReviewDialog
from golfcards.desktop.spots import DISCARDS, STOCK, Kind, place_of
from golfcards.engine.dealing import advance
from golfcards.engine.hole import Phase
from golfcards.engine.view import view_of
from golfcards.players.coach.grades import Grade
from golfcards.players.coach.hints import hint
from golfcards.players.coach.review import review_hole
from golfcards.rules.scoring import score_layout
from tests.benchmarks.lesson import TEACHES, agrees, followed
from tests.desktop.practice.test_in_the_window import opened
from tests.playing import dealt, rules
from tests.seat import LEFT, wait_for
from tests.storage.stocking import finished


def test_following_it_teaches_each_move_and_wins(seat):
    QTest.mouseClick(seat.window.start_screen.buttons["learn"], LEFT)
    seat.wait()
    pages, marks = [], []
    while seat.match.in_play:
        pages.append(seat.screen.help.body.text())
        marks.append(seat.table.lights.mark)
        (spot,) = seat.table.lights.marked
        seat.click(spot)
    assert all("The hole ends as soon as" in page for page in pages[:-1])
    assert "To “go out” is" in pages[-1] and "hole" not in pages[-1]
    for lesson in ("lowest score wins", "is called a hole", "The stock is the face-down pile", *TEACHES):
        assert lesson in "".join(pages)
    assert sum("The labels on your cards" in page for page in pages) == 1
    assert marks.count("Put it here") == 1 and set(marks) == {"Try", "Put it here"}
    ending = seat.screen.results.lead
    assert ending.isVisible() and ending.accessibleName().startswith("That is the end of the lesson.")
    assert f"Press “{dict(seat.screen.prompt.commands)[Command.PLAY_AGAIN]}”" in ending.accessibleName()
    assert seat.match.winners == (0,) and not seat.screen.results.accuracy
    assert finished(seat.window.store.library) == []
    assert seat.match.hole.entries == followed(guided_setup().deal_number)[0].hole.entries
    seat.window.menus.review.trigger()
    review = opened(ReviewDialog)
    wait_for(lambda: review.grading.complete)
    assert review.story.accuracy.text() == "Accuracy: 100 out of 100."
    assert "no mistakes" in review.story.notice.text()
    review.accept()
    seat.press(Command.PLAY_AGAIN)
    assert seat.match.rules == rules("six") and not seat.screen.help.isVisible()


def test_following_it_reviews_with_no_mistake():
    review = review_hole(followed(guided_setup().deal_number)[0], 0, 0)
    assert {each.grade for each in review.decisions} - {Grade.FORCED} == {Grade.BEST}


def test_every_hint_advises_the_marked_move_for_the_lessons_reason():
    for view, words, move in followed(guided_setup().deal_number)[1]:
        assert agrees(hint(view).advice, view, words, move), (words, move)


@pytest.mark.parametrize("opening", [(3, 0), (2, 4)])
def test_after_any_opening_it_marks_only_what_the_coach_approves(seat, opening):
    seat.window.starter.learn()
    seat.wait()
    for place in opening:
        seat.click(place_of(0, place))
    while seat.match.in_play:
        wait_for(lambda: seat.screen.help.second_opinion.hint)
        (spot,) = seat.table.lights.marked
        seat.click(spot)
    assert not any(each.cost for each in review_hole(seat.match, 0, 0).decisions[2:]) and not seat.game.hints


def test_a_useless_discard_is_put_back(seat):
    seat.window.starter.learn()
    seat.wait()
    while seat.table.lights.marked != {STOCK}:
        seat.click(*seat.table.lights.marked)
    seat.click(DISCARDS)
    assert seat.table.lights.marked == {DISCARDS} and "Put it back" in seat.screen.help.body.text()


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
    assert checked == {"discard", "out", "pair", "drop", "hidden", "high"}


def check_advice(view, advice, spot):
    cards, card = view.shown(0), view.held
    before = score_layout(view.rules, cards).total
    totals = [score_layout(view.rules, (*cards[:at], card, *cards[at + 1 :])).total for at in range(6)]
    average = round(fmean(map(view.rules.points, view.unseen().elements())))
    said = [int(each.replace("−", "-")) for each in re.findall(r"(?:from|to|will be) (−?\d+)", advice)]
    if spot.kind is not Kind.PLACE:
        assert all(total >= before for total, old in zip(totals, cards, strict=True) if old)
        assert view.rules.points(card) >= average or cards.count(None) == 1
        return "discard"
    assert ("Go out now" in advice) == (cards.count(None) == 1 and cards[spot.place] is None)
    if "Go out now" in advice:
        assert said == [totals[spot.place]]
        return "out"
    if "is not low" in advice:
        assert view.rules.points(card) >= average and cards[spot.place] is None
        return "high"
    if "pair" in advice:
        assert cards[(spot.place + 3) % 6].rank == card.rank
        return "pair"
    if "drop" in advice:
        assert said == [before, totals[spot.place]] and said[1] < before
        return "drop"
    assert f"counts about {average}." in advice and cards[spot.place] is None
    assert view.rules.points(card) < average
    return "hidden"
