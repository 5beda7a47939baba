"""The end of a hole: calling everyone back, the count, and what is praised."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer

from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.table.card_item import MARKS
from golfcards.desktop.table.marks import marks_for
from golfcards.engine.moves import KNOCK
from golfcards.rules.cards import RANKS
from golfcards.storage.personal_bests import LEAST_HOLES
from tests.playing import rules
from tests.seat import wait_for

SUDDEN = {"knock": True, "knock_ends_hole": True}


class Film:
    """Runs the table's animation by hand, and notes what it shows."""

    def __init__(self, seat, speed="normal"):
        self.seat, self.sounds, self.plates, self.withheld = seat, [], [], []
        seat.press(Command.KNOCK)
        seat.window.change_settings(animation=speed)
        seat.table.sounded.connect(self.sounds.append)
        seat.screen.bar.buttons[Command.CONFIRM].click()
        self.length = seat.table.animator.duration()

    def run(self, until=1.0):
        table, card = self.seat.table, self.seat.screen.column.score_view
        for time in (*range(0, int(self.length * until), 40), int(self.length * until)):
            table.animator.updateCurrentTime(time)
            for shown, now in (
                (self.plates, table.scene.plate(0).points[:1]),
                (self.withheld, card.withheld),
            ):
                if now and now not in shown[-1:]:
                    shown.append(now)
        return self


def test_the_total_runs_and_a_penalty_lands_as_a_step_of_its_own(seat):
    seat.start(rules(closer_penalty="double", **SUDDEN), "pccc", deal=3).play(2)
    film = Film(seat).run()
    own = seat.match.results[0].seats[0]
    cards = own.layout.total
    assert own.score == 2 * cards
    assert film.plates[-2:] == [(str(cards),), (f"{cards}, doubled: {2 * cards}",)] and len(film.plates) > 4
    seats = seat.match.results[0].seats
    assert film.sounds.count("match") == sum(len(each.layout.groups) for each in seats)
    assert film.sounds.count("tick") == sum(n is not None for each in seats for n in each.layout.counted)
    assert film.sounds[-2:] == ["penalty", "place"]
    assert film.withheld == [{0, 1, 2, 3}, {0, 2, 3}, {0, 3}, {0}]  # the closer comes last


def test_no_seat_is_gold_until_the_count_is_over(seat):
    seat.start(rules(**SUDDEN), "pcc").play(2)
    film, scene = Film(seat), seat.table.scene
    for time in range(0, film.length, 100):
        seat.table.animator.updateCurrentTime(time)
        if scene.places[place_of(1, 5)].face.card:  # the cards are turning up
            plates = [scene.plate(at) for at in range(3)]
            assert all(each.counting == each.lit and "showing" not in str(each.points) for each in plates)
    seat.click(STOCK)
    (winner,) = (scene.plate(at) for at in range(3) if scene.plate(at).lit)
    assert not winner.counting and seat.screen.prompt.text == f"{winner.name} won the hole."


def test_it_follows_the_speed_setting_and_a_click_finishes_it(seat):
    lengths = []
    for speed in ("normal", "quick"):
        seat.window.change_settings(animation="off")
        seat.start(rules(**SUDDEN), "pccc").play(2)
        lengths.append(Film(seat, speed).run(0.6).length)
        assert seat.screen.column.score_view.withheld and not seat.screen.results.isVisible()
        seat.click(STOCK)
        assert seat.screen.results.isVisible() and not seat.screen.column.score_view.withheld
        assert not seat.table.scene.counting.items and not seat.screen.bar.is_refusing
    assert 5000 < lengths[0] < 7500 and abs(lengths[0] - 2 * lengths[1]) < 2  # with turning the cards up


def faces_up(seat):
    return sum(card.face.card is not None for card in seat.table.scene.places.values())


def test_after_secret_play_the_cards_wait_for_everyone_to_look(seat):
    seat.start(rules("four"), "ppc").play(4)
    seat.make(KNOCK)
    seat.take_the_machine()
    seat.click(STOCK)
    seat.click(DISCARDS)  # and then the computer ends the hole, with P1 still looking away
    screen = seat.screen
    assert (
        seat.match.results
        and screen.handover.isVisible()
        and screen.handover.title.text() == "Everyone, look!"
    )
    assert faces_up(seat) == 0 and screen.scores.played == 0 and not screen.results.isVisible()
    assert not seat.window.menus.hint.isEnabled()
    seat.window.resize(1100, 700)
    seat.session.redraw()
    assert faces_up(seat) == 0 and screen.handover.isVisible()
    seat.take_the_machine()
    assert faces_up(seat) == 12 and screen.results.isVisible() and not screen.handover.isVisible()


