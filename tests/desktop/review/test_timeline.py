import pickle
import random

import pytest

from golfcards.desktop.review.split import Split
from golfcards.desktop.review.timeline import FinishedHoles
from golfcards.engine.events import seen_by
from golfcards.engine.moves import DRAW
from golfcards.engine.view import view_of
from golfcards.players.coach.grades import Decision, Grade, HoleReview
from golfcards.players.coach.review import review_hole
from tests.playing import dealt, random_play, random_rules, rules


@pytest.mark.parametrize("seed", range(8))
def test_the_steps_are_the_hole_as_that_seat_lived_it(seed):
    rng = random.Random(seed)
    match = random_play(dealt(random_rules(rng, 3), 3), rng, moves=400)
    holes, seat = FinishedHoles(match), seed % 3
    assert len(holes) == len(match.results) > 0
    moments = list(match.steps())
    for hole in range(len(holes)):
        real = [(state, events) for state, events in moments if len(state.holes) == hole + 1]
        happened = [event for _, events in real for event in events]
        timeline = holes.timeline(hole, seat)
        rows = range(len(timeline.steps))
        assert [event for step in timeline.steps for event in step.events] == happened
        assert [event for row in rows for event in timeline.lead_up(row)] == [
            seen_by(event, seat) for event in happened
        ]
        for row, step in enumerate(timeline.steps):
            assert timeline.view(row) == view_of(real[step.played][0], seat)
            assert step.move is None or step.move in timeline.view(row).legal
        assert timeline.view(timeline.last).result == match.results[hole]


def test_the_light_match_is_graded_as_the_whole_one_is():
    match = random_play(dealt(rules("four", holes=5, pot=2), 3), random.Random(1))
    holes = FinishedHoles(match)
    review = review_hole(holes.for_the_coach(4), 4, 1)
    assert review == review_hole(match, 4, 1)
    choices = {each.index for each in review.decisions if len(each.advice) > 1}
    assert choices == set(holes.timeline(4, 1).decisions)
    assert len(pickle.dumps(holes.for_the_coach(4))) < len(pickle.dumps(match))


@pytest.mark.parametrize(
    ("score", "decisions", "words"),
    [
        (5, 2.06, "Good luck saved 7.4 points. Decisions cost 2.1 points."),
        (20, 0, "Bad luck cost 9.7 points. Decisions cost nothing."),
        (
            9,
            -1.2,
            "Luck made little difference. Decisions saved 1.2 points. "
            "Counting their effect on the other players, they cost 1.2.",
        ),
    ],
)
def test_a_score_is_summed_up_in_words(score, decisions, words):
    made = (Decision(0, DRAW, abs(decisions), Grade.SLIP, (), 0),)
    split = Split.of([HoleReview(0, 0, made, score, 10.26, score - 10.26 - decisions, decisions)])
    assert split.sentence("{You}") == f"{{You}} scored {score} where an expert would expect 10.3. {words}"


def test_the_figures_on_show_add_up_across_and_down():
    review = HoleReview(0, 0, (), -3, 0.14, -3.28, 0.14)
    assert Split.of([review]).figures == ("0.1", "−3.2", "+0.1", "−3")
    assert Split.of([review] * 10).figures == ("1.0", "−32.0", "+1.0", "−30")
