"""One beginner's hole, from its result through the review to practice. No part may contradict another."""

import pytest
from PySide6.QtTest import QTest

from golfcards.desktop.practice import PracticeDialog, TryAgainDialog
from golfcards.desktop.practice.round_end import Attempt
from golfcards.desktop.review.dialog import FIGURES, MOVES
from golfcards.desktop.spots import DISCARDS, HAND
from golfcards.desktop.table.marks import marks_for
from golfcards.engine.match import Match
from golfcards.engine.moves import DISCARD, DRAW, TAKE, parse_entry
from golfcards.players.coach.principles import Principle
from golfcards.records.game import Game, Player
from golfcards.rules.cards import parse_cards
from tests.desktop.practice.pupil import Pupil
from tests.desktop.practice.test_in_the_window import opened, story_of
from tests.playing import rules
from tests.seat import LEFT, wait_for

DECK = (
    "9S KS QC KD 9C 2C 6S 9H 7C 9D 4S 2D JC 8H QD JS 2S 3D 3H AS 5C AH 5D 5S KH 10H "
    "5H 7H 2H QS 4H AC 4D JH QH JD 10S 7D KC 10D 3S 6H AD 7S 6C 10C 6D 8D 4C 8S 3C 8C"
)
MOVES_MADE = (
    "flip 1,flip 2,flip 3,flip 4,flip 2,flip 4,take,swap 3,draw,swap 5,draw,swap 6,draw,discard,draw,swap 3,"
    "draw,swap 3,take,swap 2,take,swap 1,take,swap 5,draw,swap 1,draw,discard,draw,swap 1"
)
LEFT_THE_3, THREW_THE_ACE, TOOK_THE_7, PLACED_THE_7 = 12, 13, 18, 19


@pytest.fixture
def review(seat):
    match, _ = Match.start(rules("six", holes=1), 3, 2).deal(parse_cards(DECK))
    for move in MOVES_MADE.split(","):
        match, _ = match.play(parse_entry(move))
    players = Player("You"), Player("Birdie", "beginner"), Player("Chip", "casual")
    library = seat.window.store.library
    library.save(path := library.new_path(), Game(match, players))
    seat.window.files.open(path)
    wait_for(lambda: seat.window.current.path == path)
    return story_of(seat)


def guess_at(review, index):
    review.tabs.setCurrentIndex(MOVES)
    review.moves.open_move(0, 0, index)
    QTest.mouseClick(review.moves.verdict.guess, LEFT)
    return Pupil(opened(TryAgainDialog)).wait()


def test_the_story_has_the_costliest_mistakes_and_true_figures(review):
    story = review.story
    assert [card.moment.decision.index for card in story.cards] == [LEFT_THE_3, THREW_THE_ACE, TOOK_THE_7]
    take, swap = (each for each in review.grading.reviews[0].mistakes if each.index >= TOOK_THE_7)
    assert take.whole_cost == pytest.approx(take.cost + swap.cost)
    assert story.best_moves.text() == "Best moves found: 3 of 7"
    assert story.accuracy.text() == "Accuracy: 21 out of 100. One costly move can cancel out two good ones."
    assert "the others' average" in story.chart_key.text()
    assert "the others' average" in review.moves.swing.key.text()
    review.tabs.setCurrentIndex(FIGURES)
    assert review.figures.table.item(0, 2).text().endswith("(unlucky)")


def test_its_practice_is_of_those_mistakes_alone_and_ends_with_their_answers(review):
    review.tabs.setCurrentIndex(MOVES)
    assert review.practise_button.isVisible()
    QTest.mouseClick(review.practise_button, LEFT)
    pupil = Pupil(opened(PracticeDialog)).wait()
    assert pupil.page.title.text() == "Position 1 of 3"
    served = pupil.play_round(True, True, False)
    assert [each.past.mistake.entry for each in served] == [LEFT_THE_3, THREW_THE_ACE, TOOK_THE_7]
    end = pupil.dialog.end
    lesson = end.lessons[0]
    assert lesson.isVisible() and lesson.answer.text() == "Best: Draw from the stock"
    assert lesson.picture.cards.draws and not lesson.next_cards.isVisible()
    end.show_round([Attempt(served[0].position, Principle.NEXT_PLAYER, False, True)])
    assert lesson.next_cards.isVisible() and lesson.next_name.text() == "Next player: Birdie"
    shown = {face.card for face in lesson.next_cards.cards.faces}
    assert shown == {None, *parse_cards("9H 4S AS")}
    pupil.press(end.again)
    assert pupil.wait().page.title.text() == "Position 1 of 1"


def test_a_guess_after_a_take_says_so_and_praises_only_the_place(review):
    pupil = guess_at(review, PLACED_THE_7)
    taken = "The 7♣ had already been taken from the discards."
    assert taken in pupil.words
    pupil.choose(pupil.exercise.best)
    assert taken in pupil.words and pupil.board.bar.prompt.text() == "That is the best place for it!"


@pytest.mark.parametrize("index", [LEFT_THE_3, TOOK_THE_7])
def test_playing_on_makes_the_move_that_was_found(seat, review, index):
    pupil = guess_at(review, index)
    pupil.choose(best := pupil.exercise.best)
    assert best[0] == (TAKE if index == LEFT_THE_3 else DRAW)
    pupil.press(pupil.dialog.play_on_button)
    seat.wait()
    assert seat.game.practice and seat.match.hole.entries[index : index + len(best)] == best
    seat.play()
    assert seat.screen.results.lead.isVisible()


def test_the_list_of_moves_tells_a_take_once(review):
    row = review.moves.timeline.decisions[TOOK_THE_7]
    assert [review.moves.model.index(at).data() for at in (row, row + 1)] == [
        "You took the 7♣ from the discards.",
        "You kept the 7♣ in place of card 2, the K♦.",
    ]


def test_marks_do_not_pile_up_or_stand_on_the_wrong_card(review):
    review.tabs.setCurrentIndex(MOVES)
    moves = review.moves
    moves.open_move(0, 0, THREW_THE_ACE)
    QTest.mouseClick(moves.verdict.reveal, LEFT)
    words = moves.table.lights.words
    assert moves.table.played == DISCARD and words[HAND].startswith("+") and DISCARDS not in words
    moves.open_move(0, 2, 29)  # Chip's last card
    assert moves.table.played and marks_for(moves.table.picture, 2).last_hidden is None
    assert marks_for(moves.table.picture._replace(tagged=frozenset()), 2).last_hidden == 0
