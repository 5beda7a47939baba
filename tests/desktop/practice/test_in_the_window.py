from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from golfcards.desktop.play.prompts import Command
from golfcards.desktop.practice import PracticeDialog, TryAgainDialog
from golfcards.desktop.review import ReviewDialog
from golfcards.desktop.review.dialog import MOVES, STORY
from golfcards.desktop.wording.practice import second_time_sentence
from golfcards.records.golf_file import read_game
from golfcards.storage.player_results import results_by_person
from tests.desktop.practice.pupil import Pupil, badly_played
from tests.playing import rules
from tests.seat import LEFT, wait_for
from tests.storage.stocking import finished


def opened(kind):
    wait_for(lambda: isinstance(QApplication.activeModalWidget(), kind))
    return QApplication.activeModalWidget()


def review_a_mistake(seat):
    seat.window.menus.review.trigger()
    review = opened(ReviewDialog)
    wait_for(lambda: not review.grading.busy)
    mistake = review.grading.reviews[0].mistakes[0]
    review.tabs.setCurrentIndex(MOVES)
    review.moves.open_move(0, 0, mistake.index)
    return review, mistake


def test_the_first_screen_serves_a_mistake_of_the_last_game(seat):
    library = seat.window.store.library
    library.save(library.new_path(), badly_played())
    QTest.mouseClick(seat.window.start_screen.buttons["practice"], LEFT)
    pupil = Pupil(opened(PracticeDialog)).wait()
    assert pupil.dialog.round.served[0].past
    pupil.key(Qt.Key.Key_Escape)
    assert QApplication.activeModalWidget() is None and seat.window.start_screen.isVisible()


def test_the_comparison_never_contradicts_who_won_the_hole():
    for then, now in product((-9, -2, 0, 2, 9), repeat=2):
        words = second_time_sentence(then, now)
        assert ("won" in words) == (now > 0)
        assert now < 0 or not ("lost" in words or "behind" in words)


@pytest.mark.parametrize("by_trying_again", [False, True])
def test_playing_on_leaves_the_real_game_and_the_statistics_alone(seat, by_trying_again):
    seat.start(rules("four", holes=2 if by_trying_again else 1)).play(seed=3)
    path, record, real = seat.path, seat.path.read_bytes(), seat.match
    library = seat.window.store.library
    counted = results_by_person(finished(library), seat.window.store.people)
    review, mistake = review_a_mistake(seat)
    if by_trying_again:
        QTest.mouseClick(review.moves.verdict.guess, LEFT)
        pupil = Pupil(opened(TryAgainDialog)).wait()
        assert pupil.dialog.geometry().contains(review.geometry()), "the answer is on show behind it"
        pupil.choose(pupil.page.position.played)
        assert f"cost {mistake.cost} points" in pupil.words
        pupil.press(pupil.page.show_me)
        assert review.grading.was_found(0, mistake.index) is False
        pupil.press(pupil.dialog.play_on_button)
    else:
        QTest.mouseClick(review.moves.verdict.reveal, LEFT)
        QTest.mouseClick(review.moves.verdict.play_on, LEFT)
    seat.wait()
    assert QApplication.activeModalWidget() is None
    assert seat.session.reminding, "the cards that the seat had seen are shown once more"
    seat.get_ready()
    assert seat.match.hole.entries == real.hole.entries[: mistake.index] and seat.session.may_move
    assert seat.window.windowTitle().startswith("Practice")
    assert bool(seat.window.current.waiting) == by_trying_again
    seat.play()
    holes, scores = seat.screen.results.lead, [each.results[0].scores for each in (real, seat.match)]
    leads = [other - own for own, other in scores]
    assert holes.isVisible() and holes.verdict.text() == second_time_sentence(*leads)
    shown = [tuple(face.card for face in each.cards.faces) for each in holes.pictures]
    assert shown == [real.holes[0].cards[0], seat.match.holes[0].cards[0]]
    seat.play_match()
    assert read_game(seat.path).practice and seat.path != path
    assert path.read_bytes() == record
    assert results_by_person(finished(library), seat.window.store.people) == counted


def story_of(seat):
    seat.window.menus.review.trigger()
    review = opened(ReviewDialog)
    wait_for(lambda: not review.grading.busy)
    return review


