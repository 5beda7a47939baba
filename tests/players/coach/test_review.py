import pickle
import random
import statistics

import pytest

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.moves import KNOCK
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from golfcards.players.choose import choose
from golfcards.players.coach.grades import Grade, grade_name
from golfcards.players.coach.hints import hint
from golfcards.players.coach.review import review_hole
from golfcards.players.simulation.simulate import play_hole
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
    assert {each.grade for each in careful.decisions} - {Grade.FORCED} == {Grade.BEST}


def test_looking_at_cards_that_must_both_be_seen_earns_no_star():
    review = review_hole(play_hole(rules("four"), ("yardstick",) * 2, 1), 0, 0)
    assert [each.grade for each in review.decisions[:2]] == [Grade.FORCED] * 2


def test_a_rash_knock_is_blamed_on_the_decision_and_not_on_luck():
    reviews = []
    for number in range(1, 31):
        match = dealt(rules("four", holes=9), 2, number)
        while match.in_play:
            view = view_of(match, match.turn)
            rash = view.seat == 0 and KNOCK in view.legal
            match, _ = advance(match, KNOCK if rash else choose("expert", view, number), number)
        reviews.append(review_hole(match, 0, 0))
    assert statistics.mean(each.mistakes for each in reviews) > 12
    assert abs(statistics.mean(each.luck for each in reviews)) < 3


def test_the_levels_are_ranked():
    levels = ("beginner", "casual", "strong", "expert")
    matches = [play_hole(rules(), levels, number) for number in range(16)]
    costs = [statistics.mean(review_hole(match, 0, seat).cost for match in matches) for seat in range(4)]
    assert costs == sorted(set(costs), reverse=True)


def test_luck_averages_about_zero_among_good_players():
    matches = [play_hole(rules(), ("expert", "strong"), number) for number in range(30)]
    luck = [review_hole(match, 0, seat).luck for match in matches for seat in range(2)]
    assert abs(statistics.mean(luck)) < 2.6 * statistics.stdev(luck) / len(luck) ** 0.5


def test_a_hole_in_play_is_not_reviewed():
    with pytest.raises(GolfError, match="finished hole"):
        review_hole(random_play(dealt(rules()), random.Random(1), moves=8), 0, 0)
