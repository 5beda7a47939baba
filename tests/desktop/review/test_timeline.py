import pickle
import random

import pytest

from golfcards.desktop.review import FinishedHoles
from golfcards.engine.events import seen_by
from golfcards.engine.view import view_of
from golfcards.players.coach.review import review_hole
from tests.playing import dealt, game_of, random_play, random_rules, rules


@pytest.mark.parametrize("seed", range(8))
def test_the_steps_are_the_hole_as_that_seat_lived_it(seed):
    rng = random.Random(seed)
    match = random_play(dealt(random_rules(rng, 3), 3), rng, moves=400)
    holes, seat = FinishedHoles(game_of(match)), seed % 3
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
    holes = FinishedHoles(game_of(match))
    review = review_hole(holes.for_the_coach(4), 4, 1)
    assert review == review_hole(match, 4, 1)
    choices = {each.index for each in review.decisions if len(each.advice) > 1}
    assert choices == set(holes.timeline(4, 1).decisions)
    assert len(pickle.dumps(holes.for_the_coach(4))) < len(pickle.dumps(match))
