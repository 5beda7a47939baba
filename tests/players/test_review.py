import pickle
import random
import statistics

import pytest

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from golfcards.players.choose import choose
from golfcards.players.coach import hint
from golfcards.players.grades import Grade, grade_name
from golfcards.players.review import review_hole
from golfcards.players.simulate import play_hole
from tests.playing import dealt, random_play, random_rules, rules


def test_decisions_are_graded_on_what_was_known_then():
    match, seen = dealt(rules("four", holes=2)), {}
    while not match.over:
        if not match.in_play:
            match, _ = deal_next(match, 1)
        view = view_of(match, match.turn)
        if view.seat == 1 and view.hole_number == 2:
            seen[len(match.hole.entries)] = hint(view)
        match, _ = advance(match, choose("beginner", view, 1), 1)
    review = pickle.loads(pickle.dumps(review_hole(match, 1, 1)))
    assert {each.index: each.advice for each in review.decisions} == seen
    assert all(
        match.holes[1].entries[each.index] == each.move == each.played.move for each in review.decisions
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_parts_add_up_to_the_score(seed):
    rng = random.Random(seed)
    match = random_play(dealt(random_rules(rng, 3).set("holes", 1).set("target", None), 3), rng)
    review = review_hole(match, 0, seed % 3)
    assert review.score == match.totals[seed % 3]
    assert review.expected + review.luck + review.mistakes == pytest.approx(review.score)
    costs = [each.cost for each in review.costliest]
    assert costs == sorted(costs, reverse=True)
    assert all(bool(each.cost) == (each.grade > Grade.BEST) for each in review.decisions)


def test_random_moves_are_called_blunders_and_the_experts_are_not():
    careless = review_hole(random_play(dealt(rules(holes=1)), random.Random(1)), 0, 0)
    assert grade_name(careless.costliest[0].grade) == "Blunder"
    careful = review_hole(play_hole(rules(), ("expert", "expert"), 1), 0, 0)
    assert careful.mistakes == 0
    assert {each.grade for each in careful.decisions} == {Grade.BEST}


def test_luck_averages_about_zero_and_the_levels_are_ranked():
    levels, reviews = ("beginner", "casual", "strong", "expert"), [[], [], [], []]
    for number in range(20):
        match = play_hole(rules("four"), levels, number)
        for seat in range(4):
            reviews[seat].append(review_hole(match, 0, seat))
    mistakes = [statistics.mean(each.mistakes for each in seat) for seat in reviews]
    assert mistakes == sorted(set(mistakes), reverse=True)
    luck = [each.luck for seat in reviews for each in seat]
    assert abs(statistics.mean(luck)) < 2.6 * statistics.stdev(luck) / len(luck) ** 0.5


def test_a_hole_in_play_is_not_reviewed():
    with pytest.raises(GolfError, match="finished hole"):
        review_hole(random_play(dealt(rules()), random.Random(1), moves=8), 0, 0)
