"""What is foreseen from a view is what then happens."""

import random
from collections import Counter

import pytest

from golfcards.engine import events as ev
from golfcards.engine.dealing import advance
from golfcards.engine.foresight import foresee
from golfcards.engine.moves import KNOCK, TAKE, swap
from golfcards.engine.view import view_of
from tests.engine.diagrams import table
from tests.playing import dealt, random_rules


def test_foresight_comes_true():
    rng, seen = random.Random(1), Counter()
    for _ in range(60):
        match = dealt(random_rules(rng, 3).set("holes", rng.randint(1, 2)), 3)
        while match.in_play:
            move = rng.choice(match.legal)
            foreseen = foresee(view_of(match, match.turn), move)
            match, events = advance(match, move, 1)
            swapped = [event for event in events if isinstance(event, ev.Swapped)]
            assert foreseen.face_up == any(event.face_up for event in swapped)
            assert foreseen.goes_out == any(isinstance(event, ev.WentOut) for event in events)
            if not any(event.old.rank == "J" for event in swapped):  # an unseen jack can skip a last turn
                assert foreseen.ends_hole == (not match.in_play)
                assert foreseen.ends_match == match.over or foreseen.may_end_match
            assert not (foreseen.ends_hole and match.in_play)
            seen.update(name for name, true in foreseen._asdict().items() if true)
    assert set(seen) == set(foreseen._fields)


@pytest.mark.parametrize(
    ("options", "ends", "may_end"),
    [
        ({}, False, False),
        ({"holes": 1}, True, False),
        ({"holes": 1, "tie_break": "extra_holes"}, False, True),
        ({"target": 100}, False, True),
    ],
)
def test_the_end_of_the_match_is_certain_only_if_no_score_matters(options, ends, may_end):
    view = view_of(table(knock_ends_hole=True, **options), 0)
    assert foresee(view, KNOCK)[2:] == (True, ends, may_end)
    assert not any(foresee(view, TAKE, swap(0)))