def test_the_last_move_can_still_be_taken_back_before_they_look(seat):
    seat.start(rules("four", **SUDDEN), "pp").play(4)
    seat.make(KNOCK)
    seat.session.undo()
    assert seat.screen.handover.title.text() == "Pass to P1"
    seat.take_the_machine()
    assert seat.session.may_move and faces_up(seat) == 0


@pytest.mark.parametrize(("game", "seats", "moves"), [("six", "pp", 4), ("four", "pc", 2)])
def test_nobody_is_called_back_who_was_not_looking_away(seat, game, seats, moves):
    seat.start(rules(game, **SUDDEN), seats).play(moves)
    seat.make(KNOCK)
    assert seat.screen.results.isVisible() and not seat.screen.handover.isVisible()


def praise_after_a_hole(seat, reward):
    """Every card counts 1, and the closer may get a bonus."""
    values = dict.fromkeys(RANKS, 1)
    seat.start(rules("four", holes=1, values=values, closer_bonus=reward, **SUDDEN)).play(2)
    seat.make(KNOCK)
    return [marks_for(seat.table.picture, at).praise for at in (0, 1)]


@pytest.mark.parametrize(("reward", "words"), [(-3, ""), (-4, "Zero!"), (-5, "Below zero!")])
def test_a_hole_of_nothing_or_less_is_marked(seat, reward, words):
    assert praise_after_a_hole(seat, reward) == [words, ""]


def test_a_personal_best_is_marked_and_only_that(seat):
    scores, marked = [], []
    for deal in range(1, LEAST_HOLES + 3):
        seat.start(rules("four", holes=1, **SUDDEN), deal=deal).play(2)
        seat.make(KNOCK)
        score = seat.match.results[0].scores[0]
        is_best = len(scores) >= LEAST_HOLES and score < min(scores)
        assert seat.table.picture.honours.bests == ({0} if is_best else set())
        assert (marks_for(seat.table.picture, 0).praise == "Personal best!") == is_best
        scores.append(score)
        marked.append(is_best)
    assert scores[1] < scores[0] and marked[LEAST_HOLES:] == [True, False]


def test_making_a_match_has_its_sound(seat):
    seat.start(rules(opening_cards=3), deal=1).play(3)
    heard = []
    seat.table.sounded.connect(heard.append)
    while not (groups := seat.table.picture.showing(0).groups):
        heard.clear()
        seat.play(1)
    assert seat.match.in_play and groups and "match" in heard


def test_the_last_hidden_card_loses_its_label_before_it_turns_up(seat):
    seat.start(rules(opening_cards=5)).play(5)
    seat.click(STOCK)
    last, scene = marks_for(seat.table.picture, 0).last_hidden, seat.table.scene
    marks = [each for each in scene.items() if each.zValue() == MARKS]
    on_it = [each for each in marks if each.sceneBoundingRect().contains(seat.point(place_of(0, last)))]
    seat.window.change_settings(animation="normal")
    seat.click(place_of(0, last), wait=False)
    left = [each for each in scene.items(seat.point(place_of(0, last))) if each.zValue() == MARKS]
    assert on_it and seat.table.animator.busy and not left


def test_nothing_runs_once_a_win_has_been_celebrated(seat):
    values = dict.fromkeys(RANKS, 1)
    seat.start(rules("four", holes=1, values=values, closer_bonus=-5, **SUDDEN), "pc").play(2)
    Film(seat)
    while seat.table.hurry():
        pass
    wait_for(lambda: not seat.window.worker.busy)
    moving = [
        each for each in seat.window.findChildren(QAbstractAnimation) if each.state() == each.State.Running
    ]
    timers = seat.window.findChildren(QTimer)
    ticking = [each for each in timers if each.isActive() and not each.isSingleShot()]
    assert seat.table.scene.banner.items and moving == ticking == []