@pytest.mark.parametrize("holes", [1, 2])
def test_playing_on_leads_back_to_the_review_as_it_was_left(seat, holes):
    seat.start(rules("six", holes=holes)).play(seed=3)
    path, real, review = seat.path, seat.match, story_of(seat)
    QTest.mouseClick(review.story.cards[0].button, LEFT)
    pupil = Pupil(opened(TryAgainDialog)).wait()
    pupil.press(pupil.page.show_me)
    captions = [card.caption.text() for card in review.story.cards]
    pupil.press(pupil.dialog.play_on_button)
    seat.wait()
    strip = seat.window.way_back
    wait_for(strip.review_button.isVisible)
    seat.play()
    prompt = seat.screen.prompt
    assert dict(prompt.commands)[prompt.primary] == "Back to the review" and not seat.screen.results.accuracy
    assert not {"Review", "Next hole"} & set(dict(prompt.commands).values())
    assert not strip.review_button.isVisible() and strip.button.isVisible() == (holes > 1)
    gold = [
        each.text() for each in seat.screen.bar.buttons.values() if each.isVisible() and each.objectName()
    ]
    assert gold == ["Back to the review"]
    seat.press(Command.BACK_TO_REVIEW)
    review = opened(ReviewDialog)
    assert review.tabs.currentIndex() == STORY and not review.grading.busy
    assert [card.caption.text() for card in review.story.cards] == captions
    assert captions[0].startswith("Better: ") and captions[1].endswith("?")
    wait_for(lambda: seat.window.current.path == path)
    assert review.isVisible() and seat.match == real
    assert seat.window.way_back is None and not seat.window.menus.back_to_review.isVisible()


def test_the_review_leads_to_a_round_that_starts_with_its_own_players_mistakes(seat):
    store = seat.window.store
    paths = []
    for seed in (1, 2):
        paths.append(store.library.new_path())
        store.library.save(paths[-1], badly_played(seed=seed, people=("Ann", "Bo")))
    for path in (*paths, paths[0]):  # by the last time, the coach knows both games
        seat.window.files.open(path)
        wait_for(lambda path=path: seat.window.current.path == path)
        review = story_of(seat)
        review.player_box.setCurrentIndex(2)
        assert not review.practise_button.isVisible(), "the computer does not practise"
        review.player_box.setCurrentIndex(1)
        QTest.mouseClick(review.practise_button, LEFT)
        pupil = Pupil(opened(PracticeDialog)).wait()
        past = pupil.dialog.round.served[0].past
        assert (past.game.path, past.seat) == (path, 1)
        pupil.key(Qt.Key.Key_Escape)
        assert QApplication.activeModalWidget() is review
        review.reject()


def test_the_mistakes_of_a_finished_hole_can_be_practised_in_mid_match(seat):
    seat.start(rules("four", holes=2)).play(seed=3)
    real, review = seat.match, story_of(seat)
    assert review.practise_button.isVisible()
    QTest.mouseClick(review.practise_button, LEFT)
    pupil = Pupil(opened(PracticeDialog)).wait()
    past = pupil.dialog.round.served[0].past
    assert (past.game.path, past.mistake.hole) == (seat.path, 0)
    assert past.mistake.entry in [each.index for each in review.grading.reviews[0].mistakes]
    pupil.key(Qt.Key.Key_Escape)
    assert QApplication.activeModalWidget() is review and seat.match == real


def test_a_move_that_a_hint_gave_is_not_praised(seat):
    def follow_the_lesson(hint_at=()):
        seat.window.starter.learn()
        seat.wait()
        while seat.match.in_play:
            if len(seat.match.hole.entries) in hint_at:
                seat.window.menus.hint.trigger()
                wait_for(lambda: not seat.screen.help.hints.waiting)
                QTest.mouseClick(seat.screen.help.close_button, LEFT)
            seat.click(*seat.table.lights.marked)
        review = story_of(seat)
        index = review.story.best.moment.decision.index
        review.reject()
        return index

    best = follow_the_lesson()
    assert follow_the_lesson(hint_at=(best - 1, best)) != best and seat.game.hints == 1


def test_playing_on_with_a_found_move_does_not_stop_to_show_remembered_cards(seat):
    seat.start(rules("four", holes=1)).play(seed=3)
    review, mistake = review_a_mistake(seat)
    QTest.mouseClick(review.moves.verdict.guess, LEFT)
    pupil = Pupil(opened(TryAgainDialog)).wait()
    pupil.choose(best := pupil.exercise.best)
    pupil.press(pupil.dialog.play_on_button)
    seat.wait()
    assert seat.match.hole.entries[mistake.index :][: len(best)] == best and not seat.session.reminding


def test_hints_and_guesses_outlast_playing_on_and_closing_the_review(seat):
    seat.start(rules("six", holes=2))
    seat.window.menus.hint.trigger()
    wait_for(lambda: not seat.screen.help.hints.waiting)
    seat.play(seed=3)
    path, review = seat.path, story_of(seat)
    hinted = review.grading.holes.hinted
    QTest.mouseClick(review.story.cards[0].button, LEFT)
    pupil = Pupil(opened(TryAgainDialog)).wait()
    pupil.choose(pupil.exercise.best)
    pupil.press(pupil.dialog.play_on_button)
    seat.wait()
    QTest.mouseClick(seat.window.way_back.button, LEFT)
    wait_for(lambda: seat.window.current.path == path)
    review = story_of(seat)
    assert hinted and review.grading.holes.hinted == hinted
    assert review.story.cards[0].button.accessibleName() == "See why. ✓ Found"
