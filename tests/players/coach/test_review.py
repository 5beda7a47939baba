import pickle
import random
import statistics
from collections import Counter

import pytest

from golfcards.engine.dealing import advance, deal_next
from golfcards.engine.match import Match
from golfcards.engine.moves import DISCARD, DRAW, KNOCK, peek, swap
from golfcards.engine.view import view_of
from golfcards.errors import GolfError
from golfcards.players.choose import choose
from golfcards.players.coach.accuracy import Accuracy, mark
from golfcards.players.coach.advice import remembering
from golfcards.players.coach.grades import Grade, MatchSummary, grade_name
from golfcards.players.coach.hints import hint
from golfcards.players.coach.principles import Principle
from golfcards.players.coach.reasons import reason_text
from golfcards.players.coach.review import review_hole, review_move, summarise
from golfcards.players.simulation.simulate import play_hole
from golfcards.rules.cards import RANKS, parse_cards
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
def test_a_review_has_the_real_score_and_a_lesson_for_every_cost(seed):
    rng = random.Random(seed)
    match = random_play(dealt(random_rules(rng, 3).set("holes", 1).set("target", None), 3), rng)
    review = review_hole(match, 0, seed % 3)
    assert review.score == match.totals[seed % 3]
    assert review.cost == pytest.approx(sum(float(f"{each.cost:.1f}") for each in review.decisions))
    assert all(bool(each.cost) == bool(each.lesson) for each in review.decisions)
    assert all(bool(each.cost) == (each.grade > Grade.BEST) for each in review.decisions)


def test_luck_follows_the_cards_that_nobody_saw():
    """The same moves on the same knowledge, over two kings or two queens that stay face down."""
    reviews, table = [], rules("four")
    for hidden in ("KS KH", "QS QH"):
        first = parse_cards("{} 5S {} 5H AS 6S AH 6H 9D".format(*hidden.split()))
        rest = Counter(table.deck(2)) - Counter(first)
        match, _ = Match.start(table, 2, 1).deal((*first, *rest.elements()))
        for move in (peek(2), peek(3), peek(2), peek(3), KNOCK, DRAW, DISCARD):
            match, _ = match.play(move)
        reviews.append(review_hole(match, 0, 0))
    kings, queens = reviews
    assert (kings.expected, kings.cost, kings.accuracy) == (queens.expected, queens.cost, queens.accuracy)
    assert kings.luck < -3 and queens.luck > 3


def test_random_moves_are_called_blunders_and_the_experts_are_not():
    careless = summarise(random_play(dealt(rules(holes=1)), random.Random(1)), 0)
    assert grade_name(careless.most_worth_seeing.grade) == "Blunder" and careless.accuracy.percent < 60
    assert careless.most_worth_seeing.cost == max(each.cost for each in careless.mistakes)
    assert careless.by_principle.total() == len(careless.mistakes)
    careful = review_hole(play_hole(rules(), ("expert", "expert"), 1), 0, 0)
    assert careful.cost == 0 and careful.accuracy.percent == 100
    assert {each.grade for each in careful.decisions} - {Grade.FORCED} == {Grade.BEST}


def test_the_swing_starts_from_the_first_turn_when_everyone_has_opened():
    review = review_hole(play_hole(rules(), ("yardstick",) * 2, 1), 0, 0)
    assert [each.lead for each in review.decisions[:2]] == [review.first_lead] * 2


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
@pytest.mark.parametrize(("game", "holes"), [("four", 60), ("six", 20)])  # four-card has few decisions
def test_accuracy_ranks_the_levels(game, holes):
    levels = ("beginner", "casual", "strong", "expert")
    matches = [play_hole(rules(game), levels, number) for number in range(holes)]
    percents = [
        MatchSummary.of(review_hole(match, 0, seat, rough_luck=True) for match in matches).accuracy.percent
        for seat in range(4)
    ]
    assert percents == sorted(set(percents)) and percents[0] < 88 and percents[-1] > 95


def test_a_move_is_marked_against_what_there_was_to_get_wrong():
    assert [mark(cost, [0, 2, 6], 7) for cost in (0, 2, 6)] == [1, 0.5, -0.5]
    assert mark(3, [0, 3], 7) == mark(3, [0, 0, 0, 3, 3, 3, 3], 7) == 0
    assert [mark(cost, [0, 3, 40], 8) for cost in (3, 40)] == [0.5, -2]
    assert mark(0.4, [0, 0.4], 7) > 0.4


@pytest.mark.parametrize("game", ["four", "six"])
def test_moves_picked_at_random_score_little(game):
    match = random_play(dealt(rules(game, holes=4)), random.Random(2))
    percents = [each.percent for each in summarise(match, 0).by_hole if each.holes]
    assert min(percents) >= 0 and statistics.mean(percents) < 45


def test_accuracy_is_the_plain_mean_of_its_holes_and_is_100_only_without_a_fault():
    long, short = Accuracy.of_hole([1] * 41 + [0] * 9), Accuracy.of_hole([1, 1])
    assert [each.percent for each in (long, short, long + short)] == [82, 100, 91]
    assert Accuracy.of_hole([]).percent is None and (long + Accuracy.of_hole([])).percent == 82
    assert Accuracy.of_hole([1] * 999 + [0.9]).percent == sum([short] * 999, long).percent == 99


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


def test_a_swap_that_adds_points_is_blamed_for_that_first():
    view = position(rules("six"), "AS ? ? / 4D ? ?", "AD 9C ? / ? 5S ?", drew="9H", turns=1)
    words = reason_text(review_move(view, swap(0)).lesson, ("You", "Chip"))
    assert words.startswith("The 9 in place of your ace adds 8 points to your score.")
