import pickle
import random
import statistics

import pytest

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.moves import DISCARD, DRAW, KNOCK
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from golfcards.players.choose import choose
from golfcards.players.coach.accuracy import Accuracy
from golfcards.players.coach.advice import remembering
from golfcards.players.coach.grades import Grade, MatchSummary, grade_name
from golfcards.players.coach.hints import hint
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.review import review_hole, review_move, summarise
from golfcards.players.simulation.simulate import play_hole
from golfcards.rules.cards import RANKS
from tests.players.positions import position
from tests.playing import dealt, random_play, random_rules, rules


def test_decisions_are_graded_on_what_was_known_then():
    match, seen = dealt(rules("four", holes=2)), {}
    while not match.over:
        if not match.in_play:
            match, _ = deal_next(match, 1)
        view = view_of(match, match.turn)
        if view.seat == 1 and view.hole_number == 2:
            seen[len(match.hole.entries)] = hint(remembering(view)).advice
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
    assert review.expected + review.luck + review.cost == pytest.approx(review.score)
    assert review.cost == pytest.approx(sum(float(f"{each.cost:.1f}") for each in review.decisions))
    assert all(bool(each.cost) == bool(each.lesson) for each in review.decisions)
    assert all(bool(each.cost) == (each.grade > Grade.BEST) for each in review.decisions)


def test_random_moves_are_called_blunders_and_the_experts_are_not():
    careless = summarise(random_play(dealt(rules(holes=1)), random.Random(1)), 0)
    assert grade_name(careless.most_worth_seeing.grade) == "Blunder" and careless.accuracy.percent < 30
    assert careless.most_worth_seeing.cost == max(each.cost for each in careless.mistakes)
    assert careless.by_principle.total() == len(careless.mistakes)
    careful = review_hole(play_hole(rules(), ("expert", "expert"), 1), 0, 0)
    assert careful.cost == 0 and careful.accuracy.percent == 100
    assert {each.grade for each in careful.decisions} - {Grade.FORCED} == {Grade.BEST}


def test_looking_at_cards_that_must_both_be_seen_earns_no_star():
    review = review_hole(play_hole(rules("four"), ("yardstick",) * 2, 1), 0, 0)
    assert [each.grade for each in review.decisions[:2]] == [Grade.FORCED] * 2


@pytest.mark.sweep
def test_a_rash_knock_is_blamed_on_the_decision_and_not_on_luck():
    reviews = []
    for number in range(1, 31):
        match = dealt(rules("four", holes=9), 2, number)
        while match.in_play:
            view = view_of(match, match.turn)
            rash = view.seat == 0 and KNOCK in view.legal
            match, _ = advance(match, KNOCK if rash else choose("expert", view, number), number)
        reviews.append(review_hole(match, 0, 0))
    assert statistics.mean(each.cost for each in reviews) > 6


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["four", "six"])
def test_accuracy_ranks_the_levels(game):
    levels = ("beginner", "casual", "strong", "expert")
    matches = [play_hole(rules(game), levels, number) for number in range(20)]
    percents = [
        MatchSummary.of(review_hole(match, 0, seat) for match in matches).accuracy.percent
        for seat in range(4)
    ]
    assert percents == sorted(set(percents)) and percents[0] < 80 and percents[-1] > 95


def test_accuracy_adds_up_over_holes_and_is_100_only_without_a_fault():
    faultless, slip = Accuracy.of_move(0, 7), Accuracy.of_move(0.4, 7)
    assert [each.percent for each in (Accuracy(), faultless, Accuracy.of_move(50, 7))] == [None, 100, 0]
    assert slip.percent < (slip + faultless).percent < sum([faultless] * 999, slip).percent == 99


@pytest.mark.parametrize("game", ["four", "six", "nine"])
def test_where_no_move_can_matter_nothing_is_a_mistake(game):
    table = rules(game, holes=1, match="none", values=dict.fromkeys(RANKS, 5))
    review = review_hole(random_play(dealt(table), random.Random(3)), 0, 0)
    assert {each.grade for each in review.decisions} == {Grade.FORCED}
    assert (review.expected, review.luck, review.cost) == (review.score, 0, 0)


def test_chips_are_no_part_of_a_review():
    plain, for_a_pot = (
        review_hole(random_play(dealt(rules("four", holes=1, pot=pot)), random.Random(4)), 0, 0)
        for pot in (0, 20)
    )
    assert plain == for_a_pot and plain.cost > 0


def test_patience_that_pays_is_not_blamed():
    table, own = rules("four", closer_penalty="double_plus_five"), "(9S) (8H) (QS) (7H)"
    assert review_move(position(table, own, "(2S) ? ? ?", turns=24), DRAW).cost == 0


@pytest.mark.parametrize(
    ("table", "move", "principle"),
    [
        ({"drew": "7D"}, DISCARD, Principle.MATCH),
        ({"top": "7D"}, DRAW, Principle.MATCH),
        ({"top": "2D"}, DRAW, Principle.PILES),
        ({"drew": "KD"}, DISCARD, Principle.LOWER),
    ],
)
def test_a_mistake_names_the_principle_missed(table, move, principle):
    decision = review_move(position(rules(), "7S ? QS / ? 9H ?", "? ? ? ? ? ?", **table), move)
    assert decision.grade >= Grade.SLIP and decision.principle is principle


@pytest.mark.sweep
def test_luck_averages_about_zero_among_good_players():
    matches = [play_hole(rules(), ("expert", "strong"), number) for number in range(30)]
    luck = [review_hole(match, 0, seat).luck for match in matches for seat in range(2)]
    assert abs(statistics.mean(luck)) < 2.6 * statistics.stdev(luck) / len(luck) ** 0.5


@pytest.mark.sweep
def test_luck_averages_about_zero_where_holes_end_with_a_knock():
    matches = [play_hole(rules("four"), ("expert", "expert"), number) for number in range(80)]
    luck = [statistics.mean(review_hole(match, 0, seat).luck for seat in range(2)) for match in matches]
    assert abs(statistics.mean(luck)) < 2.6 * statistics.stdev(luck) / len(luck) ** 0.5


def test_a_hole_in_play_is_not_reviewed():
    with pytest.raises(GolfError, match="finished hole"):
        review_hole(random_play(dealt(rules()), random.Random(1), moves=8), 0, 0)
